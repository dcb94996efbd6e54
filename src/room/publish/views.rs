//! Views, built from the state. The state itself is never sent.

use crate::{
    limits::{Ms, SILENCE_MS},
    protocol::{ClaimView, DoorView, PersonView, RoomView, TableView, VoiceView},
    room::{
        Socket,
        people::Person,
        scores::Total,
        state::State,
        table::{Clock, TableId},
    },
};

pub fn room(state: &State) -> RoomView {
    let State { people, hosting, claims, seating, scores, .. } = state;
    let in_use = state.people_in_use();
    let is_listed = |person: &&Person| {
        scores.total(person.id).points > 0 || in_use.binary_search(&person.id).is_ok()
    };
    let claims = claims.all().iter().map(|claim| ClaimView {
        id: claim.id,
        name: claim.name.clone(),
        person: claim.person,
        approvers: claim.approvers(people, hosting),
    });
    RoomView {
        name: hosting.room_name(),
        host: hosting.acting_host(),
        absent_host: hosting.stand_in().and(hosting.host()),
        queue: seating.queue().to_vec(),
        people: people.all().filter(is_listed).map(|listed| person(state, listed)).collect(),
        settings: hosting.settings(),
        claims: claims.collect(),
    }
}

pub fn person(state: &State, person: &Person) -> PersonView {
    let Person { id, face, online, removed, .. } = *person;
    let Total { points, wins, games, .. } = state.scores.total(id);
    let (name, claimable) = (person.name.clone(), person.is_claimable());
    PersonView { id, name, face, points, online, wins, games, removed, claimable }
}

/// It counts only those who were heard lately, since an idle room does not notice dead phones.
pub fn door(state: &State, now: Ms, sockets: &[Socket]) -> DoorView {
    let State { people, hosting, .. } = state;
    let live = sockets.iter().filter(|socket| now < socket.heard_at() + SILENCE_MS);
    let heard: Vec<_> = live.filter_map(|socket| Some(people.tab(socket.id)?.person)).collect();
    DoorView {
        name: hosting.room_name(),
        host: hosting.host().and_then(|host| Some(people.get(host)?.name.clone())),
        present: people.online().filter(|person| heard.contains(&person.id)).count() as u32,
    }
}

pub fn table(state: &State, board: TableId, clock: &Clock) -> TableView {
    state.tables.get(board).view(clock, state.hosting.settings().dots)
}

pub fn changed_boards(before: &State, state: &State, clock: &Clock) -> Vec<TableId> {
    let is_untouched =
        |id| before.hosting == state.hosting && before.tables.has_unchanged(id, &state.tables);
    let has_changed =
        |&id: &TableId| !is_untouched(id) && table(before, id, clock) != table(state, id, clock);
    before.tables.ids().filter(has_changed).collect()
}

pub fn voice(state: &State) -> Vec<VoiceView> {
    state.voice.view(&|person| state.silences(person))
}
