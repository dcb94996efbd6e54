use palat_do::{
    protocol::{Notice, Phase, Reaction, Refusal},
    room::Input,
};
use serde_json::json;

use crate::scene::*;

#[test]
fn everyone_in_the_queue_is_paired_at_a_board_of_their_own() {
    let (scene, [a, b, c, d, odd]) = Scene::everyone_queued();
    assert_eq!([a, c, odd].map(|tab| scene.opponent(tab)), [Some(b.id), Some(d.id), None]);
    assert_ne!(scene.board(a).game, scene.board(c).game);
    assert_eq!((scene.room().boards, &scene.room().queue), (2, &vec![odd.id]));
}

#[test]
fn a_move_writes_one_record_and_reaches_only_its_own_board() {
    let (mut scene, tabs) = Scene::everyone_playing::<100>();
    scene.wait(SECOND);
    let tap = scene.about_game(tabs[41], "move", json!({"ply": 0, "square": "f5"}));
    let effects = scene.step(Input::Text(tabs[41].connection, &tap.to_string())).unwrap();
    assert_eq!((effects.save.len(), effects.send.len()), (1, 1));
    assert_eq!(effects.send[0].to, [tabs[40].connection, tabs[41].connection]);
}

#[test]
fn each_board_has_its_own_clock_and_a_restart_loses_nothing_on_any() {
    let (mut scene, tabs) = Scene::everyone_playing::<100>();
    scene.wait(5 * SECOND);
    tabs[..50].iter().step_by(2).for_each(|&tab| scene.move_at(tab));
    scene.wait(15 * SECOND);
    assert!(
        tabs.iter()
            .enumerate()
            .all(|(index, &tab)| scene.board(tab).auto.is_some() == (index >= 50))
    );
    let moves = |scene: &Scene, tabs: [Tab; 100]| {
        tabs.map(|tab| (scene.board(tab).game, scene.board(tab).moves.clone()))
    };
    let before = moves(&scene, tabs);
    scene.restart();
    let tabs = tabs.map(|tab| scene.rejoin(tab));
    assert_eq!(moves(&scene, tabs), before);
}

#[test]
fn the_longest_waiting_gets_the_nearest_in_points_whom_they_did_not_just_play() {
    let (mut scene, [a, b, c, d, ..]) = Scene::everyone_playing::<6>();
    scene.resign_at(b);
    assert_eq!(scene.room().queue, [b.id, a.id]);
    scene.resign_at(c);
    assert_eq!([b, a].map(|tab| scene.opponent(tab)), [Some(c.id), Some(d.id)]);
}

#[test]
fn everyone_at_a_board_sees_its_result_before_any_other_board() {
    let (mut scene, [a, b, .., watcher]) = Scene::everyone_playing::<5>();
    (0..10).for_each(|_| scene.move_at(a));
    let game = scene.board(a).game;
    [a, watcher].into_iter().for_each(|tab| _ = scene.take_inbox(tab));
    scene.resign_at(b);
    for tab in [a, watcher] {
        let mut inbox = scene.take_inbox(tab);
        inbox.retain(|notice| !matches!(notice, Notice::You(_)));
        let [Notice::RoomChange(_), Notice::Table(ended), Notice::Table(next)] = &inbox[..] else {
            panic!("points, the result, then another board")
        };
        assert_eq!((ended.result.unwrap().game, next.result), (game, None));
    }
}

#[test]
fn two_who_just_played_wait_for_two_minutes_at_most_unless_both_ask() {
    for both_ask in [false, true] {
        let (mut scene, [a, b, c, _]) = Scene::everyone_playing();
        scene.set(a, "relaxed", true);
        scene.move_at(c);
        scene.resign_at(b);
        scene.send(a, json!({"type": "play_again"}));
        scene.refuses(a, json!({"type": "play_again"}), Refusal::AlreadyAsked);
        scene.wait(120 * SECOND - 1);
        assert_eq!(scene.opponent(a), None);
        if both_ask {
            scene.send(b, json!({"type": "play_again"}))
        } else {
            scene.wait(1)
        }
        assert_eq!(scene.opponent(a), Some(b.id));
    }
}

#[test]
fn with_no_other_game_on_they_play_again_at_once_and_swap_colours() {
    let (mut scene, [a, b]) = Scene::everyone_playing();
    scene.resign_at(b);
    let table = scene.board(a);
    assert_eq!((table.kaala, table.series.kaala, table.series.safed), (Some(a.id), 1, 0));
    assert!(table.result.is_some() && table.ms_left == Some(30_000));
}

#[test]
fn whoever_misses_taiyaar_leaves_the_queue_and_their_opponent_is_paired_first() {
    let (mut scene, [a, _, odd]) = Scene::everyone_queued();
    scene.ready_at(a);
    scene.wait(30 * SECOND);
    assert_eq!((scene.opponent(a), scene.room().queue.len()), (Some(odd.id), 0));
}

