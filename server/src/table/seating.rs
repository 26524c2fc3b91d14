//! Who may do what at a table, other than move. `None` means that it is so already.

use parlour_framework::language::Phrase;
use parlour_framework::{Seat, phrase};

use super::entry::{Holder, STAND_IN};
use super::{Change, Person, Table};
use crate::ids::{PlayerId, TableId, hash};
use crate::presence::Present;
use crate::protocol::{Absence, ErrorCode, Join, Refusal, Status, Webhook};
use crate::refuse::{Outcome, check_rules_version, forbidden, invalid, too_many};

/// The chat lines and other changes, moves apart, that one player and all players may store at a
/// table. They bound the time that it takes to open.
const ACTS_OF_ONE: usize = 1_000;
const ACTS_OF_ALL: usize = 20_000;

type Decision = Outcome<Option<Change>>;

impl Table {
    pub fn join(&self, person: &Person, request: &Join) -> Decision {
        check_rules_version(&self.info(), request.rules_version, self.info().rules_version)?;

        let asked = request.seat.map(|number| self.numbered(number)).transpose()?;
        let opened = request.key.as_deref().and_then(|key| self.opened_by(key));
        if let Some(own) = self.seat_of(person.id) {
            return match opened.or(asked) {
                Some(other) if other != own => {
                    Err(taken(phrase!("You have seat {seat} already", seat = own)))
                }
                // A key is used up even by the seat's holder.
                _ => Ok(opened.map(|seat| Change::Joined { seat, person: person.clone() })),
            };
        }

        let seat = match (opened, &request.key) {
            (Some(seat), _) => seat,
            (None, Some(_)) => {
                return Err(forbidden(phrase!("This link has been used or replaced")));
            }
            (None, None) => self.free_seat(person.id, asked)?,
        };
        self.allow_act(person.id)?;
        Ok(Some(Change::Joined { seat, person: person.clone() }))
    }

    fn opened_by(&self, key: &str) -> Option<Seat> {
        let key_hash = Some(hash(key));
        self.seats().find(|&seat| self.chair(seat).key_hash == key_hash)
    }

    fn free_seat(&self, player: PlayerId, asked: Option<Seat>) -> Outcome<Seat> {
        if self.barred.contains(&player) {
            return Err(forbidden(phrase!("The table's maker has removed you from it")));
        }
        let is_kept = |&seat: &Seat| matches!(&self.chair(seat).holder, Holder::KeptFor(person) if person.id == player);
        let is_open = |&seat: &Seat| {
            let chair = self.chair(seat);
            matches!(chair.holder, Holder::Free) && chair.key_hash.is_none()
        };
        match (self.seats().find(is_kept), asked) {
            (Some(kept), Some(seat)) if kept != seat => {
                Err(taken(phrase!("Seat {seat} is kept for you", seat = kept)))
            }
            (Some(kept), _) => Ok(kept),
            (None, Some(seat)) if is_open(&seat) => Ok(seat),
            (None, Some(seat)) => Err(taken(phrase!("Seat {seat} is taken", seat))),
            (None, None) => {
                self.seats().find(is_open).ok_or_else(|| taken(phrase!("Every seat is taken")))
            }
        }
    }

    pub fn leave(&self, player: PlayerId) -> Decision {
        self.require(Status::Waiting)?;
        let is_own = |&seat: &Seat| self.chair(seat).owner() == Some(player);
        Ok(self.seats().find(is_own).map(|seat| Change::Left { seat }))
    }

    pub fn resign(&self, player: PlayerId) -> Decision {
        let seat = self.own_seat(player)?;
        let cause = self.chair(seat).stand_in.map(|stand_in| stand_in.cause);
        if cause == Some(Absence::Resigned) {
            return Ok(None);
        }
        self.require(Status::Playing)?;
        Ok(Some(Change::stand_in(seat, Absence::Resigned)))
    }

    pub fn come_back(&self, player: PlayerId) -> Decision {
        let seat = self.own_seat(player)?;
        if self.chair(seat).stand_in.is_none() {
            return Ok(None);
        }
        self.require(Status::Playing)?;
        self.allow_act(player)?;
        Ok(Some(Change::Returned { seat }))
    }

