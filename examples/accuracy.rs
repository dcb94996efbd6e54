//! Measures the review. The first two read the tournament games in `$REVERSI_DATA`.
//!
//! ```sh
//! cargo run --release --example accuracy -- estimates 20 100   # empty squares, and games
//! cargo run --release --example accuracy -- verdicts 30        # games
//! cargo run --release --example accuracy -- corners 100        # games for each number of corners
//! ```

#[path = "../tests/outside_data/mod.rs"]
mod outside_data;

use std::error::Error;

use palat_do::{
    engine::{
        Assessment, Level, SLIP_GOTIS, Search, Turn, assess, evaluation::TRAINED, final_verdict,
        first_verdict, glance, gotis, history, turns,
    },
    rules::{Colour, Game, Start},
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [mode, empties, count] if mode == "estimates" => {
            let empties: usize = empties.parse()?;
            estimates(&games(count.parse()?, 60usize.saturating_sub(empties)), empties);
        }
        [mode, count] if mode == "verdicts" => verdicts(&games(count.parse()?, 0)),
        [mode, count] if mode == "corners" => corners(count.parse()?),
        _ => {
            return Err(
                "usage: accuracy estimates EMPTIES GAMES | verdicts GAMES | corners GAMES".into()
            );
        }
    }
    Ok(())
}

/// Games with more than so many moves, evenly spread through the table.
fn games(count: usize, moves: usize) -> Vec<Game> {
    let rows = outside_data::rows("games.tsv");
    let all =
        rows.iter().filter_map(|row| row.iter().find(|cell| cell.starts_with("f5"))?.parse().ok());
    let long: Vec<Game> = all.filter(|game: &Game| game.moves().len() > moves).collect();
    (0..count).map(|at| long[at * long.len() / count].clone()).collect()
}

fn estimates(games: &[Game], empties: usize) {
    let mut pairs = [Vec::new(), Vec::new()];
    for game in games {
        let then = &history(game)[60 - empties];
        let thorough = assess(then, None);
        let truth = if thorough.exact { thorough.lead } else { solved_lead(then) };
        pairs[0].push((glance(then, None).lead, truth));
        pairs[1].push((thorough.lead, truth));
    }
    for (name, pairs) in ["first answer", "refined"].into_iter().zip(pairs) {
        let error: f32 = pairs.iter().map(|(said, truth)| (said - truth).abs()).sum();
        let wrong = pairs.iter().filter(|(said, truth)| leader(*said) != leader(*truth)).count();
        let (count, mean) = (pairs.len(), error / pairs.len() as f32);
        println!("{name}: off by {mean:.2} gotis, wrong leader in {wrong} of {count}");
    }
}

fn solved_lead(game: &Game) -> f32 {
    let solved = Search::for_depth(&TRAINED, 64).solve(game.position());
    let margin = solved.map_or(0.0, |best| gotis(best.score));
    if game.turn() == Some(Colour::Kaala) { margin } else { -margin }
}

/// As the page says it: a lead that rounds to nothing is level.
fn leader(lead: f32) -> i32 {
    (lead.round() as i32).signum()
}

/// How often the moves that a first answer could mark are still marked after a thorough look.
fn verdicts(games: &[Game]) {
    let mut marks = Vec::new();
    let (mut moments, mut moments_kept) = (0, 0);
    for game in games {
        let history = history(game);
        let played = |ply: usize| game.moves().get(ply).copied();
        let quick: Vec<Assessment> =
            history.iter().enumerate().map(|(ply, then)| glance(then, played(ply))).collect();
        let mut suspects = turns(game, &quick);
        suspects.retain(|turn| !turn.before.exact && turn.loss() >= SLIP_GOTIS);
        // Whether a mark or a moment stays depends only on the positions on either side of it.
        let is_needed = |ply| suspects.iter().any(|turn| ply == turn.ply || ply == turn.ply + 1);
        let refine = |(ply, &quick): (usize, &Assessment)| {
            if quick.exact || !is_needed(ply) { quick } else { assess(&history[ply], played(ply)) }
        };
        let thorough: Vec<Assessment> = quick.iter().enumerate().map(refine).collect();
        let moment = first_verdict(game, None, &quick).moment;
        let last = final_verdict(game, None, &thorough, moment);
        moments += usize::from(moment.is_some());
        moments_kept += usize::from(moment.is_some() && last.moment == moment);
        let stayed = |turn: &Turn| last.mistakes.iter().any(|mistake| mistake.ply == turn.ply);
        marks.extend(
            suspects.iter().map(|turn| (turn.loss(), thorough[turn.ply].exact, stayed(turn))),
        );
    }
    for band in [4.0..6.0, 6.0..8.0, 8.0..10.0, 10.0..f32::INFINITY] {
        for (name, solved) in [("solved", true), ("searched deeper", false)] {
            let all =
                marks.iter().filter(|(loss, exact, _)| band.contains(loss) && *exact == solved);
            let kept = all.clone().filter(|(.., stayed)| *stayed).count();
            println!("first losses of {band:?}, then {name}: {kept} of {} stay", all.count());
        }
    }
    println!("{moments} of {} have a moment at once, and {moments_kept} stay", games.len());
}

/// What given corners are worth between equal players, beside what a first answer says on the way.
fn corners(count: u32) {
    const EMPTIES: [u32; 4] = [56, 46, 36, 26];
    let level = Level::new(9).expect("a level");
    for corners in 1..=Start::MOST_CORNERS {
        let (mut margin, mut said) = (0.0, EMPTIES.map(|_| 0.0));
        for seed in 0..count {
            let owner = Colour::BOTH[seed as usize % 2];
            let mut game = Game::from_start(Start::with_corners(owner, corners).expect("a start"));
            while let Some(square) = level.choose(game.position(), seed) {
                game.play(square).expect("a legal move");
            }
            margin += (game.counts()[owner] as f32 - game.counts()[!owner] as f32) / count as f32;
            let history = history(&game);
            for (mean, empties) in said.iter_mut().zip(EMPTIES) {
                let then = history.iter().find(|then| then.position().empty().len() == empties);
                *mean += glance(then.unwrap_or(&game), None).lead_of(owner) / count as f32;
            }
        }
        println!("{corners} corners win by {margin:.1}; with {EMPTIES:?} empty it says {said:.1?}");
    }
}
