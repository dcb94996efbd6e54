//! Format 2 kept connections and the call in its records, the sitting inside `scores`, and all podiums together.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Stored, Unreadable, edited, list};
use crate::{
    limits::{CLAIM_LIFE_MS, REMEMBERED_GAMES},
    room::{ConnectionId, people::PAGES},
    rules::Square,
};

/// An open connection, as `{"connection":…,"lean":…}` and more, with the role that it now has.
type Endpoint = (Value, Value);

pub fn migrate(mut old: Stored) -> Result<Stored, Unreadable> {
    let mut new = old.next();
    let mut endpoints = Vec::new();
    let (people, used_at) = migrate_people(&mut old, &mut new, &mut endpoints)?;
    let resumed_at = migrate_tables(&mut old, &mut new)?;
    new.put("outages", json!({"resumed_at": resumed_at, "only_watchers": !endpoints.is_empty()}));

    let hosting = old.take_required("mandli")?;
    let absent_host =
        people.iter().find(|one| one["id"] == hosting["host"] && one["online"] == false);
    new.put(
        "mandli",
        edited(
            &hosting,
            &["stand_in"],
            json!({
                "away_since": absent_host.map(|host| &host["since"]),
                "needs_stand_in": !hosting["stand_in"].is_null(),
            }),
        ),
    );
    migrate_admission(&mut old, &mut new, &mut endpoints, used_at)?;
    if let Some(scores) = old.take("scores")? {
        migrate_scores(&scores, &mut new)?;
    }
    if let Some(podiums) = old.take("podiums")? {
        let podiums = podiums.as_array().ok_or_else(|| Unreadable::damaged("podiums", "state"))?;
        for (podium, number) in podiums.iter().rev().zip(1..) {
            new.put(&format!("podium/{number}"), migrate_podium(podium)?);
        }
    }
    let (members, has_held_seats) = migrate_voice(&mut old, &mut new)?;
    let owes_snapshot = old.take("announcement")?.is_some_and(|due| !due.is_null());
    for (id, attachment) in new.attachments.iter_mut().filter(|(_, one)| !one.is_object()) {
        let member =
            members.iter().find(|(connection, _)| *connection == id.0).map(|(_, member)| member);
        *attachment = migrate_attachment(
            *id,
            attachment,
            &endpoints,
            member,
            owes_snapshot || has_held_seats,
        );
    }
    new.keep_the_rest_of(old)
}

fn keys_of(old: &Stored, subject: &str) -> Vec<String> {
    old.keys().filter(|key| key.split('/').next() == Some(subject)).map(String::from).collect()
}

/// Returns everyone as they were, and when the room was last used.
fn migrate_people(
    old: &mut Stored,
    new: &mut Stored,
    endpoints: &mut Vec<Endpoint>,
) -> Result<(Vec<Value>, u64), Unreadable> {
    let (mut everyone, mut people_ever, mut used_at) = (Vec::new(), 0, 0);
    for key in keys_of(old, "people") {
        let page = old.take_required(&key)?;
        for tab in list(&key, &page, "tabs")? {
            endpoints.push((
                tab.clone(),
                json!({"tab": {"person": tab["person"], "browser": tab["browser"]}}),
            ));
        }
        everyone.extend_from_slice(list(&key, &page, "people")?);
        let number = |field| page[field].as_u64().ok_or_else(|| Unreadable::damaged(&key, field));
        (people_ever, used_at) =
            (number("people_ever")?.max(people_ever), number("used_at")?.max(used_at));
    }
    let person = |one: &Value| {
        let removal = (one["removed"] == true).then_some("by_host");
        edited(one, &["online", "since", "removed"], json!({"removal": removal}))
    };
    for page in 0..everyone.len().clamp(1, PAGES as usize) {
        let people = Vec::from_iter(everyone.iter().skip(page).step_by(PAGES as usize).map(person));
        new.put(
            &format!("people/{page}"),
            json!({"people": people, "people_ever": people_ever, "used_at": used_at}),
        );
    }
    Ok((everyone, used_at))
}

