//! Measures the review against the solver, on the tournament games in `$REVERSI_DATA`:
//!
//! ```sh
//! cargo run --release --example accuracy -- estimates 20 100   # empty squares, and games
//! cargo run --release --example accuracy -- moments 100        # games
//! ```

#[path = "../tests/outside_data/mod.rs"]
mod outside_data;

use std::error::Error;

use palat_do::{
    engine::{
        Assessment, Search, assess, evaluation::TRAINED, glance, gotis, history, turning_point,
    },
    rules::{Colour, Game},
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [mode, empties, count] if mode == "estimates" => {
            let empties: usize = empties.parse()?;
            estimates(&games(count.parse()?, 60usize.saturating_sub(empties)), empties);
        }
        [mode, count] if mode == "moments" => moments(&games(count.parse()?, 0)),
        _ => return Err("usage: accuracy estimates EMPTIES GAMES | moments GAMES".into()),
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

/// On first answers, which are the less exact ones.
fn moments(games: &[Game]) {
    let mut leads_left = Vec::new();
    for game in games {
        let played = |ply: usize| game.moves().get(ply).copied();
        let assessments: Vec<Assessment> =
            history(game).iter().enumerate().map(|(ply, then)| glance(then, played(ply))).collect();
        leads_left.extend(turning_point(game, None, &assessments).map(|moment| {
            let lead = assessments[moment.ply as usize + 1].lead;
            if moment.by == Colour::Kaala { lead } else { -lead }
        }));
    }
    let most = leads_left.iter().copied().fold(f32::MIN, f32::max);
    let (found, count) = (leads_left.len(), games.len());
    println!("{found} of {count} have a moment; the most that one leaves its side ahead: {most}");
}
