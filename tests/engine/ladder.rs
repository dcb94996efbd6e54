//! The quick half of the ladder. `examples/duel.rs` measures all of it.

use palat_do::{
    engine::{Level, Rung, hint, history},
    rules::{Colour, Game, Position, Square, SquareSet},
};

use crate::random_game;

trait Player: Fn(Position, u32) -> Option<Square> {}
impl<T: Fn(Position, u32) -> Option<Square>> Player for T {}

fn rung(number: usize) -> impl Player {
    move |position, seed| Rung::new(number).unwrap().choose(position, seed)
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
        let score = percent(rung(number), rung(number - 1), 250);
        assert!((65..=85).contains(&score), "level {number}: {score}");
    }
}

#[test]
fn a_saved_game_goes_on_at_a_level_of_the_same_strength() {
    for (level, number) in [(Level::Beginner, 1), (Level::Casual, 4), (Level::Strong, 7)] {
        let score = percent(rung(number), |position, seed| level.choose(position, seed), 60);
        assert!((38..=62).contains(&score), "level {number}: {score}");
    }
    let position = random_game(1, 20).position();
    assert_eq!(rung(Rung::COUNT)(position, 1), Level::Master.choose(position, 1));
}

#[test]
fn the_first_level_loses_to_a_child_who_grabs_corners_and_gotis() {
    let child = |position: Position, _| {
        let appeal = |&at: &Square| (SquareSet::CORNERS.contains(at), position.flips(at).len());
        position.legal().iter().max_by_key(appeal)
    };
    let score = percent(rung(1), child, 100);
    assert!(score <= 30, "{score}");
}

#[test]
fn a_weak_level_mostly_errs_by_flipping_too_many() {
    let (mut more, mut fewer) = (0, 0);
    for then in history(&random_game(2, 30)).iter().skip(10) {
        let position = then.position();
        let best = position.flips(hint(position).unwrap()).len();
        for (number, seed) in (1..=5).flat_map(|number| (0..10).map(move |seed| (number, seed))) {
            let flips = position.flips(rung(number)(position, seed).unwrap()).len();
            more += u32::from(flips > best);
            fewer += u32::from(flips < best);
        }
    }
    assert!(more > 3 * fewer, "{more} against {fewer}");
}
