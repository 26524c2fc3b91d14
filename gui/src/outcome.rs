//! How a game came out or is expected to, in words that follow its aim.

use std::collections::BTreeSet;

use parlour_framework::language::{all_of, translated};
use parlour_framework::{Aim, AnyMatch, Info, tr, trc};

/// Who won.
pub fn headline(game: &dyn AnyMatch) -> String {
    let seats = game.names().into_iter().zip(game.standings());
    let seats: Vec<_> = seats.filter(|(_, standing)| standing.rank == Some(1)).collect();
    let teams: BTreeSet<usize> = seats.iter().map(|(_, standing)| standing.team).collect();
    let dummies = game.dummies().into_iter().filter(|dummy| dummy.rank == Some(1));
    let mut winners: Vec<String> =
        dummies.map(|dummy| translated(&dummy.name).to_owned()).collect();
    let sides = winners.len() + teams.len();
    let is_everyone = seats.len() == game.names().len();
    winners.extend(seats.into_iter().map(|(name, _)| name));
    match (sides, winners.len()) {
        (0, _) => tr!("The game is lost").into(),
        (1, 1) => tr!("{who} wins", who = winners[0]),
        (1, _) if is_everyone => tr!("Everyone wins").into(),
        (1, _) => tr!("{names} win", names = all_of(&winners)),
        _ => tr!("{names} share the win", names = all_of(&winners)),
    }
}

/// What the figure beside a hint is, in a word.
pub fn worth_name(info: &Info) -> &'static str {
    if info.aim == Aim::Together {
        trc!("what a hint is expected to end in", "result")
    } else {
        trc!("what a hint is expected to end in", "lead")
    }
}

/// The same as a sentence.
pub fn worth_sentence(info: &Info, worth: &str) -> String {
    let (unit, loss_cost) = (translated(info.unit), info.loss_cost);
    match info.aim {
        Aim::Together => tr!(
            "A bot values this at {worth} {unit} for you all, where losing costs {loss_cost}.",
            worth,
            unit,
            loss_cost
        ),
        Aim::Teams => {
            tr!("A bot expects your team to end {worth} {unit} against the others.", worth, unit)
        }
        _ => tr!(
            "A bot expects you to end {worth} {unit} against the mean of the others.",
            worth,
            unit
        ),
    }
}

/// A sentence without its full stop, in any script.
pub fn unstopped(sentence: &str) -> &str {
    sentence.trim_end_matches(['.', '。'])
}
