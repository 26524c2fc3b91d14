//! One frame of the table: what its parts are given, and what they report.

use brass_birmingham::{Action, Board, Brass, Era, Place, Slot, Stage, Step};
use egui::{Key, Response, Ui};
use parlour_framework::{Kind, Seat, Sight};

use super::offers::{Offers, Selection, Target};
use super::preview::Preview;
use crate::widgets::{self, Playing, Screen, Spot, Theme};

/// What the map shows on request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Network,
    Connections,
    Score,
}

/// What lies over the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Score(Era),
    /// In place of the map: the board as that era's end scored it.
    Scored(Era),
    /// All mats, and the income track.
    Overview,
    Mat(Seat),
    Discards,
    /// For fingers: the next tiles, the markets and the round.
    Supplies,
    /// For fingers: the overlays' switches.
    Views,
}

impl Sheet {
    pub fn toggle(self, open: &mut Option<Self>) {
        *open = (*open != Some(self)).then_some(self);
    }
}

pub struct TableFrame<'a> {
    pub sight: &'a Sight<Brass>,
    /// The sight before the unfinished move.
    pub start: &'a Sight<Brass>,
    pub board: &'a Board,
    pub screen: Screen,
    pub theme: &'static Theme,
    pub offers: &'a Offers,
    pub selection: Selection,
    pub preview: &'a Preview,
    /// The steps still to be taken of a hinted, reviewed or taught move.
    pub marked: &'a [Step],
    /// What others have just changed, and who did. The latest is the first.
    pub news: &'a [(Target, Seat)],
    pub playing: Playing,
    /// What the pointer or the keyboard was on in the last frame.
    pub focus: Option<Target>,
    pub picking: Option<Slot>,
    pub overlays: &'a mut Vec<Overlay>,
    pub origin: &'a mut Option<Place>,
    pub sheet: &'a mut Option<Sheet>,
    pub hovered: Option<Target>,
    pub clicked: Option<Target>,
}

impl TableFrame<'_> {
    /// Whose mat and network are "mine": the viewer's, or for an onlooker the mover's.
    pub fn me(&self) -> Seat {
        self.sight.viewer.unwrap_or(self.board.mover())
    }

    /// The spot for a target, lit, ringed or refused as it should be now.
    pub fn spot(&self, target: Target, label: impl Into<String>) -> Spot {
        let is_marked = |&step: &Step| {
            Target::of(step) == target
                || matches!((step, target), (Step::Build(built, _), Target::Mat(shown)) if built == shown)
        };
        let spot = Spot::new(label)
            .id(target.id())
            .selected(self.is_selected(target))
            .legal(self.is_lit(target))
            .marked(self.marked.iter().any(is_marked))
            .changed_by(self.changer(target).filter(|_| !matches!(target, Target::Route(_))));
        match self.offers.refusal(target) {
            Some(reason) if !self.is_selected(target) => spot.because(reason.clone()),
            _ => spot,
        }
    }

    /// Reports what the pointer or the keyboard did to a target's spot.
    pub fn note(&mut self, target: Target, response: &Response) {
        if response.hovered() || (response.has_focus() && self.hovered.is_none()) {
            self.hovered = Some(target);
        }
        if response.clicked() {
            self.clicked = Some(target);
        }
    }

    /// Who has just changed it. That would only distract during an action.
    pub fn changer(&self, target: Target) -> Option<Seat> {
        let found = self.news.iter().find(|(changed, _)| *changed == target);
        found.filter(|_| self.sight.draft.is_empty()).map(|&(_, seat)| seat)
    }

    /// Whether a slot is being asked for, by the action or by the card or tile that is picked.
    pub fn seeks_slot(&self) -> bool {
        let browsing = self.offers.is_opening() && self.selection == Selection::default();
        !browsing && Slot::all().any(|slot| self.is_lit(Target::Slot(slot)))
    }

    /// Whether it has a part in what is being decided.
    pub fn matters(&self, target: Target) -> bool {
        self.is_lit(target)
            || self.is_selected(target)
            || self.marked.iter().any(|&step| Target::of(step) == target)
    }

    fn is_selected(&self, target: Target) -> bool {
        match target {
            Target::Card(card, copy) => self.selection.card == Some((card, copy)),
            Target::Mat(industry) => self.selection.industry == Some(industry),
            Target::Slot(slot) if self.picking == Some(slot) => true,
            _ => {
                let is_subject =
                    |&step: &Step| !matches!(step, Step::Take(..)) && Target::of(step) == target;
                self.sight.draft.iter().any(is_subject) && self.offers.ways(target).is_empty()
            }
        }
    }

    /// Before an action is chosen most of the map is legal, so only that is lit which goes with
    /// what is picked or pointed at.
    pub fn is_lit(&self, target: Target) -> bool {
        let ways = self.offers.ways(target);
        match target {
            Target::Action(_) => false,
            Target::Way(..) => true,
            Target::Mat(industry) if self.board.stage() == Stage::Build => {
                self.offers.can_build(industry)
            }
            _ if !self.offers.is_opening() => !ways.is_empty(),
            _ => ways.iter().any(|way| match (self.focus, &way[..]) {
                (Some(Target::Action(action)), [first, ..]) => *first == Step::Action(action),
                (Some(Target::Card(card, _)), &[_, Step::Build(industry, slot)])
                    if self.selection.card.is_none() =>
                {
                    self.board.cards_for(industry, slot).contains(card)
                }
                (Some(Target::Mat(shown)), &[_, Step::Build(industry, _)])
                    if self.selection.industry.is_none() =>
                {
                    shown == industry
                }
                (_, [Step::Action(Action::Build), ..])
                    if self.selection != Selection::default() =>
                {
                    true
                }
                (focus, _) => focus == Some(target),
            }),
        }
    }
}

/// Whether Enter was pressed with no control in focus to take it.
pub fn is_entered(ui: &Ui) -> bool {
    widgets::pressed(ui, Key::Enter) && ui.memory(|memory| memory.focused().is_none())
}
