//! Views, built from the state. The state itself is never sent.

use std::collections::BTreeSet;

use crate::{
    limits::Ms,
    protocol::{DoorView, Feat, PersonView, RoomView, TableView},
    room::{Socket, ids::TableId, people::Person, seating::break_due, state::State, table::Clock},
};

pub fn room(state: &State, now: Ms) -> RoomView {
    let State { people, presence, hosting, tables, seating, scores, sitting, .. } = state;
    let (roster, in_use) = (state.roster(), state.people_in_use());
    let plan = state.plan.view(people);
    let ranking = sitting.ranking(people);
    let is_listed = |person: &&Person| {
        in_use.contains(&person.id())
            || ranking.scores.contains_key(&person.id())
            || plan.as_ref().is_some_and(|plan| plan.coming.binary_search(&person.id()).is_ok())
            || scores.total(person.id()).points > 0
            || sitting.standings().of(person.id()).count_of(Feat::Guesses) > 0
    };
    let has_many_boards = state.lineup().has_many_boards(hosting.settings());
    let paired: Vec<_> =
        tables.iter().filter(|table| has_many_boards && table.pair().is_some()).collect();
    let with_game = |one: &Person| {
        let table = paired.iter().find(|table| table.colour_of(one.id()).is_some());
        let score = ranking.scores.get(&one.id()).copied();
        PersonView { game: table.map(|table| table.number()), score, ..person(state, one) }
    };
    RoomView {
        name: hosting.room_name(),
        host: roster.acting_host(),
        absent_host: roster.stand_in().and(hosting.host()),
        queue: seating.queue().to_vec(),
        people: people.all().filter(is_listed).map(with_game).collect(),
        settings: hosting.settings(),
        claims: state.claims.views(roster),
        refuses_outside_claims: state.claims.are_refused_from_outside(),
        boards: paired.len() as u32,
        displays: presence.displays().count() as u32,
        admits_display: state.displays.admits_one(),
        plan,
        sitting: sitting.view(&state.podiums, people, now),
        order: ranking.places.into(),
        totals_order: scores.places(|person| people.is_in_good_standing(person)).into(),
    }
}

pub fn person(state: &State, person: &Person) -> PersonView {
    let id = person.id();
    let total = state.scores.total(id);
    PersonView {
        id,
        name: person.name().clone(),
        face: person.face(),
        points: total.points,
        sitting_points: state.sitting.standings().of(id).points(),
        score: None,
        game: None,
        online: state.presence.is_online(id),
        wins: total.wins,
        games: total.games,
        removed: person.is_removed(),
        claimable: state.roster().is_claimable(id),
        passed_over: state.seating.passes_over(id, &state.presence),
    }
}

/// It counts only those who were heard lately, since an idle room does not notice dead phones.
pub fn door(state: &State, now: Ms, sockets: &[Socket]) -> DoorView {
    let State { people, presence, outages, hosting, tables, .. } = state;
    let live = sockets.iter().filter(|socket| now < outages.silence(tables).ends(socket, presence));
    let heard: BTreeSet<_> =
        live.filter_map(|socket| Some(presence.tab(socket.id)?.person)).collect();
    let plan = state.plan.view(people);
    DoorView {
        name: hosting.room_name(),
        host: hosting.host().and_then(|host| people.name_of(host)),
        present: heard.len() as u32,
        plan_at: plan.as_ref().map(|plan| plan.at),
        plan_zone: plan.and_then(|plan| plan.zone),
    }
}

pub fn table(state: &State, board: TableId, usual: &Clock) -> TableView {
    let (table, settings) = (state.tables.get(board), state.hosting.settings());
    let series = table.pair().map(|pair| state.sitting.standings().wins_between(pair));
    let view = table.view(&state.clock(*usual), settings.dots, series.unwrap_or_default());
    TableView { break_due: break_due(table, settings, state.sitting.stage()), ..view }
}
