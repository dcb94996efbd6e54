use std::collections::BTreeSet;

use palat_do::{
    protocol::{Phase, Reason, Refusal},
    room::{Config, Input},
    rules::{
        Colour::{Kaala, Safed},
        Game,
    },
};
use serde_json::json;

use crate::{scene::*, server::Server};

/// The seed decides which moves the app picks.
fn playing_with_seed(seed: u32) -> Scene {
    let mut scene = Scene::on(Server::new(Config::default(), seed));
    [scene.join(), scene.join()].into_iter().for_each(|tab| scene.queue(tab));
    scene.start();
    scene
}

fn time_out_then_reply(scene: &mut Scene) {
    scene.wait(TURN);
    scene.play_any();
}

#[test]
fn after_twenty_seconds_the_app_plays_and_everyone_sees_that_it_did() {
    let (mut scene, _) = Scene::playing::<3>();
    scene.wait(TURN - 1);
    assert_eq!(scene.ply(), 0);
    scene.wait(1);
    assert_eq!((scene.ply(), scene.table().auto), (1, Some(Kaala)));
    assert_eq!((scene.clock(), scene.seat(Kaala).timeouts), (Some(TURN), 1));
    scene.wait(TURN - 1);
    scene.play_any();
    assert_eq!((scene.table().auto, scene.clock()), (None, Some(TURN)));
}

#[test]
fn the_app_takes_a_corner_else_avoids_giving_one_away_else_varies() {
    let corners = [("a1", "a2b1b2"), ("h1", "g1g2h2"), ("a8", "a7b7b8"), ("h8", "g7g8h7")];
    let (mut openings, mut corners_taken, mut risks_avoided) = (BTreeSet::new(), 0, 0);
    for seed in 0..20 {
        let mut scene = playing_with_seed(seed);
        while scene.table().phase == Phase::Playing {
            let before: Game = scene.table().moves.parse().unwrap();
            let legal: Vec<_> = before.legal().iter().map(|square| square.to_string()).collect();
            let is_corner = |square: &String| corners.iter().any(|(corner, _)| corner == square);
            let is_risky = |square: &String| {
                let empty =
                    |corner: &str| before.position().empty().contains(corner.parse().unwrap());
                corners.iter().any(|(corner, beside)| empty(corner) && beside.contains(square))
            };
            // A late alarm, so that these timeouts do not end the game.
            scene.now += TURN + 3 * SECOND;
            scene.step(Input::Tick);
            scene.wait(EXTENSION);
            let played = scene.table().moves[before.moves().len() * 2..].to_owned();
            assert!(legal.contains(&played));
            if legal.iter().any(is_corner) {
                assert!(is_corner(&played));
                corners_taken += 1;
            } else if legal.iter().any(is_risky) && !legal.iter().all(is_risky) {
                assert!(!is_risky(&played));
                risks_avoided += 1;
            }
        }
        openings.insert(scene.table().moves[..2].to_owned());
    }
    assert!(corners_taken > 20 && risks_avoided > 20 && openings.len() == 4);
}

#[test]
fn the_third_timeout_in_a_row_loses_and_plays_no_move() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    (0..2).for_each(|_| time_out_then_reply(&mut scene));
    scene.wait(TURN);
    assert_eq!((scene.result().reason, scene.ply()), (Reason::Timeouts, 4));
    assert_eq!(scene.points([safed, kaala]), [20, 2]);
    scene.start();
    assert_eq!(scene.seat(Kaala).timeouts, 0);
}

#[test]
fn the_count_is_per_player_and_only_their_own_move_resets_it() {
    let (mut scene, _) = Scene::playing::<2>();
    let counts = |scene: &Scene| (scene.seat(Kaala).timeouts, scene.seat(Safed).timeouts);
    scene.wait(4 * TURN);
    assert_eq!(counts(&scene), (2, 2));
    scene.play_any();
    assert_eq!(counts(&scene), (0, 2));
}

#[test]
fn a_pass_leaves_the_count_alone() {
    // The app picks at random, so look for a room in which it plays the move before the pass.
    let (before, last_two) = UNTIL_KAALA_PASSES.split_at(28);
    let mut scene = (0..100)
        .find_map(|seed| {
            let mut scene = playing_with_seed(seed);
            scene.play(before);
            scene.wait(TURN);
            scene.table().moves.ends_with(&last_two[..2]).then_some(scene)
        })
        .unwrap();
    scene.play(&last_two[2..]);
    assert_eq!((scene.table().passed, scene.seat(Kaala).timeouts), (Some(Kaala), 1));
}

