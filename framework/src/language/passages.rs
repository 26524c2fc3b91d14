//! Markdown, translated a passage at a time, so that a changed rule outdates only its own translation.

use std::ops::Range;

/// The Markdown in the reader's language. A passage with no translation stays English.
pub fn document(markdown: &str) -> String {
    let (mut written, mut done) = (String::new(), 0);
    for (place, text) in passages(markdown) {
        if let Some(translation) = super::find(None, "", &text, 1) {
            written.extend([&markdown[done..place.start], translation]);
            done = place.end;
        }
    }
    written + &markdown[done..]
}

/// Where each heading, paragraph, item and table is, with its text. Only a table keeps its lines.
pub fn passages(markdown: &str) -> Vec<(Range<usize>, String)> {
    let mut found: Vec<(Range<usize>, String)> = Vec::new();
    let (mut start, mut is_open) = (0, false);
    for line in markdown.split_inclusive('\n') {
        let (end, text) = (start + line.trim_end().len(), line.trim());
        start += line.len();
        let marked = text.split_once(' ').filter(|(mark, _)| is_mark(mark));
        match (marked, found.last_mut()) {
            _ if text.is_empty() => {}
            (None, Some((place, passage))) if is_open => {
                place.end = end;
                passage.extend([if text.starts_with('|') { "\n" } else { " " }, text]);
            }
            _ => {
                let text = marked.map_or(text, |(_, rest)| rest);
                found.push((end - text.len()..end, text.to_owned()));
            }
        }
        is_open = !text.is_empty() && !text.starts_with('#');
    }
    found
}

/// Whether the word begins a heading or an item.
fn is_mark(word: &str) -> bool {
    matches!(word, "-" | "*")
        || word.chars().all(|letter| letter == '#')
        || word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
}
