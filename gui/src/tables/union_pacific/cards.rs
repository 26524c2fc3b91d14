//! The row of cards: the viewer's hand, and the supply that everyone draws from.

use egui::{Align2, Color32, Key, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use parlour_framework::language::decimal;
use parlour_framework::{tr, trc, trn};
use union_pacific::{Draft, Phase, Share, Source, Step, TrackCard, ordinal};

use super::art::{self, INK, IVORY};
use super::frame::{Focus, SheetName, TableFrame};
use crate::widgets::{self, CARD_ASPECT, Spot, fitted_text, fonts, ink_on};

/// The room over the cards for a caption, and for a picked card to stand out.
const HEAD: f32 = 16.0;
const LIFT: f32 = 8.0;
const GAP: f32 = 7.0;

pub(super) fn show(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let card = (area.height() - HEAD * frame.unit - LIFT - 9.0) * CARD_ASPECT;
    let (pitch, spare) = (card + GAP, area.width() - 13.0 * (card + GAP));
    let mut rest = area;
    let mut tray = |ui: &mut Ui, width: f32, (id, title): (&str, &str), note: &str| {
        let rect = rest.with_min_x((rest.right() - width - 12.0).max(rest.left()));
        rest.max.x = rect.left() - 5.0;
        widgets::landmark_with_id(ui, rect.shrink(2.0), id, title);
        self::tray(ui, rect, title, note, frame)
    };
    let paid = tray(ui, card * 1.3, ("dividends", trc!("Union Pacific", "Dividends")), "");
    let supply = tray(
        ui,
        pitch * 6.0 + 6.0,
        ("supply", trc!("Union Pacific", "Shares to take")),
        &odds(frame, false),
    );
    let titles = if shows_own_hand(frame) {
        [trc!("Union Pacific", "Your shares"), trc!("Union Pacific", "Your track cards")]
    } else {
        [trc!("Union Pacific", "Shares"), trc!("Union Pacific", "Track cards")]
    };
    let tracks = (pitch * 2.7 + spare * 0.3).clamp(pitch * 2.5, pitch * 4.0);
    let shares = tray(
        ui,
        area.width() - tracks - card * 1.3 - pitch * 6.0 - 69.0,
        ("shares", titles[0]),
        "",
    );
    let tracks = tray(
        ui,
        tracks,
        ("track-cards", titles[1]),
        &trc!("Union Pacific", "{cards} in deck", cards = frame.view.track_deck_size()),
    );
    held_cards(ui, tracks, shares, frame);
    let place = |at: u8| {
        let left = supply.left() + 3.0 + pitch * f32::from(at) + if at > 3 { 7.0 } else { 0.0 };
        Rect::from_min_size(pos2(left, supply.top() + LIFT), vec2(card, card / CARD_ASPECT))
    };
    display(ui, [0, 1, 2, 3].map(place), frame);
    deck(ui, place(4), frame);
    up_pile(ui, place(5), frame);
    dividends(ui, paid.with_min_y(paid.top() + LIFT).shrink2(vec2(2.0, 0.0)), 2, frame);
}

/// Every card is whole and at least a finger wide. The hand has two rows.
pub(super) fn for_fingers(ui: &mut Ui, supply: Rect, hand: Rect, frame: &TableFrame<'_>) {
    let caption = |area: Rect, (id, title): (&str, &str), note: &str| {
        let (head, rest) = area.shrink2(vec2(2.0, 0.0)).split_top_bottom_at_y(area.top() + 18.0);
        let (painter, theme) = (ui.painter(), frame.theme);
        let used =
            fitted_text(painter, head, Align2::LEFT_CENTER, title, fonts::bold(12.5), theme.muted);
        let room = head.with_min_x(used.right() + 6.0);
        fitted_text(painter, room, Align2::RIGHT_CENTER, note, fonts::text(12.5), theme.ink);
        widgets::landmark_with_id(ui, area, id, title);
        rest.with_min_y(rest.top() + 2.0).with_max_y(rest.bottom().min(rest.top() + 100.0))
    };
    let supply = caption(supply, ("supply", trc!("Union Pacific", "To take")), &odds(frame, true));
    let (tracks, shares) = hand.split_left_right_at_x(hand.left() + (hand.width() / 4.0).max(98.0));
    let tracks = caption(tracks, ("track-cards", trc!("Union Pacific", "Track cards")), "");
    let deck = tr!("{count} track cards in the deck", count = frame.view.track_deck_size());
    let shares = caption(
        shares.with_min_x(shares.left() + 5.0),
        ("shares", trc!("Union Pacific", "Shares")),
        &deck,
    );
    held_cards(ui, tracks, shares, frame);
    let pitch = (supply.width() + 5.0) / 6.0;
    let place = |at: u8| {
        let corner = supply.min + vec2(pitch * f32::from(at), 0.0);
        Rect::from_min_size(corner, vec2(pitch - 5.0, supply.height().min(72.0)))
    };
    display(ui, [0, 1, 2, 3].map(place), frame);
    self::deck(ui, place(4), frame);
    up_pile(ui, place(5), frame);
}

fn shows_own_hand(frame: &TableFrame<'_>) -> bool {
    frame.view.viewer().is_some() && !frame.overlooked
}

/// The viewer's own cards, or else the backs of the mover's.
fn held_cards(ui: &mut Ui, tracks: Rect, shares: Rect, frame: &TableFrame<'_>) {
    if shows_own_hand(frame) {
        track_cards(ui, tracks, frame);
        share_cards(ui, shares, frame);
    } else if let Some(seat) = frame.sight.to_move {
        backs(ui, tracks, frame.view.track_card_count(seat), art::TRACK_BACK);
        backs(ui, shares, frame.view.share_count(seat), art::SHARE_BACK);
    }
}

/// For fingers, the dividends lie in a row under the share table.
pub(super) fn dividend_row(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let (title, row) = area.split_left_right_at_x(area.right() - 4.0 * 56.0);
    let (words, font) = (trc!("Union Pacific", "Dividends"), fonts::bold(13.5));
    fitted_text(
        ui.painter(),
        title.shrink(6.0),
        Align2::LEFT_CENTER,
        words,
        font,
        frame.theme.muted,
    );
    widgets::landmark_with_id(ui, area, "dividends", words);
    dividends(ui, row, 4, frame);
}

/// A hand of cards. For fingers it has two rows of at least that many.
fn lay(
    ui: &mut Ui,
    (area, across): (Rect, usize),
    spots: Vec<Spot>,
    face: impl FnMut(usize, &Painter, Rect),
) -> Vec<egui::Response> {
    match widgets::Screen::of(ui.ctx()).finger_sized {
        true => widgets::card_grid(ui, area, [across, 2], spots, face),
        false => widgets::hand(ui, area, CARD_ASPECT, spots, face),
    }
}

/// Paints a captioned panel, and returns the room in it.
fn tray(ui: &mut Ui, rect: Rect, title: &str, note: &str, frame: &TableFrame<'_>) -> Rect {
    let theme = frame.theme;
    ui.painter().rect(rect, 6, theme.panel, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    let head = rect.shrink2(vec2(9.0, 4.0)).with_max_y(rect.top() + 4.0 + HEAD * frame.unit);
    let shown = title.to_uppercase();
    let font = fonts::bold(11.5 * frame.unit.max(1.0));
    let used = fitted_text(ui.painter(), head, Align2::LEFT_CENTER, &shown, font, theme.muted);

    let (room, font) =
        (head.with_min_x(used.right() + 6.0), fonts::text(12.5 * frame.unit.max(1.0)));
    if room.width() > 54.0 {
        fitted_text(ui.painter(), room, Align2::RIGHT_CENTER, note, font, theme.ink);
    }
    rect.shrink(6.0).with_min_y(head.bottom() - 1.0)
}

/// The chance that the next card is a dividend, from public knowledge alone (U3.4).
fn odds(frame: &TableFrame<'_>, is_brief: bool) -> String {
    match (frame.view.phase(), frame.view.safe_cards()) {
        (Phase::Opening | Phase::Over, _) => String::new(),
        (_, 0) => {
            let percent = decimal(100.0 * frame.view.dividend_chance(), 0);
            match is_brief {
                true => tr!("Chance of a dividend: {percent}%", percent),
                false => tr!("Chance that the next card is a dividend: {percent}%", percent),
            }
        }
        (_, 1) => tr!("The next card cannot be a dividend").to_owned(),
        (_, safe) => tr!("No dividend in the next {safe} cards", safe),
    }
}

fn backs(ui: &Ui, area: Rect, cards: usize, colour: Color32) {
    let size = vec2(CARD_ASPECT, 1.0) * (area.height() - LIFT);
    let gaps = cards.saturating_sub(1) as f32;
    let pitch = (size.x * 0.45).min((area.width() - size.x) / gaps.max(1.0));
    for at in 0..cards {
        let left = area.center().x - (size.x + pitch * gaps) / 2.0 + pitch * at as f32;
        let rect = Rect::from_min_size(pos2(left, area.top() + LIFT), size);
        widgets::card_back(ui.painter(), rect, colour);
    }
}

/// Offers a card. It is greyed only while others like it can be chosen, so that a hand stays bright.
fn offer(frame: &TableFrame<'_>, spot: Spot, step: Step, is_asked_for: bool) -> Spot {
    match frame.refusal(step) {
        Some(reason) if !is_asked_for => spot.tip(reason.to_string()).marked(frame.marks(step)),
        _ => frame.offer(spot, step),
    }
}

fn track_cards(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let cards: Vec<TrackCard> = frame.view.track_cards().iter().collect();
    let step = |card: TrackCard| match frame.view.phase() {
        Phase::Exchange => Step::Exchange(card),
        _ if frame.allows(Step::Stall(card)) || frame.marks(Step::Stall(card)) => Step::Stall(card),
        _ => Step::Card(card),
    };
    let is_asked_for = cards.iter().any(|&card| frame.allows(step(card)));
    let spot = |(at, &card): (usize, &TrackCard)| {
        let plain = Spot::new(tr!("Your {card} track card", card = card.name()));
        let spot = match frame.card_place {
            Some(place) if place == at => plain.selected(true),
            // Its twin stays in the hand.
            Some(_) if frame.offers.card == Some(card) => plain,
            _ => offer(frame, plain, step(card), is_asked_for),
        };
        spot.marked(frame.marks(step(card)) && !cards[..at].contains(&card))
    };
    let spots = cards.iter().enumerate().map(spot).collect();
    let face = |at: usize, painter: &Painter, rect| art::track_card(painter, rect, cards[at]);
    let responses = lay(ui, (area, 2), spots, face);
    for (at, (response, &card)) in responses.iter().zip(&cards).enumerate() {
        if response.clicked() {
            frame.choose(step(card));
            frame.input.card_place.set(Some(at));
        }
        frame.on_hover(response, Focus::Card(card));
    }
}

/// A card for each kind, with its number. Each click picks one more, and then puts them all back.
fn share_cards(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let view = frame.view;
    let (held, picked) = (view.shares_in_hand(), view.draft().shares());
    let kinds: Vec<Share> = held.kinds().iter().collect();
    if kinds.is_empty() {
        let (words, font) = (trc!("Union Pacific", "None in hand"), fonts::italic(14.0));
        ui.painter().text(area.center(), Align2::CENTER_CENTER, words, font, frame.theme.muted);
    }
    let step = |share: Share| match view.phase() {
        Phase::Opening => Step::Open(share),
        Phase::Swap => Step::Swap(share),
        _ => Step::Invest(share),
    };
    let is_asked_for = matches!(view.draft(), Draft::Invest(_));
    let spot = |&share: &Share| {
        let words =
            tr!("Your {company} shares: {count}", company = share.name(), count = held[share]);
        let is_picked = frame.offers.held == Some(Step::Open(share))
            || view.opening_pick() == Some(share)
            || picked.contains(share);
        offer(frame, Spot::new(&words).tip(words), step(share), is_asked_for).selected(is_picked)
    };
    let some_of = |picked: usize, held: u8| match frame.screen.finger_sized {
        true => format!("{picked}/{held}"),
        false => trc!("shares", "{picked} of {held}", picked, held),
    };
    let face = |at: usize, painter: &Painter, rect: Rect| {
        let share = kinds[at];
        art::certificate(painter, rect, share);
        let marked = frame.marked.iter().filter(|&&step| step == Step::Invest(share)).count();
        let (words, fill) = match (picked[share], held[share]) {
            (_, 1) => return,
            (0, held) if marked > 0 => (some_of(marked, held), frame.theme.marked),
            (0, held) => (format!("×{held}"), INK),
            (picked, held) => (some_of(picked.into(), held), frame.theme.selected),
        };
        tag(painter, rect, Align2::LEFT_CENTER, &words, fill);
    };
    let responses = lay(ui, (area, 4), kinds.iter().map(spot).collect(), face);
    for (response, &share) in responses.iter().zip(&kinds) {
        frame.on_click(response, step(share));
        share.company().inspect(|&company| frame.on_hover(response, Focus::Company(company)));
    }
}

/// A count on a card, just under its banner.
fn tag(painter: &Painter, card: Rect, align: Align2, words: &str, fill: Color32) {
    if widgets::Screen::of(painter.ctx()).finger_sized {
        let galley = painter.layout_no_wrap(words.to_owned(), fonts::bold(13.0), ink_on(fill));
        let size = galley.size() + vec2(8.0, -2.0);
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(size, card.shrink(2.0));
        painter.rect(rect, 7, fill, Stroke::new(1.0, IVORY), StrokeKind::Outside);
        return painter.galley(rect.center() - galley.size() / 2.0, galley, fill);
    }
    let unit = card.width() / 66.0;
    let galley =
        painter.layout_no_wrap(words.to_owned(), fonts::bold(12.5 * unit.max(0.9)), ink_on(fill));
    let row = card
        .shrink(2.0 * unit)
        .with_min_y(card.top() + 22.0 * unit)
        .with_max_y(card.top() + 40.0 * unit);
    let rect = align.align_size_within_rect(galley.size() + vec2(9.0, -1.0) * unit, row);
    painter.rect(rect, 7.0 * unit, fill, Stroke::new(1.0, IVORY), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, fill);
}

fn vacancy(painter: &Painter, rect: Rect, words: &str, frame: &TableFrame<'_>) {
    let theme = frame.theme;
    painter.rect(
        rect,
        5,
        theme.desk.gamma_multiply(0.6),
        Stroke::new(1.0, theme.line),
        StrokeKind::Inside,
    );
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        words,
        fonts::italic(12.5 * frame.unit),
        theme.muted,
    );
}

/// Shows a card that can be taken, by a click or by `key`.
fn source(
    ui: &mut Ui,
    rect: Rect,
    (source, key): (Source, Key),
    words: String,
    frame: &TableFrame<'_>,
    face: impl FnOnce(&Painter, Rect),
) -> egui::Response {
    let (step, spot) = (Step::Take(source), Spot::new(&words).tip(words));
    let spot = if source == Source::Deck { spot.id("share-deck") } else { spot };
    let response =
        widgets::card(ui, rect, offer(frame, spot, step, frame.view.phase() == Phase::Take), face);
    frame.on_click(&response, step);
    if frame.live && widgets::pressed(ui, key) {
        frame.choose(step);
    }
    response
}

fn display(ui: &mut Ui, places: [Rect; 4], frame: &TableFrame<'_>) {
    let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
    for ((rect, key), shown) in places.into_iter().zip(keys).zip(frame.view.display()) {
        let Some(company) = shown else {
            vacancy(ui.painter(), rect, "", frame);
            continue;
        };
        let words = tr!("On display: {company}", company = company.name());
        let face = |painter: &Painter, rect| art::certificate(painter, rect, company.share());
        let response = source(ui, rect, (Source::Display(company), key), words, frame, face);
        frame.on_hover(&response, Focus::Company(company));
    }
}

fn deck(ui: &mut Ui, rect: Rect, frame: &TableFrame<'_>) {
    let cards = frame.view.share_deck_size();
    if cards == 0 {
        return vacancy(ui.painter(), rect, trc!("Union Pacific", "Empty"), frame);
    }
    let words = trn!(
        "Share deck: {n} card. {odds}",
        "Share deck: {n} cards. {odds}",
        n = cards,
        odds = odds(frame, false)
    );
    source(ui, rect, (Source::Deck, Key::D), words, frame, |painter, rect| {
        widgets::card_back(painter, rect, art::SHARE_BACK);
        if frame.screen.finger_sized {
            return tag(painter, rect, Align2::CENTER_CENTER, &cards.to_string(), IVORY);
        }
        let words = trn!("{n} card", "{n} cards", n = cards);
        // The card has room for about eight letters.
        let words = if words.chars().count() > 8 { cards.to_string() } else { words };
        let foot = rect.translate(vec2(0.0, rect.height() * 0.5));
        tag(painter, foot, Align2::CENTER_CENTER, &words, IVORY);
    });
}

fn up_pile(ui: &mut Ui, rect: Rect, frame: &TableFrame<'_>) {
    let shares = frame.view.up_pile();
    if shares == 0 {
        return vacancy(ui.painter(), rect, tr!("No UP\nleft"), frame);
    }
    let words = trn!("Union Pacific pile: {n} share", "Union Pacific pile: {n} shares", n = shares);
    source(ui, rect, (Source::UpPile, Key::U), words, frame, |painter, rect| {
        art::certificate(painter, rect, Share::UnionPacific);
        let banner = rect.translate(vec2(-rect.width() * 0.04, -rect.width() * 0.29));
        let banner = if frame.screen.finger_sized { rect } else { banner };
        tag(painter, banner, Align2::RIGHT_CENTER, &shares.to_string(), IVORY);
    });
}

/// A place for each dividend card. A click on one that was paid brings its sheet back.
fn dividends(ui: &mut Ui, area: Rect, across: u8, frame: &TableFrame<'_>) {
    let size =
        (area.size() + vec2(5.0, 5.0)) / vec2(across.into(), (4 / across).into()) - vec2(5.0, 5.0);
    for number in 1..=frame.view.options().final_dividend() {
        let cell = vec2(f32::from((number - 1) % across), f32::from((number - 1) / across));
        let rect = Rect::from_min_size(area.min + cell * (size + vec2(5.0, 5.0)), size);
        let nth = ordinal(number.into());
        if number > frame.view.dividends_paid() {
            vacancy(ui.painter(), rect, &number.to_string(), frame);
            let words = tr!("The {nth} dividend is yet to come", nth);
            Spot::new(&words).note().tip(words).show(ui, rect);
            continue;
        }
        let spot = Spot::new(tr!("The {nth} dividend was paid", nth))
            .id(format!("dividend-{number}"))
            .tip(tr!("The {nth} dividend was paid. Click for its sheet.", nth));
        if widgets::card(ui, rect, spot, |painter, rect| art::dividend_card(painter, rect, number))
            .clicked()
        {
            frame.input.sheet.set(Some(SheetName::Dividend(number)));
        }
    }
}
