//! The players' clocks. Times are by [`PlayClock`](crate::time::PlayClock), in milliseconds.

use parlour_framework::Seat;

use super::{Change, Table};
use crate::protocol::{Absence, Clock};
use crate::refuse::{Outcome, invalid};

const DAY_MS: i64 = 24 * 3600 * 1000;

/// The time that someone who ran out of a live clock comes back with.
const SECOND_WIND_MS: i64 = 60_000;

pub fn check(clock: Clock) -> Outcome {
    match clock {
        Clock::Live { bank_seconds, .. } if !(1..=86_400).contains(&bank_seconds) => {
            Err(invalid("A clock's bank must be from 1 to 86,400 seconds"))
        }
        Clock::Live { increment_seconds, .. } if increment_seconds > 3_600 => {
            Err(invalid("A clock's increment can be at most 3,600 seconds"))
        }
        Clock::Days { days } if !(1..=30).contains(&days) => {
            Err(invalid("A clock must give from 1 to 30 days"))
        }
        _ => Ok(()),
    }
}

pub fn at_start(clock: Clock) -> i64 {
    match clock {
        Clock::None => 0,
        Clock::Live { bank_seconds, .. } => i64::from(bank_seconds) * 1000,
        Clock::Days { days } => i64::from(days) * DAY_MS,
    }
}

pub fn after_moves(clock: Clock, left: i64, moves: usize) -> i64 {
    match clock {
        Clock::Live { increment_seconds, .. } => {
            left + i64::from(increment_seconds) * 1000 * moves as i64
        }
        Clock::None | Clock::Days { .. } => at_start(clock),
    }
}

pub fn after_time_out(clock: Clock, left: i64) -> i64 {
    match clock {
        Clock::Live { .. } => left.max(at_start(clock).min(SECOND_WIND_MS)),
        Clock::None | Clock::Days { .. } => at_start(clock),
    }
}

impl Table {
    pub(super) fn time_left(&self, seat: Seat, now: i64) -> i64 {
        let spent = if self.awaited.contains(seat) { (now - self.clocks_at).max(0) } else { 0 };
        (self.chair(seat).time_left_ms - spent).max(0)
    }

    /// Takes the time since the last entry from those who were awaited.
    pub(super) fn run_clocks(&mut self, now: i64) {
        for seat in self.awaited.iter() {
            self.chairs[seat.index()].time_left_ms = self.time_left(seat, now);
        }
        self.clocks_at = self.clocks_at.max(now);
    }

    /// When the next player runs out of time.
    pub(super) fn deadline(&self) -> Option<i64> {
        let least = self.awaited.iter().map(|seat| self.chair(seat).time_left_ms).min()?;
        (self.clock != Clock::None).then_some(self.clocks_at + least)
    }

    /// Calls a bot in for a player who has run out of time.
    pub fn time_out(&self, now: i64) -> Option<Change> {
        self.deadline()?;
        let seat = self.awaited.iter().find(|&seat| self.time_left(seat, now) == 0)?;
        Some(Change::stand_in(seat, Absence::TimedOut))
    }
}
