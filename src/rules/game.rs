use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{ByColour, Colour, Position, Square, SquareSet, Start};

/// A game is a start and a list of moves; everything else follows from them. Passes are automatic.
///
/// ```
/// # use palat_do::rules::{Colour, Game};
/// let game: Game = "f5d6".parse().unwrap();
/// assert_eq!(game.turn(), Some(Colour::Kaala));
/// assert_eq!(
///     game.board()[24..48],
///     *concat!("...sk...",
///              "...skk..",
///              "...s...."),
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Game {
    start: Start,
    moves: Vec<Square>,
    position: Position,
    mover: Colour,
    last: Option<Played>,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub by: Colour,
    pub square: Square,
    pub flipped: SquareSet,
    /// The opponent had no reply, so the same colour moves again.
    pub forced_pass: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NotASquare,
    GameOver,
    Occupied,
    TrapsNothing,
}

impl Default for Game {
    fn default() -> Self {
        Self::from_start(Start::USUAL)
    }
}

impl Game {
    pub fn from_start(start: Start) -> Self {
        Self {
            start,
            moves: Vec::new(),
            position: start.position(),
            mover: start.mover(),
            last: None,
        }
    }

    pub fn start(&self) -> Start {
        self.start
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn last(&self) -> Option<Played> {
        self.last
    }

    /// What the last move flipped.
    pub fn flipped(&self) -> SquareSet {
        self.last.map_or(SquareSet::EMPTY, |last| last.flipped)
    }

    /// Who had no reply to the last move.
    pub fn passed(&self) -> Option<Colour> {
        self.last.filter(|last| last.forced_pass).map(|last| !last.by)
    }

    /// The board as the side to move sees it.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Who is to move, or `None` once neither side can.
    pub fn turn(&self) -> Option<Colour> {
        (!self.legal().is_empty()).then_some(self.mover)
    }

    pub fn legal(&self) -> SquareSet {
        self.position.legal()
    }

    pub fn gotis(&self, colour: Colour) -> SquareSet {
        if colour == self.mover { self.position.mover } else { self.position.opponent }
    }

    pub fn counts(&self) -> ByColour<u32> {
        ByColour::from_fn(|colour| self.gotis(colour).len())
    }

    /// Who has more gotis. Empty squares go to nobody.
    pub fn leader(&self) -> Option<Colour> {
        let counts = self.counts();
        match counts.kaala.cmp(&counts.safed) {
            Ordering::Greater => Some(Colour::Kaala),
            Ordering::Less => Some(Colour::Safed),
            Ordering::Equal => None,
        }
    }

    pub fn play(&mut self, square: Square) -> Result<Played, IllegalMove> {
        let by = self.turn().ok_or(IllegalMove::GameOver)?;
        if !self.position.empty().contains(square) {
            return Err(IllegalMove::Occupied);
        }
        let flipped = self.position.flips(square);
        if flipped.is_empty() {
            return Err(IllegalMove::TrapsNothing);
        }
        let next = self.position.play(square);
        let forced_pass = next.legal().is_empty() && !next.pass().legal().is_empty();
        (self.position, self.mover) = if forced_pass { (next.pass(), by) } else { (next, !by) };
        let played = Played { by, square, flipped, forced_pass };
        self.moves.push(square);
        self.last = Some(played);
        Ok(played)
    }

    /// The game as it was after this many moves.
    pub fn until(&self, plies: usize) -> Self {
        let mut game = Self::from_start(self.start);
        for &square in self.moves.iter().take(plies) {
            let _ = game.play(square);
        }
        game
    }

    /// The 64 squares from a1 to h8, each `k`, `s` or `.`.
    pub fn board(&self) -> String {
        let (kaala, safed) = (self.gotis(Colour::Kaala), self.gotis(Colour::Safed));
        let letter = |square| match (kaala.contains(square), safed.contains(square)) {
            (true, _) => 'k',
            (_, true) => 's',
            _ => '.',
        };
        Square::all().map(letter).collect()
    }

    /// The squares played, as in `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.moves.iter().map(Square::to_string).collect()
    }
}

/// The start and then the moves, as in `k2-f5d6`. From the usual start that is the transcript.
impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.start.prefix(), self.transcript())
    }
}

/// Reads exactly what `Display` writes.
impl std::str::FromStr for Game {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let (start, transcript) = Start::split_prefix(text);
        let mut game = Self::from_start(start);
        for at in (0..transcript.len()).step_by(2) {
            let square = transcript.get(at..at + 2).and_then(|name| name.parse().ok());
            game.play(square.ok_or(IllegalMove::NotASquare)?)?;
        }
        Ok(game)
    }
}

impl TryFrom<String> for Game {
    type Error = IllegalMove;

    fn try_from(transcript: String) -> Result<Self, IllegalMove> {
        transcript.parse()
    }
}

impl From<Game> for String {
    fn from(game: Game) -> Self {
        game.to_string()
    }
}

impl std::fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::NotASquare => "not a square",
            Self::GameOver => "the game is already over",
            Self::Occupied => "the square is taken",
            Self::TrapsNothing => "the move traps nothing",
        })
    }
}
