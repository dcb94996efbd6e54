use palat_do::{
    protocol::{News, Notice, Phase, Reason, Refusal},
    room::Input,
    rules::Colour::{Kaala, Safed},
};
use serde_json::json;

use crate::scene::*;

/// Kaala's hold has just run out, and Safed has 30 seconds of theirs left.
fn stopped_game() -> (Scene, [Tab; 3]) {
    let (mut scene, [safed, kaala, waiting]) = Scene::playing();
    scene.close(kaala);
    scene.wait(30 * SECOND);
    scene.close(safed);
    scene.wait(30 * SECOND);
    (scene, [safed, kaala, waiting])
}

#[test]
fn a_seat_is_held_for_a_minute_and_coming_back_needs_no_tap() {
    let (mut scene, [safed, kaala, waiting]) = Scene::playing();
    scene.close(kaala);
    assert_eq!((scene.hold(Kaala), scene.person(kaala).online), (Some(HOLD), false));
    scene.wait(HOLD - 1);
    let back = scene.rejoin(kaala);
    assert_eq!((back.id, scene.hold(Kaala), scene.clock()), (kaala.id, None, Some(1)));
    scene.assert_line(&[safed, kaala], &[waiting]);
    scene.play_any();
    scene.close(back);
    assert_eq!(scene.hold(Kaala), Some(HOLD));
}

#[test]
fn a_person_drops_only_with_their_last_connection() {
    let (mut scene, [_, kaala]) = Scene::playing();
    let second_tab = scene.rejoin(kaala);
    scene.close(kaala);
    assert_eq!(scene.hold(Kaala), None);
    scene.close(second_tab);
    assert_eq!(scene.hold(Kaala), Some(HOLD));
}

#[test]
fn a_silent_player_is_held_at_the_deadline_and_not_timed_out() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.go_silent(kaala);
    scene.wait(TURN);
    assert_eq!((scene.close_code(kaala), scene.hold(Kaala)), (Some(4408), Some(HOLD)));
    assert_eq!((scene.ply(), scene.seat(Kaala).timeouts), (1, 0));
}

#[test]
fn silence_takes_fifteen_seconds_and_an_idle_room_does_not_wake_to_look() {
    let (mut scene, [_, quiet]) = Scene::watching();
    scene.go_silent(quiet);
    assert!(scene.alarm >= Some(scene.now + 30 * DAY));
    for (wait, online) in [(15 * SECOND - 1, true), (1, false)] {
        scene.wait(wait);
        scene.step(Input::Tick);
        assert_eq!(scene.close_code(quiet).is_none(), online);
    }
}

#[test]
fn a_connection_whose_close_was_never_reported_is_dropped_when_the_room_looks() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.open.remove(&kaala.connection);
    scene.step(Input::Tick);
    assert_eq!(scene.hold(Kaala), Some(HOLD));
}

#[test]
fn the_app_plays_through_a_hold_and_when_it_runs_out_they_lose_and_leave_the_queue() {
    let (mut scene, [safed, kaala, waiting]) = Scene::playing();
    scene.wait(19 * SECOND);
    scene.close(kaala);
    scene.wait(SECOND);
    for _ in 0..2 {
        scene.play_any();
        scene.wait(TURN);
    }
    assert_eq!((scene.ply(), scene.table().phase), (5, Phase::Playing));
    scene.wait(19 * SECOND);
    assert_eq!((scene.result().reason, scene.points([safed, kaala])), (Reason::Dropped, [20, 2]));
    scene.assert_line(&[safed, waiting], &[]);
}

#[test]
fn a_hold_carries_across_a_games_end_and_then_the_seat_is_simply_freed() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.close(kaala);
    scene.wait(10 * SECOND);
    scene.resign(safed);
    scene.assert_line(&[kaala, safed], &[]);
    assert_eq!(scene.hold(Safed), Some(50 * SECOND));
    scene.wait(50 * SECOND);
    scene.assert_line(&[safed], &[]);
    assert_eq!((scene.points([kaala, safed]), scene.table().game), ([20, 2], 2));
}

