//! The strip under the map that says what to do, and the players' panels over it.

use egui::{
    Align, Button, Key, Label, Layout, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use parlour_framework::Game;
use parlour_framework::text::{count, series};
use union_pacific::{Draft, Event, Phase, Step, UnionPacific};

use super::millions;
use super::scene::{Focus, Scene};
use crate::widgets::{self, PlayerPanel, Spot, fonts};

pub(super) fn players(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let view = scene.view;
    let pitch = (area.width() + 5.0) / view.players() as f32;
    for seat in view.seats() {
        let corner = area.min + vec2(pitch * seat.index() as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - 5.0, area.height()));
        let (name, money) = (&scene.names[seat], scene.money(seat).map(millions));
        let note = match view.phase() {
            Phase::Opening if view.deciding().contains(seat) => "to pick",
            Phase::Opening => "sealed",
            _ => money.as_deref().unwrap_or(if pitch > 130.0 { "$ ?" } else { "" }),
        };
        let panel = PlayerPanel::new(seat, scene.names).moving(scene.sight.to_move == Some(seat));
        widgets::region(ui, rect, |ui| panel.note(note).show(ui, |_| ()));
        let mut words = format!(
            "{name} has {}, and {} in hand.",
            money.as_deref().unwrap_or("money that is secret until the end"),
            count(view.share_count(seat), "share"),
        );
        let seen = view.seen_taken(seat);
        if view.viewer() != Some(seat) && !seen.is_empty() {
            let kinds =
                seen.kinds().iter().map(|share| format!("{} {}", seen[share], share.name()));
            words += &format!(" Taken face up and not yet invested: {}.", series(kinds, "and"));
            if view.swaps(seat) > 0 {
                words += &format!(" Boxed unseen in swaps: {}.", view.swaps(seat));
            }
        }
        Spot::new(&words).tip(words).show(ui, rect);
    }
}

pub(super) fn show(ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
    let theme = scene.theme;
    let (fill, edge) =
        if scene.live { (theme.raised, theme.brass) } else { (theme.panel, theme.line) };
    ui.painter().rect(area, 6, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let inner = area.shrink2(vec2(10.0, 2.0));
    let mut row =
        ui.new_child(UiBuilder::new().max_rect(inner).layout(Layout::right_to_left(Align::Center)));
    buttons(&mut row, scene);
    let words = inner.with_max_x(row.available_rect_before_wrap().right());
    let (headline, (detail, is_change)) = (headline(scene), detail(scene));
    let unit = scene.unit.max(1.0);
    widgets::region(ui, words, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(if detail.is_empty() { 9.0 } else { 1.0 } * unit);
        ui.add(Label::new(widgets::heading(headline, 14.5 * unit)).truncate());
        let (font, colour) = match is_change {
            true => (fonts::bold(13.0 * unit), theme.good),
            false => (fonts::text(13.0 * unit), theme.muted),
        };
        ui.add(Label::new(RichText::new(detail).font(font).color(colour)).truncate());
    });
}

fn headline(scene: &Scene<'_>) -> String {
    let view = scene.view;
    match (scene.sight.to_move, view.phase()) {
        _ if scene.live => UnionPacific::prompt(view),
        _ if !scene.marked.is_empty() => "The move that is marked".to_owned(),
        (None, _) => "The game is over".to_owned(),
        (Some(seat), Phase::Opening) => format!("{} picks an opening share", scene.names[seat]),
        (Some(seat), _) => format!("{}’s turn", scene.names[seat]),
    }
}

/// The second line, and whether it tells what the move in hand changes.
fn detail(scene: &Scene<'_>) -> (String, bool) {
    let view = scene.view;
    let changes = view.viewer().map(|seat| scene.outlook.changes(seat, scene.names));
    if let Some(changes) = changes.filter(|changes| !changes.is_empty()) {
        return (changes.join(" "), true);
    }
    if let Some(swap @ Event::Swapped { .. }) = scene.sight.draft_events().last() {
        return (UnionPacific::narrate(view, swap, scene.names), true);
    }
    let words = match (scene.focus, view.phase()) {
        (Some(Focus::Section(section)), _) => super::map::describe(view, section) + ".",
        (Some(Focus::Company(company)), _) => {
            let reach = match view.prospects(company).len() {
                0 => "It can build no more.".to_owned(),
                sections => format!(
                    "It can still reach {}; the rest are faded.",
                    count(sections, "section")
                ),
            };
            let trains = count(view.trains_placed(company), "train");
            format!("{} has {trains} on the map. {reach}", company.name())
        }
        _ if !scene.live && !scene.marked.is_empty() => {
            let steps = scene.marked.iter().filter(|&&step| step != Step::EndTurn);
            steps.map(|&step| UnionPacific::label(view, step) + ". ").collect()
        }
        (_, Phase::Opening) => "All the picks are turned up together.".to_owned(),
        _ if view.draft() != Draft::Empty => {
            "Changed your mind? Click your pick again, or press Escape.".to_owned()
        }
        _ if scene.overlooked => String::new(),
        _ => scene.news.latest.clone(),
    };
    (words, false)
}

fn buttons(ui: &mut Ui, scene: &Scene<'_>) {
    let view = scene.view;
    let mut button = |button: Button<'_>, name: &str, key: Key, marked: bool| {
        let button =
            if marked { button.stroke(Stroke::new(3.0, scene.theme.marked)) } else { button };
        let response = ui.add(button.min_size(vec2(110.0, 28.0 * scene.unit)));
        widgets::landmark(ui, response.rect, name);
        response.on_hover_text(format!("Key: {}", key.name())).clicked()
            || widgets::pressed(ui, key)
    };
    for step in
        [Step::Keep, Step::EndTurn, Step::Draw].into_iter().filter(|&step| scene.allows(step))
    {
        let name = UnionPacific::label(view, step);
        if button(widgets::primary(scene.theme, &name), &name, Key::E, scene.marks(step)) {
            scene.choose(step);
        }
    }
    if scene.live && scene.picks.opening.is_some() {
        let name = "Seal my pick";
        scene.answers.sealed.set(button(widgets::primary(scene.theme, name), name, Key::E, false));
    }
    let picked = view.draft().shares();
    if let Some(share) = picked.kinds().first().filter(|&share| scene.allows(Step::Invest(share))) {
        let held = view.shares_in_hand()[share];
        let name = format!("Invest all {held}");
        if button(Button::new(&name), &name, Key::A, false) {
            (picked[share]..held).for_each(|_| scene.choose(Step::Invest(share)));
        }
    }
}
