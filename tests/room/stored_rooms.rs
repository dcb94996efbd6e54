//! Rooms outlive releases. Never edit a fixture: add new ones when the stored form changes.

use palat_do::{
    protocol::{Notice, PersonId, Phase, Reason},
    room::{Config, ConnectionId, Records, Room, Unreadable},
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::{scene::*, server::Page};

/// Today's.
const FORMAT: u32 = 3;

fn versions() -> impl Iterator<Item = String> {
    (1..=FORMAT).map(|format| format!("v{format}"))
}

pub fn is_in_todays_format(json: &str) -> bool {
    json.parse::<Value>().unwrap()["v"] == FORMAT
}

fn path_of(name: &str) -> String {
    format!("{}/tests/fixtures/rooms/{name}.json", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(path_of(name)).unwrap()).unwrap()
}

/// A fixture's room, with no connections.
pub fn stored(name: &str) -> (Scene, Value) {
    let records = fixture(name);
    let (mut scene, []) = Scene::watching();
    scene.restart();
    let record = |(key, json): (&String, &Value)| (key.clone(), json.to_string());
    scene.storage = records.as_object().unwrap().iter().map(record).collect();
    (scene, records)
}

/// Opens a fixture as after a deploy. Its people are browsers 1, 2 and so on.
fn reopen<const N: usize>(fixture: &str) -> (Scene, [Tab; N]) {
    reopen_on(stored(fixture).0)
}

fn reopen_on<const N: usize>(mut scene: Scene) -> (Scene, [Tab; N]) {
    scene.now += DAY;
    // Past the connections in the fixture.
    (0..100).for_each(|_| _ = scene.new_connection());
    let tabs = std::array::from_fn(|_| scene.join());
    (scene, tabs)
}

#[test]
fn a_room_stored_by_any_version_before_anyone_came_opens() {
    for version in versions() {
        let (scene, [host]) = reopen(&format!("{version}-empty"));
        assert_eq!((scene.room().host, scene.table().game), (Some(host.id), 1));
    }
}

#[test]
fn a_room_stored_by_any_version_while_waiting_opens() {
    for version in versions() {
        let (scene, [seated]) = reopen(&format!("{version}-waiting"));
        scene.assert_line(&[seated], &[]);
    }
}

#[test]
fn a_room_stored_by_any_version_between_games_opens() {
    for version in versions() {
        let (mut scene, [a, b, c]) = reopen(&format!("{version}-ready"));
        assert_eq!((scene.table().phase, scene.result().reason), (Phase::Ready, Reason::Wipeout));
        scene.assert_line(&[b, c], &[a]);
        scene.lose_next(c);
        assert_eq!((scene.points([a, b, c]), scene.seat(Safed).streak), ([2, 45, 2], 2));
    }
}

#[test]
fn a_room_stored_by_any_version_in_a_game_opens() {
    for version in versions() {
        let (mut scene, [a, b, c, removed]) = reopen(&format!("{version}-playing"));
        assert_eq!(
            (scene.ply(), scene.table().offer, scene.seat(Kaala).timeouts),
            (3, Some(Kaala), 1)
        );
        assert!(scene.room().settings.quiet && scene.close_code(removed) == Some(4403));
        scene.draw(b, true);
        assert_eq!(scene.points([a, b, c]), [2, 33, 8]);
    }
}

#[test]
fn a_room_stored_by_any_version_with_play_stopped_opens() {
    for version in versions() {
        let (scene, [safed, kaala]) = reopen(&format!("{version}-stopped"));
        assert_eq!(
            (scene.result().reason, scene.points([safed, kaala])),
            (Reason::Dropped, [20, 2])
        );
    }
}

#[test]
fn version_1s_open_sockets_claims_and_removal_carry_on_and_its_host_becomes_the_maker() {
    let (mut scene, records) = stored("v1-playing");
    scene.now = records["table"]["state"]["play"]["turn_began"].as_u64().unwrap();
    let [host, safed, claimant] = [1, 2, 5].map(|id| {
        let page = Page { opened_at: scene.now, spoke_at: scene.now, ..Page::default() };
        scene.open.insert(ConnectionId(id), page);
        Tab { connection: ConnectionId(id), browser: id, id: PersonId(id) }
    });
    (0..100).for_each(|_| _ = scene.new_connection());
    let untouched = scene.storage.clone();
    scene.send(host, json!({"type": "history"}));
    assert_eq!(scene.storage, untouched, "reading alone migrates nothing");

    scene.send(host, json!({"type": "answer_claim", "claim": 1, "approve": true}));
    assert_eq!((scene.page(claimant).you, scene.clock()), (Some(PersonId(3)), Some(TURN)));
    scene.evict();
    scene.send(host, json!({"type": "restore", "person": 4}));
    assert_eq!(scene.rejoin(Tab { browser: 4, ..host }).id, PersonId(4));
    scene.send(host, json!({"type": "hand_over", "person": safed.id}));
    scene.send(host, json!({"type": "take_host"}));
    assert_eq!((scene.person(safed).points, scene.person(safed).sitting_points), (25, 25));
    // These are the two that version 1 reads, and it refuses any version above its own.
    assert!(["table", "mandli"].iter().all(|key| is_in_todays_format(&scene.storage[*key])));
}

#[test]
fn a_stored_evening_opens_with_its_podium_help_pause_and_browsers() {
    for version in versions().skip(1) {
        let (mut scene, _) = stored(&format!("{version}-evening"));
        (0..100).for_each(|_| _ = scene.new_connection());
        let host = scene.join();
        scene.send(host, json!({"type": "podiums"}));
        let Some(Notice::Podiums { podiums, .. }) = scene.take_inbox(host).pop() else {
            panic!("podiums")
        };
        assert_eq!((podiums[0].places.len(), scene.room().boards), (4, 2));
        assert!(scene.board(host).paused && scene.board(host).start == "k2-");
        assert_eq!(scene.rejoin(Tab { browser: 5, ..host }).id, host.id);
    }
}

#[test]
fn a_record_with_a_field_that_this_version_does_not_know_is_refused_and_not_cut_down() {
    for (key, json) in &Scene::playing::<3>().0.storage {
        let grown = json.replacen(r#""state":{"#, r#""state":{"added":1,"#, 1);
        let why = why_unreadable(|storage| _ = storage.insert(key.clone(), grown.clone()));
        assert_eq!(why, damaged(key, "state.added"));
    }
}

/// The fixtures of today's format are just what these scenes store, so no shape changes unnoticed.
/// `WRITE_FIXTURES=1` writes them, for a format that has not been released.
#[test]
fn todays_format_is_as_its_fixtures_have_it() {
    let write = |name: &str, scene: &Scene| {
        let parse = |(key, json): (&String, &String)| (key.clone(), json.parse::<Value>().unwrap());
        let attachment =
            |(id, page): (&ConnectionId, &Page)| (id.0.to_string(), page.attachment.clone());
        let name = format!("v{FORMAT}-{name}");
        let files: [(_, Value); 2] = [
            (name.clone(), scene.storage.iter().map(parse).collect()),
            (format!("{name}.sockets"), scene.open.iter().map(attachment).collect()),
        ];
        for (name, contents) in files {
            if std::env::var_os("WRITE_FIXTURES").is_some() {
                std::fs::write(path_of(&name), format!("{contents}\n")).unwrap();
            }
            assert_eq!(contents, fixture(&name), "{name} has changed: see docs/architecture.md");
        }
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

    let (mut scene, tabs @ [a, b, c, _]) = Scene::everyone_playing();
    scene.send(a, json!({"type": "finish"}));
    [b, c].into_iter().for_each(|tab| scene.resign_at(tab));
    scene.send(a, json!({"type": "link"}));
    let Some(Notice::Link { pass }) = scene.take_inbox(a).pop() else { panic!("a link") };
    scene.join_with(json!({"pass": pass, "face": 2}));
    scene.join_with(json!({"display": true}));
    tabs.into_iter().for_each(|tab| scene.queue(tab));
    scene.act(a, "help", json!({"corners": 2, "time": true}));
    tabs.into_iter().for_each(|tab| scene.ready_at(tab));
    scene.act(a, "pause", json!({"agree": true}));
    write("evening", &scene);

    let (mut scene, tabs @ [host, ..]) = Scene::queued::<5>();
    scene.send(host, json!({"type": "tournament", "minutes": 60}));
    scene.send(host, json!({"type": "next_round"}));
    scene.wait(45 * SECOND);
    let paired = Vec::from_iter(tabs.into_iter().filter(|&tab| scene.opponent(tab).is_some()));
    paired.into_iter().for_each(|tab| scene.ready_at(tab));
    write("rounds", &scene);

    let (mut scene, [speaker, listener]) = Scene::forwarded();
    scene.speak(speaker);
    scene.listen(listener);
    scene.send(speaker, json!({"type": "mute", "person": listener.id}));
    write("forwarded", &scene);
}

fn damaged(key: &str, field: &str) -> Option<Unreadable> {
    Some(Unreadable::Damaged { key: key.into(), field: field.into() })
}

fn why_unreadable(damage: impl Fn(&mut Records)) -> Option<Unreadable> {
    let mut storage = Scene::playing::<2>().0.storage.clone();
    damage(&mut storage);
    Room::load(Config::default(), &storage, Default::default()).err()
}

#[test]
fn a_newer_or_damaged_room_is_refused_and_never_taken_for_no_room() {
    for key in ["table", "mandli"] {
        let with =
            |json: &str| why_unreadable(|storage| _ = storage.insert(key.into(), json.into()));
        assert_eq!(with(r#"{"v":99,"anything":[]}"#), Some(Unreadable::Newer { version: 99 }));
        for json in ["", "null", r#"{"v":1,"state":{}}"#, r#"{"v":1,"sta"#, r#"{"v":0}"#] {
            assert!(matches!(with(json), Some(Unreadable::Damaged { .. })), "{json}");
        }
        assert_eq!(why_unreadable(|storage| _ = storage.remove(key)), damaged(key, "."));
    }
}

#[test]
fn damage_is_named_by_its_field_and_never_by_its_value() {
    for (key, from, to, field) in [
        ("table", r#""game":"""#, r#""game":"a1""#, "state.game"),
        ("table", r#""streak":0,"#, "", "state.seats.kaala.streak"),
        (
            "people/1",
            r#""browsers":[{"id":1"#,
            r#""browsers":[{"id":"secret""#,
            "state.people[0].browsers[0].id",
        ),
    ] {
        let why = why_unreadable(|storage| {
            _ = storage.insert(key.into(), storage[key].replace(from, to))
        });
        assert_eq!(why, damaged(key, field));
        assert_eq!(why.unwrap().to_string(), format!("the record {key} is damaged at {field}"));
    }
}

#[test]
fn an_old_room_with_any_value_damaged_opens_or_is_refused_but_never_panics() {
    fn pointers(value: &Value, at: String) -> Vec<String> {
        let inside: Vec<_> = match value {
            Value::Object(fields) => {
                fields.iter().map(|(name, one)| (name.replace('/', "~1"), one)).collect()
            }
            Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
            _ => Vec::new(),
        };
        let inside =
            inside.into_iter().flat_map(|(name, one)| pointers(one, format!("{at}/{name}")));
        inside.chain((!at.is_empty()).then(|| at.clone())).collect()
    }
    for records in ["v1-playing", "v2-evening"].map(fixture) {
        let refused = pointers(&records, String::new()).into_iter().filter(|pointer| {
            let mut records = records.clone();
            *records.pointer_mut(pointer).unwrap() = json!("?");
            let texts = records
                .as_object()
                .unwrap()
                .iter()
                .map(|(key, one)| (key.clone(), one.to_string()));
            Room::load(Config::default(), &texts.collect(), Default::default()).is_err()
        });
        assert!(refused.count() > 50);
    }
}

#[test]
fn a_hosts_mute_that_any_version_stored_still_holds() {
    for version in versions().skip(1) {
        let (mut scene, [_, muted]) = reopen(&format!("{version}-forwarded"));
        scene.send(muted, json!({"type": "voice_join", "session": 1, "mic": true, "resume": true}));
        assert!(scene.page(muted).voice[0].muted_by_host);
    }
}

#[test]
fn a_room_that_any_version_stored_after_a_game_lasts_four_hundred_days() {
    for version in versions() {
        let (mut scene, _) = stored(&format!("{version}-ready"));
        scene.wait(399 * DAY);
        assert!(!scene.storage.is_empty());
        scene.wait(3 * DAY);
        assert!(scene.storage.is_empty());
    }
}