/// Returns the latest time at which any of them found that the room had been absent.
fn migrate_tables(old: &mut Stored, new: &mut Stored) -> Result<u64, Unreadable> {
    let mut resumed_at = 0;
    for key in keys_of(old, "table") {
        let table = old.take_required(&key)?;
        resumed_at = table["resumed_at"].as_u64().unwrap_or(0).max(resumed_at);
        new.put(
            &key,
            edited(
                &table,
                &["guessed", "guessed_last", "readying", "resumed_at"],
                json!({
                    "guesses": {"right": table["guessed"], "last_move": table["guessed_last"]},
                    "ready_timer": edited(&table["readying"], &["binds_absent"], json!({})),
                }),
            ),
        );
    }
    Ok(resumed_at)
}

fn migrate_admission(
    old: &mut Stored,
    new: &mut Stored,
    endpoints: &mut Vec<Endpoint>,
    used_at: u64,
) -> Result<(), Unreadable> {
    if let Some(claims) = old.take("claims")? {
        let open = list("claims", &claims, "open")?;
        endpoints.extend(
            open.iter().map(|claim| (claim["outside"].clone(), json!({"outside": claim["token"]}))),
        );
        let open = Vec::from_iter(open.iter().map(|claim| {
            edited(claim, &["outside"], json!({"lapses_at": used_at.saturating_add(CLAIM_LIFE_MS)}))
        }));
        new.put("claims", edited(&claims, &[], json!({"open": open})));
    }
    if let Some(displays) = old.take("displays")? {
        let displays =
            displays.as_array().ok_or_else(|| Unreadable::damaged("displays", "state"))?;
        endpoints.extend(
            displays.iter().map(|one| (one["on"].clone(), json!({"display": one["token"]}))),
        );
        let tokens = Vec::from_iter(displays.iter().map(|display| &display["token"]));
        new.put("displays", json!({"tokens": tokens, "admits_one_until": null}));
    }
    Ok(())
}

fn migrate_scores(scores: &Value, new: &mut Stored) -> Result<(), Unreadable> {
    let keyed =
        |total: &Value| (total["person"].to_string(), edited(total, &["person"], json!({})));
    let totals: Value = list("scores", scores, "totals")?.iter().map(keyed).collect();
    let history = list("scores", scores, "history")?;
    // A full history may have lost the games that had moves.
    let has_moves =
        history.len() >= REMEMBERED_GAMES || history.iter().any(|game| game["moves"] != "");
    new.put(
        "scores",
        json!({"totals": totals, "history": history, "rivalries": rivalries_in(history), "has_a_move_been_played": has_moves}),
    );

    let sitting = &scores["sitting"];
    let standing = |standing: &Value| {
        let (person, total) = keyed(&standing["total"]);
        // Draws were not counted. The person's latest games are this sitting's.
        let results = history.iter().map(|game| &game["result"]).filter(|result| {
            let mut players = ["kaala", "safed"].iter().map(|colour| &result["players"][colour]);
            result["reason"] != "void" && players.any(|one| *one == standing["total"]["person"])
        });
        let in_sitting = results.take(total["games"].as_u64().unwrap_or(0) as usize);
        let draws = in_sitting.filter(|result| result["winner"].is_null()).count();
        (person, edited(standing, &[], json!({"total": total, "draws": draws})))
    };
    let people: Value = list("scores", sitting, "standings")?.iter().map(standing).collect();
    new.put(
        "sitting",
        edited(
            sitting,
            &["series", "host_attended", "tournament"],
            json!({
                // A tournament had no rounds. It runs out as Sab khelo.
                "closes_at": sitting["tournament"]["ends"],
                "everyone_played": sitting["tournament"]["everyone_played"],
                "standings": {"people": people, "series": sitting["series"]},
                "last_game_at": scores["last_game_at"],
                "leads": scores["sittings_lead"],
                "shows_podium": scores["shows_podium"],
            }),
        ),
    );
    Ok(())
}

