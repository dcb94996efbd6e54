//! Decides which runs of moves make which games, by trying to play them.

use super::{
    Reading, TranscriptError, TranscriptFault,
    fault::quoted,
    replay::Replay,
    runs::{Item, Run, SURE_MOVES, Setting, items},
    tokens::{Comments, Fact, tokens},
    words::{Mark, starts_with_square},
};

/// How many items ahead a reading is tried before it is chosen.
const LOOKAHEAD: usize = 12;

pub fn read(text: &str) -> Result<Reading, TranscriptError> {
    let first_items = items(&tokens(text, Comments::Skipped));
    let first = Assembler::read(&first_items);
    if longest(&first) >= 2 || first.games.iter().any(|found| found.fault.is_some()) {
        return Ok(first);
    }
    // The game may itself be in brackets, as in JSON, or be too faulty to stand out from prose.
    let mut all_items = items(&tokens(text, Comments::Read));
    for item in &mut all_items {
        match item {
            Item::Run(run) if run.moves() >= 2 => run.doubt = None,
            _ => {}
        }
    }
    let second = Assembler::read(&all_items);
    let reading =
        if first.games.is_empty() || longest(&second) >= SURE_MOVES { second } else { first };
    let links_elsewhere =
        first_items.iter().any(|item| matches!(item, Item::Fact(Fact::OtherLink)));
    if reading.games.is_empty() && links_elsewhere {
        return Err(TranscriptError::new(TranscriptFault::LinkWithoutMoves, 1, ""));
    }
    Ok(reading)
}

fn longest(reading: &Reading) -> usize {
    reading.games.iter().map(|found| found.record.game.moves().len()).max().unwrap_or(0)
}

#[derive(Default)]
struct Assembler {
    finished: Vec<Replay>,
    current: Replay,
    /// Some of the current game's moves are beyond doubt.
    anchored: bool,
    /// The setting of the last run, if it was in doubt and was taken. The next may be written alike.
    style: Option<Setting>,
    left_out: Vec<String>,
}

impl Assembler {
    fn read(items: &[Item]) -> Reading {
        let mut assembler = Self::default();
        for (at, item) in items.iter().enumerate() {
            match item {
                Item::Run(run) => assembler.run(run, &upcoming(&items[at + 1..])),
                Item::Fact(fact) => assembler.fact(fact),
            }
        }
        assembler.finish()
    }

    fn fact(&mut self, fact: &Fact) {
        match fact {
            Fact::Header | Fact::Link => {
                self.close_game();
                self.current.headed = true;
            }
            Fact::OtherLink => {}
            Fact::Start(Some(start)) => {
                self.close_game();
                self.current.set_start(*start);
            }
            Fact::Start(None) => self.current.unknown_start = true,
            Fact::Name(colour, name) => self.current.set_name(*colour, name),
            Fact::Ending(ending) => self.current.found.record.ending = Some(*ending),
            Fact::AutoPlies(plies) => self.current.found.record.auto_plies.clone_from(plies),
            Fact::LeftOut(text) => self.left_out.push(text.clone()),
            Fact::Fault(cause, text) => self.current.fail(*cause, text),
        }
    }

    fn run(&mut self, run: &Run, upcoming: &[&Run]) {
        let opens = self.current.written == 0 && reach(&self.current, run, &[]) >= 2;
        if !opens && !self.takes(run, upcoming) {
            self.style = None;
            return self.left_out.push(run.quoted());
        }
        if self.begins_another_game(run, upcoming) {
            self.close_game();
        }
        self.anchored |= opens || run.doubt.is_none() || self.is_in_style(run);
        self.style.clone_from(&run.doubt);
        let fails_at_once = self.current.is_open() && reach(&self.current, run, &[]) == 0;
        if let Some(word) = run.after_word.as_ref().filter(|_| fails_at_once)
            && self.current.written > 0
            && starts_with_square(run.marks[0].text())
        {
            self.current.fail(TranscriptFault::NotASquare, word);
        }
        for mark in &run.marks {
            self.play(mark);
        }
    }

