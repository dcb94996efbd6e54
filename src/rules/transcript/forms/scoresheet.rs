//! A scoresheet: the board in eight rows, with each move's number in its square.

use crate::rules::{
    Square,
    transcript::{
        board::goti, fault::TranscriptFault, loose, reading::Reading, replay::Replay, words::Mark,
    },
};

/// d4, e4, d5 and e5, which no move fills.
const CENTRE: [usize; 4] = [27, 28, 35, 36];

type Row = Vec<Option<u8>>;

pub fn read(text: &str) -> Option<Reading> {
    let is_ruling = |line: &str| {
        line.trim_matches(' ').is_empty() || line.contains("-+") || line.contains("|---")
    };
    let rows: Vec<Option<Row>> = text.lines().filter(|line| !is_ruling(line)).map(row).collect();
    let sheets = rows.split(Option::is_none).filter(|rows| rows.len() == 8);
    let games: Vec<_> = sheets
        .map(|rows| rows.iter().flatten().flatten().copied().collect::<Row>())
        .filter(|numbers| {
            numbers.contains(&Some(1)) && CENTRE.iter().all(|&at| numbers[at].is_none())
        })
        .map(|numbers| replay(&numbers).found)
        .collect();
    // Moves that are written out beside the sheet are the better record.
    let stands_alone = !games.is_empty() && loose::read_beside(text).games.is_empty();
    stands_alone.then(|| Reading { games, left_out: Vec::new() })
}

/// The number in each of a row's squares.
fn row(line: &str) -> Option<Row> {
    let cells: Vec<&str> = match ['|', '\t', ',', ';'].into_iter().find(|&c| line.contains(c)) {
        Some('|') => line.split('|').filter(|cell| !cell.is_empty()).collect(),
        Some(separator) => line.split(separator).collect(),
        None => line.split_whitespace().collect(),
    };
    // The row's own number may stand before it, or on both sides.
    let squares = match cells.len() {
        8 => &cells[..],
        9 | 10 => &cells[1..9],
        _ => return None,
    };
    let number = |cell: &str| match cell.parse() {
        Ok(number) => Some((number > 0).then_some(number)),
        Err(_) => cell.chars().all(|mark| goti(mark).is_some()).then_some(None),
    };
    squares.iter().map(|cell| number(cell.trim_matches([' ', '"']))).collect()
}

fn replay(numbers: &[Option<u8>]) -> Replay {
    let numbered = numbers.iter().zip(Square::all());
    let mut moves: Vec<(u8, Square)> =
        numbered.filter_map(|(&number, square)| Some((number?, square))).collect();
    moves.sort_unstable();
    let mut replay = Replay::default();
    for (expected, (number, square)) in (1..).zip(moves) {
        if number != expected {
            replay.found.fail(TranscriptFault::Misnumbered, &number.to_string());
        }
        replay.play(&Mark::Move(square.to_string()));
    }
    replay
}
