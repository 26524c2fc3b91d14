//! What the table shows, whichever of the two games it is.

use hearts::house::HouseHearts;
use hearts::{Event, Hearts, HouseRules, JACK, Refusal, Step, View};
use parlour_framework::cards::Cards;
use parlour_framework::{Game, Seat, Sight, Told};

/// Hearts, with or without house rules.
pub(crate) trait Variant: Game<Step = Step, Event = Event, Refusal = Refusal> {
    fn parts(view: &Self::View) -> (&View, HouseRules);
}

impl Variant for Hearts {
    fn parts(view: &View) -> (&View, HouseRules) {
        (view, HouseRules::default())
    }
}

impl Variant for HouseHearts {
    fn parts(view: &Self::View) -> (&View, HouseRules) {
        (&view.plain, view.house)
    }
}

pub struct Scene<'a> {
    pub view: &'a View,
    pub house: HouseRules,
    pub names: &'a [String],
    pub viewer: Option<Seat>,
    pub to_move: Option<Seat>,
    pub events: &'a [Told<Event>],
}

impl<'a> Scene<'a> {
    pub fn of<G: Variant>(sight: &'a Sight<G>) -> Self {
        let (view, house) = G::parts(&sight.view);
        let (viewer, to_move) = (sight.viewer, sight.to_move);
        Self { view, house, names: &sight.names, viewer, to_move, events: &sight.events }
    }

    /// Whether every card that scores has been taken, so that the rest of the deal changes nothing.
    pub fn is_settled(&self) -> bool {
        let taken = self.view.table.taken.into_iter().fold(Cards::EMPTY, |all, cards| all | cards);
        hearts::points(taken) == 26 && (taken.contains(JACK) || !self.house.jack_of_diamonds)
    }

    /// Who passed the viewer cards, until the viewer has played one.
    pub fn giver(&self) -> Option<Seat> {
        let is_fresh = !self.view.received.is_empty() && self.view.hand.len() == 13;
        Seat::each(4).find(|&seat| is_fresh && Some(self.view.table.receiver(seat)) == self.viewer)
    }
}
