mod naive;
#[path = "../outside_data/mod.rs"]
mod outside_data;
mod pasted;
mod transcript;

use fastrand::Rng;
use naive::Naive;
use palat_do::rules::{ByColour, Colour, Game, IllegalMove, Position, Square, SquareSet};

/// A pass takes one ply, and a finished game is one leaf.
fn leaves(position: Position, depth: u32) -> u64 {
    let legal = position.legal();
    if depth == 1 {
        legal.len().max(1).into()
    } else if !legal.is_empty() {
        legal.iter().map(|square| leaves(position.play(square), depth - 1)).sum()
    } else if position.pass().legal().is_empty() {
        1
    } else {
        leaves(position.pass(), depth - 1)
    }
}

#[test]
fn move_counts_match_the_published_ones() {
    let counted: Vec<_> = (1..=9).map(|depth| leaves(Position::START, depth)).collect();
    assert_eq!(counted, [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288]);
}

#[test]
fn a_naive_implementation_agrees_over_random_games() {
    let indices = |set: SquareSet| set.iter().map(Square::index).collect::<Vec<_>>();
    let mut rng = Rng::with_seed(1);
    let mut passes = 0;
    for _ in 0..500 {
        let (mut game, mut naive) = (Game::default(), Naive::new());
        while let Some(square) = rng.choice(game.legal().iter().collect::<Vec<_>>()) {
            let (mover, flips) = (naive.mover, naive.flips(square.index()));
            assert_eq!(game.turn() == Some(Colour::Kaala), mover == 'k');
            let played = game.play(square).unwrap();
            naive.play(square.index());
            assert_eq!(indices(played.flipped), flips, "{}", game.transcript());
            assert_eq!(game.board(), String::from_iter(naive.board));
            assert_eq!(indices(game.legal()), naive.legal());
            assert_eq!(played.forced_pass, naive.mover == mover && !naive.legal().is_empty());
            passes += u32::from(played.forced_pass);
        }
    }
    assert!(passes > 100, "the games met only {passes} passes");
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs REVERSI_DATA")]
fn tournament_games_replay_in_all_four_orientations() {
    let rows = outside_data::rows("games.tsv");
    assert_eq!(rows.len(), 2000);
    for row in rows {
        for moves in outside_data::orientations(&row[0]) {
            let (mut game, mut passes) = (Game::default(), 0);
            for at in (0..moves.len()).step_by(2) {
                let played = game.play(moves[at..at + 2].parse().unwrap()).unwrap();
                passes += u32::from(played.forced_pass);
            }
            let found = [game.counts().kaala, game.counts().safed, passes];
            assert_eq!(found.map(|number| number.to_string()), row[1..4], "{}", row[0]);
            assert_eq!(game.turn(), None, "{}", row[0]);
        }
    }
}

#[test]
fn short_games_end_with_empty_squares_going_to_nobody() {
    for (moves, kaala, safed, winner) in [
        ("f5d6c5f6e7f4g5e6e3", 13, 0, Colour::Kaala),
        ("f5f4c3d6d3d2e6f6c4b4", 0, 14, Colour::Safed),
        ("f5f4c3e6f7g6g4e8g8g5h5", 14, 1, Colour::Kaala),
    ] {
        let game: Game = moves.parse().unwrap();
        assert_eq!(game.counts(), ByColour { kaala, safed });
        assert_eq!((game.turn(), game.leader()), (None, Some(winner)));
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (moves, square, why) in [
        ("f5", "f5", IllegalMove::Occupied),
        ("f5", "a1", IllegalMove::TrapsNothing),
        ("f5d6c5f6e7f4g5e6e3", "a1", IllegalMove::GameOver),
    ] {
        let mut game: Game = moves.parse().unwrap();
        assert_eq!(game.play(square.parse().unwrap()), Err(why));
        assert_eq!(game, moves.parse().unwrap());
    }
}
