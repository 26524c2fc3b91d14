//! What every part of the table is given for one frame, and how it answers.

use std::cell::{Cell, RefCell};

use egui::Response;
use parlour_framework::{Seat, Sight};
use union_pacific::{Company, Draft, Phase, Refusal, Section, Step, Track, UnionPacific, View};

use super::news::News;
use super::outlook::Outlook;
use super::picks::{Offer, Picks};
use crate::widgets::{Spot, Theme};

/// What the pointer rests on. The map shows a company or a type of track alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Company(Company),
    Track(Track),
    Section(Section),
}

/// What the player did in a frame.
#[derive(Default)]
pub(super) struct Answers {
    pub clicked: RefCell<Vec<Step>>,
    pub focus: Cell<Option<Focus>>,
    /// Whether the opening pick was confirmed.
    pub sealed: Cell<bool>,
    /// The number of a dividend whose sheet is wanted again.
    pub sheet: Cell<Option<u8>>,
}

pub(super) struct Scene<'a> {
    /// The game as it stands.
    pub sight: &'a Sight<UnionPacific>,
    pub picks: &'a Picks,
    /// The view with the picks made.
    pub view: &'a View,
    pub names: &'a [String],
    pub news: &'a News,
    pub outlook: Outlook,
    pub theme: &'static Theme,
    pub live: bool,
    /// Whether others are looking on, so that the viewer's hand and money must be covered.
    pub overlooked: bool,
    pub marked: &'a [Step],
    pub focus: Option<Focus>,
    /// The size of the furniture: 1 in a window of 1280 by 720.
    pub unit: f32,
    pub answers: Answers,
}

impl Scene<'_> {
    /// Lights the spot for what a click would do, or gives it the rules' reason against.
    pub fn offer(&self, spot: Spot, step: Step) -> Spot {
        let spot = spot.marked(self.marks(step));
        if !self.live {
            return spot;
        }
        match self.picks.offer(self.sight, step) {
            Offer::Legal => spot.legal(true),
            Offer::Picked => spot.selected(true),
            Offer::Instead => spot,
            Offer::Refused(_) if self.is_drafted(step) => spot.selected(true),
            Offer::Refused(reason) => spot.refused(reason),
        }
    }

    /// Whether the step is part of the build in hand, though it was taken unasked.
    fn is_drafted(&self, step: Step) -> bool {
        let Draft::Build(company, section) = self.view.draft() else { return false };
        step == Step::Company(company) || step == Step::Section(section)
    }

    pub fn refusal(&self, step: Step) -> Option<Refusal> {
        match self.picks.offer(self.sight, step) {
            Offer::Refused(reason) if self.live => Some(reason),
            _ => None,
        }
    }

    pub fn allows(&self, step: Step) -> bool {
        self.live && self.picks.sight(self.sight).steps.contains(&step)
    }

    pub fn marks(&self, step: Step) -> bool {
        let is_built = self.view.phase() == Phase::Take;
        self.marked.contains(&step)
            && !(is_built && matches!(step, Step::Company(_) | Step::Section(_)))
    }

    pub fn choose(&self, step: Step) {
        self.answers.clicked.borrow_mut().push(step);
    }

    pub fn on_click(&self, response: &Response, step: Step) {
        if response.clicked() {
            self.choose(step);
        }
    }

    pub fn on_hover(&self, response: &Response, focus: Focus) {
        if response.hovered() || response.has_focus() {
            self.answers.focus.set(Some(focus));
        }
    }

    /// The train to show where it is about to go: the player's own choice, or else a marked move's.
    pub fn planned_train(&self) -> Option<(Company, Section)> {
        match (self.view.draft(), self.focus) {
            (Draft::Build(company, section), _) => Some((company, section)),
            (Draft::Company(company), Some(Focus::Section(section)))
                if self.allows(Step::Section(section)) =>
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

    /// The seat's money, if it may be on screen (U9.6).
    pub fn money(&self, seat: Seat) -> Option<u16> {
        let is_open = self.view.seats().all(|seat| self.view.money(seat).is_some());
        self.view.money(seat).filter(|_| is_open || !self.overlooked)
    }
}
