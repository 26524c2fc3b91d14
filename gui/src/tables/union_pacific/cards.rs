//! The row of cards: the viewer's hand, and the supply that everyone draws from.

use egui::{Align2, Color32, Key, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use parlour_framework::text::count;
use union_pacific::{Draft, Phase, Share, Source, Step, TrackCard};

use super::art::{self, INK, IVORY};
use super::ordinal;
use super::scene::{Focus, Scene};
use crate::widgets::{self, CARD_ASPECT, Spot, fitted_text, fonts, ink_on};

/// The room over the cards for a caption, and for a picked card to stand out.
const HEAD: f32 = 16.0;
const LIFT: f32 = 8.0;
const GAP: f32 = 7.0;

pub(super) fn show(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let card = (area.height() - HEAD * scene.unit - LIFT - 9.0) * CARD_ASPECT;
    let (pitch, spare) = (card + GAP, area.width() - 13.0 * (card + GAP));
    let mut rest = area;
    let mut tray = |ui: &mut Ui, width: f32, title: &str, note: &str| {
        let rect = rest.with_min_x((rest.right() - width - 12.0).max(rest.left()));
        rest.max.x = rect.left() - 5.0;
        self::tray(ui, rect, title, note, scene)
    };
    let paid = tray(ui, card * 1.3, "Dividends", "");
    let supply = tray(ui, pitch * 6.0 + 6.0, "Shares to take", &odds(scene));
    let is_own = scene.view.viewer().is_some() && !scene.overlooked;
    let titles =
        if is_own { ["Your shares", "Your track cards"] } else { ["Shares", "Track cards"] };
    let tracks = (pitch * 2.7 + spare * 0.3).clamp(pitch * 2.5, pitch * 4.0);
    let shares = tray(ui, area.width() - tracks - card * 1.3 - pitch * 6.0 - 69.0, titles[0], "");
    let tracks = tray(ui, tracks, titles[1], &format!("{} in deck", scene.view.track_deck_size()));
    if is_own {
        track_cards(ui, tracks, scene);
        share_cards(ui, shares, scene);
    } else if let Some(seat) = scene.sight.to_move {
        backs(ui, tracks, scene.view.track_card_count(seat), art::TRACK_BACK);
        backs(ui, shares, scene.view.share_count(seat), art::SHARE_BACK);
    }
    let place = |at: u8| {
        let left = supply.left() + 3.0 + pitch * f32::from(at) + if at > 3 { 7.0 } else { 0.0 };
        Rect::from_min_size(pos2(left, supply.top() + LIFT), vec2(card, card / CARD_ASPECT))
    };
    display(ui, [0, 1, 2, 3].map(place), scene);
    deck(ui, place(4), scene);
    up_pile(ui, place(5), scene);
    dividends(ui, paid, scene);
}

/// Paints a captioned panel, and returns the room in it.
fn tray(ui: &mut Ui, rect: Rect, title: &str, note: &str, scene: &Scene<'_>) -> Rect {
    let theme = scene.theme;
    ui.painter().rect(rect, 6, theme.panel, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    let head = rect.shrink2(vec2(9.0, 4.0)).with_max_y(rect.top() + 4.0 + HEAD * scene.unit);
    let shown = title.to_uppercase();
    let font = fonts::bold(11.5 * scene.unit.max(1.0));
    let used = fitted_text(ui.painter(), head, Align2::LEFT_CENTER, &shown, font, theme.muted);

    let (room, font) =
        (head.with_min_x(used.right() + 6.0), fonts::text(12.5 * scene.unit.max(1.0)));
    if room.width() > 54.0 {
        fitted_text(ui.painter(), room, Align2::RIGHT_CENTER, note, font, theme.ink);
    }
    widgets::landmark(ui, rect.shrink(2.0), title);
    rect.shrink(6.0).with_min_y(head.bottom() - 1.0)
}

/// The chance that the next card is a dividend, from public knowledge alone (U3.4).
fn odds(scene: &Scene<'_>) -> String {
    match (scene.view.phase(), scene.view.safe_cards()) {
        (Phase::Opening | Phase::Over, _) => String::new(),
        (_, 0) => {
            format!(
                "Chance that the next card is a dividend: {:.0}%",
                100.0 * scene.view.dividend_chance()
            )
        }
        (_, 1) => "The next card cannot be a dividend".to_owned(),
        (_, safe) => format!("No dividend in the next {safe} cards"),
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
fn offer(scene: &Scene<'_>, spot: Spot, step: Step, is_asked_for: bool) -> Spot {
    match scene.refusal(step) {
        Some(reason) if !is_asked_for => spot.tip(reason.to_string()).marked(scene.marks(step)),
        _ => scene.offer(spot, step),
    }
}

fn track_cards(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let cards: Vec<TrackCard> = scene.view.track_cards().iter().collect();
    let step = |card: TrackCard| match scene.view.phase() {
        Phase::Exchange => Step::Exchange(card),
        _ if scene.allows(Step::Stall(card)) || scene.marks(Step::Stall(card)) => Step::Stall(card),
        _ => Step::Card(card),
    };
    let is_asked_for = cards.iter().any(|&card| scene.allows(step(card)));
    let spot = |(at, &card): (usize, &TrackCard)| {
        let spot =
            offer(scene, Spot::new(format!("Your {card} track card")), step(card), is_asked_for);
        spot.marked(scene.marks(step(card)) && !cards[..at].contains(&card))
    };
    let spots = cards.iter().enumerate().map(spot).collect();
    let face = |at: usize, painter: &Painter, rect| art::track_card(painter, rect, cards[at]);
    for (response, &card) in widgets::hand(ui, area, CARD_ASPECT, spots, face).iter().zip(&cards) {
        scene.on_click(response, step(card));
        card.track().inspect(|&track| scene.on_hover(response, Focus::Track(track)));
    }
}

/// A card for each kind, with its number. Each click picks one more, and then puts them all back.
fn share_cards(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let view = scene.view;
    let (held, picked) = (view.shares_in_hand(), view.draft().shares());
    let kinds: Vec<Share> = held.kinds().iter().collect();
    if kinds.is_empty() {
        let (words, font) = ("None in hand", fonts::italic(14.0));
        ui.painter().text(area.center(), Align2::CENTER_CENTER, words, font, scene.theme.muted);
    }
    let step = |share: Share| match view.phase() {
        Phase::Opening => Step::Open(share),
        Phase::Swap => Step::Swap(share),
        _ => Step::Invest(share),
    };
    let is_asked_for = matches!(view.draft(), Draft::Invest(_));
    let spot = |&share: &Share| {
        let words = format!("Your {} shares: {}", share.name(), held[share]);
        let is_picked =
            scene.picks.opening.or(view.opening_pick()) == Some(share) || picked.contains(share);
        offer(scene, Spot::new(&words).tip(words), step(share), is_asked_for).selected(is_picked)
    };
    let face = |at: usize, painter: &Painter, rect: Rect| {
        let share = kinds[at];
        art::certificate(painter, rect, share);
        let marked = scene.marked.iter().filter(|&&step| step == Step::Invest(share)).count();
        let (words, fill) = match (picked[share], held[share]) {
            (_, 1) => return,
            (0, held) if marked > 0 => (format!("{marked} of {held}"), scene.theme.marked),
            (0, held) => (format!("×{held}"), INK),
            (picked, held) => (format!("{picked} of {held}"), scene.theme.selected),
        };
        tag(painter, rect, Align2::LEFT_CENTER, &words, fill);
    };
    let responses = widgets::hand(ui, area, CARD_ASPECT, kinds.iter().map(spot).collect(), face);
    for (response, &share) in responses.iter().zip(&kinds) {
        scene.on_click(response, step(share));
        share.company().inspect(|&company| scene.on_hover(response, Focus::Company(company)));
    }
}

/// A count on a card, just under its banner.
fn tag(painter: &Painter, card: Rect, align: Align2, words: &str, fill: Color32) {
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

fn vacancy(painter: &Painter, rect: Rect, words: &str, scene: &Scene<'_>) {
    let theme = scene.theme;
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
        fonts::italic(12.5 * scene.unit),
        theme.muted,
    );
}

/// Shows a card that can be taken, by a click or by `key`.
fn source(
    ui: &mut Ui,
    rect: Rect,
    (source, key): (Source, Key),
    words: String,
    scene: &Scene<'_>,
    face: impl FnOnce(&Painter, Rect),
) -> egui::Response {
    let (step, spot) = (Step::Take(source), Spot::new(&words).tip(words));
    let response =
        widgets::card(ui, rect, offer(scene, spot, step, scene.view.phase() == Phase::Take), face);
    scene.on_click(&response, step);
    if scene.live && widgets::pressed(ui, key) {
        scene.choose(step);
    }
    response
}

fn display(ui: &mut Ui, places: [Rect; 4], scene: &Scene<'_>) {
    let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
    for ((rect, key), shown) in places.into_iter().zip(keys).zip(scene.view.display()) {
        let Some(company) = shown else {
            vacancy(ui.painter(), rect, "", scene);
            continue;
        };
        let words = format!("On display: {}", company.name());
        let face = |painter: &Painter, rect| art::certificate(painter, rect, company.share());
        let response = source(ui, rect, (Source::Display(company), key), words, scene, face);
        scene.on_hover(&response, Focus::Company(company));
    }
}

fn deck(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let cards = scene.view.share_deck_size();
    if cards == 0 {
        return vacancy(ui.painter(), rect, "Empty", scene);
    }
    let words = format!("Share deck: {}. {}", count(cards, "card"), odds(scene));
    source(ui, rect, (Source::Deck, Key::D), words, scene, |painter, rect| {
        widgets::card_back(painter, rect, art::SHARE_BACK);
        tag(
            painter,
            rect.translate(vec2(0.0, rect.height() * 0.5)),
            Align2::CENTER_CENTER,
            &count(cards, "card"),
            IVORY,
        );
    });
}

fn up_pile(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let shares = scene.view.up_pile();
    if shares == 0 {
        return vacancy(ui.painter(), rect, "No UP\nleft", scene);
    }
    let words = format!("Union Pacific pile: {}", count(shares, "share"));
    source(ui, rect, (Source::UpPile, Key::U), words, scene, |painter, rect| {
        art::certificate(painter, rect, Share::UnionPacific);
        let banner = rect.translate(vec2(-rect.width() * 0.04, -rect.width() * 0.29));
        tag(painter, banner, Align2::RIGHT_CENTER, &shares.to_string(), IVORY);
    });
}

/// A place for each dividend card. A click on one that was paid brings its sheet back.
fn dividends(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let area = area.with_min_y(area.top() + LIFT).shrink2(vec2(2.0, 0.0));
    let size = (area.size() - vec2(5.0, 5.0)) / 2.0;
    for number in 1..=scene.view.options().final_dividend() {
        let cell = vec2(f32::from((number - 1) % 2), f32::from((number - 1) / 2));
        let rect = Rect::from_min_size(area.min + cell * (size + vec2(5.0, 5.0)), size);
        let name = format!("The {} dividend", ordinal(number.into()));
        if number > scene.view.dividends_paid() {
            vacancy(ui.painter(), rect, &number.to_string(), scene);
            let words = format!("{name} is yet to come");
            Spot::new(&words).tip(words).show(ui, rect);
            continue;
        }
        let spot = Spot::new(format!("{name} was paid"))
            .tip(format!("{name} was paid. Click for its sheet."));
        if widgets::card(ui, rect, spot, |painter, rect| art::dividend_card(painter, rect, number))
            .clicked()
        {
            scene.answers.sheet.set(Some(number));
        }
    }
}
