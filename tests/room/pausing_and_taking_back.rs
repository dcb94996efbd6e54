use palat_do::{
    protocol::{Phase, Refusal},
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::scene::*;

fn request(kind: &str, agree: bool) -> Value {
    json!({"type": kind, "game": 1, "agree": agree})
}

fn answer(kind: &str) -> Value {
    json!({"type": kind, "game": 1, "agree": true, "answer": true})
}

#[test]
fn the_player_on_move_asks_for_a_pause_and_the_clock_runs_until_the_other_agrees() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.send(kaala, request("pause", true));
    scene.refuses(kaala, request("pause", true), Refusal::AlreadyAsked);
    scene.wait(5 * SECOND);
    assert_eq!((scene.table().paused, scene.clock()), (false, Some(15 * SECOND)));
    scene.send(safed, answer("pause"));
    scene.refuses(safed, request("pause", true), Refusal::AlreadyPaused);
    scene.wait(4 * 60 * SECOND);
    assert_eq!((scene.table().paused, scene.clock(), scene.ply()), (true, None, 0));
    scene.send(kaala, request("pause", false));
    assert_eq!((scene.table().paused, scene.clock()), (false, Some(TURN)));
}

#[test]
fn a_pause_ends_with_a_move_and_a_game_has_three() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    for giver in [safed, kaala, safed] {
        scene.send(giver, request("pause", true));
        scene.play_any();
        assert!(!scene.table().paused);
    }
    for player in [safed, kaala] {
        scene.refuses(player, request("pause", true), Refusal::NoPausesLeft);
    }
}

#[test]
fn a_pause_lasts_five_minutes_or_two_if_someone_is_waiting() {
    for (queues_after, lasts) in [(None, 300), (Some(30), 120), (Some(200), 210)] {
        let (mut scene, [safed, _]) = Scene::playing();
        scene.send(safed, request("pause", true));
        if let Some(seconds) = queues_after {
            scene.wait(seconds * SECOND);
            let late = scene.join();
            scene.queue(late);
        }
        scene.wait((lasts - queues_after.unwrap_or(0)) * SECOND - 1);
        assert!(scene.table().paused);
        scene.wait(1);
        assert_eq!((scene.table().paused, scene.clock()), (false, Some(TURN)));
    }
}

#[test]
fn a_seats_hold_does_not_run_in_a_pause() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.close(kaala);
    scene.wait(10 * SECOND);
    scene.send(safed, request("pause", true));
    scene.wait(3 * HOLD);
    scene.send(safed, request("pause", false));
    assert_eq!((scene.table().phase, scene.hold(Kaala)), (Phase::Playing, Some(50 * SECOND)));
}

#[test]
fn a_move_the_apps_too_can_be_taken_back_and_the_turn_begins_afresh() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.refuses(kaala, request("take_back", true), Refusal::NothingToTakeBack);
    scene.wait(TURN + 5 * SECOND);
    assert_eq!(scene.table().undo, Some(Kaala));
    scene.refuses(safed, request("take_back", true), Refusal::NothingToTakeBack);
    scene.send(kaala, request("take_back", true));
    assert_eq!((scene.table().undo_asked, scene.clock()), (Some(Kaala), Some(15 * SECOND)));
    scene.send(safed, answer("take_back"));
    assert_eq!(
        (scene.ply(), scene.table().turn, scene.clock(), scene.table().auto),
        (0, Some(Kaala), Some(TURN), None)
    );
}

#[test]
fn a_player_asks_once_a_move_and_three_times_a_game_and_never_for_a_move_that_had_its_reply() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.play("f5d6");
    [safed, kaala].into_iter().for_each(|tab| scene.send(tab, request("take_back", true)));
    assert_eq!((scene.ply(), scene.table().turn, scene.table().undo), (1, Some(Safed), None));
    for _ in 0..2 {
        scene.play_any();
        scene.send(safed, request("take_back", true));
        scene.send(kaala, request("take_back", false));
        scene.refuses(safed, request("take_back", true), Refusal::AlreadyAsked);
        scene.play_any();
    }
    scene.play_any();
    scene.refuses(safed, request("take_back", true), Refusal::NoTakeBacksLeft);
}

#[test]
fn an_answer_that_crosses_a_withdrawal_begins_nothing() {
    for (kind, before) in [("draw", ""), ("pause", ""), ("take_back", "f5")] {
        let (mut scene, [safed, kaala]) = Scene::playing();
        scene.play(before);
        scene.send(kaala, request(kind, true));
        scene.send(kaala, request(kind, false));
        scene.refuses(safed, answer(kind), Refusal::NoOffer);
        scene.refuses(safed, request(kind, false), Refusal::NoOffer);
    }
}
