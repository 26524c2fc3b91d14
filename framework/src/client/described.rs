//! A game's layout with the rules' answer for each of its steps.

use super::draft::Draft;
use crate::layout::Layout;
use crate::{Game, Sight};

/// What a described table shows.
pub struct Described {
    /// The things, each tied one with what a click on it would do.
    pub layout: Layout<Tie>,
    /// The legal steps that nothing is tied to.
    pub buttons: Vec<Tie>,
    /// The step that would bind, and waits to be confirmed.
    pub held: Option<Tie>,
}

/// A step, for a table that does not know the game's types.
#[derive(Clone, Debug, PartialEq)]
pub struct Tie {
    /// What to [click](super::AnyClient::click).
    pub index: usize,
    /// What that would do.
    pub offer: Offer,
    /// Whether it is a step of the marked move.
    pub marked: bool,
}

/// What a click on a step would do.
#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// Nothing, since the viewer is not to act.
    Idle,
    /// Take the step, which has this label.
    Legal(String),
    /// Put it back, since it is in the draft.
    Drafted,
    /// Begin the move again with it.
    Instead,
    /// Nothing, for this reason and by this rule.
    Refused(String, Option<&'static str>),
}

pub(super) fn offer<G: Game>(draft: &Draft<G>, step: G::Step) -> Offer {
    let sight = draft.sight();
    match sight.check(step) {
        Ok(()) => Offer::Legal(G::label(&sight.view, step)),
        Err(_) if sight.draft.contains(&step) => Offer::Drafted,
        Err(_) if sight.draft.len() == 1 && draft.move_start().check(step).is_ok() => {
            Offer::Instead
        }
        Err(refusal) => Offer::Refused(refusal.to_string(), G::rule(&refusal)),
    }
}

/// The steps that the sight's layout ties things to, and then the other legal ones.
pub(super) fn steps<G: Game>(sight: &Sight<G>) -> Vec<G::Step> {
    let mut steps = G::layout(&sight.view, &sight.names).map(Layout::steps).unwrap_or_default();
    let tied: std::collections::HashSet<G::Step> = steps.iter().copied().collect();
    steps.extend(sight.steps.iter().filter(|step| !tied.contains(step)));
    steps
}

/// `acting` is the viewer's draft, if they may act on the sight.
pub(super) fn describe<G: Game>(
    sight: &Sight<G>,
    acting: Option<&Draft<G>>,
    marked: &[G::Step],
) -> Option<Described> {
    let layout = G::layout(&sight.view, &sight.names)?;
    let steps = steps(sight);
    let tie = |index: usize| Tie {
        index,
        offer: acting.map_or(Offer::Idle, |draft| offer(draft, steps[index])),
        marked: marked.contains(&steps[index]),
    };
    let held = steps.iter().position(|&step| acting.and_then(Draft::held) == Some(step)).map(tie);
    let mut ties = (0..steps.len()).map(tie);
    let idle = || Tie { index: usize::MAX, offer: Offer::Idle, marked: false };
    let layout = layout.map(|_| ties.next().unwrap_or_else(idle));
    Some(Described { layout, buttons: ties.collect(), held })
}
