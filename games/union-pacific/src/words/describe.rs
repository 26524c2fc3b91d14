//! A view as text.

use parlour_framework::text::{count, join, series};
use parlour_framework::{Names, Panel, Seat};

use super::{IMAGINARY_PLAYER, millions, some};
use crate::{Company, Phase, Share, View, prizes, up_payouts};

pub(crate) fn stage(view: &View) -> String {
    match view.phase() {
        Phase::Opening => "Opening investment".into(),
        _ => format!(
            "{} of {} dividends paid",
            view.dividends_paid(),
            view.options().final_dividend()
        ),
    }
}

pub(crate) fn panels(view: &View, names: &Names) -> Vec<Panel> {
    let own = view.viewer().map(|_| Panel::new("Your hand", hand(view)));
    let open = [
        Panel::new("Supply", supply(view)),
        Panel::new("Players", players(view, names)),
        Panel::new("Shares", Share::ALL.map(|share| holders(view, share, names))),
        Panel::new("Railways", Company::ALL.map(|company| railway(view, company))),
    ];
    own.into_iter().chain(open).collect()
}

fn hand(view: &View) -> Vec<String> {
    let mut lines = vec![
        format!("Shares: {}", some(view.shares_in_hand())),
        format!("Track cards: {}", join(view.track_cards().iter(), ", ")),
    ];
    lines.extend(view.opening_pick().map(|share| format!("Sealed pick: {}", share.name())));
    if !view.boxed_shares().is_empty() {
        lines.push(format!("Boxed in swaps: {}", some(view.boxed_shares())));
    }
    lines
}

fn supply(view: &View) -> Vec<String> {
    let display = match view.phase() {
        Phase::Opening => "not shown until everyone has picked".into(),
        _ => join(view.display().into_iter().flatten().map(Company::name), ", "),
    };
    let (deck, chance) = (count(view.share_deck_size(), "card"), 100.0 * view.dividend_chance());
    vec![
        format!("Display: {display}"),
        format!("Share deck: {deck}; the chance that the next is a dividend is {chance:.0}%"),
        format!("Union Pacific pile: {}", count(view.up_pile(), "share")),
        format!(
            "Track deck: {}; discards: {}",
            count(view.track_deck_size(), "card"),
            view.track_discards().len()
        ),
    ]
}

fn players(view: &View, names: &Names) -> Vec<String> {
    let dividend = view.dividend_now();
    let line = |seat: Seat| {
        let money = view.money(seat).map_or("money hidden".into(), millions);
        let mut line =
            format!("{}: {money}, {} in hand", names[seat], count(view.share_count(seat), "share"));
        if view.phase() != Phase::Over {
            line += &format!(", {} if a dividend came now", millions(dividend.total(seat)));
        }
        if let Some(left) = view.shares_left(seat) {
            line += &format!(": {}", some(left));
        } else if view.viewer() != Some(seat) && !view.seen_taken(seat).is_empty() {
            line += &format!("; was seen to get {}", some(view.seen_taken(seat)));
        }
        line
    };
    let imaginary = view.imaginary_money().map(|money| match view.phase() {
        Phase::Over => format!("{IMAGINARY_PLAYER}: {}", millions(money)),
        _ => format!("{IMAGINARY_PLAYER}: paid at the third dividend for the shares not yet taken"),
    });
    view.seats().map(line).chain(imaginary).collect()
}

fn holders(view: &View, share: Share, names: &Names) -> String {
    let settlement = view.settlement(share);
    let holders = view.players() + usize::from(view.options().third_player);
    let pays = match share.company() {
        Some(company) => prizes(view.trains_placed(company)).to_vec(),
        None => up_payouts(view.next_dividend())[..holders].to_vec(),
    };
    let ranked = settlement.ranking().into_iter().flat_map(|seats| seats.iter());
    let held: Vec<String> =
        ranked.map(|seat| format!("{} {}", names[seat], settlement.holdings[seat])).collect();
    let held = if held.is_empty() { "no holder".into() } else { held.join(", ") };
    format!(
        "{} ({share}) pays {}: {held}; {} unseen",
        share.name(),
        join(pays, "/"),
        view.unseen()[share]
    )
}

fn railway(view: &View, company: Company) -> String {
    let map = view.map();
    let (home, tracks) =
        (&map.city(map.home(company)).name, series(map.tracks(company).iter(), "or"));
    let network = join(view.network(company).iter().map(|section| map.section_name(section)), ", ");
    let left = count(view.trains_left(company), "train");
    format!("{}, from {home} on {tracks} track, {left} left: {network}", company.name())
}
