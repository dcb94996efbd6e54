use super::*;
use crate::{
    protocol::Refusal,
    room::{
        ConnectionId,
        stored::form::{Feed, ServerSession},
    },
};

const PLAYER: PersonId = PersonId(1);
const IS_PLAYER: Whether = &|person| person == PLAYER;

fn joiner(id: u32, can_forward: bool) -> Joiner {
    Joiner { connection: ConnectionId(id), person: PersonId(id), session: 1, can_forward }
}

fn call_of(ids: std::ops::Range<u32>, can_forward: bool) -> Voice {
    let mut voice = Voice::default();
    ids.for_each(|id| voice.join(joiner(id, can_forward), false, 0).unwrap());
    voice
}

#[test]
fn in_a_full_direct_call_a_muted_watcher_gives_way_to_a_player_and_to_nobody_else() {
    let mut voice = call_of(2..14, false);
    assert_eq!(voice.join(joiner(14, false), false, 0), Err(Refusal::VoiceFull));
    voice.join(joiner(1, false), true, 0).unwrap();
    let mut surplus = || Some(voice.take_surplus(IS_PLAYER, &|person| person.0 != 5)?.person);
    assert_eq!([surplus(), surplus()], [Some(PersonId(5)), None]);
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
        assert_eq!(microphones.turn_on(PersonId(id), IS_PLAYER, id.into()), None);
    }
    let session = ServerSession { id: "a".into(), attempt: 1 };
    microphones.set_feed(PersonId(9), Some(Feed { session, live: true }));
    microphones.turn_off(PersonId(9));
    microphones.set_spoke_in(PersonId(2), 1);
    assert_eq!(microphones.feeds().count(), 1);

    let gave_way = [13, 14, 15].map(|id| microphones.turn_on(PersonId(id), IS_PLAYER, 2_000));
    assert_eq!(gave_way, [None, Some(PersonId(3)), Some(PersonId(4))]);
    assert_eq!(microphones.feeds().count(), 0);
}
