//! Views, built from the state. The state itself is never sent.

use crate::{
    limits::Ms,
    protocol::{BoardView, ClaimView, DoorView, PersonView, RoomView, TableView},
    room::{
        Socket,
        people::Person,
        scores::Total,
        state::State,
        table::{Clock, Table, TableId},
    },
    rules::{ByColour, Game},
};

pub fn room(state: &State, now: Ms) -> RoomView {
    let State { people, hosting, claims, seating, scores, .. } = state;
    let in_use = state.people_in_use();
    let is_listed = |person: &&Person| {
        scores.total(person.id).points > 0
            || scores.sitting().standing(person.id).guesses > 0
            || in_use.binary_search(&person.id).is_ok()
    };
    let claims = claims.all().iter().map(|claim| ClaimView {
        id: claim.id,
        name: claim.name.clone(),
        person: claim.person,
        approvers: claim.approvers(people, hosting),
    });
    let mut listed: Vec<_> = people.all().filter(is_listed).map(|one| person(state, one)).collect();
    let pairs = || state.tables.iter().filter_map(|table| Some((table.number(), table.pair()?)));
    let has_many_boards = hosting.settings().everyone_plays
        || state.tables.iter().any(|table| table.is_playing() && table.id() != seating.featured());
    for (game, pair) in pairs().filter(|_| has_many_boards) {
        for player in [pair.kaala, pair.safed] {
            if let Ok(index) = listed.binary_search_by_key(&player, |one| one.id) {
                listed[index].game = Some(game);
            }
        }
    }
    RoomView {
        name: hosting.room_name(),
        host: hosting.acting_host(),
        absent_host: hosting.stand_in().and(hosting.host()),
        queue: seating.queue().to_vec(),
        people: listed,
        settings: hosting.settings(),
        claims: claims.collect(),
        boards: if has_many_boards { pairs().count() as u32 } else { 0 },
        displays: state.displays.connected().count() as u32,
        sitting: scores.sitting_view(state.podiums.all().len() as u32, now),
    }
}

pub fn person(state: &State, person: &Person) -> PersonView {
    let Person { id, face, online, removed, .. } = *person;
    let Total { points, wins, games, .. } = state.scores.total(id);
    let (name, claimable) = (person.name.clone(), person.is_claimable());
    let sitting_points = state.scores.sitting().standing(id).total.points;
    PersonView {
        id,
        name,
        face,
        points,
        sitting_points,
        game: None,
        online,
        wins,
        games,
        removed,
        claimable,
        passed_over: state.seating.passes_over(id, online),
    }
}

/// It counts only those who were heard lately, since an idle room does not notice dead phones.
pub fn door(state: &State, now: Ms, sockets: &[Socket]) -> DoorView {
    let State { people, hosting, .. } = state;
    let live = sockets.iter().filter(|socket| now < state.silent_at(socket.id, socket.heard_at()));
    let heard: Vec<_> = live.filter_map(|socket| Some(people.tab(socket.id)?.person)).collect();
    DoorView {
        name: hosting.room_name(),
        host: hosting.host().and_then(|host| Some(people.get(host)?.name.clone())),
        present: people.online().filter(|person| heard.contains(&person.id)).count() as u32,
    }
}

pub fn table(state: &State, board: TableId, clock: &Clock) -> TableView {
    let table = state.tables.get(board);
    let wins = |pair: ByColour<_>| {
        ByColour::from_fn(|colour| state.scores.sitting().series(pair[colour], pair[!colour]).wins)
    };
    table.view(clock, state.hosting.settings().dots, table.pair().map(wins).unwrap_or_default())
}

pub fn boards(state: &State, with_squares: bool) -> Vec<BoardView> {
    let view = |table: &Table| {
        let game = table.is_playing().then(|| table.game());
        let board = game.filter(|_| with_squares).map(Game::board).unwrap_or_default();
        Some(BoardView {
            game: table.number(),
            players: table.pair()?,
            gotis: game.map(Game::counts),
            board,
        })
    };
    state.tables.iter().filter_map(view).collect()
}