#[test]
fn a_watcher_stays_at_the_board_that_they_chose_until_its_game_ends() {
    let (mut scene, [a, _, c, _, e, _]) = Scene::everyone_playing();
    let watcher = scene.join();
    assert_eq!(scene.board(watcher).game, scene.board(a).game);
    scene.refuses(a, scene.about_game(c, "watch", json!({})), Refusal::Seated);
    scene.refuses(watcher, json!({"type": "watch", "game": 99}), Refusal::Stale);
    scene.send(watcher, scene.about_game(c, "watch", json!({})));
    scene.evict();
    scene.move_at(c);
    assert_eq!(scene.board(watcher), scene.board(c));
    scene.resign_at(c);
    assert_eq!(scene.board(watcher), scene.board(a));
    scene.resign_at(e);
    assert_eq!(scene.board(watcher), scene.board(a), "another game's end moves nobody");
    scene.resign_at(a);
    let leaders = scene.board(watcher);
    let points =
        |id| scene.room().people.iter().find(|one| Some(one.id) == id).unwrap().sitting_points;
    assert_eq!(
        (leaders.phase, points(leaders.kaala), points(leaders.safed)),
        (Phase::Ready, 20, 20)
    );
}

#[test]
fn switching_it_off_ends_no_game_and_the_other_boards_close_as_they_finish() {
    let (mut scene, [a, b, c, d, odd]) = Scene::everyone_playing();
    scene.set(a, "everyone_plays", false);
    scene.move_at(c);
    scene.resign_at(c);
    assert_eq!((&scene.room().queue, scene.room().boards), (&vec![odd.id, d.id, c.id], 0));
    scene.resign_at(b);
    scene.assert_line(&[a, odd], &[d, c, b]);
}

#[test]
fn the_host_is_offered_it_when_four_wait_until_they_answer() {
    let (mut scene, [host, .., last]) = Scene::queued::<6>();
    let host = scene.rejoin_unnamed(host);
    assert!(scene.you(host).offered_boards);
    scene.stand_up(last);
    assert!(!scene.you(host).offered_boards);
    scene.queue(last);
    scene.set(host, "everyone_plays", false);
    assert!(!scene.you(host).offered_boards);
}

#[test]
fn the_host_can_move_someone_to_the_front_and_everyone_is_told() {
    let (mut scene, [host, b, c, d]) = Scene::queued();
    scene.refuses(d, json!({"type": "move_to_front", "person": d.id}), Refusal::NotHost);
    scene.send(host, json!({"type": "move_to_front", "person": d.id}));
    scene.assert_line(&[host, b], &[d, c]);
    assert_eq!(scene.take_inbox(c).last(), Some(&Notice::MovedToFront { person: d.id }));
}

#[test]
fn cheers_stay_at_their_board_and_chup_chaap_stops_them_but_no_voice() {
    let (mut scene, [a, _, c, _, watcher]) = Scene::everyone_playing();
    let wah = json!({"type": "react", "reaction": "wah"});
    scene.take_inbox(c);
    scene.send(watcher, wah.clone());
    assert_eq!(
        scene.take_inbox(a).last(),
        Some(&Notice::Reaction { from: watcher.id, reaction: Reaction::Wah })
    );
    assert_eq!(scene.take_inbox(c), []);
    scene.set(a, "quiet", true);
    scene.send(watcher, json!({"type": "voice_join", "session": 1, "mic": true}));
    scene.refuses(watcher, wah, Refusal::Quiet);
    assert!(scene.page(a).voice[0].heard);
}

#[test]
fn a_crowds_roar_reaches_a_lean_page_as_one_message_and_writes_nothing() {
    let (mut scene, tabs) = Scene::watching::<100>();
    let lean = scene.rejoin_unnamed(tabs[0]);
    scene.wait(SECOND);
    scene.take_inbox(lean);
    let written = scene.records_written;
    for _ in 0..5 {
        tabs.into_iter()
            .for_each(|tab| scene.send(tab, json!({"type": "react", "reaction": "clap"})));
    }
    scene.wait(200);
    let [Notice::Reaction { .. }, Notice::Cheers { cheers }] = &scene.take_inbox(lean)[..] else {
        panic!("one, then the roar")
    };
    assert_eq!((cheers[0].from.len(), scene.records_written), (499, written));
}

#[test]
fn a_game_that_is_given_up_before_its_tenth_move_is_void_and_whoever_did_so_leaves_the_queue() {
    let (mut scene, tabs @ [a, b, c, d, e, f]) = Scene::everyone_playing();
    (0..9).for_each(|_| scene.move_at(a));
    scene.act(a, "resign", json!({}));
    [c, d].into_iter().for_each(|tab| scene.act(tab, "draw", json!({"agree": true})));
    assert_eq!(scene.room().queue, [b.id]);
    (0..10).for_each(|_| scene.move_at(e));
    scene.act(f, "resign", json!({}));
    assert_eq!(scene.points(tabs), [0, 0, 0, 0, 20, 2]);
}
