use palat_do::{
    protocol::{Notice, Phase, Reason, Refusal},
    room::Input,
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::scene::*;

fn on_the_wire(notice: &Notice) -> Value {
    serde_json::from_str(&notice.to_json()).unwrap()
}

#[track_caller]
fn assert_has_fields(notice: &Notice, expected: Value) {
    let message = on_the_wire(notice);
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(message.get(field), Some(value), "{field}");
    }
}

#[test]
fn hello_is_answered_with_welcome_room_and_table() {
    let (mut scene, []) = Scene::watching();
    let asha = scene.join_with(json!({"name": "Asha"}));
    let [welcome, room, _you, table] = &scene.take_inbox(asha)[..] else { panic!("four messages") };
    assert_eq!(on_the_wire(welcome), json!({"type": "welcome", "you": 1}));
    assert_has_fields(room, json!({"type": "room", "host": 1, "queue": []}));
    assert_eq!(
        on_the_wire(room)["people"],
        json!([{"id": 1, "name": "Asha", "points": 0, "online": true, "wins": 0, "games": 0}])
    );
    assert_has_fields(
        table,
        json!({"type": "table", "game": 1, "phase": "waiting", "kaala": null, "safed": null,
               "board": "...........................sk......ks...........................",
               "moves": "", "turn": null, "legal": [], "flipped": [], "result": null}),
    );
}

#[test]
fn a_move_sends_everyone_the_same_table_and_writes_one_record() {
    let (mut scene, tabs) = Scene::playing::<3>();
    assert_eq!(scene.table().turn, Some(Kaala));
    tabs.iter().for_each(|&tab| drop(scene.take_inbox(tab)));
    let written = scene.records_written;
    scene.play("f5");
    assert_eq!(scene.records_written, written + 1);
    for tab in tabs {
        let [table] = &scene.take_inbox(tab)[..] else { panic!("one message") };
        assert_has_fields(
            table,
            json!({"type": "table", "game": 1, "phase": "playing", "kaala": 2, "safed": 1,
                   "board": "...........................sk......kkk..........................",
                   "moves": "f5", "turn": "safed", "legal": ["f4", "d6", "f6"], "flipped": ["e5"],
                   "ms_left": 20000, "result": null}),
        );
    }
}

#[test]
fn a_side_with_no_move_passes_and_the_other_gets_a_whole_turn() {
    for kaala_offline in [false, true] {
        let (mut scene, [_, kaala]) = Scene::playing();
        let (earlier, last) = UNTIL_KAALA_PASSES.split_at(30);
        scene.play(earlier);
        if kaala_offline {
            scene.close(kaala);
        }
        scene.wait(15 * SECOND);
        scene.play(last);
        assert_eq!((scene.table().turn, scene.table().passed), (Some(Safed), Some(Kaala)));
        assert_eq!(scene.clock(), Some(TURN));
        scene.play_any();
        assert_eq!((scene.ply(), scene.table().phase), (17, Phase::Playing));
    }
}

#[test]
fn nobody_can_choose_to_pass_and_an_only_move_must_still_be_played() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.refuses(kaala, json!({"type": "pass", "game": 1}), Refusal::BadMessage);
    scene.refuses(kaala, scene.tap("pass"), Refusal::BadMessage);
    while scene.table().legal.len() > 1 {
        scene.play_any();
    }
    let ply = scene.ply();
    scene.wait(TURN - 1);
    assert_eq!((scene.ply(), scene.table().legal.len()), (ply, 1));
}

#[test]
fn a_finished_game_stays_on_the_board_until_the_next_starts() {
    let (mut scene, [safed, _]) = Scene::playing();
    scene.play(&WIPEOUT[..16]);
    scene.take_inbox(safed);
    scene.play(&WIPEOUT[16..]);
    let [change, _you, table] = &scene.take_inbox(safed)[..] else { panic!("three messages") };
    assert_eq!(on_the_wire(change)["people"][1]["points"], 25);
    assert_has_fields(
        table,
        json!({"game": 2, "phase": "ready", "kaala": 1, "safed": 2, "moves": WIPEOUT,
               "turn": null, "legal": [],
               "result": {"game": 1, "reason": "wipeout", "winner": "kaala",
                          "players": {"kaala": 2, "safed": 1},
                          "points": {"kaala": 25, "safed": 2}}}),
    );
    assert_eq!(scene.table().board.matches('k').count(), 13);
    assert!(!scene.table().flipped.is_empty());

    scene.start();
    let table = scene.table();
    assert_eq!((table.game, table.result, table.moves.as_str()), (2, None, ""));
    assert!(table.flipped.is_empty());
}

#[test]
fn either_player_can_resign_at_any_time() {
    for loser in [Kaala, Safed] {
        let (mut scene, _) = Scene::playing::<2>();
        scene.resign(scene.seated(loser));
        assert_eq!((scene.result().reason, scene.result().winner), (Reason::Resign, Some(!loser)));
    }
}

#[test]
fn the_last_twenty_games_can_be_fetched_newest_first() {
    let (mut scene, [safed, kaala]) = Scene::queued();
    for _ in 0..21 {
        scene.lose_next(kaala);
        scene.wait(10 * SECOND);
    }
    scene.start();
    scene.play(WIPEOUT);
    scene.send(safed, json!({"type": "history"}));
    let [Notice::History { games }] = &scene.take_inbox(safed)[..] else { panic!("a history") };
    let numbers: Vec<_> = games.iter().map(|game| game.result.game).collect();
    assert_eq!(numbers, (3..=22).rev().collect::<Vec<_>>());
    assert_eq!((games[0].moves.as_str(), games[0].names.kaala.as_str()), (WIPEOUT, "Guest 2"));
}

#[test]
fn the_players_are_told_of_a_move_before_the_watchers() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    let tap = scene.tap("f5").to_string();
    let sent = scene.step(Input::Text(kaala.connection, &tap)).unwrap().send;
    let table = sent.iter().find(|one| matches!(one.notice, Notice::Table(_))).unwrap();
    assert_eq!(table.to, [safed, kaala, host].map(|tab| tab.connection));
}
