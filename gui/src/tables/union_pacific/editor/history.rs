//! Undo and redo, by whole copies. A drag or a typed name is one change.

use std::collections::VecDeque;

const LONGEST: usize = 1000;

pub struct History<T> {
    past: VecDeque<T>,
    /// How things stood when the last change ended.
    present: T,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    /// Ends the change that has led to `now`, if there is one.
    pub fn settle(&mut self, now: &T) {
        if *now != self.present {
            if self.past.len() == LONGEST {
                self.past.pop_front();
            }
            self.past.push_back(std::mem::replace(&mut self.present, now.clone()));
            self.future.clear();
        }
    }

    pub fn can_undo(&self, now: &T) -> bool {
        !self.past.is_empty() || *now != self.present
    }

    pub fn can_redo(&self, now: &T) -> bool {
        !self.future.is_empty() && *now == self.present
    }

    pub fn undo(&mut self, now: &mut T) {
        self.settle(now);
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
            now.clone_from(&self.present);
        }
    }

    pub fn redo(&mut self, now: &mut T) {
        self.settle(now);
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, later));
            now.clone_from(&self.present);
        }
    }
}
