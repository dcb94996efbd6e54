//! Learns the evaluation's weights from nothing, by self-play:
//!
//! ```sh
//! cargo run --release --example train > weights.bin && mv weights.bin src/engine/
//! cargo run --release --example train corners > weights.bin && mv weights.bin src/engine/
//! ```
//!
//! Each round plays games with the weights so far, then fits the weights to how those games went.
//! The second command adds the weights for a corner that stands alone, as only a given one can.

use std::{io::Write, ops::Range};

use fastrand::Rng;
use palat_do::{
    engine::{
        Effort, GOTI, Search,
        evaluation::{EMPTIES_PER_STAGE, Evaluation, STAGES, stage_of},
        gotis,
        patterns::{FEATURES, PATTERNS},
    },
    rules::{Colour, Game, Position, SquareSet, Start},
};

/// How many rounds, of how many games, searching how deep.
const SCHEDULE: [(u32, u32, u32); 3] = [(8, 4_000, 1), (8, 16_000, 2), (3, 20_000, 3)];
const CORNER_SCHEDULE: [(u32, u32, u32); 2] = [(3, 4_000, 1), (3, 6_000, 2)];
/// The features of the 3 by 3 and 2 by 4 blocks, which see a corner and all that touches it.
const CORNER_BLOCKS: Range<usize> = 4..16;
const SOLVED_EMPTIES: u32 = 9;
const KEPT_SAMPLES: usize = 7_000_000;
/// The λ of TD(λ): how far a position's label follows the rest of the game, not its own search.
const HINDSIGHT: f32 = 0.75;
/// Random moves show the weights positions that good play avoids and people reach.
const RANDOM_OPENING_MOVES: usize = 12;
const RANDOM_MOVE_ONE_IN: u32 = 20;

/// A position, and the final margin that its mover can expect.
type Sample = (Position, f32);

fn main() -> std::io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let corners = std::env::args().nth(1).is_some_and(|mode| mode == "corners");
    let (mut model, schedule) = match corners {
        true => (Model::read(include_bytes!("../src/engine/weights.bin")), &CORNER_SCHEDULE[..]),
        false => (Model(vec![[0.0; STAGES]; PATTERNS.slot_count]), &SCHEDULE[..]),
    };
    let mut samples = Vec::new();
    for &(rounds, games, depth) in schedule {
        for _ in 0..rounds {
            let evaluation = Evaluation::new(&model.bytes());
            let mut search = Search::new(&evaluation);
            let fresh: Vec<_> =
                (0..games).flat_map(|_| self_play(&mut search, depth, corners, &mut rng)).collect();
            eprintln!("{games} games at depth {depth}: off by {:.2} gotis", model.error(&fresh));
            // Older games were played and labelled worse, so they are forgotten.
            samples.drain(..(samples.len() / 5).max(samples.len().saturating_sub(KEPT_SAMPLES)));
            samples.extend(fresh);
            model.fit(samples.clone(), corners, &mut rng);
        }
    }
    std::io::stdout().write_all(&model.bytes())
}

fn self_play(search: &mut Search, depth: u32, corners: bool, rng: &mut Rng) -> Vec<Sample> {
    let effort = Effort { depth, solver_empties: SOLVED_EMPTIES, ..Effort::EXACT };
    let opening = rng.usize(2..=RANDOM_OPENING_MOVES);
    let given = corners.then(|| Start::with_corners(Colour::BOTH[rng.usize(..2)], rng.u8(1..=4)));
    let mut game = Game::from_start(given.flatten().unwrap_or_default());
    let mut turns = Vec::new();
    while let Some(choice) = search.choose(game.position(), effort, |_| 0) {
        let stray = game.moves().len() < opening || rng.u32(..RANDOM_MOVE_ONE_IN) == 0;
        let random = game.legal().iter().nth(rng.u32(..game.legal().len()) as usize);
        let square = random.filter(|_| stray).unwrap_or(choice.square);
        let sign = if game.turn() == Some(Colour::Kaala) { 1.0 } else { -1.0 };
        turns.push((game.position(), sign, gotis(choice.score), square == choice.square));
        game.play(square).expect("a legal move");
    }
    let mut kaala_lead = game.counts().kaala as f32 - game.counts().safed as f32;
    let labelled = turns.into_iter().rev().map(|(position, sign, searched, played_best)| {
        // What followed a random move says nothing of the position before it.
        let hindsight = if played_best { HINDSIGHT } else { 0.0 };
        kaala_lead = hindsight * kaala_lead + (1.0 - hindsight) * sign * searched;
        (position, sign * kaala_lead)
    });
    labelled.collect()
}

