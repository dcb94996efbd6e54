//! When voice is direct although there is a forwarding server.

use palat_do::{
    protocol::{Notice, Refusal, VoiceEnding},
    room::Failure::{Rejected, Unavailable},
};
use serde_json::json;

use crate::{calls::ATTEMPT, scene::*, sfu};

fn fail_until_direct(scene: &mut Scene, tab: Tab) -> usize {
    scene.set_mic(tab, true);
    let mut failures = 0;
    while scene.page(tab).is_forwarded {
        scene.send(tab, sfu::offer(1));
        scene.finish_errand(Some(Unavailable));
        failures += 1;
    }
    failures
}

#[test]
fn a_crowd_keeps_its_players_and_open_mics_and_can_grow_again_a_minute_later() {
    let (mut scene, tabs) = Scene::forwarded::<20>();
    let [player, speaker, last] = [17, 18, 19].map(|index| tabs[index]);
    scene.queue(player);
    let feed = scene.speak(speaker);
    assert_eq!((fail_until_direct(&mut scene, tabs[0]), scene.cuts()), (5, vec![feed]));
    let kept: Vec<_> = scene.page(last).voice.iter().map(|one| one.id).collect();
    assert!(kept.len() == 12 && kept.contains(&player.id) && kept.contains(&speaker.id));
    assert!(
        scene.take_inbox(last).contains(&Notice::VoiceEnded { why: VoiceEnding::ServerFailed })
    );

    scene.refuses(last, sfu::join(false), Refusal::VoiceFull);
    scene.wait(60 * SECOND);
    scene.send(last, sfu::join(false));
    assert!(scene.page(player).is_forwarded);
}

#[test]
fn a_direct_call_that_holds_everyone_is_left_alone_and_the_next_one_is_forwarded() {
    let (mut scene, [host]) = Scene::forwarded();
    assert_eq!(fail_until_direct(&mut scene, host), 2);
    scene.wait(60 * SECOND);
    let guest = scene.join();
    scene.send(guest, sfu::join(true));
    assert!(!scene.page(host).is_forwarded);
    scene.send(guest, json!({"type": "voice_leave"}));
    scene.send(host, sfu::join(true));
    assert!(scene.page(host).is_forwarded);
}

#[test]
fn a_page_that_sends_nonsense_cannot_end_forwarding_for_the_others() {
    let (mut scene, [speaker, faulty]) = Scene::forwarded();
    scene.speak(speaker);
    scene.listen(faulty);
    for _ in 0..9 {
        scene.send(faulty, sfu::answer(ATTEMPT));
        scene.finish_errand(Some(Rejected));
    }
    assert!(scene.page(speaker).is_forwarded);
}

#[test]
fn a_server_that_rejects_every_feed_is_given_up() {
    let (mut scene, [tab]) = Scene::forwarded();
    scene.set_mic(tab, true);
    for attempt in 0..2 {
        scene.send(tab, sfu::offer(attempt));
        scene.finish_errand(Some(Rejected));
    }
    assert!(!scene.page(tab).is_forwarded);
}

#[test]
fn a_cut_that_fails_is_tried_again_and_then_nobody_listens_there() {
    let (mut scene, [host, guest]) = Scene::forwarded();
    let feed = scene.speak(guest);
    scene.send(host, json!({"type": "mute", "person": guest.id}));
    let tried = [(); 2].map(|()| scene.finish_errand(Some(Unavailable)));
    assert_eq!((tried, scene.page(host).is_forwarded), ([feed.clone(), feed], false));
    assert_eq!(scene.errands, []);
}

#[test]
fn a_call_goes_direct_when_the_secrets_are_taken_away() {
    let (mut scene, [host]) = Scene::forwarded();
    scene.config.can_forward = false;
    scene.evict();
    let guest = scene.join();
    scene.send(guest, sfu::join(true));
    assert_eq!((scene.page(host).voice.len(), scene.page(host).is_forwarded), (2, false));
}
