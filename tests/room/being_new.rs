use palat_do::{
    protocol::{Help, Phase, Refusal, TimeRequest},
    rules::Colour::{Kaala, Safed},
};
use serde_json::json;

use crate::scene::*;

const WIPEOUT: &str = "f5d6c5f6e7f4g5e6e3";

fn ask(scene: &mut Scene, tab: Tab) {
    scene.act(tab, "ask_time", json!({}));
}

fn refuses_to_ask(scene: &mut Scene, tab: Tab, reason: Refusal) {
    scene.refuses(tab, scene.about_game(tab, "ask_time", json!({})), reason);
}

#[test]
fn the_opponent_agrees_by_tapping_taiyaar_after_the_request() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.act(safed, "help", json!({"corners": 1}));
    scene.ready(safed);
    ask(&mut scene, kaala);
    assert_eq!(scene.seat(Kaala).help, Help { time: true, corners: 1, advice: false });
    refuses_to_ask(&mut scene, kaala, Refusal::AlreadyGiven);
    scene.ready(kaala);
    assert_eq!(scene.table().phase, Phase::Ready);
    scene.ready(safed);
    assert_eq!(scene.clock(), Some(3 * TURN));
    refuses_to_ask(&mut scene, safed, Refusal::InGame);
}

#[test]
fn whoever_declines_is_not_asked_again_until_the_next_game() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    ask(&mut scene, kaala);
    scene.ready(kaala);
    scene.act(safed, "help", json!({}));
    let seat = scene.seat(Kaala);
    assert_eq!((seat.time_request, seat.ready), (Some(TimeRequest::Declined), false));
    refuses_to_ask(&mut scene, kaala, Refusal::TimeDeclined);
    scene.start();
    assert_eq!(scene.clock(), Some(TURN));
    scene.resign(kaala);
    ask(&mut scene, kaala);
}

#[test]
fn the_last_ten_seconds_are_too_late_to_ask_but_not_to_decline() {
    let (mut scene, [safed, kaala, watcher]) = Scene::queued();
    refuses_to_ask(&mut scene, watcher, Refusal::NotSeated);
    scene.wait(15 * SECOND);
    ask(&mut scene, kaala);
    assert_eq!(scene.clock(), Some(30 * SECOND));
    scene.ready(kaala);
    scene.wait(25 * SECOND);
    refuses_to_ask(&mut scene, safed, Refusal::TooLateToHelp);
    scene.act(safed, "help", json!({}));
    scene.ready(safed);
    assert_eq!((scene.table().phase, scene.clock()), (Phase::Playing, Some(TURN)));
}

#[test]
fn someone_is_a_beginner_until_the_board_has_decided_two_of_their_games() {
    let (mut scene, [one, _]) = Scene::queued();
    let one = scene.rejoin_unnamed(one);
    for _ in 0..2 {
        scene.lose_next(one);
    }
    for is_experienced in [false, true] {
        scene.start();
        scene.play(WIPEOUT);
        assert_eq!(scene.you(one).experienced, is_experienced);
    }
}

#[test]
fn the_apps_moves_are_counted_until_the_players_own() {
    let (mut scene, [_, _]) = Scene::playing();
    for moves in [1, 2] {
        scene.wait(TURN);
        scene.play_any();
        assert_eq!((scene.seat(Kaala).app_moves, scene.seat(Safed).app_moves), (moves, 0));
    }
    scene.play_any();
    assert_eq!(scene.seat(Kaala).app_moves, 0);
}
