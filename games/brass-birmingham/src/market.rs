//! The coal and iron markets (B6.9 to B6.11).

/// A market. Its filled spaces are always the dearest, so two counts describe it (B6.11).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Market {
    spaces: u8,
    pub(crate) cubes: u8,
}

impl Market {
    /// As set up (B2.4).
    pub(crate) const COAL: Self = Self { spaces: 14, cubes: 13 };
    pub(crate) const IRON: Self = Self { spaces: 10, cubes: 8 };

    /// How many spaces it has: two at each price from £1 up.
    pub fn spaces(self) -> u8 {
        self.spaces
    }

    /// How many of them are filled.
    pub fn cubes(self) -> u8 {
        self.cubes
    }

    /// The price of the next cube. An empty market asks £1 more than its dearest space (B6.10).
    pub fn price(self) -> u16 {
        u16::from((self.spaces - self.cubes) / 2 + 1)
    }

    /// The price of that many cubes, bought one at a time.
    #[inline]
    pub fn cost(mut self, cubes: u8) -> u16 {
        (0..cubes).map(|_| self.buy()).sum()
    }

    /// Takes a cube and gives its price.
    #[inline]
    pub(crate) fn buy(&mut self) -> u16 {
        let price = self.price();
        self.cubes = self.cubes.saturating_sub(1);
        price
    }

    /// Fills the dearest empty spaces with up to that many cubes (B8.9): how many moved, and for how much.
    pub(crate) fn supply(&mut self, cubes: u8) -> (u8, u16) {
        let moved = cubes.min(self.spaces - self.cubes);
        self.cubes += moved;
        (moved, self.cost(moved))
    }
}
