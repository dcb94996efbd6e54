use palat_do::{protocol::Refusal, room::Input, rules::Colour};
use serde_json::json;

use crate::{scene::*, sfu};

#[test]
fn two_tabs_are_one_person_and_two_people_may_share_a_name() {
    let (mut scene, []) = Scene::watching();
    let [asha, other_asha] = [(); 2].map(|()| scene.join_with(json!({"name": "Asha"})));
    assert_ne!(asha.id, other_asha.id);
    let second_tab = scene.rejoin(asha);
    scene.queue(second_tab);
    assert_eq!(scene.page(asha).table.as_ref().unwrap().0.safed, Some(asha.id));
    assert_eq!(scene.room().people.len(), 2);
}

#[test]
fn a_sixth_tab_replaces_the_oldest() {
    let (mut scene, [first]) = Scene::watching();
    (0..4).for_each(|_| _ = scene.rejoin(first));
    assert_eq!(scene.close_code(first), None);
    scene.rejoin(first);
    assert_eq!((scene.refusal(first), scene.open.len()), (Some(Refusal::TooManyTabs), 5));
}

#[test]
fn connections_that_never_say_hello_are_few_short_lived_and_cost_no_writes() {
    let (mut scene, [member]) = Scene::watching();
    let written = scene.records_written;
    let idlers = [(); 200].map(|()| scene.connect());
    assert_eq!((scene.open.len(), scene.close_code(idlers[0])), (1 + 120, Some(4429)));
    assert_eq!(scene.take_inbox(idlers[199]), []);
    scene.wait(15 * SECOND);
    scene.step(Input::Tick);
    assert_eq!(scene.open.keys().collect::<Vec<_>>(), [&member.connection]);
    assert_eq!(scene.records_written, written);
}

#[test]
fn a_room_is_deleted_thirty_days_after_it_was_last_used() {
    let (mut scene, [guest]) = Scene::queued();
    scene.wait(45 * DAY);
    scene.close(guest);
    scene.wait(30 * DAY - 1);
    assert!(!scene.storage.is_empty());
    scene.wait(1);
    assert_eq!((scene.storage.len(), scene.alarm), (0, None));
}

#[test]
fn neither_a_dead_phone_nor_a_restart_nor_a_knock_keeps_a_room_alive() {
    let endings: [fn(&mut Scene, Tab); 3] = [
        |scene, guest| scene.go_silent(guest),
        |scene, _| scene.restart(),
        |scene, guest| {
            scene.close(guest);
            scene.wait(DAY);
            scene.connect();
        },
    ];
    for ending in endings {
        let (mut scene, [guest]) = Scene::queued();
        let last_used = scene.now;
        ending(&mut scene, guest);
        let rest = last_used + 30 * DAY - scene.now;
        scene.wait(rest);
        assert!(scene.storage.is_empty());
    }
}

#[test]
fn a_room_in_which_a_move_has_been_played_lasts_four_hundred_days() {
    let (mut scene, [host, kaala]) = Scene::playing();
    scene.play("f5");
    scene.resign(kaala);
    [kaala, host].into_iter().for_each(|tab| scene.close(tab));
    scene.wait(400 * DAY - 1);
    assert!(!scene.storage.is_empty());
    // A guest's use is noted only once a day.
    scene.wait(DAY + 1);
    assert_eq!((scene.storage.len(), scene.alarm), (0, None));
}

#[test]
fn a_room_never_goes_sooner_for_a_guests_visit_that_wrote_nothing() {
    let (mut scene, [host, guest]) = Scene::watching();
    [host, guest].into_iter().for_each(|tab| scene.close(tab));
    for hours in [23, 23, 23] {
        scene.wait(hours * DAY / 24);
        let guest = scene.rejoin(guest);
        scene.close(guest);
    }
    scene.wait(30 * DAY - 1);
    assert!(!scene.storage.is_empty());
}

#[test]
fn for_anyone_but_the_host_and_the_seated_coming_going_voice_and_muting_write_no_row() {
    let (mut scene, [host, kaala, watcher, queued]) = Scene::forwarded();
    [host, kaala, queued].into_iter().for_each(|tab| scene.queue(tab));
    scene.start();
    scene.speak(host);
    let display = scene.join_with(json!({"display": true}));
    let rows = scene.rows_written();
    for tab in [watcher, queued] {
        scene.close(tab);
        let tab = scene.rejoin(tab);
        scene.send(tab, sfu::join(false));
        scene.send(tab, json!({"type": "ice"}));
        scene.speak(tab);
        scene.listen(tab);
        scene.set_mic(tab, false);
        scene.send(tab, json!({"type": "voice_leave"}));
        scene.cuts();
    }
    scene.close(display);
    let back = Tab { browser: display.browser, ..scene.connect() };
    scene.hello(back, json!({"display": true}));
    assert_eq!((scene.room().displays, scene.rows_written()), (1, rows));
}

#[test]
fn a_restart_is_noticed_though_only_a_watcher_was_connected() {
    let (mut scene, [safed, kaala, watcher]) = Scene::playing();
    [safed, kaala].into_iter().for_each(|tab| scene.close(tab));
    scene.wait(HOLD - SECOND);
    scene.restart();
    scene.rejoin(watcher);
    assert_eq!(scene.hold(Colour::Kaala), Some(HOLD));
}
