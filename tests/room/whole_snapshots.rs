//! Clients that do not ask for the lean stream.

use palat_do::protocol::Notice;
use serde_json::json;

use crate::scene::*;

fn join(scene: &mut Scene) -> Tab {
    scene.join_with(json!({"lean": null}))
}

fn crowd<const N: usize>() -> (Scene, [Tab; N]) {
    let (mut scene, []) = Scene::watching();
    let tabs = std::array::from_fn(|_| join(&mut scene));
    (scene, tabs)
}

#[test]
fn arrivals_in_a_crowd_are_told_together_within_a_second() {
    let (mut scene, [first, ..]) = crowd::<20>();
    scene.wait(SECOND);
    scene.take_inbox(first);
    for _ in 0..80 {
        scene.wait(50);
        join(&mut scene);
    }
    scene.wait(SECOND);
    assert_eq!(scene.page(first).room.as_ref().unwrap().people.len(), 100);
    assert_eq!(scene.take_inbox(first).len(), 5);
}

#[test]
fn a_room_snapshot_that_a_table_depends_on_goes_first_even_in_a_crowd() {
    let (mut scene, [first, ..]) = crowd::<20>();
    scene.take_inbox(first);
    let newcomer = join(&mut scene);
    scene.queue(newcomer);
    let [Notice::Room(room), Notice::Table(table)] = &scene.take_inbox(first)[..] else {
        panic!("room, then table")
    };
    assert_eq!((room.people.len(), table.safed), (21, Some(newcomer.id)));
}

#[test]
fn a_snapshot_that_was_held_back_is_sent_though_the_room_loses_its_memory() {
    let (mut scene, [first, ..]) = crowd::<20>();
    let people = |scene: &Scene| scene.page(first).room.as_ref().unwrap().people.len();
    assert!(people(&scene) < 20);
    scene.evict();
    scene.send(first, json!({"type": "look"}));
    assert_eq!(people(&scene), 20);
}

#[test]
fn such_a_client_gets_each_cheer_and_the_whole_call_and_nothing_of_the_lean_stream() {
    let (mut scene, tabs) = Scene::playing::<8>();
    let client = join(&mut scene);
    scene.take_inbox(client);
    scene.act(client, "guess", json!({"ply": 0, "square": "f5"}));
    for tab in tabs {
        scene.send(tab, json!({"type": "react", "reaction": "wah"}));
        scene.send(tab, json!({"type": "voice_join", "session": 1, "mic": false}));
    }
    scene.wait(SECOND);
    let inbox = scene.take_inbox(client);
    let count = |is_it: fn(&Notice) -> bool| inbox.iter().filter(|notice| is_it(notice)).count();
    let cheers = count(|notice| matches!(notice, Notice::Reaction { .. }));
    let calls = count(|notice| matches!(notice, Notice::Voice { .. }));
    assert_eq!((cheers, calls, inbox.len(), scene.page(client).voice.len()), (8, 8, 16, 8));
}
