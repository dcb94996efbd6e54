use super::{Colour, Position, SquareSet};

/// a1, h8, h1 and a8: the order in which corners are given.
const CORNERS: [u64; 4] = [1, 1 << 63, 1 << 7, 1 << 56];

/// The board before the first move: the crossed centre, and any corners that one side was given.
///
/// ```
/// # use palat_do::rules::{Colour, Game, Start};
/// let game = Game::from_start(Start::with_corners(Colour::Safed, 2).unwrap());
/// assert!(game.board().starts_with("s.......") && game.board().ends_with(".......s"));
/// assert_eq!(game.to_string().parse(), Ok(game));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start(Option<(Colour, u8)>);

impl Start {
    pub const USUAL: Self = Self(None);
    pub const MOST_CORNERS: u8 = CORNERS.len() as u8;

    /// `None` for more corners than a board has.
    pub fn with_corners(colour: Colour, count: u8) -> Option<Self> {
        (count <= Self::MOST_CORNERS).then_some(Self((count > 0).then_some((colour, count))))
    }

    /// Who was given corners, and how many.
    pub fn corners(self) -> Option<(Colour, u8)> {
        self.0
    }

    /// With Kaala to move.
    pub fn position(self) -> Position {
        let given = |colour| match self.0 {
            Some((to, count)) if to == colour => SquareSet(CORNERS[..count.into()].iter().sum()),
            _ => SquareSet::EMPTY,
        };
        Position {
            mover: Position::START.mover | given(Colour::Kaala),
            opponent: Position::START.opponent | given(Colour::Safed),
        }
    }

    /// What goes before a game's moves in text: `k2-` for two corners to Kaala, or nothing.
    pub fn prefix(self) -> String {
        match self.0 {
            Some((Colour::Kaala, count)) => format!("k{count}-"),
            Some((Colour::Safed, count)) => format!("s{count}-"),
            None => String::new(),
        }
    }

    /// Takes a [`prefix`](Self::prefix) off the front of a text.
    pub fn split_prefix(text: &str) -> (Self, &str) {
        match *text.as_bytes() {
            [side @ (b'k' | b's'), count @ b'1'..=b'4', b'-', ..] => {
                let colour = if side == b'k' { Colour::Kaala } else { Colour::Safed };
                (Self(Some((colour, count - b'0'))), &text[3..])
            }
            _ => (Self::USUAL, text),
        }
    }
}
