//! A layout in words, for screen readers, the generic table and outside bots.

use super::{Arrangement, Face, Group, Layout, Thing};
use crate::language::listed;
use crate::{Names, Panel, tr, trc};

fn detailed(name: &str, detail: &str) -> String {
    tr!("{name}: {detail}", name, detail)
}

impl<S> Thing<S> {
    /// Its name, with its figure and with what lies on it.
    pub fn words(&self) -> String {
        match (&self.face, &self.held[..]) {
            (Face::Counter(figure), _) => detailed(&self.name, figure),
            (_, []) => self.name.clone(),
            (_, held) => detailed(&self.name, &listed(held.iter().map(Self::words))),
        }
    }
}

impl<S> Group<S> {
    fn lines(&self) -> Vec<String> {
        let words = self.things.iter().map(Thing::words);
        match self.arrangement {
            Arrangement::Pile(count) => std::iter::once(trc!("pile", "Count: {count}", count))
                .chain(words.map(|top| trc!("pile", "Top: {top}", top)))
                .collect(),
            Arrangement::Row | Arrangement::Hand | Arrangement::Fan => words.collect(),
            // A board's bare spaces go without saying.
            _ => self
                .things
                .iter()
                .filter(|space| !space.held.is_empty())
                .map(Thing::words)
                .collect(),
        }
    }
}

impl<S> Layout<S> {
    /// What [`Game::describe`](crate::Game::describe) gives by default: a panel for each group.
    pub(crate) fn panels(&self, names: &Names) -> Vec<Panel> {
        let mut panels = Vec::new();
        for (seat, group) in &self.groups {
            let title = match (seat.and_then(|seat| names.get(seat.index())), group.title.as_str())
            {
                (Some(name), "") => name.clone(),
                (Some(name), title) => detailed(name, title),
                (None, "") => trc!("layout", "The table").to_owned(),
                (None, title) => title.to_owned(),
            };
            panels.push(Panel::new(title, group.lines()));
        }
        if !self.notes.is_empty() {
            let notes = self
                .notes
                .iter()
                .filter_map(|(seat, note)| Some(detailed(names.get(seat.index())?, note)));
            panels.push(Panel::new(tr!("Players"), notes));
        }
        panels
    }
}
