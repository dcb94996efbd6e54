use super::{ByColour, Colour, Position, Square, SquareSet};

/// a1, h8, h1 and a8: the order in which corners are given.
const CORNERS: [u64; 4] = [1, 1 << 63, 1 << 7, 1 << 56];

/// The board before the first move. Usually it is the crossed centre and any corners that one
/// side was given; a game from another program may begin anywhere.
///
/// ```
/// # use palat_do::rules::{Colour, Game, Start};
/// let game = Game::from_start(Start::with_corners(Colour::Safed, 2).unwrap());
/// assert!(game.board().starts_with("s.......") && game.board().ends_with(".......s"));
/// assert_eq!(game.to_string().parse(), Ok(game));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    gotis: ByColour<SquareSet>,
    mover: Colour,
}

impl Default for Start {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Start {
    pub const USUAL: Self = Self {
        gotis: ByColour { kaala: Position::START.mover, safed: Position::START.opponent },
        mover: Colour::Kaala,
    };
    pub const MOST_CORNERS: u8 = CORNERS.len() as u8;

    /// `None` for more corners than a board has.
    pub fn with_corners(colour: Colour, count: u8) -> Option<Self> {
        let mut start = Self::USUAL;
        start.gotis[colour].0 += CORNERS.get(..count.into())?.iter().sum::<u64>();
        Some(start)
    }

    /// Who was given corners, and how many, if that is all that is unusual.
    pub fn corners(self) -> Option<(Colour, u8)> {
        let given = |colour| (self.gotis[colour] & SquareSet::CORNERS).len() as u8;
        let colour = if given(Colour::Kaala) > 0 { Colour::Kaala } else { Colour::Safed };
        let count = given(colour);
        (count > 0 && Self::with_corners(colour, count) == Some(self)).then_some((colour, count))
    }

    /// Puts a goti on a square, or empties it.
    pub fn put(&mut self, square: Square, goti: Option<Colour>) {
        let only = SquareSet::of(square);
        for colour in Colour::BOTH {
            let others = self.gotis[colour] & !only;
            self.gotis[colour] = if goti == Some(colour) { others | only } else { others };
        }
    }

    pub fn with_mover(self, mover: Colour) -> Self {
        Self { mover, ..self }
    }

    /// Who moves first. A side that has no move has passed.
    pub fn mover(self) -> Colour {
        if self.seen_by(self.mover).legal().is_empty() { !self.mover } else { self.mover }
    }

    /// As the first to move sees it.
    pub fn position(self) -> Position {
        self.seen_by(self.mover())
    }

    fn seen_by(self, colour: Colour) -> Position {
        Position { mover: self.gotis[colour], opponent: self.gotis[!colour] }
    }

    /// What goes before a game's moves in text: nothing for the usual start, and `k2-` for two
    /// corners to Kaala. Any other is who moves, then each side's squares in 16 hex digits.
    pub fn prefix(self) -> String {
        let letter = |colour| if colour == Colour::Kaala { 'k' } else { 's' };
        let ByColour { kaala, safed } = self.gotis;
        match self.corners() {
            Some((colour, count)) => format!("{}{count}-", letter(colour)),
            None if self == Self::USUAL => String::new(),
            None => format!("{}{:016x}{:016x}-", letter(self.mover), kaala.0, safed.0),
        }
    }

    /// Takes a [`prefix`](Self::prefix) off the front of a text.
    pub fn split_prefix(text: &str) -> (Self, &str) {
        let read = |(prefix, rest)| Some((Self::from_prefix(prefix)?, rest));
        text.split_once('-').and_then(read).unwrap_or((Self::USUAL, text))
    }

    fn from_prefix(prefix: &str) -> Option<Self> {
        let colour = match prefix.get(..1)? {
            "k" => Colour::Kaala,
            "s" => Colour::Safed,
            _ => return None,
        };
        if let &[_, count @ b'1'..=b'4'] = prefix.as_bytes() {
            return Self::with_corners(colour, count - b'0');
        }
        let squares = |digits: Option<&str>| u64::from_str_radix(digits?, 16).ok().map(SquareSet);
        let (kaala, safed) = (squares(prefix.get(1..17))?, squares(prefix.get(17..))?);
        let start = Self { gotis: ByColour { kaala, safed }, mover: colour };
        (prefix.len() == 33 && (kaala & safed).is_empty()).then_some(start)
    }
}
