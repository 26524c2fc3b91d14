//! What widgets and the shell tell each other during a frame. It is kept in egui's memory, so that a
//! widget needs nothing but its `Ui`.

use egui::{Id, Rect};

use super::cue::Playing;

#[derive(Clone, Default)]
pub(crate) struct FrameNotes {
    /// The number of a rule that the player has asked to read.
    pub rule: Option<String>,
    /// Why the thing just clicked is not allowed.
    pub refusals: Vec<Cited>,
    /// What a lesson points at: each an id after a `#`, or the beginning of a name.
    pub pointed: Vec<String>,
    /// The spots that are lit in this frame, in order.
    pub lit: Vec<Id>,
    /// Whether one of the shell's text fields has the keyboard in this frame.
    pub typing: bool,
    /// How long animations take: 1 as usual, and 0 if they are off.
    pub tempo: f64,
    pub playing: Playing,
    /// Where each thing with an id is, while cues are playing.
    pub places: Vec<(String, Rect)>,
    /// The move whose line of the log is pointed at, and the one whose line is to be lit.
    pub pointed_move: Option<usize>,
    pub lit_move: Option<usize>,
    pub is_log_open: bool,
}

/// A sentence, and the numbers of the rules behind it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cited {
    pub sentence: String,
    pub rules: Vec<String>,
}

impl FrameNotes {
    /// `access` must not use `ctx`, which is locked meanwhile.
    pub fn with<R>(ctx: &egui::Context, access: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
    }
}
