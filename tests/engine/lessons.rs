//! The page's lessons hold no rules, so what they claim of each position is checked here.

use std::collections::HashMap;

use palat_do::{
    engine::{advise, stable},
    rules::{Colour, Game, Position, Square, SquareSet},
};
use serde::Deserialize;

use crate::solver::solve;

#[derive(Deserialize)]
struct Puzzle {
    moves: Game,
    right: Vec<Square>,
}

#[test]
fn the_right_answers_are_the_moves_that_show_the_idea_and_include_the_best() {
    let lessons: HashMap<String, Vec<Puzzle>> =
        serde_json::from_str(include_str!("../../src/web/study/lesson/puzzles.json")).unwrap();
    assert_eq!(lessons.len(), 4);
    for (lesson, puzzles) in lessons {
        for Puzzle { moves: game, right } in puzzles {
            let position = game.position();
            let showing = position.legal().iter().filter(|&at| shows(&lesson, position, at));
            assert_eq!(game.turn(), Some(Colour::Kaala));
            assert_eq!(showing.collect::<Vec<_>>(), right, "{lesson}: {game}");
            assert!(right.contains(&advise(position).unwrap().square), "{lesson}: {game}");
            let flips = |at: &Square| position.flips(*at).len();
            let greediest = position.legal().iter().max_by_key(flips).unwrap();
            assert!(!right.contains(&greediest), "{lesson}: {game}");
        }
    }
}

fn shows(lesson: &str, position: Position, square: Square) -> bool {
    let next = position.play(square);
    match lesson {
        "corners" => stable(next.opponent, next.empty()).contains(square),
        "beside" => {
            let beside = SquareSet::of(square).neighbours() & SquareSet::CORNERS & position.empty();
            assert_eq!(next.legal() & SquareSet::CORNERS, beside, "{square} opens what it touches");
            beside.is_empty()
        }
        "few" => {
            let replies = |at| position.play(at).legal().len();
            position.legal().iter().all(|other| replies(other) >= replies(square))
        }
        "endgame" => {
            assert_ne!(solve(next), 0, "{square} draws");
            solve(next) < 0
        }
        _ => panic!("{lesson}"),
    }
}
