//! A board on one line or in eight rows, then who is to move, and any moves from there.

use std::ops::Range;

use crate::rules::{
    Colour, Position, Start,
    transcript::{
        board::{goti, marked_board},
        collector::Collector,
        loose,
        reading::{FoundGame, Reading},
        words::{colour_named, first_word, last_word, mention, starts_with_square},
    },
};

const ANSWER_LABELS: [&str; 5] = ["answer", "answers", "solution", "best", "jawab"];
const TURN_PHRASES: [&str; 4] = [" to play", " to move", "'s turn", "'s move"];

/// Where in the text it stands, and its gotis.
type Board = (Range<usize>, Start);

pub fn read(text: &str) -> Option<Reading> {
    let mut boards = [on_one_line(text), in_rows(text)].concat();
    // No game empties the centre, so a line of dashes is not a board.
    boards.retain(|(_, start)| (start.position().empty() & !Position::START.empty()).is_empty());
    boards.sort_by_key(|(place, _)| place.start);
    let heading = &text[..boards.first()?.0.start];
    let turns_stand_above = said_to_move(heading).is_some();

    let (mut collector, mut above) = (Collector::default(), heading);
    collector.add_between(heading, loose::read_beside);
    for (at, (place, board)) in boards.iter().enumerate() {
        let below = &text[place.end..boards.get(at + 1).map_or(text.len(), |next| next.0.start)];
        let (marked, moves) = split_mover(below).unzip();
        let mover = marked.or_else(|| said_to_move(if turns_stand_above { above } else { below }));
        let start = board.with_mover(mover.unwrap_or_else(|| by_count(*board)));
        add_game(&mut collector, start, moves.unwrap_or(below));
        above = below;
    }
    let mut reading = collector.finish()?;
    if reading.most_moves() >= 2 {
        drop_illustrations(&mut reading.games);
    }
    Some(reading)
}

/// Beside a game, a board without moves only illustrates it, so its ending is that game's.
fn drop_illustrations(games: &mut Vec<FoundGame>) {
    let is_bare = |found: &FoundGame| found.fault.is_none() && found.record.game.last().is_none();
    games.dedup_by(|later, kept| {
        if is_bare(kept) {
            std::mem::swap(later, kept);
        }
        if is_bare(later) {
            kept.record.ending = kept.record.ending.or(later.record.ending);
        }
        is_bare(later)
    });
}

fn add_game(collector: &mut Collector, start: Start, text: &str) {
    let (answers, moves): (Vec<&str>, Vec<&str>) =
        text.split_inclusive('\n').partition(|line| is_answer(line));
    let moves = moves.concat();
    let (from_board, from_usual) = (loose::read(&moves, start), loose::read_beside(&moves));
    let fits = from_board.games.first().is_some_and(|found| found.fault.is_none());
    let illustrates = !fits && from_usual.most_moves() > from_board.most_moves();
    if illustrates {
        collector.add_between(&moves, loose::read_beside);
    } else if from_board.games.is_empty() {
        collector.add(FoundGame::at(start).into());
        collector.add_between(&moves, |text| loose::read(text, start));
    } else {
        collector.add(from_board);
    }
    let left_out = answers.into_iter().filter_map(mention).collect();
    collector.add(Reading { games: Vec::new(), left_out });
}

/// A problem's answers are labelled, or have scores, as in `c2:+2; d2:-4`.
fn is_answer(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', ';', ',']).to_ascii_lowercase();
    let word = first_word(&line);
    let score = line[word.len()..].strip_prefix(':').unwrap_or_default().trim_start();
    let is_scored = score.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
    ANSWER_LABELS.contains(&word) || (word.len() == 2 && is_scored)
}

fn on_one_line(text: &str) -> Vec<Board> {
    let is_mark = |byte: &u8| b"-.*xoXO".contains(byte);
    let (mut boards, mut at) = (Vec::new(), 0);
    for marks in text.as_bytes().split(|byte| !is_mark(byte)) {
        // The mark for who moves may follow without a space.
        if matches!(marks.len(), 64 | 65) {
            boards.extend(marked_board(&text[at..at + 64]).map(|start| (at..at + 64, start)));
        }
        at += marks.len() + 1;
    }
    boards
}

fn in_rows(text: &str) -> Vec<Board> {
    let (mut rows, mut at) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let is_frame =
            |c: &char| c.is_whitespace() || c.is_ascii_digit() || "|,\u{fe0f}".contains(*c);
        let marks: String = line.chars().filter(|c| !is_frame(c)).collect();
        let is_row = marks.chars().count() == 8 && marks.chars().all(|mark| goti(mark).is_some());
        if !marks.is_empty() && !marks.starts_with("+-") {
            rows.push((at..at + line.len(), is_row.then_some(marks)));
        }
        at += line.len();
    }
    let board = |rows: &[(Range<usize>, Option<String>)]| {
        let marks: String = rows.iter().filter_map(|(_, marks)| marks.as_deref()).collect();
        Some((rows.first()?.0.start..rows.last()?.0.end, marked_board(&marks)?))
    };
    rows.split(|(_, marks)| marks.is_none()).filter_map(board).collect()
}

/// Takes the mark or the colour of who moves off the front of a text.
fn split_mover(text: &str) -> Option<(Colour, &str)> {
    let text = text.trim_start_matches([' ', '\t', ',', ';', '\n']);
    let mut after_mark = text.chars();
    let mover = goti(after_mark.next()?)??;
    let (word, rest) = (first_word(text), after_mark.as_str());
    if word.len() <= 1 || starts_with_square(rest) {
        return Some((mover, rest));
    }
    let rest = &text[word.len()..];
    rest.lines().next().is_none_or(str::is_empty).then_some((colour_named(word)?, rest))
}

fn said_to_move(text: &str) -> Option<Colour> {
    let text = text.to_ascii_lowercase().replace('’', "'");
    TURN_PHRASES.iter().find_map(|phrase| match last_word(text.split_once(phrase)?.0) {
        "x" => Some(Colour::Kaala),
        "o" => Some(Colour::Safed),
        word => colour_named(word),
    })
}

/// Who is to move if nobody has passed.
fn by_count(board: Start) -> Colour {
    if board.position().empty().len().is_multiple_of(2) { Colour::Kaala } else { Colour::Safed }
}
