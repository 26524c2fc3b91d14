//! What a player is asked, and the buttons that answer.

use super::some;
use crate::{Draft, Phase, Source, Step, View};

pub(crate) fn prompt(view: &View) -> String {
    let map = view.map();
    match (view.phase(), view.draft()) {
        (Phase::Opening, _) => "Secretly pick one share to invest".into(),
        (Phase::Exchange, _) => "Exchange a dead track card, or draw for your turn".into(),
        (Phase::Act, Draft::Empty) => first_pick(view).into(),
        (Phase::Act, Draft::Company(company)) => format!("Pick a section for {}", company.name()),
        (Phase::Act, Draft::Section(section)) => {
            format!("Pick the company to build on {}", map.section_name(section))
        }
        (Phase::Act, Draft::Build(..)) => "Pick the track card to build with".into(),
        (Phase::Act, Draft::Invest(shares)) => {
            let more = crate::rules::invest::investable(view.shares_in_hand(), shares);
            let add = if more.is_empty() { "discard" } else { "add a share, or discard" };
            format!("Investing {}: {add} a track card", some(shares))
        }
        (Phase::Take, _) => "Take a share".into(),
        (Phase::Swap, _) => "Swap a share for one of Union Pacific, or keep your hand".into(),
        (Phase::Confirm, _) => "End your turn".into(),
        (Phase::Over, _) => "The game is over".into(),
    }
}

fn first_pick(view: &View) -> &'static str {
    let payable = view.map().fitting(view.track_cards().kinds());
    match (view.public.rails.can_build(payable), view.shares_in_hand().is_empty()) {
        (true, false) => "Pick a company or a section to build, or a share to invest",
        (true, true) => "Pick a company or a section to build",
        (false, false) => "You cannot build: pick a share to invest",
        (false, true) => "You can neither build nor invest: discard a track card",
    }
}

pub(crate) fn label(view: &View, step: Step) -> String {
    match step {
        Step::Open(share) => format!("Open with {}", share.name()),
        Step::Exchange(card) => format!("Exchange a {card} card"),
        Step::Draw => "Draw a track card".into(),
        Step::Company(company) => format!("Build for {}", company.name()),
        Step::Section(section) => view.map().get(section).map_or_else(String::new, |info| {
            format!("Build on {} ({})", view.map().section_name(section), info.track)
        }),
        Step::Invest(share) => match view.draft().shares()[share] {
            0 => format!("Invest {}", share.name()),
            _ => format!("Invest another {}", share.name()),
        },
        Step::Card(card) if matches!(view.draft(), Draft::Build(..)) => {
            format!("Spend a {card} card")
        }
        Step::Card(card) | Step::Stall(card) => format!("Discard a {card} card"),
        Step::Take(Source::Display(company)) => format!("Take {}", company.name()),
        Step::Take(Source::Deck) => "Take the top of the deck".into(),
        Step::Take(Source::UpPile) => "Take Union Pacific".into(),
        Step::Swap(share) => format!("Swap away {}", share.name()),
        Step::Keep => "Keep my shares".into(),
        Step::EndTurn => "End turn".into(),
    }
}
