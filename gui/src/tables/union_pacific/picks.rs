//! What the player has clicked of an action that is not yet complete.
//!
//! It goes to the game only once it is whole, so any part of it can be changed with a click.

use parlour_framework::Sight;
use union_pacific::{Draft, Refusal, Share, Step, UnionPacific};

#[derive(Default)]
pub(super) struct Picks {
    steps: Vec<Step>,
    /// The sight after `steps`, unless there are none.
    after: Option<Sight<UnionPacific>>,
    /// An opening share that is picked but not yet sealed.
    pub opening: Option<Share>,
}

/// What a click on something would do.
pub(super) enum Offer {
    Legal,
    /// It is picked, and would be put back.
    Picked,
    /// It would begin another action in place of the picks.
    Instead,
    Refused(Refusal),
}

impl Picks {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.opening.is_none()
    }

    /// The sight as if the picks had been played.
    pub fn sight<'a>(&'a self, sight: &'a Sight<UnionPacific>) -> &'a Sight<UnionPacific> {
        self.after.as_ref().unwrap_or(sight)
    }

    pub fn offer(&self, sight: &Sight<UnionPacific>, step: Step) -> Offer {
        match self.sight(sight).check(step) {
            Ok(()) => Offer::Legal,
            Err(_) if self.steps.contains(&step) => Offer::Picked,
            Err(Refusal::OneAction) if !self.steps.is_empty() => {
                sight.check(step).map_or_else(Offer::Refused, |()| Offer::Instead)
            }
            Err(refusal) => Offer::Refused(refusal),
        }
    }

    /// Takes a click. Returns the steps to play, if it completes something.
    pub fn choose(&mut self, sight: &Sight<UnionPacific>, step: Step) -> Vec<Step> {
        match (self.offer(sight, step), step) {
            (Offer::Refused(_), _) => return Vec::new(),
            (_, Step::Open(share)) => {
                self.opening = Some(share);
                return Vec::new();
            }
            (Offer::Legal, _) => self.steps.push(step),
            (Offer::Instead, _) => self.steps = vec![step],
            (Offer::Picked, _) => {
                match step {
                    Step::Invest(_) => self.steps.retain(|&picked| picked != step),
                    // The other half of a build may have been taken unasked.
                    _ => self.steps.truncate(usize::from(self.steps[0] != step)),
                }
                self.look(sight);
                return Vec::new();
            }
        }
        loop {
            self.look(sight);
            let after = self.sight(sight);
            match after.steps[..] {
                _ if after.view.draft() == Draft::Empty => return std::mem::take(self).steps,
                [only] => self.steps.push(only),
                _ => return Vec::new(),
            }
        }
    }

    fn look(&mut self, sight: &Sight<UnionPacific>) {
        self.after = sight.after(&self.steps).ok().filter(|_| !self.steps.is_empty());
    }
}
