//! What is sent only to a connection that asks for it.

use super::views;
use crate::{
    limits::PLACES_AN_ANSWER,
    protocol::{BoardView, Notice, PersonId},
    room::{ids::Tab, state::State, table::Table},
    rules::Game,
};

pub fn boards(state: &State, with_squares: bool) -> Notice {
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
    Notice::Boards { boards: state.tables.iter().filter_map(view).collect() }
}

pub fn browsers(state: &State, tab: Tab) -> Notice {
    Notice::Browsers { browsers: state.roster().browser_ids(tab) }
}

pub fn history(state: &State) -> Notice {
    Notice::History { games: state.scores.history().to_vec() }
}

pub fn my_games(state: &State, me: PersonId) -> Notice {
    let mine = state.scores.past_games().filter(|past| past.result.has_player(me));
    Notice::MyGames { games: mine.cloned().collect() }
}

pub fn rounds(state: &State) -> Notice {
    let rounds = state.sitting.tournament().map(|tournament| tournament.rounds().to_vec());
    Notice::Rounds { rounds: rounds.unwrap_or_default() }
}

pub fn podiums(state: &State, skip: u32) -> Notice {
    let mut older = state.podiums.newest_first().skip(skip as usize).peekable();
    let (mut podiums, mut places) = (Vec::new(), 0);
    while let Some(podium) =
        older.next_if(|next| podiums.is_empty() || places + next.places.len() <= PLACES_AN_ANSWER)
    {
        places += podium.places.len();
        podiums.push(podium.clone());
    }
    Notice::Podiums { podiums, more: older.peek().is_some() }
}

pub fn remembered(state: &State, host: PersonId) -> Notice {
    let (roster, lineup) = (state.roster(), state.lineup());
    let absent = state.people.all().filter(|person| !state.presence.is_online(person.id()));
    let people: Vec<_> = absent.map(|person| views::person(state, person)).collect();
    let ids = || people.iter().map(|person| person.id);
    Notice::Remembered {
        removable: ids()
            .filter(|&id| roster.may_remove(host, id, lineup.engagement(id)).is_ok())
            .collect(),
        restorable: ids().filter(|&id| roster.may_restore(host, id).is_ok()).collect(),
        people,
    }
}
