use palat_do::{
    protocol::{Help, Notice, Phase, Refusal},
    rules::{
        Colour::{self, Kaala, Safed},
        Game,
    },
};
use serde_json::json;

use crate::scene::*;

#[test]
fn corners_are_on_the_board_and_in_the_history_and_last_one_game() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.act(safed, "help", json!({"corners": 3}));
    for (tab, corners, reason) in [
        (kaala, 1, Refusal::CornersTaken),
        (safed, 3, Refusal::AlreadyGiven),
        (safed, 5, Refusal::BadMessage),
    ] {
        scene.refuses(tab, scene.about_game(tab, "help", json!({"corners": corners})), reason);
    }
    scene.start();
    scene.play("f5");
    let corners = |scene: &Scene| [0, 63, 7, 56].map(|at| scene.table().board.as_bytes()[at]);
    assert_eq!((&corners(&scene), scene.table().moves.as_str()), (b"kkk.", "f5"));
    scene.resign(kaala);
    scene.send(kaala, json!({"type": "history"}));
    let Some(Notice::History { games }) = scene.take_inbox(kaala).pop() else { panic!("history") };
    assert_eq!((games[0].start.as_str(), games[0].gotis.kaala), ("k3-", 7));

    let giver = scene.rejoin_unnamed(safed);
    assert_eq!(scene.you(giver).help_again, Some(Help { corners: 3, ..Help::default() }));
    scene.start();
    assert_eq!(&corners(&scene), b"....");
}

#[test]
fn a_change_clears_both_taps_and_restarts_the_time_once_but_not_in_its_last_ten_seconds() {
    let (mut scene, [safed, kaala, _]) = Scene::queued();
    scene.ready(kaala);
    for (corners, left) in [(1, 30), (2, 10)] {
        scene.wait(20 * SECOND);
        scene.act(safed, "help", json!({"corners": corners}));
        assert_eq!((scene.clock(), scene.seat(Kaala).ready), (Some(left * SECOND), false));
    }
    scene.wait(1);
    scene.refuses(safed, scene.about_game(safed, "help", json!({})), Refusal::TooLateToHelp);
}

#[test]
fn a_new_opponent_gets_no_help_that_was_meant_for_another() {
    let (mut scene, [safed, kaala, _]) = Scene::queued();
    scene.act(kaala, "help", json!({"time": true, "corners": 4}));
    scene.stand_up(kaala);
    assert_eq!(
        (scene.seat(Safed).help, scene.table().board.matches('s').count()),
        (Help::default(), 2)
    );
    scene.start();
    scene.refuses(safed, scene.about_game(safed, "help", json!({"time": true})), Refusal::InGame);
}

#[test]
fn time_is_three_times_as_long_and_three_timeouts_end_it_and_not_the_game() {
    let (mut scene, [safed, _]) = Scene::queued();
    scene.act(safed, "help", json!({"time": true}));
    scene.start();
    for _ in 0..3 {
        assert_eq!(scene.clock(), Some(3 * TURN));
        scene.wait(3 * TURN);
        assert_eq!(scene.clock(), Some(TURN));
        scene.play_any();
    }
    assert_eq!(
        (scene.table().phase, scene.clock(), scene.seat(Kaala).timeouts),
        (Phase::Playing, Some(TURN), 0)
    );
}

/// A game that is not over, in which this colour is 20 ahead.
fn far_ahead(colour: Colour) -> Game {
    let (mut game, mut rng) = (Game::default(), fastrand::Rng::with_seed(1));
    while game.counts()[colour] < game.counts()[!colour] + 20 {
        game.play(rng.choice(game.legal().iter().collect::<Vec<_>>()).unwrap()).unwrap();
        if game.turn().is_none() {
            game = Game::default();
        }
    }
    game
}

#[test]
fn a_champion_is_offered_it_after_two_big_wins_running() {
    let (mut scene, [_, champion]) = Scene::queued();
    let champion = scene.rejoin_unnamed(champion);
    for (colour, is_offered) in [(Kaala, false), (Safed, true)] {
        scene.start();
        scene.play(&far_ahead(colour).transcript());
        scene.resign(scene.seated(!colour));
        assert_eq!(scene.you(champion).offered_help, is_offered);
    }
}
