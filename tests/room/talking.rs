use palat_do::{
    protocol::{Notice, PersonId, Refusal, VoiceEnding, VoiceView},
    room::Input,
};
use serde_json::{Value, json};

use crate::scene::*;

fn join_voice(mic: bool) -> Value {
    json!({"type": "voice_join", "session": 7, "mic": mic})
}

fn resume_voice() -> Value {
    json!({"type": "voice_join", "session": 7, "mic": true, "resume": true})
}

fn members(scene: &Scene, seen_by: Tab, which: fn(&VoiceView) -> bool) -> Vec<PersonId> {
    scene
        .page(seen_by)
        .voice
        .iter()
        .filter(|member| which(member))
        .map(|member| member.id)
        .collect()
}

#[test]
fn voice_holds_twelve_and_a_watcher_gives_way_to_a_player_muted_ones_first() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    let watchers = [(); 13].map(|()| scene.join());
    for (index, &watcher) in watchers[..12].iter().enumerate() {
        scene.send(watcher, join_voice(index != 4));
    }
    scene.refuses(watchers[12], join_voice(true), Refusal::VoiceFull);
    for (player, gives_way) in [(safed, watchers[4]), (kaala, watchers[11])] {
        scene.send(player, join_voice(false));
        let told = Notice::VoiceEnded { why: VoiceEnding::GaveWay };
        assert!(scene.take_inbox(gives_way).contains(&told));
        let members = members(&scene, safed, |_| true);
        assert!(members.len() == 12 && !members.contains(&gives_way.id));
    }
}

#[test]
fn chup_chaap_silences_watchers_in_a_game_and_never_opens_a_mic_that_was_off() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    let muted = scene.join();
    for (tab, mic) in [(host, true), (safed, true), (muted, false)] {
        scene.send(tab, join_voice(mic));
    }
    let heard = |scene: &Scene| members(scene, muted, |member| member.heard);
    scene.set(host, "quiet", true);
    assert_eq!(heard(&scene), [safed.id]);
    scene.resign(kaala);
    assert_eq!(heard(&scene), [host.id, safed.id]);
    scene.start();
    assert_eq!(heard(&scene), [safed.id]);
}

#[test]
fn the_host_can_mute_and_only_the_person_can_unmute() {
    let (mut scene, [host, guest]) = Scene::watching();
    scene.send(guest, join_voice(true));
    for _ in 0..2 {
        scene.send(host, json!({"type": "mute", "person": guest.id, "on": false}));
    }
    scene.close(guest);
    let guest = scene.rejoin(guest);
    scene.send(guest, resume_voice());
    assert_eq!(members(&scene, host, |member| member.muted_by_host && !member.heard), [guest.id]);
    scene.send(guest, json!({"type": "voice_mic", "on": true}));
    assert_eq!(members(&scene, host, |member| member.heard), [guest.id]);
}

#[test]
fn the_hosts_mute_outlasts_the_seat() {
    for rejoin in [resume_voice(), join_voice(true)] {
        let (mut scene, [host, guest]) = Scene::watching();
        scene.send(guest, join_voice(true));
        scene.close(guest);
        scene.send(host, json!({"type": "mute", "person": guest.id}));
        scene.wait(35 * SECOND);
        let guest = scene.rejoin(guest);
        scene.send(guest, rejoin);
        assert_eq!(members(&scene, host, |member| member.muted_by_host && !member.mic), [guest.id]);
    }
}

#[test]
fn a_voice_seat_waits_thirty_seconds_for_its_page() {
    let (mut scene, [host, guest]) = Scene::watching();
    scene.send(guest, join_voice(true));
    scene.close(guest);
    scene.wait(30 * SECOND - 1);
    assert_eq!(members(&scene, host, |member| member.away), [guest.id]);
    scene.wait(1);
    assert_eq!(scene.page(host).voice, []);
}

#[test]
fn one_tab_has_the_microphone() {
    let (mut scene, [first]) = Scene::watching();
    let second = scene.rejoin(first);
    scene.send(first, join_voice(true));
    scene.send(second, json!({"type": "voice_join", "session": 8, "mic": true}));
    let told = Notice::VoiceEnded { why: VoiceEnding::OtherTab };
    assert!(scene.take_inbox(first).contains(&told));
    scene.send(first, resume_voice());
    assert_eq!(scene.take_inbox(first), [told]);
    scene.refuses(first, json!({"type": "voice_leave"}), Refusal::NotInVoice);
}

#[test]
fn a_signal_of_up_to_8_kb_goes_to_one_member_of_voice() {
    let (mut scene, [a, b, outside]) = Scene::watching();
    [a, b].into_iter().for_each(|tab| scene.send(tab, join_voice(true)));
    let signal = |to: Tab, bytes| json!({"type": "signal", "to": to.id, "data": "x".repeat(bytes)});
    let effects = scene.step(Input::Text(a.connection, &signal(b, 8192).to_string())).unwrap();
    assert_eq!((effects.send.len(), &effects.send[0].to), (1, &vec![b.connection]));
    assert_eq!(effects.send[0].notice, Notice::Signal { from: a.id, data: "x".repeat(8192) });
    assert_eq!(effects.save, []);
    scene.refuses(a, signal(b, 8193), Refusal::SignalTooLarge);
    scene.refuses(a, signal(outside, 1), Refusal::NoSuchPerson);
    scene.refuses(outside, signal(a, 1), Refusal::NotInVoice);
}

#[test]
fn relay_credentials_are_for_members_of_voice() {
    let (mut scene, [tab]) = Scene::watching();
    let ice = r#"{"type":"ice"}"#;
    scene.refuses(tab, ice, Refusal::NotInVoice);
    scene.send(tab, join_voice(true));
    assert_eq!(scene.step(Input::Text(tab.connection, ice)).unwrap().ice_for, Some(tab.connection));
}
