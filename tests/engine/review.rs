use palat_do::{
    engine::{
        Assessment, EXACT_EMPTIES, Grade, Mistake, MistakeReason::*, Verdict, assess,
        final_verdict, first_verdict, glance, history, quick_worths, worths,
    },
    rules::{Colour, Ending, EndingReason, Game, Position, Square, SquareSet},
};

use crate::{game, random_game, solver::solve};

fn assessments(game: &Game) -> Vec<Assessment> {
    let played = |ply: usize| game.moves().get(ply).copied();
    history(game).iter().enumerate().map(|(ply, then)| glance(then, played(ply))).collect()
}

fn turning_point(
    game: &Game,
    ending: Option<Ending>,
    assessments: &[Assessment],
) -> Option<Mistake> {
    let Verdict { mistakes, moment } = final_verdict(game, ending, assessments, None);
    moment.map(|ply| mistakes.into_iter().find(|mistake| mistake.ply == ply).unwrap())
}

fn moment(game: &Game) -> Option<Mistake> {
    turning_point(game, None, &assessments(game))
}

/// Made-up assessments: Kaala's lead is 0 at first and changes with each listed move.
fn story(game: &Game, changes: &[(usize, f32)]) -> Vec<Assessment> {
    let lead = |ply| changes.iter().rfind(|change| change.0 < ply).map_or(0.0, |change| change.1);
    let assessment = |(ply, then): (usize, &Game)| Assessment {
        lead: lead(ply),
        exact: ply >= 44,
        best: then.legal().iter().find(|square| game.moves().get(ply) != Some(square)),
        loss: f32::abs(lead(ply + 1) - lead(ply)),
    };
    history(game).iter().enumerate().map(assessment).collect()
}

#[test]
fn the_end_of_a_review_is_exact_and_adds_up_to_the_result() {
    let game = random_game(1, 60);
    let (assessments, history) = (assessments(&game), history(&game));
    assert_eq!(assessments.iter().filter(|one| one.exact).count(), 17);
    assert_eq!(assessments[60].lead, game.counts().kaala as f32 - game.counts().safed as f32);
    for ply in (0..60).filter(|&ply| assessments[ply].exact) {
        let Assessment { lead, loss, best, .. } = assessments[ply];
        let change = if history[ply].turn() == Some(Colour::Kaala) { -loss } else { loss };
        assert_eq!(assessments[ply + 1].lead, lead + change, "ply {ply}");
        assert_eq!(best == Some(game.moves()[ply]), loss == 0.0, "ply {ply}");
    }
    assert_eq!(turning_point(&game, None, &assessments).map(|moment| !moment.by), game.leader());
}

#[test]
fn a_thorough_assessment_is_exact_from_twenty_empty_squares() {
    let game = random_game(1, 60);
    let history = history(&game);
    let at = |empties: usize| assess(&history[60 - empties], Some(game.moves()[60 - empties]));
    let (before, after) = (at(18), at(17));
    assert!(before.exact && after.exact && EXACT_EMPTIES == 20 && !at(21).exact);
    assert_eq!(after.lead, before.lead - before.loss);
}

#[test]
fn nobody_is_blamed_for_a_result_that_the_board_did_not_give() {
    use {Colour::*, EndingReason::*};
    // Safed's eleventh move leaves Kaala well ahead.
    let game = random_game(1, 30);
    let assessments = story(&game, &[(21, 20.0)]);
    for (reason, winner, expected) in [
        (Resign, Some(Kaala), Some(21)),
        (Resign, Some(Safed), None),
        (Timeouts, Some(Safed), None),
        (Dropped, Some(Safed), None),
        (Agreed, None, None),
        (Void, None, Some(21)),
    ] {
        let found = turning_point(&game, Some(Ending { reason, winner }), &assessments);
        assert_eq!(found.map(|moment| moment.ply), expected, "{reason:?} {winner:?}");
    }
}

