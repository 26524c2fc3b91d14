//! What the bots are called, in the reader's language.

use parlour_framework::bots::BotKind;
use parlour_framework::language::translated;
use parlour_framework::text::capitalised;
use parlour_framework::{Info, tr, trc};

pub fn level(bot: BotKind, info: &Info) -> String {
    match bot {
        BotKind::Random => trc!("bot", "Random").into(),
        BotKind::Search => trc!("bot", "Search").into(),
        BotKind::Easy => trc!("bot", "Easy").into(),
        BotKind::Medium => trc!("bot", "Medium").into(),
        BotKind::Hard => trc!("bot", "Hard").into(),
        _ => match bot.specialist().and_then(|at| info.specialists.get(at)) {
            Some(specialist) => capitalised(&translated(specialist.name).to_lowercase()),
            None => trc!("bot", "Expert").into(),
        },
    }
}

/// In place of the English name that a server gives the bot in that seat, counted from 1.
pub fn online(bot: BotKind, info: &Info, seat: usize) -> String {
    tr!("{level} bot {seat}", level = level(bot, info), seat)
}
