//! Each board's moves, clock and result are its own, and fair.

use std::collections::BTreeMap;

use palat_do::{
    limits::Ms,
    protocol::{GameResult, Notice, Reason},
    room::ConnectionId,
    rules::{Colour, Game},
};

use crate::{
    referee::Taken,
    server::Server,
    stored::{Play, Table, Undo},
};

pub fn check(taken: &Taken) {
    for (index, after) in taken.after.tables.iter().enumerate() {
        let before = taken.before.tables.get(index).filter(|before| before.play.is_some());
        let result = before.and_then(|before| {
            taken.effects.ended.iter().find(|result| result.game == before.number)
        });
        match (before, result) {
            (Some(before), Some(result)) => check_ending(taken, index, before, result),
            (Some(before), None) => check_progress(taken, index, before, after),
            (None, _) => assert!(after.play.is_none_or(|play| play.turn_began == taken.now)),
        }
        if let Some(play) = after.play {
            check_limits(taken, after, &play);
        }
    }
}

/// Whether the player on move was connected for the whole turn and heard near its end.
pub fn was_reachable(
    table: &Table,
    server: &Server,
    welcomed_at: &BTreeMap<ConnectionId, Ms>,
) -> bool {
    let (Some(play), Some(colour)) = (table.play, table.game.turn()) else { return false };
    let last_seconds = play.turn_ends - 7_000..=play.turn_ends;
    let is_there_and_heard = server.open.iter().any(|(id, page)| {
        page.you == table.seats[colour].map(|seat| seat.person)
            && welcomed_at[id] <= play.turn_began
            && [page.spoke_at, page.last_ping(play.turn_ends)]
                .iter()
                .any(|at| last_seconds.contains(at))
    });
    is_there_and_heard
        && !play.turn_extended
        && (play.turn_ends..=play.turn_ends + 2_000).contains(&server.now)
}

/// The server's own absence costs nobody anything: a deadline falls only on time, or once extended.
fn has_fallen(taken: &Taken, table: &Table, due: Option<Ms>, was_extended: bool) -> bool {
    let is_fair = |due| taken.now >= due && (taken.now <= due + 2_000 || was_extended);
    !taken.restarted && table.pause.is_none() && due.is_some_and(is_fair)
}

fn could_forfeit(taken: &Taken, before: &Table, colour: Colour) -> bool {
    let seat = before.seats[colour].unwrap();
    before.play.unwrap().forfeited == Some(colour)
        || has_fallen(taken, before, seat.held_until, seat.hold_extended)
}

fn check_moves(taken: &Taken, before: &Table, game: &Game, auto_plies: &[usize]) {
    let (was, played) = (before.play.unwrap(), before.game.moves());
    let is_taken_back = taken.carried_out("take_back")
        && was.undo == Undo::Asked
        && game.moves() == &played[..played.len() - 1];
    assert!(
        game.start() == before.game.start() && (game.moves().starts_with(played) || is_taken_back),
        "a move was lost"
    );
    let by_the_app = auto_plies.iter().filter(|&&ply| ply >= played.len()).count();
    let is_time_up = has_fallen(taken, before, Some(was.turn_ends), was.turn_extended);
    assert!(by_the_app <= usize::from(is_time_up), "the app moved before time, or twice");
}

fn check_progress(taken: &Taken, index: usize, before: &Table, after: &Table) {
    let (was, play) = (before.play.unwrap(), after.play.expect("a game ends only with a result"));
    assert_eq!(before.number, after.number);
    check_moves(taken, before, &after.game, &after.auto_plies);
    let is_new_turn = before.game != after.game
        || taken.restarted
        || (play.turn_extended && !was.turn_extended)
        || before.pause.is_some_and(|pause| {
            after.pause.is_none_or(|now| now.began != pause.began || play.pauses > was.pauses)
        });
    assert_eq!(
        play.turn_began,
        if is_new_turn { taken.now } else { was.turn_began },
        "every turn is a whole one, and no longer"
    );
    for colour in Colour::BOTH {
        let is_counted = play.timeouts[colour] > was.timeouts[colour];
        assert!(
            !is_counted || (taken.could_time_out[index] && before.game.turn() == Some(colour)),
            "an unfair timeout"
        );
        assert!(
            play.forfeited != Some(colour) || could_forfeit(taken, before, colour),
            "a hold was cut short"
        );
    }
}

