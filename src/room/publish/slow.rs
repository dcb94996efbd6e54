//! The `slow_games` and `open_challenges` topics, and what can be asked about slow games.

use std::collections::BTreeSet;

use super::{stream::Stream, views};
use crate::{
    limits::Ms,
    protocol::{Notice, PersonId, SlowGameView, SlowTurn, Token, Turns},
    room::{slow::SlowGame, state::State},
    rules::Game,
};

fn games(state: &State, now: Ms, is_wanted: impl Fn(&SlowGame) -> bool) -> Vec<SlowGameView> {
    let wanted = state.slow.in_play().filter(|(_, game)| is_wanted(game));
    wanted.map(|(number, game)| game.view(number, now)).collect()
}

impl Stream<'_> {
    /// A page that has just been welcomed takes both lists to be empty.
    pub fn send_slow_games(&mut self, now: Ms) {
        let Self { before, state, resends, .. } = *self;
        if state.slow == before.slow && self.welcomed.is_empty() && !resends {
            return;
        }
        let changed: Vec<_> = state.slow.differences(&before.slow).collect();
        let mut concerned: BTreeSet<_> = changed.iter().flat_map(|game| game.players()).collect();
        if resends {
            concerned.extend(state.presence.online());
        }
        let welcomed = self.welcomed.iter().filter_map(|&id| Some(state.presence.tab(id)?.person));
        for person in concerned.iter().copied().chain(welcomed).collect::<BTreeSet<PersonId>>() {
            let games = games(state, now, |game| game.has_player(person));
            let (has_changed, has_any) = (concerned.contains(&person), !games.is_empty());
            self.send(
                |this, id, one| {
                    one.is(person) && (has_changed || (has_any && this.starts_afresh(id)))
                },
                || Notice::SlowGames { games },
            );
        }
        let has_changed = resends || changed.iter().any(|game| game.is_open());
        let has_any = state.slow.in_play().any(|(_, game)| game.is_open());
        self.send(
            |this, id, one| {
                one.person.is_some() && (has_changed || (has_any && this.starts_afresh(id)))
            },
            || Notice::OpenChallenges { games: games(state, now, SlowGame::is_open) },
        );
    }
}

pub fn lobby(state: &State, now: Ms) -> Notice {
    let people = state.people.all().filter(|person| !person.is_removed());
    Notice::SlowLobby {
        games: games(state, now, |_| true),
        people: people.map(|person| views::person(state, person)).collect(),
    }
}

pub fn one_game(state: &State, game: u32, now: Ms) -> Notice {
    let ended = state.scores.past_games().find(|past| past.result.game == game);
    let played =
        ended.and_then(|past| format!("{}{}", past.start, past.moves).parse::<Game>().ok());
    Notice::SlowGame {
        game,
        playing: state.slow.get(game).map(|one| one.view(game, now)),
        ended: ended.cloned(),
        board: played.map(|one| one.board()).unwrap_or_default(),
    }
}

/// A token that the room does not know is told just what someone with no turn is.
pub fn turns(state: &State, token: &Token) -> Turns {
    let Some(me) = state.people.holder_of(token).map(|person| person.id()) else {
        return Turns::default();
    };
    let mine = state.slow.in_play().filter(|(_, game)| game.player_on_move() == Some(me));
    let turn = |(game, one): (u32, &SlowGame)| SlowTurn {
        game,
        opponent: one.opponent_of(me).and_then(|opponent| state.people.name_of(opponent)),
    };
    Turns {
        live: state.tables.of(me).is_some_and(|table| table.pair().is_some()),
        slow: mine.map(turn).collect(),
    }
}
