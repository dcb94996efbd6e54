use std::ops::{BitAnd, BitOr, Not};

use serde::{Serialize, Serializer};

use super::Square;

/// A set of squares, one bit each. It iterates from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub u64);

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);

    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares outside the set that touch it, diagonals included.
    pub const fn neighbours(self) -> Self {
        const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
        const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let wide = self.0 | (self.0 << 1) & NOT_A | (self.0 >> 1) & NOT_H;
        Self((wide | wide << 8 | wide >> 8) & !self.0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let first = Square::new(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A set is written as a list of names, since JavaScript numbers cannot hold 64 bits.
impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}
