//! Reading the files that people save.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

use crate::tr;

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: u64 = 8 << 20;

/// Why a text file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system refused.
    #[error("{}", tr!("The file cannot be read: {cause}", cause = .0))]
    Io(#[from] io::Error),
    /// It is larger than [`LARGEST_FILE`].
    #[error("{}", tr!("The file is larger than 8 MiB, the most that Parlour reads"))]
    TooLarge,
    /// Its bytes stop being text on that line.
    #[error("{}", tr!("The file is not UTF-8 or UTF-16 text (line {line}). Save it as UTF-8", line = .0))]
    NotText(usize),
}

/// The text of a file, as [`decode`] reads it. Refuses one over [`LARGEST_FILE`] at once.
///
/// # Errors
///
/// If the system refuses, or the file is too large or is not text.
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
///
/// # Errors
///
/// If there are more than [`LARGEST_FILE`] bytes, or they are not text.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    // The decoder goes by the byte-order mark, and by this only if there is none.
    let unmarked = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let mut decoder = unmarked.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or(ReadError::TooLarge)?);
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, false);

    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    match result {
        DecoderResult::InputEmpty => Ok(text),
        _ => Err(ReadError::NotText(1 + text.matches('\n').count())),
    }
}
