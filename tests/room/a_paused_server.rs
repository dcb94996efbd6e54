//! The server stops for a while, as under SIGSTOP: it hears no ping and fires no alarm.

use palat_do::{
    protocol::{Phase, Reason},
    room::Input,
    rules::Colour::Kaala,
};

use crate::scene::*;

/// The overdue alarm comes first, before anything that people sent meanwhile.
fn pause_server(scene: &mut Scene, seconds: u64) {
    let now = scene.now;
    scene.open.values_mut().for_each(|page| page.silent_since = Some(now));
    scene.now += seconds * SECOND;
    scene.step(Input::Tick);
    scene.open.values_mut().for_each(|page| page.silent_since = None);
}

#[test]
fn a_move_tapped_in_the_pause_is_played() {
    let (mut scene, [_, kaala]) = Scene::playing();
    let tap = scene.tap("f5");
    pause_server(&mut scene, 70);
    scene.send(kaala, tap);
    assert_eq!((scene.table().moves.as_str(), scene.table().auto), ("f5", None));
}

#[test]
fn a_taiyaar_tapped_in_the_pause_starts_the_game() {
    let (mut scene, [safed, kaala, _]) = Scene::queued();
    scene.ready(safed);
    pause_server(&mut scene, 70);
    assert_eq!(scene.clock(), Some(EXTENSION));
    scene.ready(kaala);
    assert_eq!(scene.table().phase, Phase::Playing);
}

#[test]
fn a_held_player_has_fifteen_seconds_more_but_only_once() {
    for comes_back in [true, false] {
        let (mut scene, [_, kaala]) = Scene::playing();
        scene.close(kaala);
        pause_server(&mut scene, 70);
        assert_eq!(scene.hold(Kaala), Some(EXTENSION));
        if comes_back {
            scene.rejoin(kaala);
        }
        scene.now += 70 * SECOND;
        scene.step(Input::Tick);
        assert_eq!(
            scene.table().result.map(|result| result.reason),
            (!comes_back).then_some(Reason::Dropped)
        );
    }
}

#[test]
fn a_restart_with_nobody_connected_voids_no_game() {
    let (mut scene, players) = Scene::playing::<2>();
    players.into_iter().for_each(|tab| scene.close(tab));
    scene.restart();
    scene.now += 10 * HOLD;
    scene.step(Input::Tick);
    players.into_iter().for_each(|tab| _ = scene.rejoin(tab));
    assert_eq!((scene.table().phase, scene.ply()), (Phase::Playing, 0));
}
