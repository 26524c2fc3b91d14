//! From entries to a table.

use std::collections::VecDeque;

use parlour_framework::online::Chance;
use parlour_framework::{Catalogue, Record, RecordError, Seat, Seats, Shuffles, phrase};

use super::entry::Holder;
use super::{Chair, Change, Entry, Person, Table, clocks, number};
use crate::ids::{PlayerId, TableId};
use crate::protocol::limits::LINES_SHOWN;
use crate::protocol::{Absence, ChatLine, ErrorCode, Happening, Notice, Refusal, StandIn};
use crate::refuse::{Outcome, check_rules_version};

impl Table {
    /// The table that these stored entries make.
    pub fn rebuild(id: TableId, entries: &[String], catalogue: &Catalogue) -> Outcome<Self> {
        let (first, later) = entries.split_first().ok_or_else(crate::refuse::no_table)?;
        let mut table = Self::begin(id.clone(), &read(&id, 1, first)?, catalogue)?;
        table.catch_up(later)?;
        Ok(table)
    }

    /// The table after its first entry.
    pub fn begin(id: TableId, entry: &Entry, catalogue: &Catalogue) -> Outcome<Self> {
        let Change::Made(origin) = &entry.change else {
            return Err(damaged(&id, 1, "it does not make a table"));
        };
        let record = Record::from_value(origin.record.clone());
        let mut record = record.map_err(|_| damaged(&id, 1, "its record cannot be read"))?;
        record.rules_version.get_or_insert(origin.rules_version);
        let game = catalogue.entry(record.game()).map_err(|_| {
            let reason = phrase!("This server no longer has the game {game}", game = record.game());
            Refusal::phrased(ErrorCode::ServerTooOld, reason)
        })?;
        check_rules_version(&game.info, Some(origin.rules_version), 0)?;

        let chance = if origin.stacked { Chance::Seed } else { Chance::Secure };
        let referee = game.referee(&record, chance);
        let referee = referee.map_err(|_| damaged(&id, 1, "the rules refuse its record"))?;
        if referee.players() != origin.seats.len() {
            return Err(damaged(&id, 1, "it has the wrong number of seats"));
        }
        let chair = |holder: &Holder| Chair {
            holder: holder.clone(),
            time_left_ms: clocks::at_start(origin.clock),
            ..Chair::default()
        };
        let mut table = Self {
            id,
            revision: 1,
            moves: referee.move_count(),
            referee,
            chairs: origin.seats.iter().map(chair).collect(),
            maker: origin.maker,
            stacked: origin.stacked,
            hints: origin.hints,
            listed: origin.listed,
            clock: origin.clock,
            pace_ms: origin.pace_ms,
            webhook: origin.webhook.clone(),
            rematch: None,
            chat: VecDeque::new(),
            notices: VecDeque::new(),
            submissions: Default::default(),
            barred: Default::default(),
            acts: Default::default(),
            awaited: Seats::default(),
            clocks_at: entry.played,
            changed_at: entry.at,
        };
        table.find_awaited();
        Ok(table)
    }

    /// Takes in the next stored entries. After a refusal the table must be dropped.
    pub fn catch_up(&mut self, entries: &[String]) -> Outcome {
        entries.iter().try_for_each(|json| self.enter(&read(&self.id, self.revision + 1, json)?))
    }

    /// Takes in the next entry. After a refusal the table must be dropped.
    pub fn enter(&mut self, entry: &Entry) -> Outcome {
        self.revision += 1;
        self.changed_at = entry.at;
        self.run_clocks(entry.played);
        self.apply(entry).map_err(|why| damaged(&self.id, self.revision, why))?;
        self.find_awaited();
        Ok(())
    }

