//! The strip under the map that says what to do, and the players' panels over it.

use egui::{
    Align, Align2, Button, Key, Label, Layout, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder,
    vec2,
};
use parlour_framework::language::sentences;
use parlour_framework::{Game, tr, trc, trn};
use union_pacific::{Draft, Event, Phase, Share, Step, TrackCard, UnionPacific, millions};

use super::frame::{Focus, SheetName, TableFrame};
use super::holder::{Holder, holdings};
use crate::widgets::{self, FINGER, PlayerPanel, Spot, fitted_text, fonts};

pub(super) fn players(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let view = frame.view;
    let pitch = (area.width() + 5.0) / Holder::all(view).len() as f32;
    if view.options().has_imaginary_player() {
        imaginary_player(ui, area.with_min_x(area.right() - pitch + 5.0), frame);
    }
    for seat in view.seats() {
        let corner = area.min + vec2(pitch * seat.index() as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - 5.0, area.height()));
        let (name, money) = (&frame.names[seat], frame.money(Holder::Player(seat)).map(millions));
        let secret = trc!("secret money", "$ ?");
        let note = match view.phase() {
            Phase::Opening if view.deciding().contains(seat) => trc!("Union Pacific", "to pick"),
            Phase::Opening => trc!("Union Pacific", "sealed"),
            _ => money.as_deref().unwrap_or(if pitch > 130.0 { secret } else { "" }),
        };
        let panel = PlayerPanel::new(seat, frame.names).moving(frame.sight.to_move == Some(seat));
        if frame.screen.finger_sized {
            let line = widgets::seat_chip(
                ui,
                rect,
                (seat, frame.names),
                frame.sight.to_move == Some(seat),
                "",
            );
            let (note, font) = (if note.is_empty() { secret } else { note }, fonts::bold(13.5));
            fitted_text(ui.painter(), line, Align2::LEFT_CENTER, note, font, frame.theme.ink);
        } else {
            widgets::region(ui, rect, |ui| panel.note(note).show(ui, |_| ()));
        }
        let n = view.share_count(seat);
        let mut words = vec![match &money {
            Some(money) => trn!(
                "{name} has {money}, and {n} share in hand.",
                "{name} has {money}, and {n} shares in hand.",
                n,
                name,
                money
            ),
            None => trn!(
                "{name} has money that is secret until the end, and {n} share in hand.",
                "{name} has money that is secret until the end, and {n} shares in hand.",
                n,
                name
            ),
        }];
        let seen = view.seen_taken(seat);
        if view.viewer() != Some(seat) && !seen.is_empty() {
            words.push(tr!(
                "Taken face up and not yet invested: {shares}.",
                shares = holdings(seen)
            ));
            if view.swaps(seat) > 0 {
                words.push(tr!("Boxed unseen in swaps: {count}.", count = view.swaps(seat)));
            }
        }
        let words = sentences(words);
        Spot::new(&words).note().tip(words).show(ui, rect);
    }
}

fn imaginary_player(ui: &mut Ui, rect: Rect, frame: &TableFrame<'_>) {
    let (view, theme, painter) = (frame.view, frame.theme, ui.painter());
    painter.rect_stroke(rect, 6, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    Holder::Imaginary.paint(painter, rect.left_center() + vec2(19.0, 0.0), 8.5, frame.names);
    let note = match (view.phase(), view.imaginary_money()) {
        (Phase::Over, Some(money)) => millions(money),
        (_, Some(_)) => trc!("Union Pacific", "paid at the end").to_owned(),
        (_, None) => trc!("Union Pacific", "never paid").to_owned(),
    };
    let room = rect.with_min_x(rect.left() + 35.0).with_max_x(rect.right() - 9.0);
    let font = if view.phase() == Phase::Over { fonts::bold(14.0) } else { fonts::text(12.5) };
    let (name, name_font) = (trc!("Union Pacific", "Imaginary player"), fonts::bold(15.0));
    if frame.screen.finger_sized {
        let (upper, lower) = room.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.5);
        fitted_text(
            painter,
            upper,
            Align2::LEFT_CENTER,
            trc!("Union Pacific", "Imaginary"),
            fonts::bold(13.5),
            theme.muted,
        );
        fitted_text(painter, lower, Align2::LEFT_CENTER, &note, font, theme.muted);
    } else {
        let used = fitted_text(painter, room, Align2::RIGHT_CENTER, &note, font, theme.muted);
        let room = room.with_max_x(used.left() - 6.0);
        fitted_text(painter, room, Align2::LEFT_CENTER, name, name_font, theme.muted);
    }
    let words = match view.options().third_player {
        true => {
            tr!(
                "At the third dividend the imaginary player holds the deck, the display and the Union Pacific pile. It is paid for them, and can win."
            )
        }
        false => {
            tr!(
                "At the third dividend the imaginary player holds the deck and the display. It is not paid, and cannot win."
            )
        }
    };
    Spot::new(words).note().tip(words).show(ui, rect);
}

