//! What a player is asked, and the buttons that answer.

use parlour_framework::tr;

use super::some;
use crate::{Draft, Phase, Source, Step, View};

pub(crate) fn prompt(view: &View) -> String {
    let map = view.map();
    match (view.phase(), view.draft()) {
        (Phase::Opening, _) => tr!("Secretly pick one share to invest").into(),
        (Phase::Exchange, _) => tr!("Exchange a dead track card, or draw for your turn").into(),
        (Phase::Act, Draft::Empty) => first_pick(view).into(),
        (Phase::Act, Draft::Company(company)) => {
            tr!("Pick a section for {company}", company = company.name())
        }
        (Phase::Act, Draft::Section(section)) => {
            tr!("Pick the company to build on {section}", section = map.section_name(section))
        }
        (Phase::Act, Draft::Build(..)) => tr!("Pick the track card to build with").into(),
        (Phase::Act, Draft::Invest(shares)) => {
            let more = crate::rules::invest::investable(view.shares_in_hand(), shares);
            let shares = some(shares);
            match more.is_empty() {
                true => tr!("Investing {shares}: discard a track card", shares),
                false => tr!("Investing {shares}: add a share, or discard a track card", shares),
            }
        }
        (Phase::Take, _) => tr!("Take a share").into(),
        (Phase::Swap, _) => tr!("Swap a share for one of Union Pacific, or keep your hand").into(),
        (Phase::Confirm, _) => tr!("End your turn").into(),
        (Phase::Over, _) => tr!("The game is over").into(),
    }
}

fn first_pick(view: &View) -> &'static str {
    let payable = view.map().fitting(view.track_cards().kinds());
    match (view.public.rails.can_build(payable), view.shares_in_hand().is_empty()) {
        (true, false) => tr!("Pick a company or a section to build, or a share to invest"),
        (true, true) => tr!("Pick a company or a section to build"),
        (false, false) => tr!("You cannot build: pick a share to invest"),
        (false, true) => tr!("You can neither build nor invest: discard a track card"),
    }
}

pub(crate) fn label(view: &View, step: Step) -> String {
    match step {
        Step::Open(share) => tr!("Open with {company}", company = share.name()),
        Step::Exchange(card) => tr!("Exchange a {card} card", card = card.name()),
        Step::Draw => tr!("Draw a track card").into(),
        Step::Company(company) => tr!("Build for {company}", company = company.name()),
        Step::Section(section) => view.map().get(section).map_or_else(String::new, |info| {
            let section = view.map().section_name(section);
            tr!("Build on {section} ({track})", section, track = info.track.name())
        }),
        Step::Invest(share) => match view.draft().shares()[share] {
            0 => tr!("Invest {company}", company = share.name()),
            _ => tr!("Invest another {company}", company = share.name()),
        },
        Step::Card(card) if matches!(view.draft(), Draft::Build(..)) => {
            tr!("Spend a {card} card", card = card.name())
        }
        Step::Card(card) | Step::Stall(card) => tr!("Discard a {card} card", card = card.name()),
        Step::Take(Source::Display(company)) => tr!("Take {company}", company = company.name()),
        Step::Take(Source::Deck) => tr!("Take the top of the deck").into(),
        Step::Take(Source::UpPile) => tr!("Take Union Pacific").into(),
        Step::Swap(share) => tr!("Swap away {company}", company = share.name()),
        Step::Keep => tr!("Keep my shares").into(),
        Step::EndTurn => tr!("End turn").into(),
    }
}
