//! The guard against quitting while a game is nowhere but in memory.

use egui::ViewportCommand;
use parlour_framework::tr;

use super::layout;
use crate::platform::Notifier;

/// What quitting would lose.
pub(crate) enum Loss {
    /// A game that cannot be saved, for this reason.
    Game(String),
    /// Work in an editor that cannot be saved, for this reason.
    Edits(String),
    /// A move that has not reached its server.
    Move,
}

#[derive(Default)]
pub(crate) enum QuitGuard {
    #[default]
    Watching,
    /// It has put quitting off, because of this.
    Asking(Loss),
    /// The player has chosen to lose what is not saved.
    Waived,
}

impl QuitGuard {
    /// Cancels a request to close if `secure` fails to store every game, and says why.
    pub fn watch(
        &mut self,
        ctx: &egui::Context,
        notifier: &dyn Notifier,
        secure: impl FnOnce() -> Result<(), Loss>,
    ) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        if let (Err(cause), false) = (secure(), matches!(self, Self::Waived)) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            notifier.raise();
            *self = Self::Asking(cause);
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self, Self::Asking(_))
    }

    /// True if the player wants to save the game somewhere else.
    pub fn show(&mut self, ctx: &egui::Context) -> bool {
        let (title, text, answers): (_, _, Vec<&str>) = match self {
            Self::Asking(Loss::Game(cause)) => (
                tr!("A game is not saved"),
                cause.as_str(),
                vec![tr!("Do not quit"), tr!("Save it to a file…"), tr!("Quit and lose it")],
            ),
            Self::Asking(Loss::Edits(cause)) => (
                tr!("Your work is not saved"),
                cause.as_str(),
                vec![tr!("Do not quit"), tr!("Quit and lose it")],
            ),
            Self::Asking(Loss::Move) => (
                tr!("Your move is not sent yet"),
                tr!(
                    "It has not reached the server. If you quit now, you may have to make it again."
                ),
                vec![tr!("Do not quit"), tr!("Quit anyway")],
            ),
            _ => return false,
        };
        let Some(answer) = layout::question(ctx, title, text, &answers) else { return false };
        let quits = answer + 1 == answers.len();
        *self = if quits { Self::Waived } else { Self::Watching };
        if quits {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        answer == 1 && !quits
    }
}
