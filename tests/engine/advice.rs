use std::collections::HashSet;

use palat_do::{
    engine::{Advice, AdviceReason::*, advise},
    rules::{Position, Square, SquareSet},
};

use crate::{game, random_game, solver::solve};

#[test]
fn every_reason_for_a_hint_is_true() {
    let mut kinds = HashSet::new();
    let early = (0..40).map(|seed| random_game(seed, 6 + seed as usize % 36));
    let late = (0..150).map(|seed| random_game(seed, 49 + seed as usize % 11));
    for game in early.chain(late).chain([game("f5d6c5f6e7f4g5e6")]) {
        let Some(advice) = advise(game.position()) else { continue };
        assert!(is_true(advice, game.position()), "{advice:?} in {game}");
        kinds.insert(std::mem::discriminant(&advice.reason));
    }
    assert!(kinds.len() >= 10, "{kinds:?}");
}

fn is_true(Advice { square, reason }: Advice, position: Position) -> bool {
    let next = position.play(square);
    let others = || position.legal().iter().filter(move |&other| other != square);
    let corners = |position: Position| (position.legal() & SquareSet::CORNERS).len();
    let is_least = |measure: &dyn Fn(Square) -> u32, said: u32| {
        measure(square) == said
            && others().all(|other| measure(other) >= said)
            && others().any(|other| measure(other) > said)
    };
    let risky = (position.empty() & SquareSet::CORNERS).neighbours();
    match reason {
        OnlyMove => others().count() == 0,
        WipesOut => position.flips(square) == position.opponent,
        TakesCorner => SquareSet::CORNERS.contains(square),
        ForcesPass => next.legal().is_empty() && !next.pass().legal().is_empty(),
        Counted { margin } => solve(position) == margin && solve(next) == -margin,
        WinsCorner => next.legal().iter().all(|reply| corners(next.play(reply)) > 0),
        StaysForever => never_flips(next, square, 5),
        GuardsCorners => corners(next) == 0 && others().any(|at| corners(position.play(at)) > 0),
        FewestReplies { replies } => is_least(&|at| position.play(at).legal().len(), replies),
        FlipsFewest { flips } => is_least(&|at| position.flips(at).len(), flips),
        AvoidsCornerSide => is_least(&|at| risky.contains(at).into(), 0),
        LooksBest => position.legal().contains(square),
    }
}

fn never_flips(position: Position, goti: Square, depth: u32) -> bool {
    let keeps =
        |at| !position.flips(at).contains(goti) && never_flips(position.play(at), goti, depth - 1);
    depth == 0 || position.legal().iter().all(keeps)
}
