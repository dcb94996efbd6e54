//! What a person might send, going by what their page shows.

use fastrand::Rng;
use palat_do::{
    protocol::Phase,
    rules::{Colour, Game},
};
use serde_json::{Value, json};

use crate::server::Page;

/// What the table is waiting for from this page, if anything.
pub fn expected(page: &Page, rng: &mut Rng) -> Option<Value> {
    let (table, _) = page.table.as_ref()?;
    let seats = [(Colour::Kaala, table.kaala), (Colour::Safed, table.safed)];
    let (colour, _) =
        seats.into_iter().find(|&(_, seated)| seated.is_some() && seated == page.you)?;
    if table.phase == Phase::Ready && !table.seats[colour].ready {
        return Some(json!({"type": "ready", "game": table.game}));
    }
    let game: Game = table
        .turn
        .filter(|&turn| turn == colour)
        .and(format!("{}{}", table.start, table.moves).parse().ok())?;
    let square = game.legal().iter().nth(rng.u32(..game.legal().len()) as usize);
    Some(json!({"type": "move", "game": table.game, "ply": game.moves().len(), "square": square}))
}

/// What a player or a watcher might do about the game that their page shows.
pub fn around_the_game(page: &Page, rng: &mut Rng) -> Option<Value> {
    let (table, _) = page.table.as_ref()?;
    let (game, ply, usually) = (table.game, table.moves.len() / 2, rng.u8(..4) > 0);
    if ![table.kaala, table.safed].contains(&page.you) {
        let other_game = rng.choice(&page.room.as_ref()?.people)?.game;
        return Some(match other_game.filter(|_| !usually) {
            Some(game) => json!({"type": "watch", "game": game}),
            None => {
                json!({"type": "guess", "game": game, "ply": ply, "square": table.legal.iter().nth(rng.usize(..2))?})
            }
        });
    }
    Some(match table.phase {
        Phase::Playing => {
            json!({"type": rng.choice(["pause", "take_back", "take_back"]), "game": game, "agree": usually, "answer": rng.u8(..4) == 0})
        }
        _ if rng.u8(..3) == 0 => json!({"type": "ask_time", "game": game}),
        _ => {
            json!({"type": "help", "game": game, "time": rng.bool(), "corners": rng.u8(..6), "advice": usually})
        }
    })
}

/// What someone might do about their slow games, and the open challenges.
pub fn at_leisure(page: &Page, rng: &mut Rng) -> Option<Value> {
    let games: Vec<_> = page.slow_games.iter().chain(&page.open_challenges).collect();
    let Some(view) = rng.choice(games).filter(|_| rng.u8(..6) > 0) else {
        let person = rng.choice(&page.room.as_ref()?.people).filter(|_| rng.u8(..4) > 0);
        return Some(json!({"type": "challenge", "person": person.map(|person| person.id)}));
    };
    let (game, ply) = (view.game, view.moves.len() / 2);
    let square = view.legal.iter().nth(rng.u32(..view.legal.len()) as usize);
    Some(match rng.u8(..12) {
        0 => json!({"type": "resign", "game": game}),
        1..=2 => json!({"type": "draw", "game": game, "agree": rng.u8(..4) > 0}),
        3 => json!({"type": "accept_challenge", "game": game}),
        4 => json!({"type": "stop_waiting", "game": game, "win": rng.bool()}),
        _ => json!({"type": "move", "game": game, "ply": ply, "square": square}),
    })
}

/// What a host might do with the evening, though the sender may not be one.
pub fn about_the_evening(page: &Page, rng: &mut Rng) -> Value {
    let queued = page.room.as_ref().and_then(|room| rng.choice(&room.queue).copied());
    match rng.u8(..15) {
        0..=3 => json!({"type": "settings", "everyone_plays": rng.u8(..3) > 0}),
        4..=5 => json!({"type": "finish", "final": rng.u8(..4) > 0}),
        6 => json!({"type": "play_on"}),
        7 => json!({"type": "tournament", "minutes": 20, "rounds": rng.u8(1..4)}),
        12..=14 => json!({"type": "next_round"}),
        8 => json!({"type": "move_to_front", "person": queued}),
        _ => {
            json!({"type": rng.choice(["play_again", "play_again", "boards", "podiums", "rounds", "close_displays", "admit_display"])})
        }
    }
}

/// Anything at all, allowed or not.
pub fn any(page: &Page, rng: &mut Rng) -> Value {
    let (Some(room), Some((table, _))) = (&page.room, &page.table) else {
        return json!({"type": "queue", "join": true});
    };
    let game = table.game;
    let person = rng.choice(&room.people).map(|person| person.id);
    let absent = rng.choice(room.people.iter().filter(|p| !p.online).collect::<Vec<_>>());
    let claim = rng.choice(&room.claims).map_or(0, |claim| claim.id);
    let (usually, session) = (rng.u8(..4) > 0, rng.u32(..2));
    match rng.u8(..47) {
        0..=7 => json!({"type": "queue", "join": true}),
        8 => json!({"type": "queue", "join": false}),
        9..=11 => json!({"type": "resign", "game": game}),
        12..=16 => json!({"type": "draw", "game": game, "agree": usually}),
        17 => json!({"type": "move", "game": game, "ply": rng.u8(..9), "square": "d6"}),
        18 => json!({"type": "leave"}),
        19 => json!({"type": "rename", "name": rng.choice(["Asha", "आशा", " ", "<b>"])}),
        20 => json!({"type": "react", "reaction": "wah"}),
        21..=23 => {
            let setting = ["dots", "quiet", "champion_break", "relaxed", "locked"][rng.usize(..5)];
            json!({"type": "settings", setting: rng.bool()})
        }
        24 => json!({"type": if usually { "remove" } else { "remove_after" }, "person": person}),
        25 if !usually => json!({"type": "outside_claims", "allow": rng.bool()}),
        25 => json!({"type": "hand_over", "person": person}),
        26..=27 => json!({"type": "claim", "person": absent.map(|person| person.id)}),
        28..=31 => json!({"type": "answer_claim", "claim": claim, "approve": usually}),
        32..=34 => {
            json!({"type": "voice_join", "session": session, "mic": usually, "resume": rng.bool()})
        }
        35 => json!({"type": "voice_mic", "on": usually}),
        36 => json!({"type": "mute", "person": person}),
        37 => json!({"type": "signal", "to": person, "data": "offer"}),
        38..=39 => json!({"type": "link", "lasting": rng.bool()}),
        40 => json!({"type": "put_out", "browser": rng.u8(1..4)}),
        41..=42 => json!({"type": "restore", "person": rng.u8(1..8)}),
        43..=44 => {
            json!({"type": rng.choice(["take_host", "look", "keep_browsers", "dismiss_news", "remembered"])})
        }
        _ => json!({"type": rng.choice(["voice_leave", "ice", "history", "cancel_claim", "?"])}),
    }
}
