use crate::rules::SquareSet;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const SIDES: u64 = COLUMN_A | COLUMN_A << 7;
const ENDS: u64 = 0xff00_0000_0000_00ff;
/// Each line through a square: the shift that walks it, and the squares at which it stops.
const LINES: [(u32, u64); 4] = [(1, SIDES), (7, SIDES | ENDS), (8, ENDS), (9, SIDES | ENDS)];

/// Gotis of one side that can never be flipped. It finds most of them, and never too many.
pub fn stable(side: SquareSet, empty: SquareSet) -> SquareSet {
    // A goti is safe along a line that ends at it, or that is full.
    let safe = LINES.map(|(shift, ends)| {
        let mut open = empty.0;
        for _ in 0..6 {
            open |= (open << shift | open >> shift) & !ends;
        }
        ends | !open
    });
    let mut stable = 0;
    loop {
        // It is also safe beside a stable goti of its own colour.
        let along =
            |(&(shift, _), safe): (&(u32, u64), u64)| safe | stable << shift | stable >> shift;
        let found = LINES.iter().zip(safe).map(along).fold(side.0, |all, line| all & line);
        if found == stable {
            return SquareSet(stable);
        }
        stable = found;
    }
}
