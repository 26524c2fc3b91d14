//! How a game came out or is expected to, in words that follow its aim.

use std::collections::BTreeSet;

use parlour_framework::text::series;
use parlour_framework::{Aim, AnyMatch, Info};

/// Who won.
pub fn headline(game: &dyn AnyMatch) -> String {
    let seats = game.names().into_iter().zip(game.standings());
    let seats: Vec<_> = seats.filter(|(_, standing)| standing.rank == Some(1)).collect();
    let teams: BTreeSet<usize> = seats.iter().map(|(_, standing)| standing.team).collect();
    let dummies = game.dummies().into_iter().filter(|dummy| dummy.rank == Some(1));
    let mut winners: Vec<String> = dummies.map(|dummy| dummy.name).collect();
    let sides = winners.len() + teams.len();
    let is_everyone = seats.len() == game.names().len();
    winners.extend(seats.into_iter().map(|(name, _)| name));
    match (sides, winners.len()) {
        (0, _) => "The game is lost".into(),
        (1, 1) => format!("{} wins", winners[0]),
        (1, _) if is_everyone => "Everyone wins".into(),
        (1, _) => format!("{} win", series(&winners, "and")),
        _ => format!("{} share the win", series(&winners, "and")),
    }
}

/// What the figure beside a hint is, in a word.
pub fn worth_name(info: &Info) -> &'static str {
    if info.aim == Aim::Together { "result" } else { "lead" }
}

/// The same as a sentence.
pub fn worth_sentence(info: &Info, worth: &str) -> String {
    let Info { unit, loss_cost, .. } = info;
    match info.aim {
        Aim::Together => format!(
            "A bot values this at {worth} {unit} for you all, where losing costs {loss_cost}."
        ),
        Aim::Teams => format!("A bot expects your team to end {worth} {unit} against the others."),
        _ => format!("A bot expects you to end {worth} {unit} against the mean of the others."),
    }
}
