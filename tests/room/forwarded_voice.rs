use palat_do::{
    protocol::{Notice, PersonId, Refusal},
    room::{Done, Input, Task},
};
use serde_json::json;

use crate::{calls::ATTEMPT, scene::*, sfu};

fn open_mics(scene: &Scene, seen_by: Tab) -> Vec<PersonId> {
    scene.page(seen_by).voice.iter().filter(|one| one.mic).map(|one| one.id).collect()
}

#[test]
fn a_hundred_listen_and_no_page_learns_a_session() {
    let (mut scene, tabs) = Scene::forwarded::<100>();
    let feed = scene.speak(tabs[0]);
    scene.send(tabs[99], sfu::listen(7, &scene.page(tabs[99]).voice, true));
    let feeds = vec![(tabs[0].id, feed.clone())];
    assert_eq!(scene.errands[0].task, Task::Subscribe { session: None, feeds });
    let listening = scene.finish_errand(None);
    let (sdp, tracks) = (Some(sfu::SOUND.into()), vec![(tabs[0].id, "1".into())]);
    assert_eq!(scene.take_inbox(tabs[99]), [Notice::Negotiated { attempt: 7, sdp, tracks }]);

    let page = scene.page(tabs[50]);
    assert!(page.is_forwarded && page.voice.len() == 100);
    let told = scene.open.values().flat_map(|page| &page.inbox).map(|notice| notice.to_json());
    assert!(told.into_iter().all(|json| !json.contains(&feed) && !json.contains(&listening)));
}

#[test]
fn the_longest_silent_watcher_gives_way_and_is_told_even_after_hibernating() {
    let (mut scene, tabs) = Scene::forwarded::<14>();
    let [safed, kaala, talker, silent] = [0, 1, 2, 3].map(|index| tabs[index]);
    [safed, kaala].into_iter().for_each(|tab| scene.queue(tab));
    let feeds: Vec<_> = tabs[..12].iter().map(|&tab| scene.speak(tab)).collect();
    scene.wait(SECOND);
    let written = scene.records_written;
    scene.send(talker, json!({"type": "spoke"}));
    assert_eq!(scene.records_written, written);

    scene.wait(11 * SECOND);
    scene.set_mic(tabs[12], true);
    assert!(scene.take_inbox(silent).contains(&Notice::MicGaveWay));
    assert_eq!(scene.cuts(), feeds[3..4]);
    let open = open_mics(&scene, safed);
    assert!(open.len() == 12 && !open.contains(&silent.id));
}

#[test]
fn muting_oneself_keeps_the_feed_and_the_hosts_mute_cuts_it() {
    let (mut scene, [host, guest]) = Scene::forwarded();
    let feed = scene.speak(guest);
    scene.set_mic(guest, false);
    assert_eq!((scene.cuts(), scene.page(host).voice[1].feed), (vec![], Some(ATTEMPT)));
    scene.send(host, json!({"type": "mute", "person": guest.id}));
    assert_eq!((scene.cuts(), scene.page(host).voice[1].feed), (vec![feed], None));
    scene.refuses(guest, sfu::offer(2), Refusal::NotHeard);
    scene.refuses(guest, sfu::go_live(ATTEMPT), Refusal::NoSuchSession);
}

#[test]
fn chup_chaap_cuts_watchers_feeds_and_one_that_was_on_its_way() {
    let (mut scene, [host, safed, kaala, late]) = Scene::forwarded();
    [safed, kaala].into_iter().for_each(|tab| scene.queue(tab));
    let [watchers, _] = [host, safed].map(|tab| scene.speak(tab));
    scene.set(host, "quiet", true);
    scene.set_mic(late, true);
    scene.send(late, sfu::offer(5));
    scene.start();
    scene.finish_errand(None);
    assert!(scene.take_inbox(late).contains(&Notice::SessionEnded { attempt: 5 }));
    assert_eq!(scene.cuts(), [watchers]);
    scene.refuses(host, sfu::offer(2), Refusal::NotHeard);
    scene.resign(kaala);
    scene.speak(host);
}

