//! A guess at the final margin: the sum of the weights that a position's features pick.

use std::sync::LazyLock;

use super::{
    patterns::{PATTERNS, Patterns},
    score::{GOTI, Score, WIN_BONUS},
};
use crate::rules::Position;

/// A feature has a weight for each of four stages of the game, and a position blends two of them.
pub const STAGES: usize = 4;
pub const EMPTIES_PER_STAGE: u32 = 16;
const EMPTIES_AT_FIRST_STAGE: u32 = 54;

/// The weights that `examples/train.rs` learnt by self-play.
pub static TRAINED: LazyLock<Evaluation> =
    LazyLock::new(|| Evaluation::new(include_bytes!("weights.bin")));

pub struct Evaluation {
    patterns: &'static Patterns,
    weights: Vec<[i8; STAGES]>,
}

impl Evaluation {
    /// From one signed byte for each slot and stage, in eighths of a goti.
    pub fn new(bytes: &[u8]) -> Self {
        let patterns = &*PATTERNS;
        let (by_slot, _) = bytes.as_chunks::<STAGES>();
        let weights = patterns.slots.iter().map(|&slot| by_slot[slot].map(u8::cast_signed));
        Self { patterns, weights: weights.collect() }
    }

    pub fn estimate(&self, position: Position) -> Score {
        let (stage, progress) = stage_of(position);
        let (mut earlier, mut later) = (0, 0);
        for feature in self.patterns.features(position) {
            let weights = &self.weights[feature];
            earlier += Score::from(weights[stage]);
            later += Score::from(weights[stage + 1]);
        }
        let blend = earlier + (later - earlier) * progress as Score / EMPTIES_PER_STAGE as Score;
        blend.clamp(GOTI - WIN_BONUS, WIN_BONUS - GOTI)
    }
}

/// The stage that a position has reached, and how many moves it has gone towards the next.
pub fn stage_of(position: Position) -> (usize, u32) {
    let last = STAGES as u32 - 1;
    let moves = EMPTIES_AT_FIRST_STAGE.saturating_sub(position.empty().len());
    let stage = (moves / EMPTIES_PER_STAGE).min(last - 1);
    (stage as usize, (moves - stage * EMPTIES_PER_STAGE).min(EMPTIES_PER_STAGE))
}
