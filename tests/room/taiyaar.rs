use palat_do::{
    limits::Ms,
    protocol::{Phase, Refusal},
    rules::Colour::{Kaala, Safed},
};
use serde_json::json;

use crate::scene::*;

const TIME_TO_TAP: Ms = 30 * SECOND;

#[test]
fn a_game_starts_when_both_have_tapped_however_long_two_people_take() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.ready(safed);
    scene.refuses(safed, json!({"type": "ready", "game": 1}), Refusal::AlreadyReady);
    scene.wait(DAY);
    assert_eq!((scene.table().phase, scene.clock()), (Phase::Ready, None));
    scene.ready(kaala);
    assert_eq!((scene.table().phase, scene.clock()), (Phase::Playing, Some(TURN)));
}

#[test]
fn a_tap_needs_a_seat_an_opponent_and_the_right_game() {
    let (mut scene, [a, b]) = Scene::watching();
    let ready = |game| json!({"type": "ready", "game": game});
    scene.refuses(a, ready(1), Refusal::NotSeated);
    scene.queue(a);
    scene.refuses(a, ready(1), Refusal::NoOpponent);
    scene.queue(b);
    scene.lose_next(b);
    scene.refuses(a, ready(1), Refusal::Stale);
}

#[test]
fn a_drop_clears_the_tap() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.ready(safed);
    scene.close(safed);
    scene.rejoin(safed);
    scene.ready(kaala);
    assert_eq!((scene.table().phase, scene.seat(Safed).ready), (Phase::Ready, false));
}

#[test]
fn a_clock_never_starts_for_someone_who_tapped_and_went_silent() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    scene.ready(safed);
    scene.go_silent(safed);
    scene.wait(15 * SECOND);
    scene.ready(kaala);
    assert_eq!((scene.table().phase, scene.hold(Safed)), (Phase::Ready, Some(HOLD)));
}

#[test]
fn a_new_opponent_clears_the_tap() {
    for leaver in [Kaala, Safed] {
        let (mut scene, _) = Scene::queued::<3>();
        scene.ready(scene.seated(!leaver));
        scene.stand_up(scene.seated(leaver));
        assert!(!scene.seat(Safed).ready && !scene.seat(Kaala).ready);
    }
}

#[test]
fn the_timer_runs_only_while_an_online_person_is_waiting() {
    let (mut scene, [a, b]) = Scene::queued();
    scene.wait(DAY);
    let c = scene.join();
    scene.queue(c);
    assert_eq!(scene.clock(), Some(TIME_TO_TAP));
    scene.go_silent(c);
    scene.wait(TIME_TO_TAP);
    scene.assert_line(&[a, b], &[c]);
    assert_eq!(scene.clock(), None);
}

#[test]
fn whoever_has_not_tapped_goes_to_the_back_with_no_loss() {
    let (mut scene, [a, b, c]) = Scene::queued();
    scene.wait(10 * SECOND);
    scene.ready(b);
    scene.wait(20 * SECOND - 1);
    scene.assert_line(&[a, b], &[c]);
    scene.wait(1);
    scene.assert_line(&[b, c], &[a]);
    assert_eq!((scene.points([a, b]), scene.table().game), ([0, 0], 1));
    assert_eq!(scene.clock(), Some(TIME_TO_TAP));
}

#[test]
fn if_neither_taps_kaala_goes_first_and_the_second_time_running_they_leave_the_queue() {
    let (mut scene, [a, b, c, d]) = Scene::queued();
    scene.wait(TIME_TO_TAP);
    scene.assert_line(&[c, d], &[b, a]);
    scene.wait(TIME_TO_TAP);
    scene.assert_line(&[b, a], &[d, c]);
    scene.wait(TIME_TO_TAP);
    scene.assert_line(&[d, c], &[]);
}

#[test]
fn a_tap_in_between_forgives_the_first_miss() {
    let (mut scene, [a, b, c]) = Scene::queued();
    scene.ready(a);
    scene.wait(TIME_TO_TAP);
    scene.lose_next(c);
    scene.lose_next(a);
    scene.ready(c);
    scene.wait(TIME_TO_TAP);
    scene.assert_line(&[c, a], &[b]);
}

#[test]
fn the_timer_stands_still_in_a_hold_and_then_goes_on_so_reloading_buys_no_time() {
    let (mut scene, [a, mut b, c]) = Scene::queued();
    scene.ready(a);
    for left in [20 * SECOND, 10 * SECOND] {
        scene.wait(10 * SECOND);
        scene.close(b);
        assert_eq!(scene.clock(), None);
        scene.wait(5 * SECOND);
        b = scene.rejoin(b);
        assert_eq!(scene.clock(), Some(left));
    }
    scene.wait(10 * SECOND);
    scene.assert_line(&[a, c], &[b]);
}

#[test]
fn after_ninety_seconds_it_ends_even_in_a_hold_and_whoever_is_away_keeps_the_front() {
    let (mut scene, [a, b, c, d]) = Scene::queued();
    scene.ready(a);
    scene.close(b);
    scene.wait(50 * SECOND);
    let b = scene.rejoin(b);
    scene.close(b);
    scene.wait(40 * SECOND - 1);
    scene.assert_line(&[a, b], &[c, d]);
    scene.wait(1);
    scene.assert_line(&[a, c], &[b, d]);
}
