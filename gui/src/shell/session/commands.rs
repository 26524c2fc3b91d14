//! What a game does for each command.

use parlour_framework::client::Edit;

use super::Session;
use crate::online::Action;
use crate::shell::command::{Branch, Command, GameCommand};
use crate::shell::teach::{Hints, Lesson};

impl Session {
    /// Returns what the window is to do next, if anything.
    pub fn obey(&mut self, command: GameCommand) -> Option<Command> {
        use GameCommand as Do;
        let (live, game) = (self.is_live(), self.client.game());
        let (at, moves) = (game.at(), game.move_count());
        match command {
            Do::Edit(Edit::Undo) | Do::Escape if self.client.table.can_step_back() => {
                self.client.table.step_back();
            }
            Do::Escape | Do::History if at.is_some() => self.look_at(None),
            Do::Escape | Do::Hint if self.hints.is_some() => self.hints = None,
            Do::Escape if live => self.client.table.edit(Edit::Undo),
            Do::Edit(edit) if live && game.can_edit(edit) => self.client.table.edit(edit),
            Do::Draft(notation) if live => {
                // A hint or a lesson offers only legal moves.
                let _ = self.client.table.draft_move(&notation);
                self.hints = None;
            }
            Do::Hint if live && self.allows_hints() => {
                self.hints = self.client.ask_for_hints().map(|job| Hints::new(job, moves));
            }
            Do::Replay => self.wants_replay = true,
            Do::ShowAnswer => self.puzzle.as_mut()?.show_answer(),
            Do::History => self.look_at(Some(moves)),
            Do::Earlier => self.look_at(Some(at.unwrap_or(moves).saturating_sub(1))),
            Do::Later if let Some(at) = at => self.look_at(Some(at + 1)),
            Do::TurnPage(page) => self.lesson.as_mut()?.turn_to(page, &mut self.client),
            Do::Branch(branch) => return self.branch(branch),
            Do::GoOnline => return Some(Command::Lobby(Some(Box::new(self.record()?.clone())))),
            Do::Rematch => self.client.online_mut()?.act(Action::Rematch),
            command => self.obey_locally(command),
        }
        None
    }

    /// The commands that need the whole game.
    fn obey_locally(&mut self, command: GameCommand) {
        let (live, is_awaited) = (self.is_live(), self.awaited().is_some());
        let Some(mut local) = self.client.local() else { return };
        match command {
            GameCommand::Edit(Edit::Redo) if live => local.restore_turn(),
            GameCommand::LiftCurtain if is_awaited => local.lift_curtain(),
            GameCommand::Peek(seat) => local.peek(seat),
            GameCommand::TakeBack if local.can_take_back() => {
                local.take_back();
                self.hints = None;
            }
            GameCommand::Reseat(players) => local.reseat(players),
            GameCommand::LookAt { moves, eyes } => {
                local.look_at(Some(moves));
                eyes.into_iter().for_each(|seat| local.look_through(seat));
            }
            GameCommand::Unveil => {
                local.unveil();
                local.look_at(Some(usize::MAX));
            }
            GameCommand::SkipLesson => {
                Lesson::erase(local.extra_mut());
                self.lesson = None;
            }
            GameCommand::RetrySave => drop(local.secure()),
            GameCommand::RetryBot => local.retry_bot(),
            _ => {}
        }
    }

    fn branch(&mut self, branch: Branch) -> Option<Command> {
        if self.client.local_state()?.branch_shows_secrets() && !branch.agreed {
            self.branch = Some(branch);
            return None;
        }
        let mut record = self.client.local()?.branch(branch.moves, branch.seat);
        Lesson::erase(&mut record.extra);
        Some(Command::Start(Box::new(record)))
    }

    pub(super) fn allows_hints(&self) -> bool {
        self.client.allows_hints() && self.lesson.is_none() && self.puzzle.is_none()
    }
}
