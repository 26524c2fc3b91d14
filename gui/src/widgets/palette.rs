//! Which seat has which colour.

use std::cell::Cell;

use parlour_framework::{Seat, marked};

/// The colours, in the order of the seats that have them unless others are chosen.
pub(crate) const COLOURS: [&str; 8] = [
    marked!("red"),
    marked!("blue"),
    marked!("yellow"),
    marked!("purple"),
    marked!("green"),
    marked!("pink"),
    marked!("turquoise"),
    marked!("grey"),
];

thread_local! {
    /// It is not in egui's memory because [`seat_colour`](super::seat_colour) is given no context.
    static IN_USE: Cell<Palette> = const { Cell::new(Palette::USUAL) };
}

/// Each seat's place in [`COLOURS`]. No two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Palette([usize; 8]);

impl Palette {
    pub const USUAL: Self = Self([0, 1, 2, 3, 4, 5, 6, 7]);

    /// With these colours for the first seats. A word that is no colour changes nothing.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let seats = Seat::each(COLOURS.len()).zip(names);
        seats.fold(Self::USUAL, |palette, (seat, name)| palette.with(seat, name))
    }

    /// With that colour for `seat`. Whoever had it gets the seat's old one.
    pub fn with(mut self, seat: Seat, name: &str) -> Self {
        let is_named = |&colour: &usize| COLOURS[colour].eq_ignore_ascii_case(name.trim());
        if let Some(holder) = self.0.iter().position(is_named) {
            self.0.swap(holder, seat.index() % COLOURS.len());
        }
        self
    }

    pub fn place(self, seat: Seat) -> usize {
        self.0[seat.index() % COLOURS.len()]
    }

    pub fn name(self, seat: Seat) -> &'static str {
        COLOURS[self.place(seat)]
    }

    pub fn in_use() -> Self {
        IN_USE.get()
    }

    pub fn take_up(self) {
        IN_USE.set(self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_seats_share_a_colour() {
        let names = |palette: Palette| Seat::each(3).map(|at| palette.name(at)).collect::<Vec<_>>();
        assert_eq!(names(Palette::named(["Yellow "])), ["yellow", "blue", "red"]);
        assert_eq!(names(Palette::named(["grey", "mauve", "red"])), ["grey", "blue", "red"]);
        assert_eq!(names(Palette::named(["pink", "pink"])), ["blue", "pink", "yellow"]);
    }
}
