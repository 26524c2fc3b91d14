//! Which moves a table takes. A change that is returned has been played on the referee already, and
//! must be entered next. `None` and a refusal leave the table as it was.

use std::time::Duration;

use parlour_framework::bots::BotKind;
use parlour_framework::online::PlayError;
use parlour_framework::{Seat, Shuffles, Thought, phrase};

use super::{Change, Table};
use crate::ids::{PlayerId, fingerprint};
use crate::presence::Present;
use crate::protocol::{ErrorCode, Refusal, Status, Submission};
use crate::refuse::{Outcome, forbidden, invalid};

/// A decision that is a bot's to make.
#[derive(Clone, Copy)]
pub struct BotTurn {
    seat: Seat,
    pub bot: BotKind,
    after: usize,
}

impl BotTurn {
    /// The same decision, for another bot.
    pub fn by(self, bot: BotKind) -> Self {
        Self { bot, ..self }
    }
}

impl Table {
    /// `None` if the same submission has been taken before.
    pub fn submit(&mut self, player: PlayerId, sent: &Submission) -> Outcome<Option<Change>> {
        let seat = self.own_seat(player)?;
        // Stored, so this form must not change.
        let mark = fingerprint(&serde_json::json!([seat, sent.after, sent.moves]).to_string());
        if self.submissions.contains(&mark) {
            return Ok(None);
        }
        if sent.after != self.moves {
            let reason = phrase!(
                "The game is at move {now}, not {sent}",
                now = self.moves,
                sent = sent.after
            );
            return Err(Refusal::phrased(ErrorCode::Stale, reason));
        }
        self.require(Status::Playing)?;

        let chair = self.chair(seat);
        if chair.stand_in.is_some() {
            return Err(forbidden(phrase!("A bot is playing for you. Take your seat back first")));
        }
        if chair.sealed.is_some() {
            return Err(forbidden(phrase!("Your choice is in already, and cannot be changed")));
        }
        if !self.awaited.contains(seat) {
            return Err(forbidden(phrase!("It is not your turn")));
        }
        self.take(seat, &sent.moves, Some(mark)).map(Some)
    }

    pub fn bot_turn(&self) -> Option<BotTurn> {
        self.bot_to_move().map(|(seat, bot)| BotTurn { seat, bot, after: self.moves })
    }

    /// The least time that the next bot's move should take. A sealed choice shows nothing to follow.
    pub fn pace(&self, present: &Present) -> Duration {
        let is_followed = !present.is_empty() && self.referee.deciding().len() == 1;
        Duration::from_millis(if is_followed { self.pace_ms.into() } else { 0 })
    }

    pub fn think(&self, turn: BotTurn) -> Option<Thought> {
        self.referee.think(turn.seat, turn.bot).filter(|_| self.awaits(turn))
    }

    /// `None` if the game has gone on, or the seat's person has returned, while the bot thought.
    pub fn submit_for_bot(&mut self, turn: BotTurn, line: &str) -> Outcome<Option<Change>> {
        self.awaits(turn).then(|| self.take(turn.seat, &[line.to_owned()], None)).transpose()
    }

    fn awaits(&self, turn: BotTurn) -> bool {
        turn.after == self.moves
            && self.deciding().any(|seat| seat == turn.seat)
            && self.chair(turn.seat).bot().is_some()
    }

    fn take(&mut self, seat: Seat, moves: &[String], sent: Option<u64>) -> Outcome<Change> {
        if self.referee.deciding().len() == 1 {
            let played = self.referee.play(seat, moves).map_err(refusal)?;
            return Ok(Change::Played {
                seat,
                moves: played.moves,
                shuffles: played.shuffles,
                sent,
            });
        }
        let [choice] = moves else {
            return Err(invalid("A sealed choice must be sent by itself"));
        };
        let choice = self.referee.check_sealed(seat, choice).map_err(refusal)?;
        if self.deciding().any(|other| other != seat) {
            return Ok(Change::Sealed { seat, choice, sent });
        }
        let (moves, shuffles) = self.open_sealed(&choice);
        Ok(Change::Played { seat, moves, shuffles, sent })
    }

    /// Plays everyone's choice in seat order, with `last` for the seat that has none stored. If a
    /// game lets one choice spoil a later one, the seats from there on choose again.
    fn open_sealed(&mut self, last: &str) -> (Vec<String>, Shuffles) {
        let (mut moves, mut shuffles) = (Vec::new(), Shuffles::new());
        for seat in self.referee.deciding().iter() {
            let choice = self.chair(seat).sealed.as_deref().unwrap_or(last).to_owned();
            let Ok(played) = self.referee.play(seat, &[choice]) else { break };
            moves.extend(played.moves);
            for (pile, outcomes) in played.shuffles {
                shuffles.entry(pile).or_default().extend(outcomes);
            }
        }
        (moves, shuffles)
    }
}

fn refusal(error: PlayError) -> Refusal {
    match error {
        PlayError::Over => forbidden(phrase!("The game is over")),
        PlayError::OutOfTurn(seat) => forbidden(phrase!("It is not the turn of seat {seat}", seat)),
        _ => invalid(error),
    }
}
