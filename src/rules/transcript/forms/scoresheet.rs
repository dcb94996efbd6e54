//! A scoresheet: the board in eight rows, with each move's number in its square.

use std::cmp::Reverse;

use crate::rules::{
    Square,
    transcript::{
        board::goti, collector::Collector, fault::TranscriptFault, loose, reading::Reading,
        replay::Replay, words::Mark,
    },
};

/// d4, e4, d5 and e5, which no move fills.
const CENTRE: [usize; 4] = [27, 28, 35, 36];
const COLUMNS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
/// Eight columns, and one on each side for the rows' numbers.
const HEADING_MAX_CELLS: usize = 10;

/// The number in each square, from a to h.
type Row = Vec<Option<u8>>;

pub fn read(text: &str) -> Option<Reading> {
    let (mut lines, mut heading) = (Vec::new(), COLUMNS.to_vec());
    for line in text.split_inclusive('\n') {
        let cells = cells(line);
        let row = row(&cells, &heading);
        let names = |column: &&str| cells.iter().any(|cell| cell.eq_ignore_ascii_case(column));
        if cells.len() <= HEADING_MAX_CELLS && COLUMNS.iter().all(names) {
            heading = cells;
        }
        let is_ruling = line.contains("-+")
            || line.contains("|---")
            || (row.is_none() && !line.contains(char::is_alphanumeric));
        if !is_ruling {
            lines.push((line, row));
        }
    }
    let blocks = lines.chunk_by(|one, next| one.1.is_some() == next.1.is_some());
    let blocks: Vec<_> = blocks.map(|block| (block, sheet(block))).collect();
    // Moves that are written out beside the sheet are the better record.
    if blocks.iter().all(|(_, sheet)| sheet.is_none()) || !loose::read_beside(text).games.is_empty()
    {
        return None;
    }
    let mut collector = Collector::default();
    for (block, sheet) in blocks {
        match sheet {
            Some(replay) => collector.add(replay.found.into()),
            None => {
                let words: String = block.iter().map(|(line, _)| *line).collect();
                collector.add_between(&words, loose::read_beside);
            }
        }
    }
    collector.finish()
}

/// A spreadsheet may add blank rows. Where the rows have no numbers of their own to tell them from
/// the board's, the board lies where most moves can be played.
fn sheet(block: &[(&str, Option<Row>)]) -> Option<Replay> {
    let has_digit = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let is_labelled = block.iter().filter(|(line, _)| has_digit(line)).count() == 8;
    let rows = block.iter().filter(|(line, _)| !is_labelled || has_digit(line));
    let numbers: Row = rows.flat_map(|(_, row)| row.iter().flatten().copied()).collect();
    let filled = |numbers: &[Option<u8>]| numbers.iter().flatten().count();
    let all = filled(&numbers);
    let boards = numbers.windows(64).step_by(8).filter(|board| {
        filled(board) == all
            && board.contains(&Some(1))
            && CENTRE.iter().all(|&at| board[at].is_none())
    });
    boards.map(replay).min_by_key(|replay| Reverse(replay.game().moves().len()))
}

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_end_matches('\n');
    let cells: Vec<&str> = match ['|', '\t', ';', ','].into_iter().find(|&c| line.contains(c)) {
        Some('|') => line.split('|').filter(|cell| !cell.is_empty()).collect(),
        Some(separator) => line.split(separator).collect(),
        None => line.split_whitespace().collect(),
    };
    cells.into_iter().map(|cell| cell.trim_matches([' ', '"'])).collect()
}

/// The heading's letters say which cell is which column.
fn row(cells: &[&str], heading: &[&str]) -> Option<Row> {
    let column = |name: &str| COLUMNS.iter().position(|column| name.eq_ignore_ascii_case(column));
    let mut columns: Vec<Option<usize>> = heading.iter().map(|name| column(name)).collect();
    if cells.len() != columns.len() {
        columns.retain(Option::is_some);
        // The row's own number may stand before it, or on both sides.
        match cells.len() {
            8 => {}
            9 | 10 => columns.insert(0, None),
            _ => return None,
        }
    }
    let cell = |column| cells.get(columns.iter().position(|&named| named == Some(column))?);
    (0..8).map(|column| number(cell(column)?)).collect()
}

/// `Some(None)` is a square without a move. A spreadsheet may write 3 as `3.0` or `3,0`.
fn number(cell: &str) -> Option<Option<u8>> {
    let whole = cell.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
    match whole.map_or(cell, |(whole, _)| whole).parse() {
        Ok(number) => Some((number > 0).then_some(number)),
        Err(_) => cell.chars().all(|mark| goti(mark).is_some()).then_some(None),
    }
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
