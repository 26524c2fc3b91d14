//! Japanese line breaking (kinsoku), where egui's is wrong: it lets a line begin with a small kana or
//! a long-vowel mark and end with an opening bracket, and it breaks a list of Latin names inside a name.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Context, Galley};

/// The classes of JIS X 4051 that may not begin a line, and that may not end one.
const NEVER_FIRST: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー〜々ゝゞヽヾ、。，．・：；？！）］｝」』】〉》〕";
const NEVER_LAST: &str = "（［｛「『【〈《〔";
/// The first of the East Asian characters.
const IDEOGRAPHIC_SPACE: char = '\u{3000}';

/// The text with each forbidden break moved back. It may be a line longer.
pub(crate) fn mended(ctx: &Context, mut galley: Arc<Galley>) -> Arc<Galley> {
    while let Some(at) = better_break(&galley) {
        let mut job = LayoutJob::clone(&galley.job);
        job.text.insert(at, '\n');
        for range in job.sections.iter_mut().map(|section| &mut section.byte_range) {
            for edge in [&mut range.start.0, &mut range.end.0] {
                *edge += usize::from(*edge > at);
            }
        }
        galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
    }
    galley
}

pub(super) fn is_faulty(galley: &Galley) -> bool {
    better_break(galley).is_some()
}

/// The byte before which the first wrongly broken line should end.
fn better_break(galley: &Galley) -> Option<usize> {
    let may_part = |last: char, first: char| {
        let is_one_word = last.is_ascii_graphic() && first.is_ascii_graphic();
        !NEVER_LAST.contains(last) && !NEVER_FIRST.contains(first) && !is_one_word
    };
    let mut start = 0;
    for (row, next) in galley.rows.iter().zip(galley.rows.iter().skip(1)) {
        let letters = &row.glyphs;
        if let (Some(last), Some(first)) = (letters.last(), next.glyphs.first())
            && !row.ends_with_newline
            && !may_part(last.chr, first.chr)
            && letters.iter().chain([first]).any(|letter| letter.chr >= IDEOGRAPHIC_SPACE)
            && let Some(before) =
                letters.windows(2).rposition(|pair| may_part(pair[0].chr, pair[1].chr))
        {
            return galley.job.text.char_indices().nth(start + before + 1).map(|(at, _)| at);
        }
        start += letters.len() + usize::from(row.ends_with_newline);
    }
    None
}

/// The same in the room that the text has been given, by setting it tighter if need be.
pub(super) fn mended_in_place(ctx: &Context, galley: &Arc<Galley>) -> Arc<Galley> {
    let tightened = |by: f32| {
        let mut job = LayoutJob::clone(&galley.job);
        job.sections.iter_mut().for_each(|section| section.format.extra_letter_spacing -= by);
        mended(ctx, ctx.fonts_mut(|fonts| fonts.layout_job(job)))
    };
    let fits =
        |new: &Arc<Galley>| new.rows.len() <= galley.rows.len() && new.elided <= galley.elided;
    [0.0, 0.4, 0.8, 1.2].into_iter().map(tightened).find(fits).unwrap_or_else(|| tightened(0.0))
}
