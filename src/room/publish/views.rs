//! Views, built from the state. The state itself is never sent.

use super::Listener;
use crate::{
    protocol::{ClaimView, PersonId, PersonView, RoomView, TableView, VoiceView, YouView},
    room::{
        people::{Person, Tab},
        scores::Total,
        state::State,
        table::{Clock, TableId},
    },
};

pub fn room(state: &State) -> RoomView {
    let State { people, hosting, claims, seating, scores, .. } = state;
    let in_use = state.people_in_use();
    let listed = |person: &Person| {
        let Total { points, wins, games, .. } = scores.total(person.id);
        (points > 0 || in_use.binary_search(&person.id).is_ok()).then(|| PersonView {
            id: person.id,
            name: person.name.clone(),
            points,
            online: person.online,
            wins,
            games,
            removed: person.removed,
            claimable: person.is_claimable(),
        })
    };
    let claims = claims.all().iter().map(|claim| ClaimView {
        id: claim.id,
        name: claim.name.clone(),
        person: claim.person,
        approvers: state.approvers_of(claim),
    });
    RoomView {
        host: hosting.acting_host(),
        absent_host: hosting.stand_in().and(hosting.host()),
        queue: seating.queue().to_vec(),
        people: people.all().filter_map(listed).collect(),
        settings: hosting.settings(),
        claims: claims.collect(),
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

pub(super) fn listeners(state: &State, room: &RoomView) -> Vec<Listener> {
    let claimable = room.people.iter().filter(|person| person.claimable);
    let claimable: Vec<_> = claimable.map(|person| (person.id, person.name.folded())).collect();
    let listener = |tab: &Tab| Listener {
        connection: tab.connection,
        board: state.board_of(tab.person),
        you: tab.lean.then(|| you(state, tab.person, room, &claimable)),
    };
    state.people.tabs().iter().map(listener).collect()
}

/// `claimable` has each absent person's folded name.
fn you(state: &State, me: PersonId, room: &RoomView, claimable: &[(PersonId, String)]) -> YouView {
    let State { people, hosting, tables, scores, .. } = state;
    let mut you = YouView::default();
    if !claimable.is_empty() && scores.total(me).games == 0 && tables.of(me).is_none() {
        let name = people.get(me).map(|me| me.name.folded());
        let namesakes =
            claimable.iter().filter(|(id, theirs)| *id < me && Some(theirs) == name.as_ref());
        you.namesakes = namesakes.map(|&(id, _)| id).collect();
    }
    if hosting.acting_host() == Some(me) {
        let (listed, opponent) =
            (|| room.people.iter().map(|person| person.id), tables.opponent_in_play(me));
        you.removable =
            listed().filter(|&id| hosting.may_remove(me, id, opponent, people).is_ok()).collect();
        you.successors =
            listed().filter(|&id| hosting.may_hand_over(me, id, people).is_ok()).collect();
    }
    you
}
