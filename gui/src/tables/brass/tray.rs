//! Under the map: the prompt, the seven actions and the hand.

use brass_birmingham::{Action, Brass, Card, Stage, Step};
use egui::{Align2, Key, Label, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{Game, Kind};

use super::art::{cards, icons};
use super::lens;
use super::offers::Target;
use super::scene::Scene;
use crate::widgets::{self, Pen, fonts};

const PROMPT: f32 = 27.0;
const CARD_KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let area = ui.max_rect();
    let (top, rest) = area.split_top_bottom_at_y(area.top() + PROMPT);
    let (buttons, cards) =
        rest.split_left_right_at_x(rest.left() + (rest.width() * 0.28).clamp(212.0, 320.0));
    actions(ui, buttons, scene);
    hand(ui, cards.with_min_x(cards.left() + 6.0).with_min_y(cards.top() - 4.0), scene);
    widgets::region(ui, top.with_min_y(top.top() + 3.0), |ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        let colour = if scene.offers.is_live() { scene.theme.ink } else { scene.theme.muted };
        let prompt = RichText::new(prompt(scene)).font(fonts::bold(15.0)).color(colour);
        egui::Sides::new().shrink_left().show(
            ui,
            |ui| ui.add(Label::new(prompt).truncate()),
            |ui| lens::switches(ui, scene),
        );
    });
}

fn prompt(scene: &Scene<'_>) -> String {
    let asked = Brass::prompt(&scene.sight.view);
    let only_cards = scene.sight.steps.iter().all(|step| matches!(step, Step::Card(_)));
    match (scene.board.stage(), scene.selection.industry, scene.selection.card) {
        _ if let Some(origin) = *scene.origin => {
            format!(
                "What is connected to {}, and by how many links. Escape clears this",
                origin.name()
            )
        }
        _ if scene.lenses.contains(&lens::Lens::Connections) && scene.sight.draft.is_empty() => {
            "Point at a town's name to see what is connected to it".to_owned()
        }
        (Stage::Over, ..) => asked,
        _ if !scene.offers.is_live() => {
            format!("{} is to play", scene.sight.names[scene.board.mover()])
        }
        (_, Some(industry), _) => format!("Choose where to build the {}", industry.name()),
        (Stage::Action | Stage::Build, _, Some((card, _))) if !scene.seeks_slot() => {
            format!("{} can build nothing now, but pays for any other action", card.name())
        }
        (Stage::Action, _, Some((card, _))) => {
            format!("{}: build on a lit slot, or choose any action", card.name())
        }
        (Stage::Action, ..) => format!("{asked}, or click a card, a slot or a route"),
        (Stage::Scout { .. }, ..) => asked,
        (_, _, Some((card, _))) if only_cards => {
            format!("Confirm, to spend the {} card", card.name())
        }
        _ if only_cards => "Choose the card to spend".to_owned(),
        _ => asked,
    }
}

/// An action's key, and what it does.
fn help(action: Action) -> (Key, &'static str) {
    match action {
        Action::Build => (Key::B, "Put an industry's next tile on the map"),
        Action::Network => (
            Key::N,
            "Lay a canal for £3. In the rail era, lay a rail for £5 and a coal, or two for £15, two coal and a beer",
        ),
        Action::Sell => {
            (Key::S, "Flip your cotton mills, manufacturers and potteries by selling to merchants")
        }
        Action::Develop => (Key::D, "Take one or two tiles off your mat, for an iron each"),
        Action::Loan => (Key::L, "Take £30, and lose three levels of income"),
        Action::Scout => (Key::C, "Discard three cards for the two wild cards"),
        Action::Pass => (Key::P, "Spend a card and do nothing"),
    }
}

/// The four actions that touch the board in a row, over the three that do not.
fn actions(ui: &mut Ui, area: Rect, scene: &mut Scene<'_>) {
    let (upper, lower) = area.split_top_bottom_at_fraction(0.62);
    let (theme, era) = (scene.theme, scene.board.era());
    widgets::landmark(ui, area, "Actions");
    for (at, action) in Action::all().enumerate() {
        let (row, place, of) = if at < 4 { (upper, at, 4.0) } else { (lower, at - 4, 3.0) };
        let size = vec2(row.width() / of, row.height());
        let rect =
            Rect::from_min_size(row.min + vec2(size.x * place as f32, 0.0), size).shrink(2.5);
        let (target, name, (key, help)) =
            (Target::Action(action), capitalised(action.id()), help(action));
        let spot = scene.spot(target, &name).tip(format!("{help} ({})", key.name())).radius(6.0);
        let open = scene.offers.is_live() && !spot.is_refused();
        let warm = open && scene.focus == Some(target);
        widgets::stamp(ui.painter(), rect, (action, era, open, warm), |painter| {
            let mut painter = painter.clone();
            painter.set_opacity(if open { 1.0 } else { 0.42 });
            let fill = theme.raised.lerp_to_gamma(theme.brass, if warm { 0.18 } else { 0.0 });
            painter.rect(rect, 6, fill, Stroke::new(1.0, theme.brass), StrokeKind::Inside);
            let (icon, words) = if at < 4 {
                rect.shrink(3.0).split_top_bottom_at_y(rect.bottom() - 19.0)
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
                &name,
                fonts::bold(13.5),
                theme.ink,
            );
        });
        let response = spot.show(ui, rect);
        scene.note(target, &response);
        if widgets::pressed(ui, key) {
            scene.clicked = Some(target);
        }
    }
}

fn help_for(card: Card) -> String {
    match (card, card.town()) {
        (_, Some(town)) => {
            format!("Builds any industry in {}, even outside your network", town.name())
        }
        (Card::WildLocation, _) => "Wild Location: builds any industry in any town".to_owned(),
        (Card::WildIndustry, _) => "Wild Industry: builds any industry in your network".to_owned(),
        _ => format!("{}: builds it anywhere in your network", card.name()),
    }
}

fn hand(ui: &mut Ui, area: Rect, scene: &mut Scene<'_>) {
    let view = &scene.sight.view;
    let share = area.width() / view.hand.len().max(1) as f32;
    let aspect = ((share - 5.0) / (area.height() - 8.0)).clamp(0.6, 0.86);
    widgets::landmark(ui, area, "Hand");
    if view.seat.is_none() {
        let held = view.hand_sizes[scene.board.mover()];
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
    let held: Vec<(Card, u8)> = view
        .hand
        .kinds()
        .iter()
        .flat_map(|card| (0..view.hand[card]).map(move |copy| (card, copy)))
        .collect();
    let spot = |&(card, copy): &(Card, u8)| {
        scene.spot(Target::Card(card, copy), format!("Card: {}", card.name())).tip(help_for(card))
    };
    let responses =
        widgets::hand(ui, area, aspect, held.iter().map(spot).collect(), |at, painter, rect| {
            cards::face(painter, rect, held[at].0);
        });
    for (at, (response, &(card, copy))) in responses.iter().zip(&held).enumerate() {
        scene.note(Target::Card(card, copy), response);
        if CARD_KEYS.get(at).is_some_and(|&key| widgets::pressed(ui, key)) {
            scene.clicked = Some(Target::Card(card, copy));
        }
    }
}