/// The weights in gotis, before rounding.
struct Model(Vec<[f32; STAGES]>);

const HEAVIEST_GOTIS: f32 = i8::MAX as f32 / GOTI as f32;

impl Model {
    fn read(bytes: &[u8]) -> Self {
        let in_gotis = |byte: u8| f32::from(byte.cast_signed()) / GOTI as f32;
        Self(bytes.as_chunks().0.iter().map(|stages| stages.map(in_gotis)).collect())
    }

    fn bytes(&self) -> Vec<u8> {
        let rounded = |weight: &f32| ((weight * GOTI as f32).round() as i8).cast_unsigned();
        self.0.as_flattened().iter().map(rounded).collect()
    }

    fn predict(&self, slots: &[usize], shares: [f32; STAGES]) -> f32 {
        let mut sums = [0.0; STAGES];
        for &slot in slots {
            sums = std::array::from_fn(|stage| sums[stage] + self.0[slot][stage]);
        }
        sums.iter().zip(shares).map(|(sum, share)| sum * share).sum()
    }

    /// The root of the mean squared error.
    fn error(&self, samples: &[Sample]) -> f64 {
        let miss = |&(position, label): &Sample| {
            f64::from(label - self.predict(&slots(position), shares(position))).powi(2)
        };
        (samples.iter().map(miss).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// One pass of gradient descent, in which a weight takes smaller steps the more it is seen.
    fn fit(&mut self, mut samples: Vec<Sample>, corners: bool, rng: &mut Rng) {
        rng.shuffle(&mut samples);
        let mut seen = vec![0.0f32; self.0.len()];
        for (position, label) in samples {
            let (slots, shares) = (slots(position), shares(position));
            let miss = label - self.predict(&slots, shares);
            for slot in if corners { lone_corner_slots(position) } else { slots.to_vec() } {
                seen[slot] += 1.0;
                let step = miss * 0.06 / (seen[slot] + 100.0).sqrt();
                // A little reaches every stage, which fills in patterns that are rare in one.
                self.0[slot] = std::array::from_fn(|stage| {
                    let weight = self.0[slot][stage] + step * (shares[stage] + 0.1);
                    weight.clamp(-HEAVIEST_GOTIS, HEAVIEST_GOTIS)
                });
            }
        }
    }
}

fn slots(position: Position) -> [usize; FEATURES] {
    let patterns = &*PATTERNS;
    patterns.features(position).map(|feature| patterns.slots[feature])
}

/// The weights that see a corner with nothing beside it. No game from the usual start picks them.
fn lone_corner_slots(position: Position) -> Vec<usize> {
    let taken = !position.empty();
    let is_alone = |&corner: &_| (SquareSet::of(corner).neighbours() & taken).is_empty();
    let others = !(SquareSet::CORNERS & taken).iter().filter(is_alone).collect::<SquareSet>();
    let without = Position { mover: position.mover & others, opponent: position.opponent & others };
    let (with, without) = (slots(position), slots(without));
    CORNER_BLOCKS.filter(|&at| with[at] != without[at]).map(|at| with[at]).collect()
}

/// How much each stage's weights count in a position.
fn shares(position: Position) -> [f32; STAGES] {
    let (stage, progress) = stage_of(position);
    let mut shares = [0.0; STAGES];
    shares[stage + 1] = progress as f32 / EMPTIES_PER_STAGE as f32;
    shares[stage] = 1.0 - shares[stage + 1];
    shares
}