fn check_ending(taken: &Taken, index: usize, before: &Table, result: &GameResult) {
    let past = taken.after.scores.history.iter().find(|past| past.result.game == result.game);
    let past = past.expect("a game that ended is remembered");
    let game: Game = format!("{}{}", past.start, past.moves).parse().unwrap();
    check_moves(taken, before, &game, &past.auto_plies);
    match (result.reason, result.winner.map(|winner| !winner)) {
        (Reason::Timeouts, Some(loser)) => {
            let is_third = before.play.unwrap().timeouts[loser] == 2
                && !before.seats[loser].unwrap().help.time;
            assert!(is_third && taken.could_time_out[index], "an unfair loss on time");
        }
        (Reason::Dropped, Some(loser)) => {
            assert!(could_forfeit(taken, before, loser), "a hold was cut short")
        }
        (Reason::Count | Reason::Wipeout, _) => {
            assert_eq!((game.turn(), game.leader()), (None, result.winner))
        }
        _ => {}
    }
    for colour in Colour::BOTH {
        let (mine, theirs) = (game.counts()[colour], game.counts()[!colour]);
        let due = match result.winner {
            _ if result.reason == Reason::Void => 0,
            None => 8,
            Some(winner) if winner != colour => 2,
            Some(_) if theirs == 0 => 25,
            Some(_) if mine >= theirs + 20 => 23,
            Some(_) => 20,
        };
        assert_eq!(result.points[colour], due);
    }
    let players = Colour::BOTH.map(|colour| before.seats[colour].unwrap().person);
    for tab in taken.before.tabs().filter(|tab| players.contains(&tab.person)) {
        let sent = taken.effects.send.iter().filter(|sent| sent.to.contains(&tab.connection));
        let first_table = sent.map(|sent| &sent.notice).find_map(|notice| match notice {
            Notice::Table(table) => Some(table.result.map(|result| result.game)),
            _ => None,
        });
        let is_unchanged = taken
            .after
            .tabs()
            .any(|now| (now.connection, now.person) == (tab.connection, tab.person));
        assert!(
            !is_unchanged || first_table == Some(Some(result.game)),
            "a player was not shown the result first"
        );
    }
}

/// No run of pauses, take-backs or extensions can hold a board for ever.
fn check_limits(taken: &Taken, table: &Table, play: &Play) {
    assert_eq!(table.seated().count(), 2, "a game has two players");
    let lengths = [1, 3, 9].map(|times| times * taken.server.config.move_ms);
    let lengths =
        lengths.map(|length| if play.turn_extended { length.min(15_000) } else { length });
    let length = play.turn_ends - play.turn_began;
    let is_round = taken.after.sitting.rounds_paired() > 0;
    assert!(lengths.contains(&length) || (is_round && (3_000..lengths[1]).contains(&length)));
    assert!(play.pauses <= 3 && play.undos_asked.find(|&asked| asked > 3).is_none());

    let holds = table.seated().filter_map(|(_, seat)| seat.held_until);
    let turn = play.forfeited.is_none().then_some(play.turn_ends);
    let due = table.pause.map(|pause| pause.ends).or(holds.chain(turn).min());
    assert!(
        taken.server.alarm <= Some(due.expect("a live game has something due")),
        "the alarm would miss a deadline"
    );
    if let Some(pause) = table.pause {
        let someone_waits = taken.after.seating.queue.iter().any(|&id| taken.after.is_online(id));
        let longest =
            if someone_waits { (pause.began + 120_000).max(taken.now + 10_000) } else { Ms::MAX };
        assert!(pause.ends <= longest.min(pause.began + 300_000), "a pause is too long");
    }
}
