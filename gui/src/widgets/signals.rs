//! What widgets and the shell tell each other. It is kept in egui's memory, so that a widget needs
//! nothing but its `Ui`.

use egui::Id;

#[derive(Clone, Default)]
pub(crate) struct Signals {
    /// The number of a rule that the player has asked to read.
    pub rule: Option<String>,
    /// Why the thing just clicked is not allowed.
    pub refusal: Option<String>,
    /// The beginnings of the names that a lesson points at.
    pub pointed: Vec<String>,
    /// The spots that are lit in this frame, in order.
    pub lit: Vec<Id>,
}

impl Signals {
    /// `access` must not use `ctx`, which is locked meanwhile.
    pub fn with<R>(ctx: &egui::Context, access: impl FnOnce(&mut Self) -> R) -> R {
        ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
    }
}
