//! The levels that are quick to play. `examples/duel.rs` measures them all.

use std::collections::HashSet;

use palat_do::{
    engine::{Level, hint, history},
    rules::{Colour, Game, Position, Square, SquareSet},
};

use crate::{game, random_game};

trait Player: Fn(Position, u32) -> Option<Square> {}
impl<T: Fn(Position, u32) -> Option<Square>> Player for T {}

fn level(number: usize) -> impl Player {
    move |position, seed| Level::new(number).unwrap().choose(position, seed)
}

/// The first player's points in a hundred, over games from random openings with both colours.
fn percent(first: impl Player, second: impl Player, openings: u32) -> u32 {
    let mut halves = 0;
    for (seed, colour) in (0..openings).flat_map(|seed| Colour::BOTH.map(|colour| (seed, colour))) {
        let mut game: Game = random_game(seed.into(), 4);
        while let Some(turn) = game.turn() {
            let position = game.position();
            let square =
                if turn == colour { first(position, seed) } else { second(position, !seed) };
            game.play(square.unwrap()).unwrap();
        }
        halves += game.leader().map_or(1, |leader| 2 * u32::from(leader == colour));
    }
    halves * 25 / openings
}

#[test]
fn each_lower_level_scores_65_to_85_percent_against_the_one_below() {
    for number in 2..=6 {
        let score = percent(level(number), level(number - 1), 250);
        assert!((65..=85).contains(&score), "level {number}: {score}");
    }
}

#[test]
fn the_top_level_beats_a_middle_one() {
    assert_eq!(percent(level(Level::COUNT), level(7), 1), 100);
}

#[test]
fn a_seed_repeats_its_moves_and_other_seeds_differ() {
    for number in [1, 4, 7, Level::COUNT] {
        let moves = || (0..6).map(|seed| level(number)(game("f5").position(), seed));
        assert!(moves().eq(moves()));
        assert!(moves().collect::<HashSet<_>>().len() > 1, "level {number}");
    }
}

#[test]
fn the_first_level_loses_to_a_child_who_grabs_corners_and_gotis() {
    let child = |position: Position, _| {
        let appeal = |&at: &Square| (SquareSet::CORNERS.contains(at), position.flips(at).len());
        position.legal().iter().max_by_key(appeal)
    };
    let score = percent(level(1), child, 100);
    assert!(score <= 30, "{score}");
}

#[test]
fn a_weak_level_mostly_errs_by_flipping_too_many() {
    let (mut more, mut fewer) = (0, 0);
    for then in history(&random_game(2, 30)).iter().skip(10) {
        let position = then.position();
        let best = position.flips(hint(position).unwrap()).len();
        for (number, seed) in (1..=5).flat_map(|number| (0..10).map(move |seed| (number, seed))) {
            let flips = position.flips(level(number)(position, seed).unwrap()).len();
            more += u32::from(flips > best);
            fewer += u32::from(flips < best);
        }
    }
    assert!(more > 3 * fewer, "{more} against {fewer}");
}
