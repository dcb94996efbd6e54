//! What the evaluation sees of a position: the contents of 46 groups of squares, and five counts.
//! Each of these features is a number that picks one weight.

use std::sync::LazyLock;

use crate::rules::{Position, Square, SquareSet};

/// Each shape also stands for its turned and mirrored copies, which share its weights.
const SHAPES: [&str; 11] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
    "e1 f2 g3 h4",
];
const GROUPS: usize = 46;
const COUNTS: usize = 5;
const COUNT_VALUES: usize = 65;
pub const FEATURES: usize = GROUPS + COUNTS;

/// A group's contents are a number in base three. Four such numbers are packed into a word, so
/// that one addition serves them all without SIMD, which old phones lack.
type Packed = [u64; GROUPS.div_ceil(4)];

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

pub struct Patterns {
    /// For each row and each way to fill it with one side's gotis, what that adds to each group.
    rows: Vec<[Packed; 256]>,
    /// The number of each feature's first value.
    starts: Vec<usize>,
    /// The weight that each value picks. Mirror images pick the same one.
    pub slots: Vec<usize>,
    pub slot_count: usize,
}

impl Patterns {
    fn new() -> Self {
        let rows = vec![[Packed::default(); 256]; 8];
        let mut patterns = Self { rows, starts: Vec::new(), slots: Vec::new(), slot_count: 0 };
        for shape in SHAPES {
            let shape: Vec<Square> = shape.split(' ').flat_map(str::parse).collect();
            patterns.add_shape(&shape);
        }
        for _ in 0..COUNTS {
            patterns.starts.push(patterns.slots.len());
            (0..COUNT_VALUES).for_each(|_| patterns.add_slot());
        }
        patterns
    }

    #[inline]
    pub fn features(&self, position: Position) -> [usize; FEATURES] {
        let Position { mover, opponent } = position;
        let mut sums = Packed::default();
        for (row, fillings) in self.rows[..8].iter().enumerate() {
            let [own, other] = [mover, opponent].map(|side| (side.0 >> (8 * row)) as u8 as usize);
            for (word, sum) in sums.iter_mut().enumerate() {
                *sum += fillings[own][word] + 2 * fillings[other][word];
            }
        }
        let exposed = position.empty().neighbours();
        let counts: [SquareSet; COUNTS] = [
            position.legal(),
            position.pass().legal(),
            mover & exposed,
            opponent & exposed,
            position.empty(),
        ];
        let starts = &self.starts[..FEATURES];
        let mut features = [0; FEATURES];
        for (word, sum) in sums.into_iter().enumerate() {
            for lane in 0..4 {
                let group = 4 * word + lane;
                features[group] = starts[group] + (sum >> (16 * lane)) as u16 as usize;
            }
        }
        for (at, count) in (GROUPS..).zip(counts) {
            features[at] = starts[at] + count.len() as usize;
        }
        features
    }

    fn add_shape(&mut self, shape: &[Square]) {
        let covered = |squares: &[Square]| squares.iter().copied().collect::<SquareSet>();
        let mut placed = Vec::new();
        let mut mirror = shape.to_vec();
        for symmetry in 0..8 {
            let copy: Vec<Square> =
                shape.iter().map(|&square| transformed(square, symmetry)).collect();
            if !placed.contains(&covered(&copy)) {
                placed.push(covered(&copy));
                self.add_group(&copy);
            } else if covered(&copy) == covered(shape) && copy != shape {
                mirror = copy;
            }
        }
        self.add_values(shape, &mirror);
    }

    fn add_group(&mut self, squares: &[Square]) {
        let group = self.starts.len();
        self.starts.push(self.slots.len());
        for (digit, square) in (0..).zip(squares) {
            for (filling, sums) in self.rows[square.row() as usize].iter_mut().enumerate() {
                let present = (filling as u64 >> square.column()) & 1;
                sums[group / 4] += (present * 3u64.pow(digit)) << (16 * (group % 4));
            }
        }
    }

    /// Gives each way to fill a shape its weight. A filling and its mirror image share one.
    fn add_values(&mut self, shape: &[Square], mirror: &[Square]) {
        let mut reflections = vec![0];
        for square in shape {
            let digit = mirror.iter().take_while(|&other| other != square).count();
            let place = 3usize.pow(digit as u32);
            let with = |content: usize| reflections.iter().map(move |rest| rest + content * place);
            reflections = (0..3).flat_map(with).collect();
        }
        let start = self.slots.len();
        for (value, reflection) in reflections.into_iter().enumerate() {
            if reflection < value {
                self.slots.push(self.slots[start + reflection]);
            } else {
                self.add_slot();
            }
        }
    }

    fn add_slot(&mut self) {
        self.slots.push(self.slot_count);
        self.slot_count += 1;
    }
}

/// Where a square lands under one of the board's eight symmetries.
fn transformed(square: Square, symmetry: u8) -> Square {
    let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 7 - line };
    let (column, row) = (flip(square.column(), 1), flip(square.row(), 2));
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    Square::at(column, row).unwrap_or(square)
}