fn paint_strip(ui: &Ui, area: Rect, frame: &TableFrame<'_>) {
    let theme = frame.theme;
    let (fill, edge) =
        if frame.live { (theme.raised, theme.brass) } else { (theme.panel, theme.line) };
    ui.painter().rect(area, 6, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
}

/// The words wrap, and the buttons stand one under the other if there is height for two. The first
/// is at the top, away from the cards.
pub(super) fn for_fingers(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    paint_strip(ui, area, frame);
    let inner = area.shrink2(vec2(6.0, 3.0));
    let (room, layout) = match inner.height() > 2.0 * FINGER {
        true => (inner.with_min_x(inner.right() - 124.0), Layout::top_down(Align::Max)),
        false => (inner, Layout::right_to_left(Align::Center)),
    };
    let mut side = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    side.spacing_mut().item_spacing.y = 2.0;
    buttons(&mut side, frame);
    let words = inner.with_min_x(inner.left() + 2.0).with_max_x(side.min_rect().left() - 4.0);
    let (detail, is_change) = detail(frame);
    widgets::region(ui, words, |ui| {
        let scroll = egui::ScrollArea::vertical().id_salt("prompt").min_scrolled_height(0.0);
        scroll.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(headline(frame)).font(fonts::bold(14.5)));
            let detail = RichText::new(widgets::worded(ui.ctx(), &detail)).size(13.0);
            ui.label(detail.color(if is_change { frame.theme.good } else { frame.theme.muted }));
        });
    });
}

pub(super) fn show(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let theme = frame.theme;
    paint_strip(ui, area, frame);
    let inner = area.shrink2(vec2(10.0, 2.0));
    let mut row =
        ui.new_child(UiBuilder::new().max_rect(inner).layout(Layout::right_to_left(Align::Center)));
    buttons(&mut row, frame);
    let words = inner.with_max_x(row.available_rect_before_wrap().right());
    let (headline, (detail, is_change)) = (headline(frame), detail(frame));
    let unit = frame.unit.max(1.0);
    widgets::region(ui, words, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(if detail.is_empty() { 9.0 } else { 1.0 } * unit);
        ui.add(Label::new(widgets::heading(headline, 14.5 * unit)).truncate());
        let (font, colour) = match is_change {
            true => (fonts::bold(13.0 * unit), theme.good),
            false => (fonts::text(13.0 * unit), theme.muted),
        };
        let width = ui.painter().layout_no_wrap(detail.clone(), font.clone(), colour).size().x;
        let detail = if width > ui.available_width() { by_marks(detail) } else { detail };
        ui.add(Label::new(RichText::new(detail).font(font).color(colour)).truncate());
    });
}

/// The words with each company called by the mark on its cards.
fn by_marks(words: String) -> String {
    Share::ALL.iter().fold(words, |words, share| words.replace(share.name(), share.mark()))
}

/// What a finger has picked, and has yet to confirm.
fn awaited(frame: &TableFrame<'_>) -> Option<Step> {
    frame.offers.held.filter(|step| frame.live && !matches!(step, Step::Open(_)))
}

fn headline(frame: &TableFrame<'_>) -> String {
    let view = frame.view;
    match (frame.sight.to_move, view.phase()) {
        _ if let Some(step) = awaited(frame) => {
            trc!("asks to confirm", "{step}?", step = UnionPacific::label(view, step))
        }
        _ if frame.live => match (frame.offers.card, view.draft()) {
            (Some(card), Draft::Empty) => with_card(frame, card),
            (None, Draft::Empty)
                if frame.sight.steps.iter().any(|step| matches!(step, Step::Company(_))) =>
            {
                match view.shares_in_hand().is_empty() {
                    true => tr!("Pick a track card, a company or a section to build"),
                    false => tr!(
                        "Pick a track card, a company or a section to build, or a share to invest"
                    ),
                }
                .to_owned()
            }
            _ => UnionPacific::prompt(view),
        },
        _ if !frame.marked.is_empty() => tr!("The move that is marked").to_owned(),
        (None, _) => tr!("The game is over").to_owned(),
        (Some(seat), Phase::Opening) => {
            tr!("{who} picks an opening share", who = frame.names[seat])
        }
        (Some(seat), _) => tr!("{who}’s turn", who = frame.names[seat]),
    }
}