#[test]
fn with_both_away_play_stops_and_the_opponent_wins_by_returning() {
    let (mut scene, [safed, kaala, waiting]) = stopped_game();
    let ply = scene.ply();
    scene.wait(30 * SECOND - 1);
    assert_eq!((scene.ply(), scene.clock(), scene.table().forfeited), (ply, None, Some(Kaala)));
    scene.rejoin(safed);
    assert_eq!((scene.result().reason, scene.points([safed, kaala])), (Reason::Dropped, [20, 2]));
    scene.assert_line(&[safed, waiting], &[]);
}

#[test]
fn if_neither_returns_in_time_the_game_is_void_and_both_leave() {
    let (mut scene, [safed, kaala, waiting]) = stopped_game();
    scene.wait(30 * SECOND);
    assert_eq!((scene.result().reason, scene.result().winner), (Reason::Void, None));
    assert_eq!(scene.points([safed, kaala]), [0, 0]);
    scene.assert_line(&[waiting], &[]);
}

#[test]
fn coming_back_after_the_hold_does_not_restart_a_stopped_game() {
    let (mut scene, [safed, kaala, _]) = stopped_game();
    let kaala = scene.rejoin(kaala);
    scene.refuses(kaala, scene.tap("a1"), Refusal::PlayStopped);
    scene.rejoin(safed);
    assert_eq!(scene.result().winner, Some(Safed));
}

#[test]
fn leaving_the_room_in_a_game_counts_as_resigning() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    let other_tab = scene.rejoin(kaala);
    scene.send(kaala, json!({"type": "leave"}));
    assert_eq!((scene.result().reason, scene.points([safed, kaala])), (Reason::Resign, [20, 2]));
    scene.assert_line(&[safed], &[]);
    assert_eq!(scene.take_inbox(other_tab).last(), Some(&Notice::Bye));
    assert_eq!([kaala, other_tab].map(|tab| scene.close_code(tab)), [Some(1000); 2]);
}

#[test]
fn after_a_restart_the_turn_and_the_holds_begin_afresh() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.play("f5d6");
    scene.close(safed);
    scene.wait(19 * SECOND);
    scene.restart();
    scene.now += 10 * HOLD;
    scene.rejoin(kaala);
    assert_eq!(scene.table().moves, "f5d6");
    assert_eq!((scene.clock(), scene.hold(Safed)), (Some(TURN), Some(HOLD)));
}

#[test]
fn play_goes_on_after_a_restart_in_every_phase() {
    for steps_taken in 0..=4 {
        let (mut scene, [mut a, mut b]) = Scene::watching();
        let steps: [fn(&mut Scene, Tab, Tab); 5] = [
            |scene, a, _| scene.queue(a),
            |scene, _, b| scene.queue(b),
            |scene, _, _| scene.start(),
            |scene, _, _| scene.play(WIPEOUT),
            |scene, a, _| scene.lose_next(a),
        ];
        for (index, step) in steps.into_iter().enumerate() {
            if index == steps_taken {
                let before = (scene.room().clone(), scene.table().clone());
                scene.restart();
                scene.wait(5 * SECOND);
                (a, b) = (scene.rejoin(a), scene.rejoin(b));
                assert_eq!((scene.room().clone(), scene.table().clone()), before);
            }
            step(&mut scene, a, b);
        }
        assert_eq!(scene.points([a, b]), [4, 45]);
    }
}

#[test]
fn a_waiting_page_can_ask_the_room_to_look_for_a_dead_phone_and_that_alone_writes_nothing() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.go_silent(safed);
    let written = scene.records_written;
    scene.send(kaala, json!({"type": "look"}));
    assert_eq!(scene.records_written, written);
    scene.wait(15 * SECOND);
    scene.send(kaala, json!({"type": "look"}));
    assert_eq!(scene.hold(Safed), Some(HOLD));
}

#[test]
fn someone_who_returns_is_told_what_happened_to_them_until_they_dismiss_it() {
    let (mut scene, [safed, kaala, _]) = Scene::playing();
    scene.close(kaala);
    scene.wait(SECOND);
    scene.resign(safed);
    let result = scene.result();
    scene.wait(HOLD);
    let back = scene.rejoin_unnamed(kaala);
    assert_eq!(scene.you(back).news, [News::GameEnded(result), News::SeatFreed]);
    scene.send(back, json!({"type": "dismiss_news"}));
    assert_eq!(scene.you(back).news, []);
}
