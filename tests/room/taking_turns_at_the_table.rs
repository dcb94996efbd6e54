use palat_do::{
    protocol::{Phase, Refusal},
    rules::Colour::{Kaala, Safed},
};
use serde_json::json;

use crate::scene::*;

#[test]
fn seats_fill_from_the_front_of_the_queue_safed_first() {
    let (mut scene, [a, b, c, d]) = Scene::watching();
    scene.assert_line(&[], &[]);
    scene.queue(c);
    scene.assert_line(&[c], &[]);
    assert_eq!(scene.table().phase, Phase::Waiting);
    [a, d, b].into_iter().for_each(|tab| scene.queue(tab));
    scene.assert_line(&[c, a], &[d, b]);
    assert_eq!(scene.table().phase, Phase::Ready);
    scene.stand_up(d);
    scene.assert_line(&[c, a], &[b]);
}

#[test]
fn whoever_remains_holds_the_table_as_safed() {
    let (mut scene, [a, b, c]) = Scene::queued();
    scene.stand_up(a);
    scene.assert_line(&[b, c], &[]);
    scene.stand_up(b);
    scene.assert_line(&[c], &[]);
}

#[test]
fn nobody_stands_up_in_a_game_or_queues_twice() {
    let (mut scene, [safed, _, waiting]) = Scene::playing();
    let queue = |join| json!({"type": "queue", "join": join});
    scene.refuses(safed, queue(false), Refusal::InGame);
    scene.refuses(safed, queue(true), Refusal::AlreadyQueued);
    scene.refuses(waiting, queue(true), Refusal::AlreadyQueued);
    scene.stand_up(waiting);
    scene.refuses(waiting, queue(false), Refusal::NotQueued);
}

#[test]
fn the_winner_stays_as_safed_and_the_loser_goes_to_the_back() {
    let (mut scene, [a, b, c, d]) = Scene::queued();
    scene.lose_next(a);
    scene.assert_line(&[b, c], &[d, a]);
    scene.lose_next(c);
    scene.assert_line(&[b, d], &[a, c]);
}

#[test]
fn with_two_people_the_loser_is_the_next_challenger() {
    let (mut scene, [a, b]) = Scene::queued();
    scene.lose_next(a);
    scene.assert_line(&[b, a], &[]);
}

#[test]
fn after_a_draw_both_go_to_the_back_kaala_first_and_the_streak_ends() {
    let (mut scene, [a, b, c]) = Scene::queued();
    scene.lose_next(b);
    scene.start();
    [a, c].into_iter().for_each(|tab| scene.draw(tab, true));
    scene.assert_line(&[b, c], &[a]);
    scene.stand_up(b);
    scene.assert_line(&[c, a], &[]);
    assert_eq!(scene.seat(Kaala).streak, 0);
}

#[test]
fn after_three_wins_of_any_kind_the_champion_goes_behind_the_loser() {
    let (mut scene, [a, b, c, d]) = Scene::playing();
    scene.play(WIPEOUT);
    scene.lose_next(c);
    assert_eq!(scene.seat(Safed).streak, 2);
    scene.start();
    for _ in 0..2 {
        scene.wait(TURN);
        scene.play_any();
    }
    scene.wait(TURN);
    scene.assert_line(&[a, c], &[d, b]);
    assert_eq!(scene.table().break_after, Some(3));
    [a, c].into_iter().for_each(|tab| scene.stand_up(tab));
    assert_eq!((scene.table().kaala, scene.seat(Kaala).streak), (Some(b.id), 0));
}

#[test]
fn with_nobody_waiting_the_break_comes_at_the_next_win_with_somebody() {
    let (mut scene, [a, b, away]) = Scene::queued();
    scene.close(away);
    (0..4).for_each(|_| scene.lose_next(b));
    scene.assert_line(&[a, b], &[away]);
    let back = scene.rejoin(away);
    scene.assert_line(&[a, b], &[back]);
    scene.lose_next(b);
    scene.assert_line(&[back, b], &[a]);
    assert_eq!(scene.table().break_after, Some(5));
}

#[test]
fn the_host_can_switch_the_break_off() {
    let (mut scene, [a, b, c]) = Scene::queued();
    scene.set(a, "champion_break", false);
    [b, c, b, c].into_iter().for_each(|loser| scene.lose_next(loser));
    scene.assert_line(&[a, b], &[c]);
    assert_eq!(scene.seat(Safed).streak, 4);
}

#[test]
fn leaving_a_seat_ends_a_streak() {
    let (mut scene, [a, b]) = Scene::queued();
    scene.lose_next(b);
    scene.stand_up(a);
    scene.queue(a);
    assert_eq!((scene.seat(Kaala).streak, scene.seat(Safed).streak), (0, 0));
}

#[test]
fn an_offline_person_keeps_their_place_and_is_passed_over() {
    let (mut scene, [a, b, c, d]) = Scene::queued();
    scene.close(c);
    scene.lose_next(b);
    scene.assert_line(&[a, d], &[c, b]);
    assert_eq!([a, b, c].map(|one| scene.person(one).passed_over), [false, false, true]);
    scene.rejoin(c);
    assert!(!scene.person(c).passed_over);
    scene.lose_next(d);
    scene.assert_line(&[a, c], &[b, d]);
}

#[test]
fn the_room_looks_for_silence_before_it_seats_anyone() {
    let (mut scene, [a, b, c, d]) = Scene::queued();
    scene.go_silent(c);
    scene.wait(15 * SECOND);
    scene.stand_up(b);
    scene.assert_line(&[a, d], &[c]);
    assert_eq!(scene.close_code(c), Some(4408));
}

#[test]
fn the_table_says_when_one_more_win_would_free_both_seats() {
    let (mut scene, [champion, loser]) = Scene::queued();
    for due in [None, Some(Safed)] {
        scene.lose_next(loser);
        assert_eq!(scene.table().break_due, due);
    }
    scene.set(champion, "champion_break", false);
    assert_eq!(scene.table().break_due, None);
}

#[test]
fn no_break_is_promised_while_the_sitting_is_finishing() {
    let (mut scene, [champion, loser]) = Scene::queued();
    scene.lose_next(loser);
    scene.lose_next(loser);
    scene.start();
    scene.send(champion, json!({"type": "finish"}));
    assert_eq!(scene.table().break_due, None);
    scene.send(champion, json!({"type": "play_on"}));
    assert_eq!(scene.table().break_due, Some(Safed));
}
