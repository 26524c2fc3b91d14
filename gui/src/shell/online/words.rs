//! What the server says as data, in words.

use std::time::Duration;

use egui::{TextStyle, Ui};
use parlour_framework::text::one_line;
use parlour_framework::{Info, Seat, tr, trn};
use parlour_server::protocol::{Absence, Clock, Happening, Notice, SeatSight};

use crate::shell::layout::text_width;
use crate::widgets::fonts;

/// Each seat's name, or its number while it has none. The server names its bots in English, so they
/// are named anew if the game is known.
pub(super) fn names(info: Option<&Info>, seats: &[SeatSight]) -> Vec<String> {
    let name = |(sitter, seat): (&SeatSight, usize)| match (
        sitter.bot.zip(info),
        one_line(&sitter.name, 40),
    ) {
        (Some((bot, info)), _) => crate::bot_names::online(bot, info, seat),
        (None, name) if name.is_empty() => tr!("Seat {seat}", seat),
        (None, name) => name,
    };
    seats.iter().zip(1..=Seat::MAX).map(name).collect()
}

/// What happened to the player called `name`. Nothing, for what only a later release knows.
pub(crate) fn happening(notice: &Notice, name: &str) -> Option<String> {
    let (name, seat) = (one_line(name, 40), notice.seat);
    Some(match &notice.what {
        Happening::Joined => tr!("{name} took seat {seat}.", name, seat),
        Happening::Left => tr!("{name} left.", name),
        Happening::Removed => tr!("{name} was removed by the table's maker.", name),
        Happening::StoodIn { cause } => match cause {
            Absence::Resigned => tr!("{name} resigned, so a bot plays that seat.", name),
            Absence::TimedOut => tr!("{name} ran out of time, so a bot plays that seat.", name),
            _ => tr!("{name} is away, so a bot plays that seat.", name),
        },
        Happening::Returned => tr!("{name} is back.", name),
        Happening::NewLink => tr!("The table's maker gave seat {seat} a new link.", seat),
        Happening::TookOver { from } => {
            let from = one_line(from, 40);
            tr!("{name} took over seat {seat} from {from} with its new link.", name, seat, from)
        }
        Happening::Renamed { from } => {
            tr!("{old} is now called {name}.", old = one_line(from, 40), name)
        }
        Happening::Rematch => tr!("{name} wants a rematch.", name),
        _ => return None,
    })
}

pub(super) fn stand_in(cause: Absence) -> &'static str {
    match cause {
        Absence::Resigned => tr!("A bot plays: resigned"),
        Absence::TimedOut => tr!("A bot plays: ran out of time"),
        _ => tr!("A bot plays: is away"),
    }
}

pub(super) fn clock(clock: Clock) -> String {
    match clock {
        Clock::Live { bank_seconds: seconds, increment_seconds: more } => match seconds % 60 {
            0 => tr!("{minutes} min each, and {more} s a turn", minutes = seconds / 60, more),
            _ => tr!("{seconds} s each, and {more} s a turn", seconds, more),
        },
        Clock::Days { days } => trn!("{n} day a turn", "{n} days a turn", n = days),
        _ => tr!("No clock").to_owned(),
    }
}

/// As a game clock shows it: to the second while that matters.
pub(super) fn time(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    match hours {
        0 => format!("{minutes}:{:02}", seconds % 60),
        1..48 => tr!("{hours} h {minutes}", hours, minutes = format!("{minutes:02}")),
        _ => tr!("{days} d {hours} h", days = hours / 24, hours = hours % 24),
    }
}

/// How wide a button with these words is, at most.
pub(super) fn button_width(ui: &Ui, words: &str) -> f32 {
    let font = fonts::bold(TextStyle::Button.resolve(ui.style()).size);
    text_width(ui, words, font) + 2.0 * ui.spacing().button_padding.x
}
