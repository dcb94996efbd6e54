//! Format 2 kept connections in its records, the sitting inside `scores`, and all podiums together.

use serde_json::{Value, json};

use super::{Stored, Unreadable, edited, list};
use crate::{room::ConnectionId, rules::Square};

/// An open connection, as `{"connection":…,"lean":…}` and more, with the role that it now has.
type Endpoint = (Value, Value);

pub fn migrate(mut old: Stored) -> Result<Stored, Unreadable> {
    let mut new = old.next();
    let mut endpoints = Vec::new();
    let people = migrate_people(&mut old, &mut new, &mut endpoints)?;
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
    migrate_admission(&mut old, &mut new, &mut endpoints)?;
    if let Some(scores) = old.take("scores")? {
        migrate_scores(&scores, &mut new)?;
    }
    if let Some(podiums) = old.take("podiums")? {
        let podiums = podiums.as_array().ok_or_else(|| Unreadable::damaged("podiums", "state"))?;
        for (podium, number) in podiums.iter().rev().zip(1..) {
            new.put(&format!("podium/{number}"), migrate_podium(podium)?);
        }
    }
    if let Some(voice) = old.take("voice")? {
        let seats = list("voice", &voice, "seats")?
            .iter()
            .map(|seat| edited(seat, &["can_forward"], json!({})));
        new.put("voice", edited(&voice, &[], json!({"seats": Vec::from_iter(seats)})));
    }
    let owes_snapshot = old.take("announcement")?.is_some_and(|due| !due.is_null());
    for (id, attachment) in
        new.attachments.iter_mut().filter(|(_, attachment)| !attachment.is_object())
    {
        *attachment = migrate_attachment(*id, attachment, &endpoints, owes_snapshot);
    }
    new.keep_the_rest_of(old)
}

fn keys_of(old: &Stored, subject: &str) -> Vec<String> {
    old.keys().filter(|key| key.split('/').next() == Some(subject)).map(String::from).collect()
}

/// Returns everyone, as they were.
fn migrate_people(
    old: &mut Stored,
    new: &mut Stored,
    endpoints: &mut Vec<Endpoint>,
) -> Result<Vec<Value>, Unreadable> {
    let mut everyone = Vec::new();
    for key in keys_of(old, "people") {
        let page = old.take_required(&key)?;
        for tab in list(&key, &page, "tabs")? {
            endpoints.push((
                tab.clone(),
                json!({"tab": {"person": tab["person"], "browser": tab["browser"]}}),
            ));
        }
        let people = list(&key, &page, "people")?;
        let migrated = people.iter().map(|person| edited(person, &["online", "since"], json!({})));
        new.put(&key, edited(&page, &["tabs"], json!({"people": Vec::from_iter(migrated)})));
        everyone.extend_from_slice(people);
    }
    Ok(everyone)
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
                    "ready_timer": table["readying"],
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
) -> Result<(), Unreadable> {
    if let Some(claims) = old.take("claims")? {
        let open = list("claims", &claims, "open")?;
        endpoints.extend(
            open.iter().map(|claim| (claim["outside"].clone(), json!({"outside": claim["token"]}))),
        );
        let open = Vec::from_iter(open.iter().map(|claim| edited(claim, &["outside"], json!({}))));
        new.put("claims", edited(&claims, &[], json!({"open": open})));
    }
    if let Some(displays) = old.take("displays")? {
        let displays =
            displays.as_array().ok_or_else(|| Unreadable::damaged("displays", "state"))?;
        endpoints.extend(
            displays.iter().map(|one| (one["on"].clone(), json!({"display": one["token"]}))),
        );
        new.put("displays", displays.iter().map(|display| display["token"].clone()).collect());
    }
    Ok(())
}

fn migrate_scores(scores: &Value, new: &mut Stored) -> Result<(), Unreadable> {
    let keyed =
        |total: &Value| (total["person"].to_string(), edited(total, &["person"], json!({})));
    let totals: Value = list("scores", scores, "totals")?.iter().map(keyed).collect();
    new.put("scores", json!({"totals": totals, "history": scores["history"]}));

    let sitting = &scores["sitting"];
    let standing = |standing: &Value| {
        let (person, total) = keyed(&standing["total"]);
        (person, edited(standing, &[], json!({"total": total})))
    };
    let people: Value = list("scores", sitting, "standings")?.iter().map(standing).collect();
    new.put(
        "sitting",
        edited(
            sitting,
            &["series"],
            json!({
                "standings": {"people": people, "series": sitting["series"]},
                "last_game_at": scores["last_game_at"],
                "leads": scores["sittings_lead"],
                "shows_podium": scores["shows_podium"],
            }),
        ),
    );
    Ok(())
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
        "without_host": podium["under_stand_in"],
    }))
}

/// A socket kept five numbers, with 0 for none: the game that its person chose; the game, ply and
/// square of their guess; and the second in which they last spoke.
fn migrate_attachment(
    id: ConnectionId,
    numbers: &Value,
    endpoints: &[Endpoint],
    owes_snapshot: bool,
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
        "spoke_at": unless_zero(4).map(|second| second.saturating_mul(1000)),
        "needs_memory": owes_snapshot,
    })
}
