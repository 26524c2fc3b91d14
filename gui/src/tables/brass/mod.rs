//! The table for Brass: Birmingham.
//!
//! [`offers`] works out what a click on each thing would do. The map, the column and the tray only
//! paint things and report which was hovered or clicked, through a [`TableFrame`].

mod art;
mod column;
mod cues;
mod figures;
mod fingers;
mod frame;
mod geography;
mod ledger;
mod map;
mod markets;
mod mat;
mod offers;
mod overlay;
mod overview;
mod players;
mod preview;
mod scored;
mod sheets;
mod tray;

use brass_birmingham::{Action, Brass, Era, Event, Industry, Place, Resource, Slot, Step};
use egui::{Painter, Rect, Ui};
use parlour_framework::{Seat, Sight, Told, marked};

use crate::widgets::{self, Cue, FrameNotes, Pen, Screen};
use crate::{Context, Table};
use art::{icons, tokens};
use frame::{Overlay, Sheet, TableFrame};
use offers::{Offers, Selection, Target, with_idle_choice};
use preview::Preview;

const GAP: f32 = 6.0;
/// The height of the tray, which the shell's curtain covers.
const TRAY: f32 = 128.0;

#[derive(Default)]
pub(crate) struct BrassTable {
    board: widgets::Board,
    selection: Selection,
    offers: Offers,
    /// The move and the viewer that the selection is for.
    moment: (usize, Option<Seat>),
    /// What the pointer or the keyboard was on in the last frame.
    hovered: Option<Target>,
    preview: Option<Preview>,
    /// What the others have done since the viewer's last turn.
    news: Vec<(Target, Seat)>,
    overlays: Vec<Overlay>,
    /// The place whose connections are shown.
    origin: Option<Place>,
    /// The slot whose several uses are on offer beside it.
    picking: Option<Slot>,
    sheet: Option<Sheet>,
    /// Whether the offers are out of date.
    stale: bool,
}

impl BrassTable {
    fn click(&mut self, target: Target, sight: &Sight<Brass>, cx: &mut Context<'_, Brass>) {
        let (before, picked) = (self.selection, self.picking.take());
        (self.sheet, self.origin) = (None, None);
        match (target, self.offers.ways(target)) {
            (Target::Way(slot, way), _) => {
                let way = self.offers.ways(Target::Slot(slot)).get(way);
                cx.play_all(with_idle_choice(sight, way.map_or(&[], Vec::as_slice), cx.marked()));
            }
            // Giving a tile up takes no card, so the picker is its confirmation.
            (Target::Slot(slot), ways) if ways.len() > 1 || ways == [[Step::Liquidate(slot)]] => {
                self.picking = (picked != Some(slot)).then_some(slot);
            }
            (Target::Action(action), ways) if !sight.draft.is_empty() => {
                let is_own = sight.draft[0] == Step::Action(action);
                if is_own || !ways.is_empty() {
                    self.selection.industry = None;
                    cx.revise((!is_own).then_some(Step::Action(action)));
                }
            }
            (_, [way]) => cx.play_all(with_idle_choice(sight, way, cx.marked())),
            _ if self.offers.is_refused(target) => {}
            (Target::Card(card, copy), _) => {
                self.selection.card = (before.card != Some((card, copy))).then_some((card, copy));
            }
            (Target::Mat(industry), _) if self.offers.can_build(industry) => {
                self.selection.industry = (before.industry != Some(industry)).then_some(industry);
            }
            _ => {}
        }
        self.stale |= self.selection != before;
    }
}

/// The map over the tray, with the column beside both.
fn for_mouse(
    ui: &mut Ui,
    board: &mut widgets::Board,
    frame: &mut TableFrame<'_>,
    cx: &Context<'_, Brass>,
) {
    let area = ui.max_rect().shrink(GAP);
    let width = (area.width() * 0.23).clamp(262.0, 330.0);
    let side = area.with_min_x(area.right() - width);
    let main = area.with_max_x(side.left() - GAP);
    let (chart, tray) = main.split_top_bottom_at_y(ui.max_rect().bottom() - TRAY);
    widgets::region(ui, tray, |ui| tray::show(ui, frame));
    widgets::region(ui, chart, |ui| map::show(ui, board, frame));
    widgets::region(ui, side, |ui| column::show(ui, frame, cx));
    frame.sheet.take_if(|sheet| matches!(sheet, Sheet::Supplies | Sheet::Views));
    sheets::show(ui, chart, frame);
}

