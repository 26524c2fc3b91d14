//! A view as text.

use parlour_framework::language::{any_of, clauses, decimal, listed, translated};
use parlour_framework::text::join;
use parlour_framework::{Names, Panel, Seat, tr, trc, trn};

use super::{IMAGINARY_PLAYER, millions, some};
use crate::{Company, Phase, Share, Track, TrackCard, View, prizes, up_payouts};

pub(crate) fn stage(view: &View) -> String {
    match view.phase() {
        Phase::Opening => tr!("Opening investment").into(),
        _ => tr!(
            "{paid} of {all} dividends paid",
            paid = view.dividends_paid(),
            all = view.options().final_dividend()
        ),
    }
}

pub(crate) fn panels(view: &View, names: &Names) -> Vec<Panel> {
    let own = view.viewer().map(|_| Panel::new(tr!("Your hand"), hand(view)));
    let open = [
        Panel::new(tr!("Supply"), supply(view)),
        Panel::new(tr!("Players"), players(view, names)),
        Panel::new(tr!("Shares"), Share::ALL.map(|share| holders(view, share, names))),
        Panel::new(tr!("Railways"), Company::ALL.map(|company| railway(view, company))),
    ];
    own.into_iter().chain(open).collect()
}

fn hand(view: &View) -> Vec<String> {
    let cards = listed(view.track_cards().iter().map(TrackCard::name));
    let mut lines = vec![
        tr!("Shares: {shares}", shares = some(view.shares_in_hand())),
        tr!("Track cards: {cards}", cards),
    ];
    lines.extend(
        view.opening_pick().map(|share| tr!("Sealed pick: {company}", company = share.name())),
    );
    if !view.boxed_shares().is_empty() {
        lines.push(tr!("Boxed in swaps: {shares}", shares = some(view.boxed_shares())));
    }
    lines
}

fn supply(view: &View) -> Vec<String> {
    let companies = listed(view.display().into_iter().flatten().map(Company::name));
    let display = match view.phase() {
        Phase::Opening => tr!("Display: not shown until everyone has picked").into(),
        _ => tr!("Display: {companies}", companies),
    };
    vec![
        display,
        trn!(
            "Share deck: {n} card; the chance that the next is a dividend is {percent}%",
            "Share deck: {n} cards; the chance that the next is a dividend is {percent}%",
            n = view.share_deck_size(),
            percent = decimal(100.0 * view.dividend_chance(), 0)
        ),
        trn!("Union Pacific pile: {n} share", "Union Pacific pile: {n} shares", n = view.up_pile()),
        trn!(
            "Track deck: {n} card; discards: {discards}",
            "Track deck: {n} cards; discards: {discards}",
            n = view.track_deck_size(),
            discards = view.track_discards().len()
        ),
    ]
}

fn players(view: &View, names: &Names) -> Vec<String> {
    let dividend = view.dividend_now();
    let line = |seat: Seat| {
        let mut line = trn!(
            "{who}: {money}, {n} share in hand",
            "{who}: {money}, {n} shares in hand",
            n = view.share_count(seat),
            who = names[seat],
            money = view.money(seat).map_or(tr!("money hidden").into(), millions)
        );
        if view.phase() != Phase::Over {
            let amount = millions(dividend.total(seat));
            line = listed([line, tr!("{amount} if a dividend came now", amount)]);
        }
        if let Some(left) = view.shares_left(seat) {
            line = tr!("{hand}: {shares}", hand = line, shares = some(left));
        } else if view.viewer() != Some(seat) && !view.seen_taken(seat).is_empty() {
            let shares = some(view.seen_taken(seat));
            line = clauses([line, tr!("was seen to get {shares}", shares)]);
        }
        line
    };
    let who = translated(IMAGINARY_PLAYER);
    let imaginary = view.imaginary_money().map(|money| match view.phase() {
        Phase::Over => tr!("{who}: {money}", who, money = millions(money)),
        _ => tr!("{who}: paid at the third dividend for the shares not yet taken", who),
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
    let held = listed(ranked.map(|seat| {
        trc!("shares held", "{who} {count}", who = names[seat], count = settlement.holdings[seat])
    }));
    tr!(
        "{company} ({id}) pays {prizes}: {holders}; {unseen} unseen",
        company = share.name(),
        id = share,
        prizes = join(pays, "/"),
        holders = if held.is_empty() { tr!("no holder") } else { held.as_str() },
        unseen = view.unseen()[share]
    )
}

fn railway(view: &View, company: Company) -> String {
    let map = view.map();
    trn!(
        "{company}, from {home} on {tracks} track, {n} train left: {sections}",
        "{company}, from {home} on {tracks} track, {n} trains left: {sections}",
        n = view.trains_left(company),
        company = company.name(),
        home = map.city(map.home(company)).name,
        tracks = any_of(map.tracks(company).iter().map(Track::name)),
        sections = listed(view.network(company).iter().map(|section| map.section_name(section)))
    )
}
