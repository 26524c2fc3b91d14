//! What the server says as data, in words.

use std::time::Duration;

use parlour_framework::text::{count, one_line};
use parlour_server::protocol::{Absence, Clock, Happening, Notice, SeatSight};

/// Each seat's name, or its number while it has none.
pub(super) fn names(seats: &[SeatSight]) -> Vec<String> {
    let name = |(seat, number): (&SeatSight, usize)| match one_line(&seat.name, 40) {
        name if name.is_empty() => format!("Seat {number}"),
        name => name,
    };
    seats.iter().zip(1..=parlour_framework::Seat::MAX).map(name).collect()
}

/// Nothing, for what only a later release knows.
pub(crate) fn happening(notice: &Notice) -> Option<String> {
    let (name, seat) = (one_line(&notice.name, 40), notice.seat);
    Some(match &notice.what {
        Happening::Joined => format!("{name} took seat {seat}."),
        Happening::Left => format!("{name} left."),
        Happening::Removed => format!("{name} was removed by the table's maker."),
        Happening::StoodIn { cause } => {
            format!("{name} {}, so a bot plays that seat.", absence(*cause))
        }
        Happening::Returned => format!("{name} is back."),
        Happening::NewLink => format!("The table's maker gave seat {seat} a new link."),
        Happening::TookOver { from } => {
            format!("{name} took over seat {seat} from {} with its new link.", one_line(from, 40))
        }
        Happening::Renamed { from } => format!("{} is now called {name}.", one_line(from, 40)),
        Happening::Rematch => format!("{name} wants a rematch."),
        _ => return None,
    })
}

pub(super) fn absence(cause: Absence) -> &'static str {
    match cause {
        Absence::Resigned => "resigned",
        Absence::TimedOut => "ran out of time",
        _ => "is away",
    }
}

pub(super) fn clock(clock: Clock) -> String {
    match clock {
        Clock::Live { bank_seconds, increment_seconds } => {
            let bank = match bank_seconds % 60 {
                0 => format!("{} min", bank_seconds / 60),
                _ => format!("{bank_seconds} s"),
            };
            format!("{bank} each, and {increment_seconds} s a turn")
        }
        Clock::Days { days } => format!("{} a turn", count(days, "day")),
        _ => "No clock".to_owned(),
    }
}

/// As a game clock shows it: to the second while that matters.
pub(super) fn time(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    match hours {
        0 => format!("{minutes}:{:02}", seconds % 60),
        1..48 => format!("{hours} h {minutes:02}"),
        _ => format!("{} d {} h", hours / 24, hours % 24),
    }
}