    /// Some programs pad a finished game with marks such as `a0`.
    fn play(&mut self, mark: &Mark) {
        let finished = self.current.game().turn().is_none() && self.current.written > 0;
        if finished && mark.is_move() && !starts_with_square(mark.text()) {
            self.left_out.push(quoted(mark.text()));
        } else {
            self.current.play(mark);
        }
    }

    /// Whether a run is part of a game, and not a heading or a remark.
    fn takes(&self, run: &Run, upcoming: &[&Run]) -> bool {
        if run.doubt.is_none() || (self.is_in_style(run) && self.current.game().turn().is_some()) {
            return true;
        }
        if !self.current.is_open() {
            return false;
        }
        let Some(after) = played(&self.current, run) else {
            return run.after_word.is_some() && self.anchored;
        };
        if run.number.is_some_and(|number| usize::from(number) == self.current.written + 1) {
            true
        } else if self.anchored || upcoming.iter().any(|next| next.doubt.is_none()) {
            sure_reach(&after, upcoming) > sure_reach(&self.current, upcoming)
        } else {
            true
        }
    }

    fn is_in_style(&self, run: &Run) -> bool {
        run.doubt.as_ref().zip(self.style.as_ref()).is_some_and(|(run, last)| run.is_like(last))
    }

    fn begins_another_game(&self, run: &Run, upcoming: &[&Run]) -> bool {
        if self.current.written == 0 || played(&self.current, run).is_some() {
            return false;
        }
        let afresh = reach(&Replay::default(), run, upcoming);
        afresh >= self.current.written.clamp(2, SURE_MOVES)
            && afresh > reach(&self.current, run, &[])
    }

    /// Facts that came before any move stay for the game that follows them.
    fn close_game(&mut self) {
        if self.current.written > 0 {
            self.left_out.extend(self.current.stray_pass.take().filter(|pass| pass != "--"));
            self.finished.push(std::mem::take(&mut self.current));
            (self.anchored, self.style) = (false, None);
        }
    }

    fn finish(mut self) -> Reading {
        self.close_game();
        if self.current.found.fault.is_some() {
            self.finished.push(self.current);
        }
        let is_scrap = |replay: &Replay| {
            (1..SURE_MOVES).contains(&replay.written) && replay.game().moves().len() < 2
        };
        // A square or two that lead nowhere are no rival to a real game.
        let has_better = self.finished.iter().any(|replay| replay.game().moves().len() >= 2);
        let (scraps, games): (Vec<_>, Vec<_>) = self
            .finished
            .into_iter()
            .partition(|replay| has_better && is_scrap(replay) && !replay.headed);
        self.left_out.extend(scraps.iter().map(|scrap| quoted(&scrap.opening)));
        Reading { games: games.into_iter().map(Replay::finish).collect(), left_out: self.left_out }
    }
}

/// The next few runs, up to the next game's header.
fn upcoming(items: &[Item]) -> Vec<&Run> {
    let is_header = |item: &Item| matches!(item, Item::Fact(Fact::Header | Fact::Link));
    let ahead = items.iter().take(LOOKAHEAD).take_while(|item| !is_header(item));
    ahead.filter_map(|item| if let Item::Run(run) = item { Some(run) } else { None }).collect()
}

/// The game after a run, if all of the run can be played.
fn played(replay: &Replay, run: &Run) -> Option<Replay> {
    let mut after = replay.clone();
    run.marks.iter().all(|mark| after.play(mark)).then_some(after)
}

/// How many moves can be played of a run, and then of the sure ones that follow it.
fn reach(replay: &Replay, run: &Run, upcoming: &[&Run]) -> usize {
    let mut after = replay.clone();
    let whole = run.marks.iter().all(|mark| after.play(mark));
    let moves = after.game().moves().len() - replay.game().moves().len();
    moves + if whole { sure_reach(&after, upcoming) } else { 0 }
}

/// How many moves of sure runs can be played, taking the doubtful ones that fit on the way.
fn sure_reach(replay: &Replay, runs: &[&Run]) -> usize {
    match runs {
        [] => 0,
        [run, rest @ ..] if run.doubt.is_none() => reach(replay, run, rest),
        [run, rest @ ..] => sure_reach(played(replay, run).as_ref().unwrap_or(replay), rest),
    }
}
