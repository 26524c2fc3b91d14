//! The steps of a turn that are not yet binding, with undo and redo. They are taken on the viewer's
//! own sight, so that no undo can show what the viewer may not know.

use std::sync::OnceLock;

use crate::matches::Checkpoint;
use crate::{Game, Progress, Sight};

/// A sight, and the steps that its viewer has drafted on it.
pub struct Draft<G: Game> {
    /// With the drafted steps taken.
    sight: Sight<G>,
    taken: Vec<Drafted<G>>,
    /// The drafted steps as they were before each choice, the latest last.
    earlier: Vec<Vec<G::Step>>,
    undone: Vec<Vec<G::Step>>,
    held: Option<G::Step>,
    move_start: OnceLock<Sight<G>>,
}

struct Drafted<G: Game> {
    before: Checkpoint<G>,
    step: G::Step,
    ends_move: bool,
}

impl<G: Game> Draft<G> {
    pub(super) fn new(sight: Sight<G>) -> Self {
        Self {
            sight,
            taken: Vec::new(),
            earlier: Vec::new(),
            undone: Vec::new(),
            held: None,
            move_start: OnceLock::new(),
        }
    }

    pub(super) fn rename(&mut self, names: Vec<String>) {
        self.sight.names = names;
        self.move_start.take();
    }

    /// The sight with the drafted steps taken.
    pub fn sight(&self) -> &Sight<G> {
        &self.sight
    }

    /// A step that would bind, and waits to be confirmed.
    pub fn held(&self) -> Option<G::Step> {
        self.held
    }

    /// The sight before the first step of the move that is being made.
    pub fn move_start(&self) -> &Sight<G> {
        let Some(first) = self.taken.get(self.complete()) else { return &self.sight };
        self.move_start.get_or_init(|| {
            let mut sight = self.sight.clone();
            sight.restore(first.before.clone());
            sight.look_again();
            sight
        })
    }

    pub(super) fn steps(&self) -> Vec<G::Step> {
        self.taken.iter().map(|drafted| drafted.step).collect()
    }

    /// How many of the drafted steps belong to complete moves.
    pub(super) fn complete(&self) -> usize {
        self.taken.iter().rposition(|drafted| drafted.ends_move).map_or(0, |last| last + 1)
    }

    /// How many events there are without those of the drafted steps.
    pub(super) fn settled_events(&self) -> usize {
        self.taken.first().map_or(self.sight.events.len(), |first| first.before.events())
    }

    /// Gives up those events, so that the next sight need not copy them.
    pub(super) fn take_settled_events(&mut self) -> Vec<crate::Told<G::Event>> {
        let settled = self.settled_events();
        let mut events = std::mem::take(&mut self.sight.events);
        events.truncate(settled);
        events
    }

    /// The step that would confirm the move, if that is all that is left of it.
    pub(super) fn confirmation(&self) -> Option<G::Step> {
        let last = self.sight.steps.last().copied().filter(|_| !self.sight.draft.is_empty());
        self.held.or(last.filter(|&step| G::is_confirmation(step)))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.held.is_some() || !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes one choice: keeps the first `keep` drafted steps and adds `steps`, then any that follow
    /// `unasked`. Stops before a step that binds, and gives its index. A refusal changes nothing.
    pub(super) fn choose(
        &mut self,
        keep: usize,
        steps: &[G::Step],
        unasked: &dyn Fn(G::Step) -> bool,
    ) -> Result<Option<usize>, G::Refusal> {
        let before = self.steps();
        self.rewind(keep);
        let binding = self.extend(steps).inspect_err(|_| self.set(&before))?;
        self.sight.look_again();
        while let (None, [only]) = (binding, &self.sight.steps[..]) {
            let (only, is_begun) = (*only, !steps.is_empty() && !self.sight.draft.is_empty());
            if !(is_begun && unasked(only) && matches!(self.extend(&[only]), Ok(None))) {
                break;
            }
            self.sight.look_again();
        }
        self.held = None;
        if self.steps() != before {
            self.earlier.push(before);
            self.undone.clear();
        }
        Ok(binding)
    }

    /// Keeps only the first `keep` drafted steps, as one choice.
    pub(super) fn drop_from(&mut self, keep: usize) {
        // No step is added, so none can be refused.
        let _ = self.choose(keep, &[], &|_| false);
    }

    /// The notation of the drafted moves, of which `binding` ends the last.
    pub(super) fn notation(&self, binding: G::Step) -> Vec<String> {
        let last = Drafted { before: self.sight.checkpoint(), step: binding, ends_move: true };
        let drafted: Vec<&Drafted<G>> = self.taken.iter().chain([&last]).collect();
        let write = |one_move: &[&Drafted<G>]| {
            let steps: Vec<G::Step> = one_move.iter().map(|drafted| drafted.step).collect();
            one_move[0].before.write_move(&steps)
        };
        drafted.split_inclusive(|drafted| drafted.ends_move).map(write).collect()
    }

    /// Takes a step that binds, before the server has answered it.
    pub(super) fn anticipate(&mut self, step: G::Step) {
        let before = self.sight.checkpoint();
        if self.sight.take(self.sight.actor(), step).is_ok() {
            self.taken.push(Drafted { before, step, ends_move: true });
            self.move_start.take();
            self.sight.look_again();
        }
    }

    /// Takes back an [anticipated](Self::anticipate) step, which followed that many.
    pub(super) fn withdraw(&mut self, drafted: usize) {
        self.rewind(drafted);
        self.sight.look_again();
    }

    /// Drafts the same steps on a newer sight of the same turn.
    pub(super) fn rebase(&mut self, sight: Sight<G>) {
        let steps = self.steps();
        self.sight = sight;
        self.taken.clear();
        self.move_start.take();
        self.set(&steps);
    }

    pub(super) fn hold(&mut self, step: G::Step) {
        self.held = Some(step);
    }

    /// Joins the last choice to the one before it.
    pub(super) fn join_choices(&mut self) {
        if self.earlier.len() > 1 {
            self.earlier.pop();
        }
    }

    pub(super) fn undo(&mut self) {
        if self.held.take().is_none()
            && let Some(steps) = self.earlier.pop()
        {
            self.undone.push(self.steps());
            self.set(&steps);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(steps) = self.undone.pop() {
            self.held = None;
            self.earlier.push(self.steps());
            self.set(&steps);
        }
    }

    fn set(&mut self, steps: &[G::Step]) {
        let same =
            self.taken.iter().zip(steps).take_while(|(own, step)| own.step == **step).count();
        self.rewind(same);
        // They were legal when they were first drafted. On a newer sight, those that still are stay.
        let _ = self.extend(&steps[same..]);
        self.sight.look_again();
    }

    fn rewind(&mut self, length: usize) {
        if length < self.complete() {
            self.move_start.take();
        }
        if let Some(first) = self.taken.drain(length.min(self.taken.len())..).next() {
            self.sight.restore(first.before);
        }
    }

    /// Takes steps up to the first that binds, and gives its index.
    fn extend(&mut self, steps: &[G::Step]) -> Result<Option<usize>, G::Refusal> {
        for (at, &step) in steps.iter().enumerate() {
            let before = self.sight.checkpoint();
            let effect = self.sight.take(self.sight.actor(), step)?;
            if effect.binds {
                self.sight.restore(before);
                return Ok(Some(at));
            }
            let ends_move = effect.progress == Progress::Moved;
            if ends_move {
                self.move_start.take();
            }
            self.taken.push(Drafted { before, step, ends_move });
        }
        Ok(None)
    }
}