#[test]
fn a_moment_never_leaves_its_side_ahead() {
    let game = random_game(1, 60);
    // Kaala's big slip keeps the lead, which then goes in steps too small to blame.
    let slide = [(11, 40.0), (20, 6.0), (22, 4.0), (24, 2.0), (26, 0.0), (28, -2.0)];
    assert_eq!(turning_point(&game, None, &story(&game, &slide)), None);
    // One search says that the lead is gone, but the next position's does not.
    let mut assessments = story(&game, &[(11, 10.0), (30, -8.0)]);
    assessments[20].loss = 30.0;
    assessments[30].loss = 0.0;
    assert_eq!(turning_point(&game, None, &assessments), None);
}

#[test]
fn a_game_with_corners_given_is_reviewed_from_its_own_start() {
    let game = game("s2-f5d6");
    assert!(history(&game).iter().all(|then| then.board().starts_with('s')));
    assert!(assessments(&game).iter().all(|one| one.lead < -8.0));
}

#[test]
fn a_wipe_out_turns_on_the_move_that_allowed_it() {
    let moment = moment(&game("f5d6c5f6e7f4g5e6e3")).unwrap();
    assert_eq!((moment.ply, moment.by, moment.reason), (7, Colour::Safed, AllowedWipeOut));
}

#[test]
fn a_game_with_no_real_mistake_has_no_moment() {
    for moves in ["", "f5", "f5d6c3d3c4f4"] {
        assert_eq!(moment(&game(moves)), None, "{moves}");
    }
    assert_eq!(turning_point(&game("f5d6"), None, &[]), None);
}

#[test]
fn the_moment_is_the_move_that_changed_the_result() {
    // No passes, so Kaala plays the even plies.
    let game = random_game(1, 60);
    for (name, changes, expected) in [
        ("a comeback", &[(1, 20.0), (10, -40.0), (21, 15.0), (30, -4.0)][..], Some(30)),
        ("a bigger loss when it was over", &[(20, -20.0), (50, -60.0)], Some(20)),
        ("a narrow endgame", &[(11, 12.0), (30, 2.0), (50, -2.0)], Some(50)),
        ("a win let slip to a draw", &[(20, -8.0), (51, 0.0)], Some(51)),
        ("the winner's own slips", &[(11, 30.0), (20, 8.0), (31, 9.0)], Some(11)),
        ("a flawless draw", &[], None),
    ] {
        let found = turning_point(&game, None, &story(&game, changes));
        assert_eq!(found.map(|moment| moment.ply), expected, "{name}");
    }
}

#[test]
fn both_sides_mistakes_are_graded_whoever_is_ahead() {
    use {Colour::*, Grade::*};
    let game = random_game(1, 60);
    let changes = [
        (11, 50.0),
        (20, 15.0),
        (23, 17.0),
        (25, 22.0),
        (30, 10.0),
        (40, 1.0),
        (50, -1.0),
        (52, -5.0),
    ];
    let marks: Vec<_> = (final_verdict(&game, None, &story(&game, &changes), None).mistakes.iter())
        .map(|mistake| (mistake.ply, mistake.by, mistake.grade))
        .collect();
    let expected = [
        (11, Safed, Blunder),
        (20, Kaala, Blunder),
        (25, Safed, Slip),
        (30, Kaala, Mistake),
        (40, Kaala, Slip),
        (50, Kaala, Mistake),
        (52, Kaala, Slip),
    ];
    assert_eq!(marks, expected);
}

#[test]
fn a_first_verdict_leaves_out_what_a_deeper_look_may_withdraw() {
    let game = random_game(1, 60);
    let first = |changes: &[(usize, f32)]| {
        let Verdict { mistakes, moment } = first_verdict(&game, None, &story(&game, changes));
        (mistakes.iter().map(|mistake| mistake.ply).collect::<Vec<_>>(), moment)
    };
    assert_eq!(first(&[(20, -15.0)]), (vec![20], Some(20)));
    assert_eq!(first(&[(20, -5.0), (50, -9.0)]), (vec![50], None), "a small estimate");
    assert_eq!(first(&[(20, -15.0), (31, -1.0), (40, -4.0)]), (vec![20, 31], None), "a close game");
}

