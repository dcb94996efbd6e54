use palat_do::{
    engine::{Effort, Level, Search, assess, evaluation::TRAINED, gotis, history, stable},
    rules::{Colour, Position, Square},
};

use crate::{outside_data, random_game};

/// The textbook solver: no table, no sorting and no guesses.
pub fn solve(position: Position) -> i32 {
    alpha_beta(position, -64, 64)
}

fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    if position.legal().is_empty() {
        if position.pass().legal().is_empty() {
            return position.mover.len() as i32 - position.opponent.len() as i32;
        }
        return -alpha_beta(position.pass(), -beta, -alpha);
    }
    for square in position.legal().iter() {
        alpha = alpha.max(-alpha_beta(position.play(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn exact_assessments_agree_with_a_textbook_solver() {
    // Few games end with empty squares, and those are where ways of counting differ.
    let ending_early =
        (120..3000).filter(|&seed| (57..60).contains(&random_game(seed, 60).moves().len()));
    for seed in (0..120).chain(ending_early) {
        let game = random_game(seed, 48 + seed as usize % 12);
        let (position, Some(played)) = (game.position(), game.legal().iter().last()) else {
            continue;
        };
        let assessment = assess(&game, Some(played));
        let margin = solve(position);
        let lead = if game.turn() == Some(Colour::Kaala) { margin } else { -margin };
        let loss = margin + solve(position.play(played));
        assert!(assessment.exact);
        assert_eq!((assessment.lead, assessment.loss), (lead as f32, loss as f32), "seed {seed}");
        assert_eq!(-solve(position.play(assessment.best.unwrap())), margin, "seed {seed}");
    }
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs REVERSI_DATA")]
fn the_published_endgames_are_solved_under_our_counting() {
    let rows = outside_data::rows("endgames.tsv");
    assert_eq!(rows.len(), 19);
    for row in rows {
        let [id, board, side, _, best, score] = &row[..] else { panic!("{row:?}") };
        // The published values give empty squares to the winner.
        let (best, score) = match id.as_str() {
            "5" => (best.as_str(), 31.0),
            "6" => ("h3", 14.0),
            "11" => (best.as_str(), 29.0),
            _ => (best.as_str(), score.parse().unwrap()),
        };
        let holding = |mark: &str| {
            Square::all().filter(|square| &board[square.index()..][..1] == mark).collect()
        };
        let other = if side == "X" { "O" } else { "X" };
        let position = Position { mover: holding(side), opponent: holding(other) };
        let solved = Search::new(&TRAINED).solve(position).unwrap();
        let in_one_window = Search::new(&TRAINED).choose(position, Effort::EXACT, |_| 0).unwrap();
        assert_eq!(solved.score, in_one_window.score, "position {id}");
        assert_eq!(gotis(solved.score), score, "position {id}");
        for square in [solved.square, Level::TOP.choose(position, 0).unwrap()] {
            assert!(best.contains(&square.to_string()), "position {id}: {square}");
        }
    }
}

#[test]
fn a_stable_goti_is_never_flipped() {
    let mut found = 0;
    for seed in 0..500 {
        for pair in history(&random_game(seed, 60)).windows(2) {
            for colour in Colour::BOTH {
                let [now, next] = [&pair[0], &pair[1]]
                    .map(|then| stable(then.gotis(colour), then.position().empty()));
                assert_eq!(now & next & pair[1].gotis(colour), now, "{}", pair[1]);
                found += now.len();
            }
        }
    }
    assert!(found > 100_000, "{found}");
}
