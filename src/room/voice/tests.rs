use super::*;

fn joiner(id: u32, mic: bool) -> Joiner {
    Joiner { connection: ConnectionId(id), person: PersonId(id), session: 1, mic }
}

#[test]
fn in_a_full_call_a_muted_watcher_gives_way_to_a_player_and_to_nobody_else() {
    let (mut voice, is_player) = (Voice::default(), &|person| person == PersonId(99));
    (1..=12).for_each(|id| _ = voice.join(joiner(id, id != 5), is_player));
    assert_eq!(voice.join(joiner(13, true), is_player), Err(Refusal::VoiceFull));
    assert_eq!(
        voice.join(joiner(99, true), is_player),
        Ok(Some((ConnectionId(5), VoiceEnding::GaveWay)))
    );
}

#[test]
fn resuming_a_held_seat_never_undoes_the_hosts_mute() {
    let mut voice = Voice::default();
    voice.join(joiner(1, true), &|_| false).unwrap();
    voice.hold_seat(ConnectionId(1), 0);
    voice.mute_for_host(PersonId(1)).unwrap();
    voice.resume(joiner(1, true), &|_| false).unwrap();
    assert_eq!((voice.has_mic_on(PersonId(1)), voice.next_hold_ends()), (false, None));
}
