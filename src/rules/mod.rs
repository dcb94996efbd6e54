//! Reversi on bitboards, and games as they are written down. Knows nothing of a room, the time
//! or points.

mod colour;
mod game;
mod position;
mod record;
mod square;
mod square_set;
mod start;
mod transcript;

pub use colour::{ByColour, Colour};
pub use game::{Game, IllegalMove, Played};
pub use position::Position;
pub use record::{Ending, EndingReason, Record};
pub use square::{NotASquare, Square};
pub use square_set::SquareSet;
pub use start::Start;
pub use transcript::{
    FoundGame, Reading, TRANSCRIPT_MAX_BYTES, TranscriptError, TranscriptFault, export, link_path,
    read_games,
};
