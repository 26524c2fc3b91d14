//! What a table says of a move, so that the shell can light it, animate it and sound it.

/// One thing that a move did on the table. It names things by their [ids](super::Spot::id).
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub(crate) at: String,
    pub(crate) effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Lands,
    Flips,
    Travels { icon: String, from: String },
    Says(String),
}

impl Cue {
    /// A piece is put down there.
    pub fn lands(at: impl Into<String>) -> Self {
        Self { at: at.into(), effect: Effect::Lands }
    }

    /// The piece there is turned over.
    pub fn flips(at: impl Into<String>) -> Self {
        Self { at: at.into(), effect: Effect::Flips }
    }

    /// The table's [icon](crate::Table::icon) of that name goes from one thing to another.
    pub fn travels(
        icon: impl Into<String>,
        from: impl Into<String>,
        to: impl Into<String>,
    ) -> Self {
        Self { at: to.into(), effect: Effect::Travels { icon: icon.into(), from: from.into() } }
    }

    /// A gain or a loss, such as "+£5", rises from there.
    pub fn says(at: impl Into<String>, words: impl Into<String>) -> Self {
        Self { at: at.into(), effect: Effect::Says(words.into()) }
    }

    /// The ids of the things to ring while its move is pointed at.
    pub(crate) fn things(&self) -> Vec<&str> {
        match &self.effect {
            Effect::Lands | Effect::Flips => vec![&self.at],
            Effect::Travels { from, .. } => vec![from, &self.at],
            Effect::Says(_) => Vec::new(),
        }
    }
}

/// The cues that are under way or yet to come, each with how far it is from 0 to 1.
#[derive(Clone, Default)]
pub(crate) struct Playing(pub Vec<(Cue, f32)>);

impl Playing {
    /// How far the piece there has come down, unless it is at rest.
    pub fn landing(&self, id: impl FnOnce() -> String) -> Option<f32> {
        self.progress(&Effect::Lands, id)
    }

    /// How far the piece there has turned over, unless it is at rest.
    pub fn flipping(&self, id: impl FnOnce() -> String) -> Option<f32> {
        self.progress(&Effect::Flips, id)
    }

    fn progress(&self, effect: &Effect, id: impl FnOnce() -> String) -> Option<f32> {
        let id = (!self.0.is_empty()).then(id)?;
        let found = self.0.iter().find(|(cue, _)| cue.effect == *effect && cue.at == id);
        found.map(|&(_, progress)| progress)
    }
}