    fn find_awaited(&mut self) {
        self.awaited = self.deciding().filter(|&seat| self.chair(seat).bot().is_none()).collect();
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), &'static str> {
        match entry.change {
            Change::Made(_) => return Err("it makes the table again"),
            Change::Joined { seat, ref person } => self.seat(seat, person)?,
            Change::Left { seat } => self.vacate(seat, Happening::Left)?,
            Change::Removed { seat } => {
                let removed = self.chair_mut(seat)?.person().map(|person| person.id);
                self.barred.extend(removed);
                self.count_act(self.maker);
                self.vacate(seat, Happening::Removed)?;
            }
            Change::BotSeated { seat, bot } => {
                let chair = self.chair_mut(seat)?;
                chair.holder = Holder::Bot(bot);
                chair.key_hash = None;
                self.announce(seat, Happening::Joined);
            }
            Change::NewLink { seat, ref key_hash } => {
                self.chair_mut(seat)?.key_hash = Some(key_hash.clone());
                self.count_act(self.maker);
                self.announce(seat, Happening::NewLink);
            }
            Change::Sealed { seat, ref choice, sent } => {
                self.chair_mut(seat)?.sealed = Some(choice.clone());
                self.credit(seat, 1, sent)?;
            }
            Change::Played { seat, ref moves, ref shuffles, sent } => {
                let was_sealed = self.chairs.iter().any(|chair| chair.sealed.is_some());
                self.credit(seat, if was_sealed { 1 } else { moves.len() }, sent)?;
                self.play(moves, shuffles).map_err(|_| "the rules refuse its moves")?;
            }
            Change::StoodIn { seat, bot, cause } => {
                self.chair_mut(seat)?.stand_in = Some(StandIn { bot, cause });
                self.announce(seat, Happening::StoodIn { cause });
            }
            Change::Returned { seat } => {
                self.dismiss_stand_in(seat)?;
                self.count_act_of(seat);
                self.announce(seat, Happening::Returned);
            }
            Change::Renamed { seat, ref name } => {
                let Holder::Person(person) = &mut self.chair_mut(seat)?.holder else {
                    return Err("it renames nobody");
                };
                let from = std::mem::replace(&mut person.name, name.clone());
                self.count_act_of(seat);
                self.announce(seat, Happening::Renamed { from });
            }
            Change::Said { ref person, ref text } => {
                let line = ChatLine {
                    number: self.revision,
                    seat: self.seat_of(person.id).map(number),
                    name: person.name.clone(),
                    text: text.clone(),
                    at: entry.at / 1000,
                };
                self.count_act(person.id);
                keep_latest(&mut self.chat, line);
            }
            Change::Webhook(ref webhook) => {
                self.count_act(self.maker);
                self.webhook.clone_from(webhook);
            }
            Change::Rematch { seat, ref table } => {
                self.chair_mut(seat)?;
                self.rematch = Some(table.clone());
                self.announce(seat, Happening::Rematch);
            }
        }
        Ok(())
    }

    fn chair_mut(&mut self, seat: Seat) -> Result<&mut Chair, &'static str> {
        self.chairs.get_mut(seat.index()).ok_or("it names a seat that the table lacks")
    }

    fn seat(&mut self, seat: Seat, person: &Person) -> Result<(), &'static str> {
        let chair = self.chair_mut(seat)?;
        chair.key_hash = None;
        let what = match std::mem::replace(&mut chair.holder, Holder::Person(person.clone())) {
            Holder::Person(before) => Happening::TookOver { from: before.name },
            _ => Happening::Joined,
        };
        self.dismiss_stand_in(seat)?;
        self.count_act(person.id);
        self.announce(seat, what);
        Ok(())
    }

    fn vacate(&mut self, seat: Seat, what: Happening) -> Result<(), &'static str> {
        self.chair_mut(seat)?.key_hash = None;
        self.announce(seat, what);
        self.chair_mut(seat)?.holder = Holder::Free;
        Ok(())
    }

    fn dismiss_stand_in(&mut self, seat: Seat) -> Result<(), &'static str> {
        let clock = self.clock;
        let chair = self.chair_mut(seat)?;
        if chair.stand_in.take().is_some_and(|stand_in| stand_in.cause == Absence::TimedOut) {
            chair.time_left_ms = clocks::after_time_out(clock, chair.time_left_ms);
        }
        Ok(())
    }

    /// Notes a person's submission, and gives them the time that its moves earn.
    fn credit(&mut self, seat: Seat, moves: usize, sent: Option<u64>) -> Result<(), &'static str> {
        let Some(sent) = sent else { return Ok(()) };
        self.submissions.insert(sent);
        let clock = self.clock;
        let chair = self.chair_mut(seat)?;
        chair.time_left_ms = clocks::after_moves(clock, chair.time_left_ms, moves);
        Ok(())
    }

    fn play(&mut self, moves: &[String], shuffles: &Shuffles) -> Result<(), RecordError> {
        self.moves += moves.len();
        for chair in &mut self.chairs {
            chair.sealed = None;
        }
        // The server that took the moves has played them already, to learn their shuffles.
        if self.referee.move_count() < self.moves {
            self.referee.replay(moves, shuffles)?;
        }
        Ok(())
    }

    fn count_act(&mut self, player: PlayerId) {
        *self.acts.entry(player).or_default() += 1;
    }

    fn count_act_of(&mut self, seat: Seat) {
        if let Some(person) = self.chair(seat).person() {
            self.count_act(person.id);
        }
    }

    fn announce(&mut self, seat: Seat, what: Happening) {
        let (name, seat) = (self.name(seat), number(seat));
        keep_latest(&mut self.notices, Notice { number: self.revision, seat, name, what });
    }
}

fn keep_latest<T>(lines: &mut VecDeque<T>, line: T) {
    if lines.len() == LINES_SHOWN {
        lines.pop_front();
    }
    lines.push_back(line);
}

fn read(table: &TableId, revision: u64, json: &str) -> Outcome<Entry> {
    serde_json::from_str(json).map_err(|_| damaged(table, revision, "it cannot be read"))
}

/// `why` is a fixed text, since the rules' own reason may name a card.
fn damaged(table: &TableId, revision: u64, why: &'static str) -> Refusal {
    tracing::error!(table = table.for_log(), revision, why, "a stored entry is refused");
    Refusal::phrased(
        ErrorCode::Other,
        phrase!("The server cannot open this table. Its host can see why in the log"),
    )
}
