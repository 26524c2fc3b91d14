//! Union Pacific's table.
//!
//! The map has the players over it and the prompt under it. The share table is on its right, and
//! the cards run along the foot.

mod art;
mod cards;
mod cues;
mod editor;
mod fingers;
mod forecast;
mod frame;
mod holder;
mod library;
mod map;
mod news;
mod offers;
mod picture;
mod prompt;
mod shares;
mod sheet;

use std::collections::VecDeque;

use egui::{Key, Painter, Pos2, Rect, Ui};
use parlour_framework::{Seat, Sight, Told, marked};
use union_pacific::{Event, Phase, UnionPacific};

use crate::{Context, Table, widgets};
use forecast::Forecast;
use frame::{Focus, Input, TableFrame};
use news::News;
use offers::{Action, Offers};
use sheet::Sheet;

pub(crate) use editor::MAP_EDITOR;

const GAP: f32 = 5.0;

#[derive(Default)]
pub(crate) struct UnionPacificTable {
    map: map::RailMap,
    /// Where in the hand the track card is that the turn was begun with.
    card_place: Option<usize>,
    /// The viewer and the move that it was picked for.
    turn: (Option<Seat>, usize),
    /// Whether the draft has steps, which are undone before that card is put back.
    is_midway: bool,
    news: News,
    focus: Option<Focus>,
    /// Where the pointer was left by the last click. What turns up under it is not hovered on purpose.
    left_at: Option<Pos2>,
    /// The sheets that are yet to be dismissed, the one on show first.
    sheets: VecDeque<Sheet>,
    /// Whether a phone shows the share table over the rest.
    shows_shares: bool,
}

fn for_mouse(ui: &mut Ui, area: Rect, rails: &mut map::RailMap, frame: &TableFrame<'_>) {
    let (upper, cards) = area.split_top_bottom_at_y((area.bottom() - 126.0 * frame.unit).round());
    let upper = upper.with_max_y(upper.bottom() - GAP);
    let table_width = shares::width(frame.view.players(), frame.unit).round();
    let (left, shares) = upper.split_left_right_at_x(upper.right() - table_width);
    let left = left.with_max_x(left.right() - GAP);
    let (players, left) = left.split_top_bottom_at_y(left.top() + 31.0);
    let (map, prompt) =
        left.split_top_bottom_at_y((left.bottom() - 42.0 * frame.unit.max(1.0)).round());

    prompt::show(ui, prompt, frame);
    cards::show(ui, cards, frame);
    shares::show(ui, shares, frame);
    widgets::region(ui, map.shrink2(egui::vec2(0.0, GAP)), |ui| rails.show(ui, frame));
    prompt::players(ui, players, frame);
}

impl Table<UnionPacific> for UnionPacificTable {
    fn show(
        &mut self,
        ui: &mut Ui,
        sight: &Sight<UnionPacific>,
        cx: &mut Context<'_, UnionPacific>,
    ) {
        let area = ui.available_rect_before_wrap().shrink(6.0);
        let screen = widgets::Screen::of(ui.ctx());
        let unit = (area.width() / 1268.0).min(area.height() / 640.0).clamp(0.8, 1.6);
        let people = cx.players().iter().filter(|player| player.bot.is_none()).count();
        let card = self.card_place.and_then(|place| sight.view.track_cards().iter().nth(place));
        let frame = TableFrame {
            sight,
            offers: Offers { sight, start: cx.before_draft(), held: cx.held(), card },
            view: &sight.view,
            names: &sight.names,
            news: &self.news,
            forecast: Forecast::of(sight),
            theme: cx.theme(),
            live: cx.is_live(),
            overlooked: people > 1 && self.shows_sheet(),
            marked: cx.marked(),
            focus: self.focus,
            card_place: self.card_place,
            // Past its usual size the furniture grows more slowly than the window, and the map faster.
            unit: if screen.finger_sized { 1.0 } else { unit.min(unit.powf(0.7)) },
            screen,
            input: Input::default(),
        };
        let showed_shares = self.shows_shares;
        let area = if screen.finger_sized {
            fingers::show(ui, &mut self.map, &mut self.shows_shares, &frame);
            ui.max_rect()
        } else {
            for_mouse(ui, area, &mut self.map, &frame);
            area
        };
        let dismissed = self
            .sheets
            .front()
            .is_some_and(|sheet| sheet.show(ui, area, &frame) || widgets::pressed(ui, Key::E));
        let action = frame.input.clicked.get().map(|(step, times)| frame.offers.click(step, times));
        let input = frame.input;
        if dismissed {
            self.sheets.pop_front();
        }
        if dismissed || showed_shares != self.shows_shares {
            ui.ctx().request_repaint();
        }
        self.follow(ui, &input, sight);
        if cx.is_live() {
            self.act(ui, action, &input, cx);
        }
    }

