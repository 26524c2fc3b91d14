//! Reading the files that people save, writing files safely, and small helpers for sentences.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: u64 = 8 << 20;

/// Why a text file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system refused.
    #[error("The file cannot be read: {0}")]
    Io(#[from] io::Error),
    /// It is larger than [`LARGEST_FILE`].
    #[error("The file is larger than 8 MiB, the most that Parlour reads")]
    TooLarge,
    /// Its bytes stop being text on that line.
    #[error("The file is not UTF-8 or UTF-16 text (line {0}). Save it as UTF-8")]
    NotText(usize),
}

/// The text of a file, as [`decode`] reads it. Refuses one over [`LARGEST_FILE`] at once.
pub fn read(path: &Path) -> Result<String, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    // A pipe or a device reports no length.
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    decode(&bytes)
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Every line end becomes `\n`. A last
/// character that is cut short is dropped, so that a cut-off file is reported as one.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn not_text(before: &str) -> ReadError {
    ReadError::NotText(1 + before.matches('\n').count())
}

fn utf8(bytes: &[u8]) -> Result<String, ReadError> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    match std::str::from_utf8(bytes) {
        Err(error) if error.error_len().is_some() => Err(not_text(valid)),
        _ => Ok(valid.to_owned()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let units = bytes.as_chunks::<2>().0.iter().map(|&pair| unit(pair));
    let mut letters = char::decode_utf16(units).peekable();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            Ok(letter) => text.push(letter),
            Err(_) if letters.peek().is_none() => {}
            Err(_) => return Err(not_text(&text)),
        }
    }
    Ok(text)
}

/// Replaces a file by writing, syncing and renaming, so that at any moment it holds either the old
/// text or the new. The folder must exist.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".parlour-")
        .suffix(".tmp")
        // Unlike the default, this gives the file the permissions of any other new file.
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Not every system can open a folder to sync the rename, and the text is safe either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Somebody's text in quotes, fit for a message: shortened, and with no control characters.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let visible = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}

/// The items with `separator` between them.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The items as a sentence lists them.
///
/// ```
/// assert_eq!(parlour_framework::text::series([1, 2, 3], "or"), "1, 2 or 3");
/// ```
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", join(rest, ", "))
        }
        all => join(all, ""),
    }
}

/// A number with its noun, which gains an "s" unless the number is 1.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
