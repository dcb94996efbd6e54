use std::collections::HashSet;

use fastrand::Rng;
use palat_do::{
    engine::{Effort, Frame, Search, evaluation::TRAINED, hint, history, timeout_move},
    rules::{Colour, Position, Square, SquareSet},
};

use crate::{game, random_game};

#[test]
fn a_search_stops_at_its_node_budget_with_a_legal_move() {
    for (seed, nodes) in (0..).zip([0, 1, 100, 20_000]) {
        let position = random_game(seed, 36).position();
        let mut search = Search::new(&TRAINED);
        let effort = Effort { depth: 60, nodes, solver_nodes: nodes, ..Effort::EXACT };
        assert!(position.legal().contains(search.choose(position, effort, |_| 0).unwrap().square));
        // The last few squares of a line are always played out.
        assert!((2 * nodes..2 * nodes + 1000).contains(&search.nodes()), "{}", search.nodes());
    }
}

#[test]
fn the_evaluation_is_the_same_in_a_mirror() {
    let flipped = |set: SquareSet| SquareSet(set.0.swap_bytes());
    let transposed =
        |set: SquareSet| set.iter().flat_map(|at| Square::at(at.row(), at.column())).collect();
    for seed in 0..60 {
        let position = random_game(seed, seed as usize).position();
        for mirror in [flipped, transposed] {
            let image =
                Position { mover: mirror(position.mover), opponent: mirror(position.opponent) };
            assert_eq!(TRAINED.estimate(image), TRAINED.estimate(position));
        }
    }
}

#[test]
fn a_hint_finds_a_wipe_out_and_then_has_nothing_to_say() {
    assert_eq!(hint(game("f5d6c5f6e7f4g5e6").position()), "e3".parse().ok());
    assert_eq!(hint(game("f5d6c5f6e7f4g5e6e3").position()), None);
}

#[test]
fn the_timeout_move_prefers_corners_then_safe_squares_and_picks_any_of_them() {
    let mut kinds = HashSet::new();
    for seed in 0..600 {
        let position = random_game(seed, 1 + seed as usize % 60).position();
        let kind = |square: Square| {
            let nearest = |line: u8| if line < 4 { 0 } else { 7 };
            let corner = Square::at(nearest(square.column()), nearest(square.row())).unwrap();
            let beside = square.column().abs_diff(corner.column()) <= 1
                && square.row().abs_diff(corner.row()) <= 1;
            match (square == corner, beside && position.empty().contains(corner)) {
                (true, _) => "1: corner",
                (false, false) => "2: safe",
                (false, true) => "3: beside an empty corner",
            }
        };
        let best = position.legal().iter().map(kind).min();
        let allowed: SquareSet =
            position.legal().iter().filter(|&at| Some(kind(at)) == best).collect();
        let mut rng = Rng::with_seed(seed);
        let picked: SquareSet = (0..300).flat_map(|_| timeout_move(position, &mut rng)).collect();
        assert_eq!(picked, allowed, "seed {seed}");
        kinds.insert(best);
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn frames_tell_the_page_what_each_move_did() {
    let frames: Vec<_> = history(&game("d3c3b3b2f5a3a1c1")).iter().map(Frame::of).collect();
    let expected = serde_json::json!({
        "board": format!("{:.<64}", "...................k.......kk......ks"),
        "turn": "safed",
        "legal": ["c3", "e3", "c5"],
        "last": "d3",
        "flipped": ["d4"],
        "passed": null,
        "counts": { "kaala": 4, "safed": 1 },
    });
    assert_eq!(serde_json::to_value(&frames[1]).unwrap(), expected);
    assert_eq!((frames.len(), frames[0].last), (9, None));
    assert_eq!((frames[8].passed, frames[8].turn), (Some(Colour::Kaala), Some(Colour::Safed)));
}