#[test]
fn whoever_leaves_voice_in_any_way_is_neither_heard_nor_hears() {
    let ways: [fn(&mut Scene, Tab, Tab); 5] = [
        |scene, host, guest| scene.send(host, json!({"type": "remove", "person": guest.id})),
        |scene, _, guest| scene.send(guest, json!({"type": "voice_leave"})),
        |scene, _, guest| scene.send(guest, json!({"type": "leave"})),
        |scene, _, guest| scene.send(guest, sfu::join(true)),
        |scene, _, guest| {
            scene.close(guest);
            assert_eq!(scene.errands, []);
            scene.wait(30 * SECOND);
        },
    ];
    for leave in ways {
        let (mut scene, [host, guest]) = Scene::forwarded();
        let [_, feed] = [host, guest].map(|tab| scene.speak(tab));
        let listening = scene.listen(guest);
        leave(&mut scene, host, guest);
        assert_eq!(scene.cuts(), [listening, feed]);
    }
}

#[test]
fn a_subscription_that_lands_after_its_listener_was_removed_is_cut_again() {
    let (mut scene, [host, guest]) = Scene::forwarded();
    scene.speak(host);
    let listening = scene.listen(guest);
    scene.send(guest, sfu::listen(ATTEMPT, &scene.page(guest).voice, false));
    scene.send(host, json!({"type": "remove", "person": guest.id}));
    scene.finish_errand(None);
    assert_eq!(scene.cuts(), [listening.clone(), listening]);
}

#[test]
fn when_a_crowd_goes_at_once_the_feeds_are_cut_in_place_of_each_listener() {
    let (mut scene, tabs) = Scene::forwarded::<30>();
    let feed = scene.speak(tabs[0]);
    for &tab in &tabs[1..] {
        scene.listen(tab);
        scene.close(tab);
    }
    scene.wait(30 * SECOND);
    assert_eq!((scene.cuts(), open_mics(&scene, tabs[0])), (vec![feed], vec![tabs[0].id]));
}

#[test]
fn a_session_is_for_a_member_and_for_one_track_of_sound() {
    let (mut scene, [member]) = Scene::forwarded();
    let outsider = scene.join();
    for command in [sfu::offer(1), sfu::listen(1, &[], true), sfu::answer(1)] {
        scene.refuses(outsider, command, Refusal::NotInVoice);
    }
    scene.set_mic(member, true);
    let video = sfu::SOUND.replace("audio", "video");
    let hidden = format!("{}\r m=video 9", sfu::SOUND);
    for sdp in ["", &video, &hidden, &sfu::SOUND.repeat(2), "m=audio 9"] {
        let offer = json!({"type": "feed_offer", "attempt": 1, "sdp": sdp});
        scene.refuses(member, offer, Refusal::SoundOnly);
    }
    scene.refuses(member, sfu::answer(1), Refusal::NoSuchSession);
    assert_eq!(scene.errands, []);
}

#[test]
fn a_listener_cannot_pile_up_tracks() {
    let (mut scene, [speaker, listener]) = Scene::forwarded();
    scene.speak(speaker);
    let session = scene.listen(listener);
    scene.send(listener, sfu::listen(ATTEMPT, &scene.page(listener).voice, false));
    let errand = scene.errands.remove(0);
    let done = Done { sdp: Some(sfu::SOUND.repeat(33)), ..sfu::done(&errand.task, 0) };
    scene.step(Input::Errand(&errand, &Ok(done)));
    assert_eq!(scene.take_inbox(listener), [Notice::SessionEnded { attempt: ATTEMPT }]);
    assert_eq!(scene.cuts(), [session]);
}

#[test]
fn sessions_have_a_rate() {
    let (mut scene, [tab]) = Scene::forwarded();
    scene.set_mic(tab, true);
    let burst = |scene: &mut Scene| {
        let mut opened = 0;
        while scene.try_text(tab, &sfu::offer(opened).to_string()).is_ok() {
            scene.finish_errand(None);
            scene.cuts();
            opened += 1;
        }
        opened
    };
    assert_eq!(burst(&mut scene), 40);
    scene.wait(5 * SECOND);
    assert_eq!(burst(&mut scene), 1);
}

#[test]
fn if_memory_goes_while_a_listeners_seat_is_held_every_feed_is_cut_and_pages_are_told() {
    let (mut scene, [speaker, listener]) = Scene::forwarded();
    let feed = scene.speak(speaker);
    scene.listen(listener);
    scene.close(listener);
    scene.evict();
    scene.send(speaker, json!({"type": "look"}));
    assert_eq!((scene.cuts(), scene.page(speaker).voice.len()), (vec![feed], 1));
}
