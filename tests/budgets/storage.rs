use palat_do::{
    protocol::Phase,
    room::{Alarm, Input},
};
use serde_json::{Value, json};

use crate::{scene::*, sfu};

/// A hundred people, all in a room that remembers so many more, in voice with twelve feeds.
fn full_room(absent: usize) -> (Scene, Vec<Tab>) {
    let (mut scene, [host]) = Scene::queued();
    for visitor in 0..absent {
        scene.wait(10 * SECOND);
        let guest = scene.join();
        if visitor < 300 {
            scene.queue(guest);
            scene.lose_next(guest);
        }
        scene.send(guest, json!({"type": "leave"}));
        scene.open.values_mut().for_each(|page| page.inbox.clear());
    }
    scene.stand_up(host);
    scene.config.can_forward = true;
    scene.evict();
    let mut tabs = vec![host];
    tabs.extend((0..99).map(|_| scene.join_with(json!({"name": "सुनीता देवी शर्मा"}))));
    tabs.iter().for_each(|&tab| scene.send(tab, sfu::join(false)));
    tabs[..12].iter().for_each(|&tab| _ = scene.speak(tab));
    tabs.iter().for_each(|&tab| _ = scene.listen(tab));
    (scene, tabs)
}

fn bytes_stored_by(scene: &mut Scene, tab: Tab, command: &Value) -> usize {
    let effects = scene.step(Input::Text(tab.connection, &command.to_string())).unwrap();
    assert!(!effects.save.is_empty(), "{command} changed nothing");
    effects.save.iter().map(|record| record.json.len()).sum()
}

#[test]
fn a_game_of_sixty_moves_at_six_seconds_each_writes_at_most_100_rows() {
    let (mut scene, _) = Scene::queued::<8>();
    let before = scene.rows_written();
    scene.wait(5 * SECOND);
    scene.start();
    while scene.table().phase == Phase::Playing {
        scene.wait(6 * SECOND);
        scene.play_any();
    }
    let rows = scene.rows_written() - before;
    println!("a game: {rows} rows");
    assert!(scene.ply() == 60 && rows <= 100);
}

#[test]
fn an_alarm_is_never_set_again_for_the_instant_that_just_fired() {
    for mut alarm in [Alarm::JustFired(Some(5_000)), Alarm::JustFired(None)] {
        assert_eq!(alarm.rearm(5_000, 4_999), Some(5_001));
        assert_eq!(alarm.rearm(5_000, 4_999), None, "nor set again to gain that millisecond");
        alarm.note_fired();
        assert_eq!(alarm.rearm(5_000, 4_999), Some(5_002));
    }
}

#[test]
fn a_change_of_the_queue_stores_under_4_kb_however_full_the_room() {
    for absent in [0, 400] {
        let (mut scene, tabs) = full_room(absent);
        let commands = [true, false].map(|join| json!({"type": "queue", "join": join}));
        let all = commands.iter().flat_map(|command| tabs.iter().map(move |&tab| (tab, command)));
        let most =
            all.map(|(tab, command)| bytes_stored_by(&mut scene, tab, command)).max().unwrap();
        println!("{absent} absent: a change of the queue stores {most} B");
        assert!(most < 4_000);
    }
}
