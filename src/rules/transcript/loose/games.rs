//! Decides which runs of moves make which games, by trying to play them.

use super::runs::{Layout, Run, SURE_MOVES};
use crate::rules::{
    Ending, Start,
    transcript::{
        fault::{TranscriptFault, quoted},
        reading::Reading,
        replay::Replay,
        words::starts_with_square,
    },
};

/// How many of the later runs are tried, to see whether a run helps them to be played.
const RUNS_TRIED: usize = 12;

pub fn play(runs: &[Run], start: Start, mut left_out: Vec<String>) -> Reading {
    let (mut replays, mut game) = (Vec::new(), GameSoFar::at(start));
    for (at, run) in runs.iter().enumerate() {
        let later = &runs[at + 1..runs.len().min(at + 1 + RUNS_TRIED)];
        let opens = game.replay.written == 0 && reach(&game.replay, run, &[]) >= 2;
        if opens || game.takes(run, later) {
            if game.gives_way_to(run, later) {
                replays.push(std::mem::replace(&mut game, GameSoFar::at(Start::USUAL)).replay);
            }
            game.has_sure_moves |= opens || run.is_sure() || game.is_laid_out_like(run);
            game.play(run, &mut left_out);
        } else {
            game.last_layout = None;
            left_out.push(run.quoted());
        }
        if let Some(loser) = run.resigned {
            game.replay.found.record.ending = Some(Ending::resigned(loser));
        }
    }
    replays.extend(Some(game.replay).filter(|replay| replay.written > 0));

    let has_real_game = replays.iter().any(|replay| replay.game().moves().len() >= 2);
    let mut games = Vec::new();
    for replay in replays {
        left_out.extend(replay.stray_pass.clone().filter(|pass| pass != "--"));
        // A square or two that lead nowhere are no rival to a real game.
        if has_real_game && replay.written < SURE_MOVES && replay.game().moves().len() < 2 {
            left_out.push(quoted(&replay.opening));
        } else {
            games.push(replay.found);
        }
    }
    Reading { games, left_out }
}

struct GameSoFar {
    replay: Replay,
    has_sure_moves: bool,
    /// Of the last run, if it stood among words and was played. The next may be written alike.
    last_layout: Option<Layout>,
}

impl GameSoFar {
    fn at(start: Start) -> Self {
        Self { replay: Replay::at(start), has_sure_moves: false, last_layout: None }
    }

    /// Whether a run is moves, and not a heading or a remark.
    fn takes(&self, run: &Run, later: &[Run]) -> bool {
        if run.is_sure() || (self.is_laid_out_like(run) && self.replay.game().turn().is_some()) {
            return true;
        }
        if !self.replay.is_open() {
            return false;
        }
        let Some(after) = played(&self.replay, run) else {
            return run.after_word.is_some() && self.has_sure_moves;
        };
        let is_next =
            run.number.is_some_and(|number| usize::from(number) == self.replay.written + 1);
        let is_all_there_is = !self.has_sure_moves && !later.iter().any(Run::is_sure);
        is_next || is_all_there_is || sure_reach(&after, later) > sure_reach(&self.replay, later)
    }

    fn is_laid_out_like(&self, run: &Run) -> bool {
        let layouts = run.among_words.as_ref().zip(self.last_layout.as_ref());
        layouts.is_some_and(|(layout, last)| layout.is_like(last))
    }

    /// Whether a run cannot continue this game, and begins another.
    fn gives_way_to(&self, run: &Run, later: &[Run]) -> bool {
        if self.replay.written == 0 || played(&self.replay, run).is_some() {
            return false;
        }
        let afresh = reach(&Replay::default(), run, later);
        afresh >= self.replay.written.clamp(2, SURE_MOVES) && afresh > reach(&self.replay, run, &[])
    }

    fn play(&mut self, run: &Run, left_out: &mut Vec<String>) {
        self.last_layout.clone_from(&run.among_words);
        let replay = &mut self.replay;
        // If the move after a lone word does not fit, that word was a mistyped move.
        if let Some(word) = &run.after_word
            && replay.written > 0
            && replay.is_open()
            && starts_with_square(run.marks[0].text())
            && reach(replay, run, &[]) == 0
        {
            replay.found.fail(TranscriptFault::NotASquare, word);
        }
        for mark in &run.marks {
            // Some programs pad a finished game with marks such as `a0`.
            let finished = replay.game().turn().is_none() && replay.written > 0;
            if finished && mark.is_move() && !starts_with_square(mark.text()) {
                left_out.push(quoted(mark.text()));
            } else {
                replay.play(mark);
            }
        }
    }
}

/// The game after a run, if all of the run can be played.
fn played(replay: &Replay, run: &Run) -> Option<Replay> {
    let mut after = replay.clone();
    run.marks.iter().all(|mark| after.play(mark)).then_some(after)
}

/// How many moves can be played of a run, and then of the sure ones that follow it.
fn reach(replay: &Replay, run: &Run, later: &[Run]) -> usize {
    let mut after = replay.clone();
    let whole = run.marks.iter().all(|mark| after.play(mark));
    let moves = after.game().moves().len() - replay.game().moves().len();
    moves + if whole { sure_reach(&after, later) } else { 0 }
}

/// How many moves of sure runs can be played, taking the others that fit on the way.
fn sure_reach(replay: &Replay, runs: &[Run]) -> usize {
    match runs {
        [] => 0,
        [run, rest @ ..] if run.is_sure() => reach(replay, run, rest),
        [run, rest @ ..] => sure_reach(played(replay, run).as_ref().unwrap_or(replay), rest),
    }
}
