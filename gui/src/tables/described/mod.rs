//! The table of a game that describes its view as a layout, and has no drawing code of its own.

mod arrange;
mod cloth;
mod controls;
mod cover;
mod faces;
mod motion;
mod things;

use egui::{Rect, Ui, vec2};
use parlour_framework::client::{AnyClient, Described, Edit};
use parlour_framework::language::translated;
use parlour_framework::{Seat, trc};

pub(crate) use cover::Cover;

use crate::widgets::{self, PlayerPanel, Screen, Theme};
use controls::Ask;
use motion::Motion;

/// In less width than this, the players and the latest news go above the cloth.
const WIDE: f32 = 760.0;
/// In less height than this, they go to its left.
const TALL: f32 = 440.0;
const GAP: f32 = 8.0;
/// How long after a step is held its buttons answer, in seconds, so that a double tap binds nothing.
const DOUBLE_TAP: f64 = 0.35;

#[derive(Default)]
pub(crate) struct DescribedTable {
    described: Option<Described>,
    scores: Vec<Option<i32>>,
    prompt: String,
    /// The seat whose area is nearest. It stays put while an onlooker watches.
    near: Seat,
    motion: Motion,
    picking: controls::Picking,
    asked: Option<Ask>,
    /// Whether it was a finger that asked, and when.
    by_touch: bool,
    last_asked: f64,
}

impl DescribedTable {
    pub fn refresh(&mut self, game: &dyn AnyClient) {
        self.described = game.described();
        (self.scores, self.prompt) = (game.scores(), game.prompt());
        self.near = game.viewer().unwrap_or(self.near);
        self.motion.notice(game.revision(), game.log().last().and_then(|line| line.mover));
    }

    /// Does what has just been clicked. A finger's step that would bind waits to be confirmed.
    pub fn choose(&mut self, game: &mut dyn AnyClient) {
        match self.asked.take() {
            Some(Ask::Click(index)) => game.click(index, self.by_touch),
            Some(Ask::Confirm) => game.edit(Edit::Confirm),
            Some(Ask::Change) => game.edit(Edit::Undo),
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, game: &dyn AnyClient, live: bool) {
        let area = ui.available_rect_before_wrap();
        let cloth = if area.height() < TALL && area.width() > area.height() {
            self.left(ui, area.shrink(GAP / 2.0), game)
        } else if area.width() < WIDE {
            self.top(ui, area.shrink2(vec2(0.0, GAP / 2.0)), game)
        } else {
            self.side(ui, area.shrink(GAP), game)
        };
        let Some(described) = &self.described else { return };
        let screen = Screen::of(ui.ctx());
        self.by_touch = screen.touch;
        let controls = |width: f32| controls::height(described, width, screen.finger_sized);
        let plan = cloth::plan(&described.layout, cloth, self.near, game.names().len(), &controls);
        cloth::paint(ui.painter(), cloth, &plan, game);
        let held = described.held.as_ref();
        let clicked = things::show(ui, &plan, &mut self.motion, live, held).map(Ask::Click);
        let turn = (self.prompt.as_str(), live);
        let pressed = controls::show(ui, plan.controls, described, turn, game, &mut self.picking);

        let now = ui.input(|input| input.time);
        let is_hasty = held.is_some() && now - self.last_asked < DOUBLE_TAP;
        self.asked = clicked.or(pressed).filter(|_| live && !is_hasty);
        if self.asked.is_some() {
            self.last_asked = now;
        }
    }

    fn player(&self, ui: &mut Ui, seat: Seat, game: &dyn AnyClient) {
        let score = self.scores.get(seat.index()).copied().flatten();
        let score = score.map_or(trc!("score", "hidden").to_owned(), |score| score.to_string());
        let notes = self.described.iter().flat_map(|described| &described.layout.notes);
        let notes: Vec<&str> =
            notes.filter(|(own, _)| *own == seat).map(|(_, note)| note.as_str()).collect();
        let panel = PlayerPanel::new(seat, game.names()).moving(game.shown_to_move() == Some(seat));
        panel.note(score).show(ui, |ui| {
            if !notes.is_empty() {
                ui.add(
                    egui::Label::new(egui::RichText::new(notes.join(" · ")).size(13.0).weak())
                        .truncate(),
                );
            }
        });
    }

    /// Shows the players and the log at the right of `area`, and returns the rest.
    fn side(&self, ui: &mut Ui, area: Rect, game: &dyn AnyClient) -> Rect {
        let (cloth, side) =
            area.split_left_right_at_x(area.right() - (area.width() * 0.23).clamp(210.0, 340.0));
        widgets::region(ui, side, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            widgets::caption(ui, translated(game.info().unit));
            Seat::each(game.names().len()).for_each(|seat| self.player(ui, seat, game));
            widgets::panel(Theme::of(ui.ctx())).show(ui, |ui| widgets::log(ui, game));
        });
        cloth.with_max_x(cloth.right() - GAP)
    }

    /// Shows the players down the left of `area`, and returns the rest.
    fn left(&self, ui: &mut Ui, area: Rect, game: &dyn AnyClient) -> Rect {
        let (side, cloth) = area.split_left_right_at_x(area.left() + 150.0);
        widgets::region(ui, side, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            egui::ScrollArea::vertical().id_salt("players").min_scrolled_height(0.0).show(
                ui,
                |ui| {
                    Seat::each(game.names().len()).for_each(|seat| self.player(ui, seat, game));
                    latest(game).for_each(|line| drop(ui.add(line.wrap())));
                },
            );
        });
        cloth.with_min_x(cloth.left() + GAP / 2.0)
    }

    /// Shows the players along the top of `area`, and returns the rest.
    fn top(&self, ui: &mut Ui, area: Rect, game: &dyn AnyClient) -> Rect {
        let (players, cloth, area) = (game.names().len(), area, area.shrink2(vec2(4.0, 0.0)));
        let rows = players.div_ceil(((area.width() / 115.0) as usize).max(1));
        let across = players.div_ceil(rows.max(1)).max(1);
        let has_notes =
            self.described.as_ref().is_some_and(|described| !described.layout.notes.is_empty());
        let pitch = vec2((area.width() + 4.0) / across as f32, if has_notes { 56.0 } else { 36.0 });
        for seat in Seat::each(players) {
            let place = vec2((seat.index() % across) as f32, (seat.index() / across) as f32);
            let rect = Rect::from_min_size(area.min + place * pitch, pitch - vec2(4.0, 4.0));
            widgets::region(ui, rect, |ui| self.player(ui, seat, game));
        }
        let news = area.with_min_y(area.top() + pitch.y * rows as f32);
        let news = news.with_max_y(news.top() + 36.0);
        widgets::region(ui, news, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            latest(game).for_each(|line| drop(ui.add(line.truncate())));
        });
        cloth.with_min_y(news.bottom() + 2.0)
    }
}

/// The last two lines of the log, for where there is no room for more.
fn latest(game: &dyn AnyClient) -> impl Iterator<Item = egui::Label> {
    let lines = &game.log()[game.log().len().saturating_sub(2)..];
    lines.iter().map(|line| egui::Label::new(egui::RichText::new(&line.text).size(13.0)))
}
