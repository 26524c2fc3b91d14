//! Each screen's address, and which changes of screen Back undoes.

use crate::net::Link;
use crate::platform::browser::page;
use crate::shell::Place;

pub(super) struct History {
    root: String,
    place: Place,
    /// Whether the browser has just brought us here, so that any change only corrects its address.
    has_arrived: bool,
}

impl History {
    pub fn new() -> Self {
        Self { root: page::root(), place: Place::Launcher, has_arrived: true }
    }

    /// The place that an address stands for.
    pub fn arrive(&mut self, address: &str) -> Place {
        let within = address.strip_prefix(&self.root).unwrap_or_default();
        let route = within.split_once("#/").map_or("", |(_, route)| route);
        let is_link = within.starts_with("t/") || within.starts_with("me#");
        self.has_arrived = true;
        self.place = match route.split_once('/').unwrap_or((route, "")) {
            _ if is_link => Place::Link(address.to_owned()),
            ("new", game) => Place::SetUp(game.to_owned()),
            ("edit", game) => Place::Editor(game.to_owned()),
            ("game", "") => Place::Game(None),
            ("game", save) => Place::Game(Some(save.to_owned())),
            ("results", _) => Place::Results,
            ("online", "") => Place::Lobby,
            ("online", game) => Place::SetUpOnline(game.to_owned()),
            _ => Place::Launcher,
        };
        self.place.clone()
    }

    /// The address of the place that the window is at now, and whether it replaces the last.
    pub fn follow(&mut self, place: Place) -> (String, bool) {
        // An invitation stays in the address while the lobby asks for a name and calls the server.
        let is_entering = matches!((&self.place, &place), (Place::Link(link), Place::Lobby)
            if self.has_arrived && matches!(link.parse(), Ok(Link::Table { .. })));
        let is_passed = matches!(
            (&self.place, &place),
            (Place::SetUp(_) | Place::Game(None), Place::Game(_))
                | (Place::SetUpOnline(_), Place::Link(_))
        );
        let replaces = self.has_arrived || is_passed;
        if !is_entering {
            (self.place, self.has_arrived) = (place, false);
        }
        (self.address(), replaces)
    }

    fn address(&self) -> String {
        let root = &self.root;
        match &self.place {
            Place::Launcher => root.clone(),
            Place::SetUp(game) => format!("{root}#/new/{game}"),
            Place::Editor(game) => format!("{root}#/edit/{game}"),
            Place::Game(None) => format!("{root}#/game"),
            Place::Game(Some(save)) => format!("{root}#/game/{save}"),
            Place::Results => format!("{root}#/results"),
            Place::Lobby => format!("{root}#/online"),
            Place::SetUpOnline(game) => format!("{root}#/online/{game}"),
            Place::Link(link) => link.clone(),
        }
    }
}
