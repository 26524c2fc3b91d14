//! Under the map: the prompt, the seven actions and the hand.

use brass_birmingham::{Action, Brass, Card, Era, Event, Stage, Step};
use egui::{Align2, Key, Label, Painter, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use parlour_framework::{Game, Kind, tr, trc};

use super::art::{cards, icons};
use super::frame::{Overlay, TableFrame};
use super::offers::Target;
use super::overlay;
use crate::widgets::{self, Pen, Spot, fonts};

const PROMPT: f32 = 27.0;
const CARD_KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

pub fn show(ui: &mut Ui, frame: &mut TableFrame<'_>) {
    let area = ui.max_rect();
    let (top, rest) = area.split_top_bottom_at_y(area.top() + PROMPT);
    let (buttons, cards) =
        rest.split_left_right_at_x(rest.left() + (rest.width() * 0.28).clamp(212.0, 320.0));
    actions(ui, buttons, frame);
    hand(ui, cards.with_min_x(cards.left() + 6.0).with_min_y(cards.top() - 4.0), frame);
    widgets::region(ui, top.with_min_y(top.top() + 3.0), |ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        let prompt =
            RichText::new(prompt(frame)).font(fonts::bold(15.0)).color(prompt_colour(frame));
        egui::Sides::new().shrink_left().show(
            ui,
            |ui| ui.add(Label::new(prompt).truncate()),
            |ui| overlay::switches(ui, frame),
        );
    });
}

pub fn prompt(frame: &TableFrame<'_>) -> String {
    let asked = Brass::prompt(&frame.sight.view);
    let only_cards = frame.sight.steps.iter().all(|step| matches!(step, Step::Card(_)));
    match (frame.board.stage(), frame.selection.industry, frame.selection.card) {
        _ if let Some(origin) = *frame.origin => {
            tr!(
                "What is connected to {place}, and by how many links. Escape clears this",
                place = origin.name()
            )
        }
        _ if frame.overlays.contains(&Overlay::Connections) && frame.sight.draft.is_empty() => {
            match frame.screen.finger_sized {
                true => tr!("Click a town's name to see what is connected to it").to_owned(),
                false => tr!("Point at a town's name to see what is connected to it").to_owned(),
            }
        }
        (Stage::Over, ..) => asked,
        _ if !frame.offers.is_live() => {
            tr!("{who} is to play", who = frame.sight.names[frame.board.mover()])
        }
        (_, Some(industry), _) => {
            tr!("Choose where to build the {industry}", industry = industry.noun())
        }
        (Stage::Action | Stage::Build, _, Some((card, _))) if !frame.seeks_slot() => {
            tr!("{card} can build nothing now, but pays for any other action", card = card.name())
        }
        (Stage::Action, _, Some((card, _))) => {
            tr!("{card}: build on a lit slot, or choose any action", card = card.name())
        }
        (Stage::EndTurn, ..) if let Some(warning) = warning(frame) => warning,
        (Stage::Action, ..) => {
            match (frame.board.era(), frame.board.round(), frame.board.actions_left()) {
                (Era::Canal, 1, _) => {
                    tr!("Choose your one action of the first round, or click a card, slot or route")
                }
                (.., 2) => tr!("Choose your first action, or click a card, slot or route"),
                _ => tr!("Choose your second action, or click a card, slot or route"),
            }
            .to_owned()
        }
        (Stage::Scout { .. }, ..) => asked,
        (_, _, Some((card, _))) if only_cards => {
            tr!("Confirm, to spend the {card} card", card = card.name())
        }
        _ if only_cards => tr!("Choose the card to spend").to_owned(),
        _ => asked,
    }
}

pub fn prompt_colour(frame: &TableFrame<'_>) -> egui::Color32 {
    match frame.offers.is_live() {
        true if warning(frame).is_some() => frame.theme.bad,
        true => frame.theme.ink,
        false => frame.theme.muted,
    }
}

/// Before a turn is ended: that the cash will not meet the income due (B13), or an action is unused.
fn warning(frame: &TableFrame<'_>) -> Option<String> {
    let player = &frame.board.players()[frame.board.mover()];
    let short = -i32::from(player.income.level()) - i32::from(player.money);
    let events = frame.sight.events.iter().rev();
    let turn = events.take_while(|told| told.mover == frame.sight.viewer).map(|told| &told.event);
    let mut turn = turn.take_while(|event| !matches!(event, Event::RoundBegan { .. }));
    match frame.board.stage() {
        Stage::EndTurn if short > 0 && !frame.board.is_last_round() => {
            Some(tr!("Take care: you will be £{short} short when income is due", short))
        }
        Stage::EndTurn if turn.any(|event| matches!(event, Event::Passed { .. })) => {
            Some(tr!("Take care: you are leaving an action unused").to_owned())
        }
        _ => None,
    }
}

/// An action's key, and what it does.
fn help(action: Action) -> (Key, &'static str) {
    match action {
        Action::Build => (Key::B, tr!("Put an industry's next tile on the map")),
        Action::Network => (
            Key::N,
            tr!(
                "Lay a canal for £3. In the rail era, lay a rail for £5 and a coal, or two for £15, two coal and a beer"
            ),
        ),
        Action::Sell => (
            Key::S,
            tr!("Flip your cotton mills, manufacturers and potteries by selling to merchants"),
        ),
        Action::Develop => (Key::D, tr!("Take one or two tiles off your mat, for an iron each")),
        Action::Loan => (Key::L, tr!("Take £30, and lose three levels of income")),
        Action::Scout => (Key::C, tr!("Discard three cards for the two wild cards")),
        Action::Pass => (Key::P, tr!("Spend a card and do nothing")),
    }
}

