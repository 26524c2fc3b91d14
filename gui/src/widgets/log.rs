//! A viewer's log: one line for each move that its game can sum up, with the rest on a click.

use egui::{Id, Label, Rect, RichText, Role, ScrollArea, Sense, Shape, Ui, WidgetInfo, vec2};
use parlour_framework::client::AnyClient;
use parlour_framework::{LogLine, tr};

use super::{FrameNotes, Screen, Theme, fonts, paint_seat};

/// How many moves are laid out until more are asked for. A long game has hundreds.
const PAGE: usize = 24;

/// The number of the first move since the viewer's last, or for an onlooker since the mover's.
pub(crate) fn first_news(game: &dyn AnyClient) -> usize {
    let (reader, moves) = (game.viewer().or(game.shown_to_move()), shown_moves(game));
    let is_own = |line: &&LogLine| line.mover == reader && line.move_number <= moves;
    game.log().iter().rfind(is_own).map_or(0, |line| line.move_number) + 1
}

/// How many moves are complete at the moment that is shown.
pub(crate) fn shown_moves(game: &dyn AnyClient) -> usize {
    game.at().unwrap_or(game.move_count())
}

/// The log that a table has room for. It is left out while the drawer shows the same.
pub(crate) fn log(ui: &mut Ui, game: &dyn AnyClient) {
    if FrameNotes::with(ui.ctx(), |notes| notes.is_log_open) {
        return ui.take_available_space();
    }
    moves(ui, game, !Screen::of(ui.ctx()).finger_sized);
}

/// The log in the drawer.
pub(crate) fn whole_log(ui: &mut Ui, game: &dyn AnyClient) {
    moves(ui, game, true);
}

/// The moves, newest at the foot. Those from before the viewer's last are fainter.
fn moves(ui: &mut Ui, game: &dyn AnyClient, answers: bool) {
    let id = ui.make_persistent_id("log length");
    let length = ui.data(|data| data.get_temp(id)).unwrap_or(PAGE);
    let newest_first = game.log().chunk_by(|a, b| a.move_number == b.move_number).rev();
    let mut shown: Vec<&[LogLine]> = newest_first.take(length + 1).collect();
    let has_earlier = shown.len() > length;
    shown.truncate(length);
    let news = first_news(game).min(shown_moves(game));

    let scroll = ScrollArea::vertical().id_salt("log").auto_shrink(false).min_scrolled_height(0.0);
    scroll.stick_to_bottom(true).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        ui.spacing_mut().interact_size.y = 16.0;
        if has_earlier && earlier(ui) {
            ui.data_mut(|data| data.insert_temp(id, length * 3));
        }
        for lines in shown.into_iter().rev() {
            one_move(ui, game, lines, lines[0].move_number >= news, answers);
        }
    });
}

fn one_move(ui: &mut Ui, game: &dyn AnyClient, lines: &[LogLine], is_news: bool, answers: bool) {
    let (theme, screen, first) = (Theme::of(ui.ctx()), Screen::of(ui.ctx()), &lines[0]);
    let colour = if is_news { theme.ink } else { theme.muted };
    let summary = Some(game.summary(first.move_number)).filter(|summary| !summary.is_empty());
    let headline = first.mover.zip(summary).map(|(seat, summary)| {
        let mut headline = first.clone();
        (headline.actor, headline.text) =
            (Some(seat), tr!("{who} {summary}.", who = game.names()[seat], summary));
        headline
    });
    let (id, opened) = (ui.make_persistent_id(first.move_number), Id::unique("opened move"));
    let is_open = ui.data(|data| data.get_temp(opened)) == Some(first.move_number);
    let is_button = answers && headline.is_some();

    let (ground, top) = (ui.painter().add(Shape::Noop), ui.cursor().top());
    let padding = if is_button && screen.finger_sized { 13.0 } else { 1.0 };
    ui.add_space(padding);
    let details = if headline.is_none() || is_open { lines } else { &[] };
    let mut actor = None;
    for (at, line) in headline.iter().chain(details).enumerate() {
        ui.horizontal_top(|ui| {
            let (_, margin) = ui.allocate_space(vec2(16.0, 17.0));
            let is_new = std::mem::replace(&mut actor, line.actor) != line.actor;
            if let Some(actor) = line.actor.filter(|_| is_new) {
                paint_seat(ui.painter(), margin.center(), 7.0, actor, game.names());
            }
            let is_detail = headline.is_some() && at > 0;
            let font = if is_detail { fonts::italic(13.0) } else { fonts::text(13.0) };
            ui.add(Label::new(RichText::new(&line.text).font(font).color(colour)).wrap());
        });
    }
    ui.add_space(padding);

    let rect = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.cursor().top());
    let mut is_pointed_at = ui.rect_contains_pointer(rect) && !screen.touch;
    if let Some(headline) = headline.filter(|_| is_button) {
        let row = ui.interact(rect, id, Sense::click());
        let name = tr!("Details: {line}", line = headline.text);
        row.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, &name));
        if row.clicked() {
            let number = if is_open { usize::MAX } else { first.move_number };
            ui.data_mut(|data| data.insert_temp(opened, number));
            ui.ctx().request_repaint();
        }
        is_pointed_at |= row.has_focus() || (is_open && screen.touch);
    }
    let is_lit = FrameNotes::with(ui.ctx(), |notes| {
        notes.pointed_move = notes.pointed_move.or(is_pointed_at.then_some(first.move_number));
        notes.lit_move == Some(first.move_number)
    });
    if is_lit {
        ui.painter().set(ground, Shape::rect_filled(rect, 4, theme.marked.gamma_multiply(0.12)));
    }
}

fn earlier(ui: &mut Ui) -> bool {
    let shown = ui.scope(|ui| {
        super::row_height(ui, 16.0);
        super::link(ui, tr!("Show earlier moves")).clicked()
    });
    shown.inner
}
