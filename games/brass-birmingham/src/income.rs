//! The income track (B5.1).

/// An income marker. Gains are counted in spaces, and loans in levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Income(u8);

impl Income {
    pub(crate) const START: Self = Self(10);
    const LAST_SPACE: u8 = 99;
    const LOWEST_LEVEL: i16 = -10;
    const LEVELS_A_LOAN: i16 = 3;

    /// The marker on that space, or on the last (B5.2).
    pub fn at(space: u8) -> Self {
        Self(space.min(Self::LAST_SPACE))
    }

    /// The space, from 0 to 99.
    pub fn space(self) -> u8 {
        self.0
    }

    /// The pounds that it gives each round.
    pub fn level(self) -> i16 {
        let space = i16::from(self.0);
        match space {
            ..=10 => space - 10,
            11..=30 => (space - 9) / 2,
            31..=60 => (space + 2) / 3,
            61.. => (space + 23) / 4,
        }
    }

    /// The marker that many spaces on.
    pub fn advanced(self, spaces: u8) -> Self {
        Self::at(self.0.saturating_add(spaces))
    }

    /// The marker after a loan (B12.1), or `None` if it is too low for one (B12.2).
    pub fn after_loan(self) -> Option<Self> {
        let level = self.level() - Self::LEVELS_A_LOAN;
        let highest_space = match level {
            ..=0 => level + 10,
            1..=10 => 2 * level + 10,
            11..=20 => 3 * level,
            21.. => 4 * level - 20,
        };
        (level >= Self::LOWEST_LEVEL).then_some(Self(highest_space as u8))
    }
}
