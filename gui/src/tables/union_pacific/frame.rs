//! What every part of the table is given for one frame, and how it answers.

use std::cell::Cell;

use egui::Response;
use parlour_framework::Sight;
use union_pacific::{Company, Draft, Phase, Section, Step, TrackCard, UnionPacific, View};

use super::forecast::Forecast;
use super::holder::Holder;
use super::news::News;
use super::offers::{Offer, Offers};
use crate::widgets::{Reason, Screen, Spot, Theme};

/// What the pointer rests on. The map shows a company or a type of track alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Company(Company),
    Card(TrackCard),
    Section(Section),
}

/// Which sheet is meant.
#[derive(Clone, Copy)]
pub(super) enum SheetName {
    Dividend(u8),
    Accounts,
}

/// What the player did in a frame.
#[derive(Default)]
pub(super) struct Input {
    /// A step, and how many times over.
    pub clicked: Cell<Option<(Step, usize)>>,
    /// Which of the track cards was clicked, from the left.
    pub card_place: Cell<Option<usize>>,
    pub focus: Cell<Option<Focus>>,
    /// Whether the step came from a button that names it.
    pub by_button: Cell<bool>,
    /// Whether the step that is held was confirmed.
    pub sealed: Cell<bool>,
    /// A sheet that is wanted again.
    pub sheet: Cell<Option<SheetName>>,
}

pub(super) struct TableFrame<'a> {
    pub sight: &'a Sight<UnionPacific>,
    pub offers: Offers<'a>,
    pub view: &'a View,
    pub names: &'a [String],
    pub news: &'a News,
    pub forecast: Forecast,
    pub theme: &'static Theme,
    pub live: bool,
    /// Whether others are looking on, so that the viewer's hand and money must be covered.
    pub overlooked: bool,
    pub marked: &'a [Step],
    pub focus: Option<Focus>,
    /// Where in the hand the track card is that is meant to pay.
    pub card_place: Option<usize>,
    /// The size of the furniture: 1 in a window of 1280 by 720.
    pub unit: f32,
    pub screen: Screen,
    pub input: Input,
}

impl TableFrame<'_> {
    /// Lights the spot for what a click would do, or gives it the rules' reason against.
    pub fn offer(&self, spot: Spot, step: Step) -> Spot {
        let spot = spot.marked(self.marks(step));
        if !self.live {
            return spot;
        }
        match self.offers.offer(step) {
            Offer::Legal => spot.selected(self.offers.held == Some(step)).legal(true),
            Offer::Picked => spot.selected(true),
            Offer::Instead => spot,
            Offer::Refused(reason) => spot.because(reason),
        }
    }

    pub fn refusal(&self, step: Step) -> Option<Reason> {
        match self.offers.offer(step) {
            Offer::Refused(reason) if self.live => Some(reason),
            _ => None,
        }
    }

    pub fn allows(&self, step: Step) -> bool {
        self.live && self.sight.steps.contains(&step)
    }

    pub fn marks(&self, step: Step) -> bool {
        let is_built = self.view.phase() == Phase::Take;
        self.marked.contains(&step)
            && !(is_built && matches!(step, Step::Company(_) | Step::Section(_)))
    }

    pub fn choose(&self, step: Step) {
        self.input.clicked.set(Some((step, 1)));
    }

    pub fn on_click(&self, response: &Response, step: Step) {
        if response.clicked() {
            self.choose(step);
        }
    }

    pub fn on_hover(&self, response: &Response, focus: Focus) {
        if response.hovered() || response.has_focus() {
            self.input.focus.set(Some(focus));
        }
    }

    /// The train to show where it is about to go: the player's own choice, or else a marked move's.
    pub fn planned_train(&self) -> Option<(Company, Section)> {
        match (self.view.draft(), self.focus) {
            (Draft::Build(company, section), _) => Some((company, section)),
            (Draft::Company(company), Some(Focus::Section(section)))
                if self.live
                    && matches!(self.offers.offer(Step::Section(section)), Offer::Legal) =>
            {
                Some((company, section))
            }
            _ => match *self.marked {
                [Step::Company(company), Step::Section(section), ..] => Some((company, section))
                    .filter(|_| !self.view.network(company).contains(section)),
                _ => None,
            },
        }
    }

    /// The holder's money, if it may be on screen (U9.6).
    pub fn money(&self, holder: Holder) -> Option<u16> {
        let Holder::Player(seat) = holder else { return self.view.imaginary_money() };
        let is_open = self.view.seats().all(|seat| self.view.money(seat).is_some());
        self.view.money(seat).filter(|_| is_open || !self.overlooked)
    }
}