impl Table<Brass> for BrassTable {
    fn refresh(&mut self, sight: &Sight<Brass>, fresh: &[Told<Event>]) {
        if std::mem::replace(&mut self.moment, (sight.moves, sight.viewer)) != self.moment {
            (self.selection, self.offers) = Default::default();
        }
        self.selection.keep_what_fits(sight);
        (self.picking, self.preview, self.stale) = (None, None, true);
        self.news = sight
            .fresh_news()
            .filter_map(|told| Target::changed_by(&told.event).zip(told.mover))
            .collect();
        self.sheet
            .take_if(|sheet| matches!(*sheet, Sheet::Score(era) | Sheet::Scored(era) if !sheets::is_scored(sight, era)));
        for told in fresh {
            if let Event::EraEnded(era) = told.event {
                self.sheet = Some(Sheet::Score(era));
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, sight: &Sight<Brass>, cx: &mut Context<'_, Brass>) {
        if std::mem::take(&mut self.stale) || self.offers.is_live() != cx.is_live() {
            self.offers.renew(sight, cx.before_draft(), self.selection, cx.is_live());
        }
        let previewed = self.hovered.map_or(&[][..], |target| self.offers.previewed(target));
        self.preview.take_if(|preview| preview.previewed != previewed);
        let preview = self.preview.get_or_insert_with(|| Preview::new(sight, previewed));

        let open = self.sheet;
        let mut frame = TableFrame {
            sight,
            start: cx.before_draft(),
            board: &sight.view.board,
            screen: Screen::of(ui.ctx()),
            theme: cx.theme(),
            offers: &self.offers,
            selection: self.selection,
            preview,
            marked: cx.marked().strip_prefix(&sight.draft[..]).unwrap_or(cx.marked()),
            news: &self.news,
            playing: FrameNotes::with(ui.ctx(), |notes| notes.playing.clone()),
            focus: self.hovered,
            picking: self.picking,
            overlays: &mut self.overlays,
            origin: &mut self.origin,
            sheet: &mut self.sheet,
            hovered: None,
            clicked: None,
        };
        if frame.screen.finger_sized {
            fingers::show(ui, &mut self.board, &mut frame, cx);
        } else {
            for_mouse(ui, &mut self.board, &mut frame, cx);
        }

        let (hovered, clicked) = (frame.hovered, frame.clicked);
        if let Some(target) = clicked.filter(|_| cx.is_live()) {
            self.click(target, sight, cx);
        }
        if std::mem::replace(&mut self.hovered, hovered) != hovered
            || clicked.is_some()
            || open != self.sheet
        {
            ui.ctx().request_repaint();
        }
    }

    fn cues(&self, _sight: &Sight<Brass>, events: &[Event]) -> Vec<Cue> {
        cues::of(events)
    }

    fn suits_fingers(&self) -> bool {
        true
    }

    fn shows_sheet(&self) -> bool {
        matches!(self.sheet, Some(Sheet::Score(_) | Sheet::Scored(_)))
    }

    fn can_step_back(&self) -> bool {
        self.sheet.is_some()
            || self.picking.is_some()
            || self.origin.is_some()
            || self.selection.industry.is_some()
            || (self.selection.card.is_some() && self.offers.is_opening())
    }

    fn step_back(&mut self) {
        let closed = self.sheet.take().is_some()
            || self.picking.take().is_some()
            || self.origin.take().is_some()
            || self.selection.industry.take().is_some();
        if !closed {
            self.selection.card = None;
        }
        self.stale = true;
    }

    /// Spending a card commits the action, so it always waits for a click.
    fn takes_unasked(&self, step: Step) -> bool {
        !matches!(step, Step::Card(_) | Step::Liquidate(_))
    }

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("B, N, S, D", marked!("Build, Network, Sell, Develop")),
            ("L, C, P", marked!("Loan, Scout, Pass")),
            (marked!("1 to 8"), marked!("Pick or spend a card")),
            ("Enter", marked!("Confirm, end the turn, or close a sheet")),
            ("W", marked!("My network")),
            ("K", marked!("What is connected to a place")),
            ("V", marked!("The score if the era ended now")),
            ("M", marked!("My mat")),
            ("A", marked!("All mats, and the income track")),
            ("X", marked!("The discards")),
        ]
    }

    fn picture(painter: &Painter, rect: Rect) -> bool {
        art::scenes::launcher(painter, rect);
        true
    }

    fn icon(painter: &Painter, rect: Rect, name: &str) -> bool {
        let pen = Pen::new(painter, rect);
        // Vehicles overhang their box, which running text has no room for.
        let narrow = pen.part((10.0, 10.0), (90.0, 90.0));
        let industry = Industry::ALL.into_iter().find(|industry| industry.id() == name);
        let action = Action::ALL.into_iter().find(|action| action.id() == name);
        match (industry, action, name) {
            (Some(industry), ..) => icons::industry(&pen, industry),
            (_, Some(Action::Network), _) => icons::action(&narrow, Action::Network, Era::Canal),
            (_, Some(action), _) => icons::action(&pen, action, Era::Canal),
            (.., "rail") => icons::action(&narrow, Action::Network, Era::Rail),
            (.., "coal-cube") => {
                tokens::resource(&pen.part((15.0, 15.0), (85.0, 85.0)), Resource::Coal)
            }
            (.., "iron-cube") => {
                tokens::resource(&pen.part((15.0, 15.0), (85.0, 85.0)), Resource::Iron)
            }
            (.., "barrel") => tokens::resource(&pen, Resource::Beer),
            (.., "vp") => tokens::points(&pen, ""),
            (.., "income") => tokens::income(&pen, "£"),
            (.., "link-icon") => tokens::link_icon(&pen),
            (.., "lightbulb") => tokens::lightbulb(&pen),
            _ => return false,
        }
        true
    }
}