#[test]
fn a_timeout_counts_only_for_a_player_heard_in_the_last_seven_seconds() {
    for (heard_at, counted) in [(13 * SECOND - 1, 0), (13 * SECOND, 1)] {
        let (mut scene, [_, kaala]) = Scene::playing();
        scene.wait(heard_at);
        scene.refuses(kaala, "any frame counts", Refusal::BadMessage);
        scene.go_silent(kaala);
        scene.wait(TURN - heard_at);
        assert_eq!((scene.ply(), scene.seat(Kaala).timeouts), (1, counted));
    }
}

#[test]
fn a_timeout_does_not_count_for_a_player_who_dropped_during_the_turn() {
    let (mut scene, [_, kaala]) = Scene::playing();
    (0..2).for_each(|_| time_out_then_reply(&mut scene));
    scene.wait(SECOND);
    scene.close(kaala);
    scene.rejoin(kaala);
    scene.wait(TURN - SECOND);
    assert_eq!((scene.ply(), scene.seat(Kaala).timeouts), (5, 2));
}

#[test]
fn a_timeout_counts_only_if_the_room_was_at_most_two_seconds_late() {
    for (late, counted) in [(2 * SECOND, 1), (2 * SECOND + 1, 0)] {
        let (mut scene, _) = Scene::playing::<2>();
        scene.wait(2_500);
        scene.play("f5");
        scene.now += TURN + late;
        scene.step(Input::Tick);
        scene.wait(EXTENSION);
        assert_eq!((scene.ply(), scene.seat(Safed).timeouts), (2, counted));
    }
}

#[test]
fn a_late_alarm_extends_the_turn_once_and_then_plays_one_move() {
    let (mut scene, _) = Scene::playing::<2>();
    for expected in [(0, Some(EXTENSION)), (1, Some(TURN))] {
        scene.now += 10 * TURN;
        scene.step(Input::Tick);
        scene.step(Input::Tick);
        assert_eq!((scene.ply(), scene.clock()), expected);
    }
}

#[test]
fn an_early_alarm_does_nothing() {
    let (mut scene, _) = Scene::playing::<2>();
    scene.wait(TURN - 1);
    assert_eq!(scene.step(Input::Tick), Some(Default::default()));
}

#[test]
fn a_tap_after_the_deadline_is_refused_even_if_the_alarm_has_not_fired() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.now += TURN;
    let tap = scene.tap("f5").to_string();
    assert_eq!(scene.try_text(kaala, &tap), Err(Refusal::Stale));
    assert_eq!((scene.ply(), scene.table().auto), (1, Some(Kaala)));
}

#[test]
fn a_delayed_tap_never_lands_on_a_later_turn_or_game() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    let delayed = |scene: &Scene, ply| {
        let legal_now = scene.table().legal.iter().next().unwrap();
        json!({"type": "move", "game": 1, "ply": ply, "square": legal_now})
    };
    time_out_then_reply(&mut scene);
    scene.refuses(kaala, delayed(&scene, 0), Refusal::Stale);
    let tap = delayed(&scene, 2);
    scene.resign(kaala);
    scene.refuses(kaala, tap, Refusal::Stale);
    scene.start();
    scene.refuses(kaala, delayed(&scene, 0), Refusal::Stale);
    scene.refuses(safed, json!({"type": "resign", "game": 1}), Refusal::Stale);

    let (mut scene, [safed, _]) = Scene::playing();
    scene.play(UNTIL_KAALA_PASSES);
    scene.refuses(safed, delayed(&scene, 15), Refusal::Stale);
}

#[test]
fn hibernating_in_mid_turn_changes_nothing() {
    let story = |hibernate: fn(&mut Server)| {
        let (mut scene, [safed, kaala, watcher]) = Scene::playing();
        scene.draw(kaala, true);
        scene.close(safed);
        for _ in 0..20 {
            scene.wait(3_700);
            hibernate(&mut scene);
            scene.step(Input::Tick);
        }
        (scene.take_inbox(watcher), scene.storage.clone(), scene.alarm)
    };
    assert_eq!(story(Server::evict), story(|_| ()));
}
