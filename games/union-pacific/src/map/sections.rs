//! Sets of sections as bit masks, wide enough for the largest map.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::Section;

const WORDS: usize = 4;

/// A set of a map's sections. It iterates in the order of the map's file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sections([u64; WORDS]);

impl Sections {
    /// The empty set.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Whether the section is in the set.
    #[inline]
    pub fn contains(&self, section: Section) -> bool {
        self.0[section.index() / 64] >> (section.index() % 64) & 1 != 0
    }

    /// Whether the sets share a section.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds the section, if it is not there yet.
    #[inline]
    pub fn insert(&mut self, section: Section) {
        self.0[section.index() / 64] |= 1 << (section.index() % 64);
    }

    /// Takes the section out, if it is there.
    #[inline]
    pub fn remove(&mut self, section: Section) {
        self.0[section.index() / 64] &= !(1 << (section.index() % 64));
    }

    /// How many sections the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The sections, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Section> + Clone {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(at + 1)?;
                at += 1;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Section((64 * at + bit) as u8))
        })
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }
}

impl BitOr for Sections {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for Sections {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Sections {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<Section> for Sections {
    fn from_iter<I: IntoIterator<Item = Section>>(sections: I) -> Self {
        let mut set = Self::EMPTY;
        sections.into_iter().for_each(|section| set.insert(section));
        set
    }
}

impl fmt::Debug for Sections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Section::index)).finish()
    }
}
