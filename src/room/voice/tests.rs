use super::{Session, microphones::Feed, *};
use crate::{
    protocol::Refusal,
    room::ids::{ConnectionId, Tab},
};

const PLAYER: PersonId = PersonId(1);

fn speaking_rights() -> SpeakingRights {
    SpeakingRights { players: vec![PLAYER], only_heard: None }
}

fn join(voice: &mut Voice, id: u32, can_forward: bool) -> Result<(), Refusal> {
    let tab = Tab { connection: ConnectionId(id), person: PersonId(id), browser: 1 };
    voice.join(tab, 1, &speaking_rights(), can_forward, 0)
}

fn call_of(ids: std::ops::Range<u32>, can_forward: bool) -> Voice {
    let mut voice = Voice::default();
    ids.for_each(|id| join(&mut voice, id, can_forward).unwrap());
    voice
}

#[test]
fn in_a_full_direct_call_a_muted_watcher_gives_way_to_a_player_and_to_nobody_else() {
    let (mut voice, mut microphones) = (call_of(2..14, false), Microphones::default());
    (2..14)
        .filter(|&id| id != 5)
        .for_each(|id| _ = microphones.turn_on(PersonId(id), &speaking_rights(), 0));
    assert_eq!(join(&mut voice, 14, false), Err(Refusal::VoiceFull));
    assert!(voice.surplus(&speaking_rights(), &microphones).is_none());
    join(&mut voice, 1, false).unwrap();
    assert_eq!(voice.surplus(&speaking_rights(), &microphones).unwrap().person, PersonId(5));
}

#[test]
fn one_persons_failures_count_once_and_a_crowd_takes_more() {
    let mut voice = call_of(1..3, true);
    (0..9).for_each(|_| voice.note_server_failed(Some(PLAYER), 0));
    voice.note_server_works();
    voice.note_server_failed(None, 0);
    assert!(voice.is_forwarded());
    voice.note_server_failed(None, 0);
    assert!(!voice.is_forwarded());

    let mut crowd = call_of(1..14, true);
    let mut fails = || {
        crowd.note_server_failed(None, 0);
        !crowd.is_forwarded()
    };
    assert_eq!([(); 5].map(|()| fails()), [false, false, false, false, true]);
}

#[test]
fn a_muted_feed_gives_way_first_then_the_longest_silent_watcher() {
    let mut microphones = Microphones::default();
    for id in 1..=12 {
        assert_eq!(microphones.turn_on(PersonId(id), &speaking_rights(), id.into()), None);
    }
    let session = Session { id: "a".into(), attempt: 1 };
    microphones.set_feed(PersonId(9), Some(Feed { session, live: true }));
    microphones.turn_off(PersonId(9));
    microphones.note_speech(PersonId(2), 1_000);
    assert_eq!(microphones.feeds().count(), 1);

    let gave_way =
        [13, 14, 15].map(|id| microphones.turn_on(PersonId(id), &speaking_rights(), 2_000));
    assert_eq!(gave_way, [None, Some(PersonId(3)), Some(PersonId(4))]);
    assert_eq!(microphones.feeds().count(), 0);
}
