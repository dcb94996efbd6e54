use serde::Serialize;

use crate::rules::IllegalMove;

const QUOTED_MAX_CHARS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TranscriptError {
    pub cause: TranscriptFault,
    /// The move at fault, from 1. Passes are not counted.
    pub move_number: u32,
    /// What stood there, in lower case. Empty if the fault is with the whole text.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TranscriptFault {
    TooLong,
    /// A picture, say, that was chosen as a file.
    NotText,
    NoMoves,
    /// A bracket opens and never closes, so it may be hiding moves.
    UnclosedComment,
    NotASquare,
    Occupied,
    TrapsNothing,
    GameOver,
    /// A pass is written for a player who had a move.
    PassNotAllowed,
    /// The moves begin from a position that the text does not give.
    OtherStart,
    /// A move is written for the side whose turn it is not.
    OutOfTurn,
    /// A scoresheet skips a move's number, or has it twice.
    Misnumbered,
    /// A record of Go or chess, say, or of the variant in which fewer gotis win.
    OtherGame,
    /// The board is not 8 by 8.
    OtherSize,
    /// A record's board cannot be read, or gotis are added to it in the middle of the game.
    BadBoard,
    /// A GGF or SGF record stops before its end.
    CutShort,
    /// A link of ours says something about the game that cannot be read.
    BrokenLink,
    /// A link names a game that is kept on another site.
    LinkWithoutMoves,
}

impl TranscriptError {
    pub(super) fn new(cause: TranscriptFault, move_number: usize, text: &str) -> Self {
        Self { cause, move_number: move_number as u32, text: quoted(text) }
    }
}

/// A fault with the whole text.
impl From<TranscriptFault> for TranscriptError {
    fn from(cause: TranscriptFault) -> Self {
        Self::new(cause, 1, "")
    }
}

impl From<IllegalMove> for TranscriptFault {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::NotASquare => Self::NotASquare,
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::Occupied => Self::Occupied,
            IllegalMove::TrapsNothing => Self::TrapsNothing,
        }
    }
}

/// Enough of a text for someone to find it again.
pub fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_MAX_CHARS).map(|c| c.to_ascii_lowercase()).collect()
}
