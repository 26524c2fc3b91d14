//! Union Pacific's table.
//!
//! The map has the players over it and the prompt under it. The share table is on its right, and
//! the cards run along the foot.

mod art;
mod cards;
mod map;
mod news;
mod outlook;
mod picks;
mod picture;
mod prompt;
mod scene;
mod shares;
mod sheet;

use std::collections::VecDeque;

use egui::{Key, Painter, Pos2, Rect, Ui};
use parlour_framework::{Sight, Told};
use union_pacific::{Dividend, Event, Step, UnionPacific, millions, ordinal};

use crate::{Context, Table, widgets};
use news::News;
use outlook::Outlook;
use picks::{Offer, Picks};
use scene::{Answers, Focus, Scene};

const GAP: f32 = 5.0;

#[derive(Default)]
pub(crate) struct UnionPacificTable {
    map: map::RailMap,
    picks: Picks,
    news: News,
    focus: Option<Focus>,
    /// Where the pointer was left by the last click. What turns up under it is not hovered on purpose.
    left_at: Option<Pos2>,
    /// The dividends whose sheets are yet to be dismissed, the one on show first.
    sheets: VecDeque<Dividend>,
}

impl Table<UnionPacific> for UnionPacificTable {
    fn show(
        &mut self,
        ui: &mut Ui,
        sight: &Sight<UnionPacific>,
        cx: &mut Context<'_, UnionPacific>,
    ) {
        let area = ui.available_rect_before_wrap().shrink(6.0);
        let unit = (area.width() / 1268.0).min(area.height() / 640.0).clamp(0.8, 1.6);
        let people = cx.players().iter().filter(|player| player.bot.is_none()).count();
        let picked = self.picks.sight(sight);
        let scene = Scene {
            sight,
            picks: &self.picks,
            view: &picked.view,
            names: &sight.names,
            news: &self.news,
            outlook: Outlook::of(picked),
            theme: cx.theme(),
            live: cx.is_live(),
            overlooked: people > 1 && self.shows_sheet(),
            marked: cx.marked(),
            focus: self.focus,
            // Past its usual size the furniture grows more slowly than the window, and the map faster.
            unit: unit.min(unit.powf(0.7)),
            answers: Answers::default(),
        };
        let (upper, cards) =
            area.split_top_bottom_at_y((area.bottom() - 126.0 * scene.unit).round());
        let upper = upper.with_max_y(upper.bottom() - GAP);
        let table_width = shares::width(sight.view.players(), scene.unit).round();
        let (left, shares) = upper.split_left_right_at_x(upper.right() - table_width);
        let left = left.with_max_x(left.right() - GAP);
        let (players, left) = left.split_top_bottom_at_y(left.top() + 31.0);
        let (map, prompt) =
            left.split_top_bottom_at_y((left.bottom() - 42.0 * scene.unit.max(1.0)).round());

        prompt::show(ui, prompt, &scene);
        cards::show(ui, cards, &scene);
        shares::show(ui, shares, &scene);
        widgets::region(ui, map.shrink2(egui::vec2(0.0, GAP)), |ui| self.map.show(ui, &scene));
        prompt::players(ui, players, &scene);
        let dismissed = self.sheets.front().is_some_and(|dividend| {
            sheet::show(ui, area, dividend, &scene) || widgets::pressed(ui, Key::E)
        });
        let answers = scene.answers;
        if dismissed {
            self.sheets.pop_front();
            ui.ctx().request_repaint();
        }
        self.answer(ui, answers, sight, cx);
    }

    fn refresh(&mut self, sight: &Sight<UnionPacific>, fresh: &[Told<Event>]) {
        (self.picks, self.news) = (Picks::default(), News::of(sight));
        self.map.refresh(sight);
        self.sheets.retain(|dividend| dividend.number <= sight.view.dividends_paid());
        self.sheets.extend(Dividend::gather(fresh.iter().map(|told| &told.event)));
    }

    fn shows_sheet(&self) -> bool {
        !self.sheets.is_empty()
    }

    fn can_step_back(&self) -> bool {
        self.shows_sheet() || !self.picks.is_empty()
    }

    fn step_back(&mut self) {
        if self.sheets.pop_front().is_none() {
            self.picks = Picks::default();
        }
    }

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("1 to 4", "Take that share from the display"),
            ("D", "Take the top of the deck"),
            ("U", "Take a Union Pacific share"),
            ("A", "Invest all shares of the picked kind"),
            ("E", "Go on: seal, draw, keep, end the turn or close a sheet"),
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
    fn answer(
        &mut self,
        ui: &Ui,
        answers: Answers,
        sight: &Sight<UnionPacific>,
        cx: &mut Context<'_, UnionPacific>,
    ) {
        let (clicked, pointer) = (answers.clicked.into_inner(), ui.ctx().pointer_latest_pos());
        if !clicked.is_empty() || self.left_at != pointer {
            self.left_at = pointer.filter(|_| ui.input(|input| input.pointer.any_click()));
        }
        let focus = answers.focus.get().filter(|_| self.left_at.is_none());
        if focus != self.focus || !clicked.is_empty() || answers.sheet.get().is_some() {
            self.focus = focus;
            ui.ctx().request_repaint();
        }
        if let Some(number) = answers.sheet.get() {
            let paid = Dividend::gather(sight.events.iter().map(|told| &told.event));
            self.sheets = paid.into_iter().filter(|dividend| dividend.number == number).collect();
        }
        if !cx.is_live() {
            return;
        }
        if answers.sealed.get() {
            cx.play_all(self.picks.opening.map(Step::Open));
        }
        for step in clicked {
            match self.picks.offer(sight, step) {
                Offer::Refused(reason) => cx.refuse(reason),
                _ => cx.play_all(self.picks.choose(sight, step)),
            }
        }
    }
}