/// What is asked once a turn has been begun with that track card.
fn with_card(frame: &TableFrame<'_>, card: TrackCard) -> String {
    let builds = |&step: &Step| matches!(step, Step::Section(_)) && frame.refusal(step).is_none();
    let card = card.name();
    match (frame.sight.steps.iter().any(builds), frame.view.shares_in_hand().is_empty()) {
        (true, false) => {
            tr!("Pick a section for your {card} card, or shares to invest with it", card)
        }
        (true, true) => tr!("Pick a section for your {card} card", card),
        (false, _) => {
            tr!("Your {card} card can build nothing now: pick shares to invest with it", card)
        }
    }
}

/// The second line, and whether it tells what the move in hand changes.
fn detail(frame: &TableFrame<'_>) -> (String, bool) {
    let view = frame.view;
    let changes = view.viewer().map(|seat| frame.forecast.changes(seat, frame.names));
    if let Some(changes) = changes.filter(|changes| !changes.is_empty()) {
        return (sentences(changes), true);
    }
    if let Some(swap @ Event::Swapped { .. }) = frame.sight.draft_events().last() {
        return (UnionPacific::narrate(view, swap, frame.names), true);
    }
    let words = match (frame.focus, view.phase()) {
        (Some(Focus::Section(section)), _) => {
            trc!("full stop", "{sentence}.", sentence = super::map::describe(view, section))
        }
        (Some(Focus::Company(company)), _) => {
            let reach = match view.prospects(company).len() {
                0 => tr!("It can build no more.").to_owned(),
                n => trn!(
                    "It can still reach {n} section; the rest are faded.",
                    "It can still reach {n} sections; the rest are faded.",
                    n
                ),
            };
            let trains = trn!(
                "{company} has {n} train on the map.",
                "{company} has {n} trains on the map.",
                n = view.trains_placed(company),
                company = company.name()
            );
            sentences([trains, reach])
        }
        _ if !frame.live && !frame.marked.is_empty() => {
            let steps = frame.marked.iter().filter(|&&step| step != Step::EndTurn);
            let labels = steps.map(|&step| UnionPacific::label(view, step));
            labels.map(|step| trc!("one of several steps", "{step}. ", step)).collect()
        }
        (_, Phase::Opening) => tr!("All the picks are turned up together.").to_owned(),
        _ if view.draft() != Draft::Empty || frame.offers.card.is_some() => {
            tr!("Changed your mind? Click your pick again, or press Escape.").to_owned()
        }
        _ if frame.overlooked => String::new(),
        _ => frame.news.latest.clone(),
    };
    (words, false)
}

fn buttons(ui: &mut Ui, frame: &TableFrame<'_>) {
    let view = frame.view;
    let mut button = |button: Button<'_>, (id, name): (&str, &str), key: Key, marked: bool| {
        let button =
            if marked { button.stroke(Stroke::new(3.0, frame.theme.marked)) } else { button };
        let response = ui.add(button.min_size(vec2(110.0, 28.0 * frame.unit)));
        widgets::landmark_with_id(ui, response.rect, id, name);
        let response = response.on_hover_text(tr!("Key: {key}", key = key.name()));
        let is_pressed = widgets::deliberate(&response) || widgets::pressed(ui, key);
        frame.input.by_button.update(|before| before || is_pressed);
        is_pressed
    };
    if awaited(frame).is_some() {
        let name = tr!("Confirm");
        let confirm = widgets::primary(frame.theme, name);
        return frame.input.sealed.set(button(confirm, ("confirm", name), Key::E, false));
    }
    let ways_on = [("keep", Step::Keep), ("finish", Step::EndTurn), ("draw", Step::Draw)];
    let discard = frame.offers.card.map(|card| ("discard", Step::Card(card)));
    for (id, step) in ways_on.into_iter().chain(discard).filter(|&(_, step)| frame.allows(step)) {
        let name = UnionPacific::label(view, step);
        if button(widgets::primary(frame.theme, &name), (id, &name), Key::E, frame.marks(step)) {
            frame.choose(step);
        }
    }
    if frame.live && frame.offers.held.is_some() {
        let name = trc!("Union Pacific", "Seal my pick");
        frame.input.sealed.set(button(
            widgets::primary(frame.theme, name),
            ("seal", name),
            Key::E,
            false,
        ));
    }
    let name = trc!("Union Pacific", "Final accounts");
    if view.phase() == Phase::Over && button(Button::new(name), ("accounts", name), Key::F, false) {
        frame.input.sheet.set(Some(SheetName::Accounts));
    }
    let picked = view.draft().shares();
    if let Some(share) = picked.kinds().first().filter(|&share| frame.allows(Step::Invest(share))) {
        let held = view.shares_in_hand()[share];
        let name = tr!("Invest all {held}", held);
        if button(Button::new(&name), ("invest-all", &name), Key::A, false) {
            frame.input.clicked.set(Some((Step::Invest(share), (held - picked[share]).into())));
        }
    }
}
