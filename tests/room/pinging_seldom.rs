//! A page with no seat may say that it pings seldom. A player's silence is noticed as soon as ever.

use palat_do::{limits::Ms, protocol::close, room::Input};
use serde_json::json;

use crate::scene::*;

fn join_and_fall_silent(scene: &mut Scene) -> Tab {
    let tab = scene.join_with(json!({"pings_seldom": true}));
    scene.go_silent(tab);
    tab
}

#[track_caller]
fn is_closed_after_exactly(scene: &mut Scene, tab: Tab, ms: Ms) {
    for (wait, code) in [(ms - 1, None), (1, Some(close::SILENT))] {
        scene.wait(wait);
        scene.evict();
        scene.step(Input::Tick);
        assert_eq!(scene.close_code(tab), code);
    }
}

#[test]
fn a_watcher_is_allowed_a_minute_and_the_door_counts_them_meanwhile() {
    let (mut scene, [_]) = Scene::watching();
    let watcher = join_and_fall_silent(&mut scene);
    scene.wait(50 * SECOND);
    assert_eq!(scene.door().present, 2);
    is_closed_after_exactly(&mut scene, watcher, 10 * SECOND);
}

#[test]
fn a_player_is_allowed_fifteen_seconds() {
    let (mut scene, [_]) = Scene::queued();
    let player = join_and_fall_silent(&mut scene);
    scene.queue(player);
    scene.wait(5 * SECOND);
    scene.start();
    is_closed_after_exactly(&mut scene, player, 15 * SECOND);
}

#[test]
fn being_seated_between_two_pings_allows_fifteen_seconds_but_never_more_than_the_minute() {
    for (waited, left) in [(20, 15), (55, 5)] {
        let (mut scene, [first, second]) = Scene::queued();
        let next = join_and_fall_silent(&mut scene);
        scene.start();
        scene.queue(next);
        scene.wait(waited * SECOND);
        scene.resign(second);
        assert_eq!((scene.table().safed, scene.table().kaala), (Some(first.id), Some(next.id)));
        is_closed_after_exactly(&mut scene, next, left * SECOND);
    }
}