/// The four actions that touch the board in a row, over the three that do not. A phone has them all
/// in one row.
pub fn actions(ui: &mut Ui, area: Rect, frame: &mut TableFrame<'_>) {
    let for_fingers = frame.screen.finger_sized;
    let (upper, lower) = area.split_top_bottom_at_fraction(if for_fingers { 0.5 } else { 0.62 });
    let (theme, era) = (frame.theme, frame.board.era());
    widgets::landmark_with_id(ui, area, "actions", trc!("Brass", "Actions"));
    for (at, action) in Action::all().enumerate() {
        let (row, place, of) = match at {
            _ if frame.screen.is_phone() => (area, at, 7.0),
            ..4 => (upper, at, 4.0),
            _ => (lower, at - 4, 3.0),
        };
        let size = vec2(row.width() / of, row.height());
        let rect =
            Rect::from_min_size(row.min + vec2(size.x * place as f32, 0.0), size).shrink(2.5);
        let (target, name, (key, help)) = (Target::Action(action), action.name(), help(action));
        let tip = tr!("{help} ({key})", help, key = key.name());
        let spot = frame.spot(target, name).tip(tip).radius(6.0);
        let open = frame.offers.is_live() && !spot.is_refused();
        let warm = open && frame.focus == Some(target);
        widgets::stamp(ui.painter(), rect, (action, era, open, warm, for_fingers), |painter| {
            let mut painter = painter.clone();
            painter.set_opacity(if open { 1.0 } else { 0.42 });
            let fill = theme.raised.lerp_to_gamma(theme.brass, if warm { 0.18 } else { 0.0 });
            painter.rect(rect, 6, fill, Stroke::new(1.0, theme.brass), StrokeKind::Inside);
            let (icon, words) = if at < 4 || for_fingers {
                rect.shrink2(vec2(1.0, 3.0)).split_top_bottom_at_y(rect.bottom() - 19.0)
            } else {
                rect.shrink(4.0).split_left_right_at_x(rect.left() + rect.height() - 3.0)
            };
            let icon =
                Rect::from_center_size(icon.center(), Vec2::splat(icon.size().min_elem() - 2.0));
            icons::action(&Pen::new(&painter, icon), action, era);
            widgets::fitted_text(
                &painter,
                words,
                Align2::CENTER_CENTER,
                name,
                fonts::bold(13.5),
                theme.ink,
            );
        });
        let response = spot.show_around(ui, rect.expand(if for_fingers { 2.5 } else { 0.0 }), rect);
        frame.note(target, &response);
        if widgets::pressed(ui, key) {
            frame.clicked = Some(target);
        }
    }
}

fn help_for(card: Card) -> String {
    match (card, card.town()) {
        (_, Some(town)) => {
            tr!("Builds any industry in {town}, even outside your network", town = town.name())
        }
        (Card::WildLocation, _) => tr!("Wild Location: builds any industry in any town").to_owned(),
        (Card::WildIndustry, _) => {
            tr!("Wild Industry: builds any industry in your network").to_owned()
        }
        _ => tr!("{card}: builds it anywhere in your network", card = card.name()),
    }
}

pub fn hand(ui: &mut Ui, area: Rect, frame: &mut TableFrame<'_>) {
    let view = &frame.sight.view;
    // While several are picked for Scout, those that have gone keep their places.
    let is_scouting = matches!(frame.board.stage(), Stage::Scout { .. });
    let laid = if is_scouting { frame.start.view.hand } else { view.hand };
    let share = area.width() / laid.len().max(1) as f32;
    let aspect = ((share - 5.0) / (area.height() - 8.0)).clamp(0.6, 0.86);
    widgets::landmark_with_id(ui, area, "hand", trc!("Brass", "Hand"));
    if view.seat.is_none() {
        let held = view.hand_sizes[frame.board.mover()];
        let size = vec2(aspect, 1.0) * (area.height() - 8.0);
        for at in (0..held).map(f32::from) {
            let shift = vec2((at - f32::from(held - 1) / 2.0) * size.x * 0.6, 4.0);
            widgets::card_back(
                ui.painter(),
                Rect::from_center_size(area.center() + shift, size),
                cards::BACK,
            );
        }
        return;
    }
    let held: Vec<(Card, u8)> = laid
        .kinds()
        .iter()
        .flat_map(|card| (0..laid[card]).map(move |copy| (card, copy)))
        .collect();
    let is_gone = |(card, copy): (Card, u8)| copy >= view.hand[card];
    let spot = |&(card, copy): &(Card, u8)| match is_gone((card, copy)) {
        true => Spot::new(tr!("Discarded: {card}", card = card.name())),
        false => frame
            .spot(Target::Card(card, copy), tr!("Card: {card}", card = card.name()))
            .tip(help_for(card)),
    };
    let face = |at: usize, painter: &Painter, rect: Rect| match is_gone(held[at]) {
        true => widgets::card_back(painter, rect, cards::BACK),
        false => cards::face(painter, rect, held[at].0),
    };
    let spots = held.iter().map(spot).collect();
    let responses = match frame.screen.finger_sized {
        true => widgets::card_grid(ui, area, [4, 2], spots, face),
        false => widgets::hand(ui, area, aspect, spots, face),
    };
    for (at, (response, &(card, copy))) in responses.iter().zip(&held).enumerate() {
        if is_gone((card, copy)) {
            continue;
        }
        frame.note(Target::Card(card, copy), response);
        if CARD_KEYS.get(at).is_some_and(|&key| widgets::pressed(ui, key)) {
            frame.clicked = Some(Target::Card(card, copy));
        }
    }
}
