use palat_do::{
    protocol::{Refusal, Stage},
    room::Input,
};
use serde_json::json;

use crate::{scene::*, server::token};

#[test]
fn a_malformed_frame_gets_one_refusal_and_the_connection_stays() {
    let (mut scene, [_, kaala]) = Scene::playing();
    for text in [
        "",
        "null",
        "{",
        "{}",
        r#"["move",1,0,"f5"]"#,
        r#"{"type":"fly"}"#,
        r#"{"type":2}"#,
        r#"{"type":"queue"}"#,
        r#"{"type":"queue","join":"yes"}"#,
        r#"{"type":"move","game":1,"ply":-1,"square":"f5"}"#,
        r#"{"type":"move","game":1e99,"ply":0,"square":"f5"}"#,
        r#"{"type":"move","game":1,"ply":0,"square":"i9"}"#,
        r#"{"type":"move","game":1,"ply":0,"square":"é"}"#,
        r#"{"type":"react","reaction":"<script>"}"#,
        r#"{"type":"react","reaction":{"clap":7}}"#,
        r#"{"type":"react","reaction":{"clap":null}}"#,
        r#"{"type":"react","reaction":0}"#,
        r#"{"type":"move","game":1.5,"ply":0,"square":"f5"}"#,
        r#"{"type":"queue","join":null}"#,
        r#"{"type":"rename","name":"\ud800"}"#,
        &format!(r#"{{"type":"leave","deep":{}"#, "[".repeat(10_000)),
        &"x".repeat(16 * 1024),
    ] {
        scene.refuses(kaala, text, Refusal::BadMessage);
    }
    scene.send(kaala, json!({"type": "move", "game": 1, "ply": 0, "square": "F5", "new": 1}));
}

#[test]
fn null_stands_for_a_field_that_is_left_out_and_a_whole_number_may_have_a_point() {
    let (mut scene, [host, kaala]) = Scene::playing();
    let tab = Tab { browser: host.browser, ..scene.connect() };
    let nulls = json!({"v": 1.0, "name": null, "face": null, "pass": null, "display": null});
    assert_eq!(scene.hello(tab, nulls).id, host.id);
    assert_eq!(
        scene.try_text(kaala, r#"{"type":"move","game":1.0,"ply":0e0,"square":"f5"}"#),
        Ok(())
    );
    scene.send(host, json!({"type": "voice_join", "session": 7.0, "mic": true, "resume": null}));
    scene.send(host, json!({"type": "finish", "final": null}));
    assert_eq!((scene.ply(), scene.room().sitting.stage), (1, Stage::Finishing));
}

#[test]
fn a_move_that_is_illegal_out_of_turn_or_not_a_players_is_refused() {
    let (mut scene, [safed, kaala, watcher]) = Scene::playing();
    scene.refuses(kaala, scene.tap("a1"), Refusal::IllegalMove);
    scene.refuses(kaala, scene.tap("d4"), Refusal::IllegalMove);
    scene.refuses(safed, scene.tap("f5"), Refusal::NotYourTurn);
    scene.refuses(watcher, scene.tap("f5"), Refusal::NotSeated);
    scene.refuses(watcher, json!({"type": "resign", "game": 1}), Refusal::NotSeated);
    scene.refuses(watcher, json!({"type": "draw", "game": 1, "agree": true}), Refusal::NotSeated);
    let twice = scene.tap("f5");
    scene.send(kaala, twice.clone());
    scene.refuses(kaala, twice, Refusal::Stale);
}

#[test]
fn a_bad_hello_names_its_fault_and_can_be_tried_again() {
    let (mut scene, []) = Scene::watching();
    let tab = scene.connect();
    let hello =
        |v, token: &str, name: &str| json!({"type": "hello", "v": v, "token": token, "name": name});
    let good = token(1);
    for (command, reason) in [
        (json!({"type": "queue", "join": true}), Refusal::HelloFirst),
        (hello(0, &good, "Asha"), Refusal::Reload),
        (json!({"type": "hello", "v": 2}), Refusal::Reload),
        (hello(1, &"a".repeat(21), "Asha"), Refusal::BadToken),
        (hello(1, &"a".repeat(65), "Asha"), Refusal::BadToken),
        (hello(1, &"a/".repeat(12), "Asha"), Refusal::BadToken),
        (hello(1, &good, " \u{200b} "), Refusal::NameEmpty),
        (hello(1, &good, &"a".repeat(25)), Refusal::NameTooLong),
    ] {
        scene.refuses(tab, command, reason);
    }
    scene.send(tab, hello(1, &"a".repeat(22), &"a".repeat(24)));
    scene.refuses(tab, hello(1, &good, "Asha"), Refusal::AlreadyJoined);
}

#[test]
fn an_oversized_or_binary_frame_is_refused_and_then_closed() {
    let (mut scene, [large, binary]) = Scene::watching();
    scene.step(Input::Text(large.connection, &"x".repeat(16 * 1024 + 1)));
    scene.step(Input::Binary(binary.connection));
    let ending = |tab| (scene.refusal(tab), scene.close_code(tab));
    assert_eq!(ending(large), (Some(Refusal::TooLarge), Some(1009)));
    assert_eq!(ending(binary), (Some(Refusal::Binary), Some(1003)));
}

#[test]
fn a_refusal_repeats_its_commands_number() {
    let (mut scene, [host]) = Scene::watching();
    scene.set(host, "locked", true);
    let outside = scene.connect();
    let hello = json!({"type": "hello", "v": 1, "token": token(9), "name": "A", "id": 0});
    for (tab, command, refusal) in [
        (host, json!({"type": "queue", "join": false, "id": 7}), r#""not_queued","id":7}"#),
        (host, json!({"type": "fly", "id": -1.5}), r#""bad_message","id":-1.5}"#),
        (host, json!({"type": "fly", "id": "seven"}), r#""bad_message"}"#),
        (outside, hello, r#""locked","id":0}"#),
    ] {
        scene.try_text(tab, &command.to_string()).unwrap_err();
        assert_eq!(
            scene.take_inbox(tab)[0].to_json(),
            format!(r#"{{"type":"refused","reason":{refusal}"#)
        );
    }
}

#[test]
fn oversized_text_is_refused_for_its_size_before_it_is_tidied() {
    let (mut scene, [host]) = Scene::watching();
    let padded = format!("Asha{}", "\u{200b}".repeat(400));
    scene.refuses(host, json!({"type": "rename", "name": padded}), Refusal::NameTooLong);
    scene.refuses(host, json!({"type": "name_room", "name": padded}), Refusal::RoomNameTooLong);
}