#[test]
fn a_moment_that_was_shown_stays_for_as_long_as_it_is_true() {
    let game = random_game(1, 60);
    let assessments = story(&game, &[(20, -10.0), (31, 0.0), (40, -30.0)]);
    let moment = |shown| final_verdict(&game, None, &assessments, shown).moment;
    assert_eq!([None, Some(20), Some(22)].map(moment), [Some(40), Some(20), Some(40)]);
}

#[test]
fn the_perfect_game_is_never_blamed() {
    // The draw that Takizawa proved in "Othello is Solved" (2023).
    let game = game(concat!(
        "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1",
        "f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6",
    ));
    let nothing = Verdict { mistakes: Vec::new(), moment: None };
    assert_eq!(first_verdict(&game, None, &assessments(&game)), nothing);
    let thorough: Vec<_> = (history(&game).iter().enumerate())
        .map(|(ply, then)| assess(then, game.moves().get(ply).copied()))
        .collect();
    assert_eq!(final_verdict(&game, None, &thorough, None), nothing);
}

#[test]
fn every_legal_move_has_a_worth_and_late_ones_are_the_solvers() {
    let late = random_game(1, 51);
    let found = quick_worths(&late);
    assert!(found.exact && found.moves.is_sorted_by(|one, next| one.margin >= next.margin));
    assert_eq!(found.moves.iter().map(|worth| worth.square).collect::<SquareSet>(), late.legal());
    for worth in found.moves {
        assert_eq!(worth.margin, -solve(late.position().play(worth.square)) as f32);
    }
    let (earlier, early) = (random_game(1, 43), random_game(1, 20));
    assert!(quick_worths(&earlier).solvable && worths(&earlier).exact);
    let estimated = quick_worths(&early);
    assert!(!estimated.exact && !estimated.solvable);
    assert!((estimated.moves[0].margin - assess(&early, None).lead).abs() < 1.0);
    assert_eq!(worths(&game("f5d6c5f6e7f4g5e6e3")).moves, []);
}

#[test]
fn four_given_corners_are_worth_what_they_bring_in_play() {
    for (start, sign) in [("k4-", 1.0), ("s4-", -1.0), ("k4-f5", 1.0)] {
        let lead = sign * glance(&game(start), None).lead;
        assert!((25.0..40.0).contains(&lead), "{start}: {lead}");
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..3000 {
        // The last move of an unfinished game loses it.
        let game = random_game(seed, 2 + seed as usize % 57);
        let ply = game.moves().len() - 1;
        let before = &history(&game)[ply];
        let lead = if before.turn() == Some(Colour::Kaala) { -20.0 } else { 20.0 };
        let Some(moment) = turning_point(&game, None, &story(&game, &[(ply, lead)])) else {
            continue;
        };
        assert!(is_true(moment, before.position()), "{moment:?} in {}", game.transcript());
        kinds.insert(std::mem::discriminant(&moment.reason));
    }
    assert!(kinds.len() >= 8, "{kinds:?}");
}

fn is_true(moment: Mistake, position: Position) -> bool {
    let Mistake { played, better, .. } = moment;
    let replies = |square| position.play(square).legal();
    let flips = |square| position.flips(square).len();
    let touches = |square: Square, corner: Square| {
        square.row().abs_diff(corner.row()).max(square.column().abs_diff(corner.column())) == 1
    };
    let corners = SquareSet::CORNERS & position.empty();
    match moment.reason {
        AllowedWipeOut => {
            replies(played).iter().any(|reply| position.play(played).play(reply).mover.is_empty())
        }
        MissedCorner => corners.contains(better) && !corners.contains(played),
        GaveCorner { corner } => (corners & replies(played) & !replies(better)).contains(corner),
        MissedPass => replies(better).is_empty() && !replies(played).is_empty(),
        EndgameCount | EndgameMargin => moment.exact,
        BesideCorner { corner } => {
            corners.contains(corner) && touches(played, corner) && !touches(better, corner)
        }
        OpenedMoves { after_played, after_better } => {
            [after_played, after_better] == [played, better].map(|square| replies(square).len())
                && after_played > after_better
        }
        FlippedTooMany { by_played, by_better } => {
            [by_played, by_better] == [played, better].map(flips) && by_played > by_better
        }
        WeakerPosition => true,
    }
}
