//! Rooms outlive releases. Never edit a fixture: add new ones when the stored form changes.

use palat_do::{
    protocol::{Phase, Reason},
    room::{Config, Room, Unreadable},
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::{scene::*, server::Storage};

/// Opens a fixture as after a deploy. Its people are browsers 1, 2 and so on.
fn reopen<const N: usize>(fixture: &str) -> (Scene, [Tab; N]) {
    let path = format!("{}/tests/fixtures/rooms/{fixture}.json", env!("CARGO_MANIFEST_DIR"));
    let stored: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let (mut scene, []) = Scene::watching();
    scene.restart();
    scene.storage = ["table", "mandli"].map(|key| (key, stored[key].to_string())).into();
    scene.now += DAY;
    // Past the connections in the fixture.
    (0..100).for_each(|_| _ = scene.new_connection());
    let tabs = std::array::from_fn(|_| scene.join());
    (scene, tabs)
}

#[test]
fn a_room_stored_by_version_1_before_anyone_came_opens() {
    let (scene, [host]) = reopen("v1-empty");
    assert_eq!((scene.room().host, scene.table().game), (Some(host.id), 1));
}

#[test]
fn a_room_stored_by_version_1_while_waiting_opens() {
    let (scene, [seated]) = reopen("v1-waiting");
    scene.assert_line(&[seated], &[]);
}

#[test]
fn a_room_stored_by_version_1_between_games_opens() {
    let (mut scene, [a, b, c]) = reopen("v1-ready");
    assert_eq!((scene.table().phase, scene.result().reason), (Phase::Ready, Reason::Wipeout));
    scene.assert_line(&[b, c], &[a]);
    scene.lose_next(c);
    assert_eq!((scene.points([a, b, c]), scene.seat(Safed).streak), ([2, 45, 2], 2));
}

#[test]
fn a_room_stored_by_version_1_in_a_game_opens() {
    let (mut scene, [a, b, c, removed]) = reopen("v1-playing");
    assert_eq!((scene.ply(), scene.table().offer, scene.seat(Kaala).timeouts), (3, Some(Kaala), 1));
    assert!(scene.room().settings.quiet && scene.close_code(removed) == Some(4403));
    assert_eq!(scene.page(a).voice.len(), 1);
    scene.draw(b, true);
    assert_eq!(scene.points([a, b, c]), [2, 33, 8]);
}

#[test]
fn a_room_stored_by_version_1_with_play_stopped_opens() {
    let (scene, [safed, kaala]) = reopen("v1-stopped");
    assert_eq!((scene.result().reason, scene.points([safed, kaala])), (Reason::Dropped, [20, 2]));
}

#[test]
#[ignore = "writes today's stored form to target/tmp, to be added as fixtures"]
fn write_fixtures() {
    let write = |name: &str, scene: &Scene| {
        let records = scene.storage.iter().map(|(key, json)| format!("\"{key}\":{json}"));
        let path = format!("{}/{name}.json", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(path, format!("{{{}}}\n", records.collect::<Vec<_>>().join(","))).unwrap();
    };
    write("empty", &Scene::watching::<0>().0);
    write("waiting", &Scene::queued::<1>().0);

    let (mut scene, [a, b, c]) = Scene::playing();
    scene.play(WIPEOUT);
    scene.ready(b);
    write("ready", &scene);

    scene.ready(c);
    scene.play("f5d6");
    scene.wait(TURN);
    scene.draw(c, true);
    scene.set(a, "quiet", true);
    scene.send(a, json!({"type": "voice_join", "session": 9, "mic": true}));
    let removed = scene.join();
    scene.send(a, json!({"type": "remove", "person": removed.id}));
    scene.close(c);
    scene.join_with(json!({"claim": c.id}));
    write("playing", &scene);

    let (mut scene, [safed, kaala, _]) = Scene::playing();
    for player in [kaala, safed] {
        scene.close(player);
        scene.wait(HOLD / 2);
    }
    write("stopped", &scene);
}

fn why_unreadable(damage: impl Fn(&mut Storage)) -> Option<Unreadable> {
    let mut storage = Scene::playing::<2>().0.storage.clone();
    damage(&mut storage);
    Room::load(Config::default(), |key| storage.get(key).cloned()).err()
}

#[test]
fn a_newer_or_damaged_room_is_refused_and_never_taken_for_no_room() {
    for key in ["table", "mandli"] {
        let with = |json: &str| why_unreadable(|storage| _ = storage.insert(key, json.to_owned()));
        assert_eq!(with(r#"{"v":3,"anything":[]}"#), Some(Unreadable::Newer { version: 3 }));
        let damaged = Some(Unreadable::Damaged { key });
        for json in ["", "null", r#"{"v":1,"state":{}}"#, r#"{"v":1,"sta"#, r#"{"v":0}"#] {
            assert_eq!(with(json), damaged);
        }
        assert_eq!(why_unreadable(|storage| _ = storage.remove(key)), damaged);
    }
    let illegal_game = why_unreadable(|storage| {
        storage.insert("table", storage["table"].replace(r#""game":"""#, r#""game":"a1""#));
    });
    assert_eq!(illegal_game, Some(Unreadable::Damaged { key: "table" }));
}