    pub fn rename(&self, person: &Person) -> Decision {
        let seat = self.seat_of(person.id).filter(|&seat| self.name(seat) != person.name);
        self.allow_act(person.id)?;
        Ok(seat.map(|seat| Change::Renamed { seat, name: person.name.clone() }))
    }

    pub fn say(&self, person: &Person, text: &str) -> Decision {
        if self.seat_of(person.id).is_none() && person.id != self.maker {
            return Err(forbidden(phrase!("Only the players and the table's maker can chat")));
        }
        self.allow_act(person.id)?;
        Ok(Some(Change::Said { person: person.clone(), text: text.to_owned() }))
    }

    /// `table` is the id that the rematch gets, unless there is one already.
    pub fn ask_for_rematch(&self, player: PlayerId, table: &TableId) -> Decision {
        let seat = self.own_seat(player)?;
        Ok(self.rematch.is_none().then(|| Change::Rematch { seat, table: table.clone() }))
    }

    pub fn remove(&self, player: PlayerId, number: usize) -> Decision {
        self.require_maker(player)?;
        self.require(Status::Waiting)?;
        let seat = self.numbered(number)?;
        self.allow_act(player)?;
        let chair = self.chair(seat);
        Ok(match &chair.holder {
            Holder::Free if chair.key_hash.is_none() => None,
            Holder::Person(person) if person.id == player => Some(Change::Left { seat }),
            _ => Some(Change::Removed { seat }),
        })
    }

    pub fn call_bot(&self, player: PlayerId, number: usize, present: &Present) -> Decision {
        self.require_maker(player)?;
        let seat = self.numbered(number)?;
        let chair = self.chair(seat);
        if chair.bot().is_some() {
            return Ok(None);
        }
        let Some(person) = chair.person() else {
            return Ok(Some(Change::BotSeated { seat, bot: STAND_IN }));
        };
        self.require(Status::Playing)?;
        if present.sockets_of(person.id) > 0 {
            return Err(forbidden(phrase!("{name} is connected", name = person.name)));
        }
        Ok(Some(Change::stand_in(seat, Absence::Away)))
    }

    pub fn new_link(&self, player: PlayerId, number: usize, key: &str) -> Decision {
        self.require_maker(player)?;
        let seat = self.numbered(number)?;
        if self.status() == Status::Finished {
            return Err(forbidden(phrase!("The game is over")));
        }
        if matches!(self.chair(seat).holder, Holder::Bot(_)) {
            return Err(taken(phrase!("Seat {seat} is a bot's", seat)));
        }
        self.allow_act(player)?;
        Ok(Some(Change::NewLink { seat, key_hash: hash(key) }))
    }

    pub fn set_webhook(&self, player: PlayerId, webhook: Option<&Webhook>) -> Decision {
        self.require_maker(player)?;
        self.allow_act(player)?;
        Ok((self.webhook() != webhook).then(|| Change::Webhook(webhook.cloned())))
    }

    pub fn allow_deletion(&self, player: PlayerId) -> Outcome {
        self.require_maker(player)?;
        self.require(Status::Waiting)
    }

    fn require_maker(&self, player: PlayerId) -> Outcome {
        if player != self.maker {
            return Err(forbidden(phrase!("Only the table's maker can do that")));
        }
        Ok(())
    }

    fn allow_act(&self, player: PlayerId) -> Outcome {
        let own = self.acts.get(&player).copied().unwrap_or_default();
        if own >= ACTS_OF_ONE || self.acts.values().sum::<usize>() >= ACTS_OF_ALL {
            return Err(too_many(phrase!(
                "A table keeps at most {of_one} chat lines and changes of seat from a player, and \
                 {of_all} in all",
                of_one = ACTS_OF_ONE,
                of_all = ACTS_OF_ALL
            )));
        }
        Ok(())
    }

    fn numbered(&self, number: usize) -> Outcome<Seat> {
        let seats = self.chairs.len();
        if !(1..=seats).contains(&number) {
            return Err(invalid(format!("There is no seat {number}. The seats are 1 to {seats}")));
        }
        Ok(Seat::new(number - 1))
    }
}

fn taken(reason: Phrase) -> Refusal {
    Refusal::phrased(ErrorCode::Taken, reason)
}