/// Each pair, the earlier comer first, with that one's wins, draws and losses.
fn rivalries_in(history: &[Value]) -> Value {
    let mut records = BTreeMap::<_, [u32; 3]>::new();
    for result in history.iter().map(|game| &game["result"]).filter(|one| one["reason"] != "void") {
        let player = |colour: &str| result["players"][colour].as_u64();
        let (Some(kaala), Some(safed)) = (player("kaala"), player("safed")) else { continue };
        let (earlier, later) = (kaala.min(safed), kaala.max(safed));
        let column = match result["winner"].as_str().and_then(player) {
            Some(winner) if winner == earlier => 0,
            None => 1,
            Some(_) => 2,
        };
        if earlier != later {
            records.entry((earlier, later)).or_default()[column] += 1;
        }
    }
    records.into_iter().map(|((earlier, later), record)| json!([earlier, later, record])).collect()
}

/// A place was `[person, name, place, points]`, and an honour `[person, name, count]` or null.
fn migrate_podium(podium: &Value) -> Result<Value, Unreadable> {
    let places = list("podiums", podium, "places")?;
    let honours = list("podiums", podium, "honours")?.iter().zip(["guesses", "flip", "comeback"]);
    let honours = honours.filter(|(one, _)| !one.is_null()).map(
        |(one, feat)| json!({"feat": feat, "person": one[0], "name": one[1], "count": one[2]}),
    );
    let place = |one: &Value| json!({"person": one[0], "place": one[2], "points": one[3]});
    Ok(json!({
        "podium": {
            "places": Vec::from_iter(places.iter().map(place)),
            "names": Vec::from_iter(places.iter().map(|place| &place[1])),
            "honours": Vec::from_iter(honours),
            "ended_at": podium["ended_at"],
        },
        "ended": if podium["under_stand_in"] == true { "quietly" } else { "by_host" },
    }))
}

/// Returns each connection in the call with its part, and whether any seat was being held. Such a
/// seat has no socket to keep it, so its page joins again when it is back.
fn migrate_voice(
    old: &mut Stored,
    new: &mut Stored,
) -> Result<(Vec<(Value, Value)>, bool), Unreadable> {
    let microphones =
        old.take("microphones")?.unwrap_or(json!({"places": [], "muted_by_host": []}));
    new.put("microphones", edited(&microphones, &["places"], json!({})));
    let Some(voice) = old.take("voice")? else { return Ok((Vec::new(), false)) };
    new.put("voice", edited(&voice, &["seats", "forwarded"], json!({})));

    let (seats, places) =
        (list("voice", &voice, "seats")?, list("microphones", &microphones, "places")?);
    let member = |(number, seat): (usize, &Value)| {
        let microphone = places.iter().find(|place| place["person"] == seat["person"]);
        let member = json!({
            "number": number,
            "session": seat["session"],
            "forwarded": voice["forwarded"],
            "listening": seat["listening"],
            "microphone": microphone.map(|one| json!({"on": one["on"], "used_at": one["since"], "feed": one["feed"]})),
        });
        (seat["link"]["on"].clone(), member)
    };
    let members = Vec::from_iter(seats.iter().enumerate().map(member));
    let has_held_seats = members.iter().any(|(connection, _)| connection.is_null());
    Ok((members, has_held_seats))
}

/// A socket kept five numbers, with 0 for none: the game that its person chose; the game, ply and
/// square of their guess; and the second in which they last spoke, which their next word replaces.
fn migrate_attachment(
    id: ConnectionId,
    numbers: &Value,
    endpoints: &[Endpoint],
    member: Option<&Value>,
    needs_memory: bool,
) -> Value {
    let Some((endpoint, role)) =
        endpoints.iter().find(|(endpoint, _)| endpoint["connection"] == id.0)
    else {
        return Value::Null;
    };
    let number = |index: usize| numbers[index].as_u64().unwrap_or(0);
    let unless_zero = |index| Some(number(index)).filter(|&number| number > 0);
    let guess =
        |game| json!({"game": game, "ply": number(2), "square": Square::new(number(3) as u8)});
    json!({
        "v": 3,
        "connection": {
            "role": role,
            "since": endpoint["since"].as_u64().unwrap_or(0),
            "options": {"lean": endpoint["lean"], "pings_seldom": endpoint["pings_seldom"] == true},
        },
        "watcher": {"chosen_game": unless_zero(0), "guess": unless_zero(1).map(guess)},
        "voice": member,
        "needs_memory": needs_memory,
    })
}
