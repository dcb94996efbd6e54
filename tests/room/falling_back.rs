//! When voice is direct although there is a forwarding server.

use palat_do::{
    protocol::{Notice, Refusal, VoiceEnding},
    room::Failure::{Passing, Rejected, Unavailable},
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
fn a_cut_is_tried_until_it_holds_and_is_never_taken_for_an_outage() {
    let (mut scene, [host, guest]) = Scene::forwarded();
    scene.speak(host);
    let listening = scene.listen(guest);
    scene.send(host, json!({"type": "remove", "person": guest.id}));
    for failure in [Rejected, Unavailable, Passing].repeat(4) {
        assert_eq!(scene.finish_errand(Some(failure)), listening);
        assert_eq!(scene.errands, []);
        scene.wait(30 * SECOND);
    }
    assert_eq!((scene.cuts(), scene.page(host).is_forwarded), (vec![listening], true));
    scene.wait(60 * SECOND);
    assert_eq!(scene.errands, []);
}

#[test]
fn a_failed_cut_is_given_up_when_the_call_ends() {
    let (mut scene, [host, guest]) = Scene::forwarded();
    scene.speak(guest);
    scene.send(guest, json!({"type": "voice_leave"}));
    scene.finish_errand(Some(Unavailable));
    scene.send(host, json!({"type": "voice_leave"}));
    scene.wait(60 * SECOND);
    assert_eq!(scene.errands, []);
}

#[test]
fn being_told_to_ask_again_is_no_outage() {
    let (mut scene, [tab]) = Scene::forwarded();
    scene.set_mic(tab, true);
    for attempt in 0..9 {
        scene.send(tab, sfu::offer(attempt));
        scene.finish_errand(Some(Passing));
    }
    assert!(scene.page(tab).is_forwarded);
}

/// For half a minute the `unhearing` say that they get nothing, and the `alive` offer their feeds
/// again whenever those are ended. Says whether the call is still forwarded.
fn stays_forwarded(scene: &mut Scene, unhearing: &[Tab], alive: &[Tab]) -> bool {
    for _ in 0..8 {
        for &tab in unhearing {
            scene.send(tab, json!({"type": "no_sound"}));
            if !scene.page(tab).is_forwarded {
                return false;
            }
        }
        if !scene.cuts().is_empty() {
            alive.iter().for_each(|&tab| _ = scene.speak(tab));
        }
        scene.wait(4 * SECOND);
    }
    true
}

#[test]
fn a_server_that_carries_no_sound_is_given_up() {
    let (mut scene, [speaker, listener]) = Scene::forwarded();
    scene.speak(speaker);
    assert!(!stays_forwarded(&mut scene, &[listener], &[speaker]));
}

#[test]
fn a_dead_phone_is_not_taken_for_such_a_server() {
    let (mut scene, [dead, alive]) = Scene::forwarded();
    [dead, alive].into_iter().for_each(|tab| _ = scene.speak(tab));
    assert!(stays_forwarded(&mut scene, &[alive], &[alive]));
}

#[test]
fn a_few_who_get_no_sound_change_nothing_for_the_rest() {
    let (mut scene, tabs) = Scene::forwarded::<5>();
    scene.speak(tabs[0]);
    assert!(stays_forwarded(&mut scene, &tabs[3..], &[]));
    assert_eq!(scene.page(tabs[1]).voice[0].feed, Some(ATTEMPT));
}

#[test]
fn in_a_crowd_it_takes_two_speakers_who_go_unheard() {
    for (speakers, stays) in [(1, true), (2, false)] {
        let (mut scene, tabs) = Scene::forwarded::<14>();
        let (speakers, listeners) = tabs.split_at(speakers);
        speakers.iter().for_each(|&tab| _ = scene.speak(tab));
        assert_eq!(stays_forwarded(&mut scene, listeners, speakers), stays);
    }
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