    fn refresh(&mut self, sight: &Sight<UnionPacific>, fresh: &[Told<Event>]) {
        let turn = (sight.viewer, sight.moves);
        if turn != self.turn || sight.view.phase() != Phase::Act || sight.steps.is_empty() {
            self.card_place = None;
        }
        (self.turn, self.is_midway) = (turn, !sight.draft.is_empty());
        self.news = News::of(sight);
        self.map.refresh();
        self.sheets.retain(|sheet| sheet.still_holds(sight));
        self.sheets.iter_mut().for_each(|sheet| sheet.retell(sight));
        self.sheets.extend(Sheet::due(sight, fresh));
    }

    fn cues(&self, sight: &Sight<UnionPacific>, events: &[Event]) -> Vec<widgets::Cue> {
        cues::of(&sight.view, events)
    }

    fn suits_fingers(&self) -> bool {
        true
    }

    fn shows_sheet(&self) -> bool {
        !self.sheets.is_empty()
    }

    fn can_step_back(&self) -> bool {
        self.shows_sheet() || self.shows_shares || (self.card_place.is_some() && !self.is_midway)
    }

    fn step_back(&mut self) {
        if self.sheets.pop_front().is_none() && !std::mem::take(&mut self.shows_shares) {
            self.card_place = None;
        }
    }

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (marked!("1 to 4"), marked!("Take that share from the display")),
            ("D", marked!("Take the top of the deck")),
            ("U", marked!("Take a Union Pacific share")),
            ("A", marked!("Invest all shares of the picked kind")),
            ("F", marked!("Show the final accounts of a finished game")),
            ("E", marked!("Go on: seal, draw, keep, end the turn or close a sheet")),
        ]
    }

    fn picture(painter: &Painter, rect: Rect) -> bool {
        picture::paint(painter, rect);
        true
    }

    fn icon(painter: &Painter, rect: Rect, name: &str) -> bool {
        art::icon(painter, rect, name)
    }
}

impl UnionPacificTable {
    /// Follows the pointer, and opens a sheet that is asked for.
    fn follow(&mut self, ui: &Ui, input: &Input, sight: &Sight<UnionPacific>) {
        let (clicked, pointer) = (input.clicked.get().is_some(), ui.ctx().pointer_latest_pos());
        if clicked || self.left_at != pointer {
            self.left_at = pointer.filter(|_| ui.input(|state| state.pointer.any_click()));
        }
        let focus = input.focus.get().filter(|_| self.left_at.is_none());
        if focus != self.focus || clicked || input.sheet.get().is_some() {
            self.focus = focus;
            ui.ctx().request_repaint();
        }
        if let Some(name) = input.sheet.get() {
            self.sheets = Sheet::of(name, sight).into_iter().collect();
        }
    }

    fn act(
        &mut self,
        ui: &Ui,
        action: Option<Action>,
        input: &Input,
        cx: &mut Context<'_, UnionPacific>,
    ) {
        // A finger may slip, so what it picks on the table binds only once a button confirms it.
        if widgets::Screen::of(ui.ctx()).touch && !input.by_button.get() {
            cx.hold([]);
        }
        match action {
            Some(Action::Play(steps)) if cx.held().is_some_and(|held| steps == [held]) => {
                cx.step_back()
            }
            Some(Action::Play(steps)) => cx.play_all(steps),
            Some(Action::Revise(steps)) => cx.revise(steps),
            Some(Action::Hold(step)) => cx.hold([step]),
            Some(Action::PayWith(pays)) => {
                self.card_place = input.card_place.get().filter(|_| pays)
            }
            Some(Action::Refuse(reason)) => reason.report(ui.ctx()),
            None => {}
        }
        if input.sealed.get() {
            cx.confirm();
        }
    }
}
