//! Undo and redo by the player's choices, each of which may be several steps.

use parlour_framework::{AnyMatch, Seat};

#[derive(Default)]
pub(crate) struct Choices {
    /// How many steps each choice took, the latest last.
    made: Vec<usize>,
    undone: Vec<usize>,
    /// The game's revision after the last of these. If it has moved on, they are not its steps.
    revision: u64,
}

impl Choices {
    /// Lets `play` take steps and say how many, and notes them as one choice.
    pub fn make(&mut self, game: &mut dyn AnyMatch, play: impl FnOnce(&mut dyn AnyMatch) -> usize) {
        self.check(game);
        let steps = play(game);
        if steps > 0 {
            self.made.push(steps);
            self.undone.clear();
            self.revision = game.revision();
        }
    }

    /// Makes a move in place of any that is half made, but leaves its confirmation to the player.
    pub fn make_move(&mut self, game: &mut dyn AnyMatch, notation: &str) {
        if game.is_midway() {
            game.take_back_to(game.move_count());
        }
        let labels = game.move_labels(game.move_count(), notation).unwrap_or_default();
        self.make(game, |game| {
            let mut take = |label: &String| {
                game.step_labels()
                    .iter()
                    .position(|own| own == label)
                    .is_some_and(|at| game.play_step(at).is_ok())
            };
            labels.iter().take_while(|label| take(label)).count()
        });
    }

    fn check(&mut self, game: &dyn AnyMatch) {
        if self.revision != game.revision() {
            *self = Self { revision: game.revision(), ..Self::default() };
        }
    }

    pub fn undo(&mut self, game: &mut dyn AnyMatch) {
        self.check(game);
        let mut steps = 0;
        let noted = self.made.pop();
        while steps < noted.unwrap_or(usize::MAX) && game.undo() {
            steps += 1;
            // Steps read from a file were never noted: one that had no rival was no choice.
            if noted.is_none() && !(game.is_midway() && game.step_labels().len() == 1) {
                break;
            }
        }
        self.undone.extend((steps > 0).then_some(steps));
        self.revision = game.revision();
    }

    pub fn redo(&mut self, game: &mut dyn AnyMatch) {
        self.check(game);
        let steps = (0..self.undone.pop().unwrap_or(1)).take_while(|_| game.redo()).count();
        self.made.extend((steps > 0).then_some(steps));
        self.revision = game.revision();
    }
}

/// How many moves there were when the seat's latest turn began, if it has done anything yet.
pub(super) fn start_of_turn(game: &dyn AnyMatch, seat: Seat) -> Option<usize> {
    let mut movers: Vec<Seat> = game.moves().iter().map(|made| made.seat).collect();
    movers.extend(game.to_move(None).filter(|_| game.is_midway()));
    let last = movers.iter().rposition(|&mover| mover == seat)?;
    Some(movers[..last].iter().rposition(|&mover| mover != seat).map_or(0, |other| other + 1))
}
