//! Format 1 held a whole room in the two records `table` and `mandli`.

use serde_json::{Value, json};

use super::{Stored, Unreadable, edited, list};

pub fn migrate(mut old: Stored) -> Result<Stored, Unreadable> {
    let (mandli, table) = (old.take_required("mandli")?, old.take_required("table")?);
    let list = |field| list("mandli", &mandli, field);
    let (people, connections, barred) = (list("people")?, list("connections")?, list("removed")?);
    let mut new = old.next();

    new.put("table", migrate_table(&table));
    new.put(
        "mandli",
        json!({
            "room_name": null,
            "maker": mandli["host"],
            "host": mandli["host"],
            "stand_in": mandli["stand_in"],
            "settings": edited(&mandli["settings"], &[], json!({"everyone_plays": false})),
        }),
    );

    // Format 1 did not say whose each barred token was. With one of each there is no doubt, and
    // that removal can be undone whole. Anyone else who is restored must claim their place.
    let has_one_removal = barred.len() == 1 && ids_with(people, "removed").len() == 1;
    let only_barred = barred.first().filter(|_| has_one_removal);
    let tab = |one: &Value| {
        json!({
            "connection": one["id"], "person": one["person"], "browser": 1, "since": one["since"], "lean": false,
        })
    };
    new.put("people/0", json!({
        "people": Vec::from_iter(people.iter().map(|person| migrate_person(person, only_barred))),
        "tabs": Vec::from_iter(connections.iter().map(tab)),
        "people_ever": mandli["people_ever"],
        "used_at": mandli["used_at"],
    }));
    new.put("removals", barred.into());

    let claim = |claim: &Value| {
        let is_outside = connections.iter().all(|member| member["id"] != claim["connection"]);
        let outside = is_outside.then(|| json!({"connection": claim["connection"], "lean": false}));
        edited(claim, &["connection"], json!({"outside": outside, "lapses_at": null}))
    };
    let open = Vec::from_iter(list("claims")?.iter().map(claim));
    new.put("claims", json!({"open": open, "claims_ever": mandli["claims_ever"]}));
    new.put(
        "seating",
        json!({
            "queue": mandli["queue"],
            "missed_ready": ids_with(people, "missed_ready"),
            "featured": 0,
            "rematch": null,
            "finalists": [],
        }),
    );
    new.put("scores", migrate_scores(&mandli, people, !table["play"].is_null()));
    migrate_voice(list("voice")?, &mandli["used_at"], &mut new);
    Ok(new)
}

fn ids_with<'a>(people: &'a [Value], flag: &str) -> Vec<&'a Value> {
    people.iter().filter(|person| person[flag] == true).map(|person| &person["id"]).collect()
}

fn migrate_table(table: &Value) -> Value {
    let plies = table["game"].as_str().unwrap_or("").len() / 2;
    let auto_plies = Vec::from_iter(plies.checked_sub(1).filter(|_| table["auto"] == true));
    edited(
        table,
        &["auto", "ready_by", "allowances"],
        json!({
            "auto_plies": auto_plies,
            "guessed": [],
            "guessed_last": [],
            "pause": null,
            "readying": {"due": table["ready_by"], "extended": false, "binds_absent": false, "restarted": false},
            "resumed_at": 0,
        }),
    )
}

fn migrate_person(person: &Value, only_barred: Option<&Value>) -> Value {
    let token = only_barred.filter(|_| person["removed"] == true).unwrap_or(&person["token"]);
    let browser = json!({"id": 1, "token": token, "added_at": person["joined_at"], "used_at": person["since"]});
    json!({
        "id": person["id"],
        "name": person["name"],
        "browsers": Vec::from_iter((!token.is_null()).then_some(browser)),
        "browsers_ever": 1,
        "first_came": person["joined_at"],
        "online": person["online"],
        "since": person["since"],
        "removed": person["removed"],
    })
}

/// The room's points begin its first sitting.
fn migrate_scores(mandli: &Value, people: &[Value], is_playing: bool) -> Value {
    let total = |one: &Value| json!({"person": one["id"], "points": one["points"], "wins": one["wins"], "games": one["games"]});
    let totals = Vec::from_iter(people.iter().filter(|person| person["games"] != 0).map(total));
    let standing = |total| {
        json!({
            "total": total, "as_kaala": 0, "last_opponent": null, "big_wins_running": 0,
            "guesses": 0, "best_flip": 0, "best_comeback": 0,
        })
    };
    json!({
        "totals": totals,
        "history": mandli["history"],
        "last_game_at": mandli["used_at"],
        "sitting": {
            "has_begun": is_playing || !totals.is_empty(),
            "stage": "open",
            "tournament": null,
            "standings": Vec::from_iter(totals.iter().map(standing)),
            "series": [],
            "host_attended": true,
            "boards_decided": false,
        },
        "sittings_lead": false,
        "shows_podium": false,
    })
}

fn migrate_voice(members: &[Value], since: &Value, new: &mut Stored) {
    let with = |flag| members.iter().filter(move |member| member[flag] == true);
    let seat = |one| {
        edited(one, &["mic", "muted_by_host"], json!({"can_forward": false, "listening": null}))
    };
    let seats = Vec::from_iter(members.iter().map(seat));
    new.put(
        "voice",
        json!({"seats": seats, "forwarded": false, "failures": [], "direct_until": 0}),
    );
    let microphone =
        |one: &Value| json!({"person": one["person"], "on": true, "since": since, "feed": null});
    new.put(
        "microphones",
        json!({
            "places": Vec::from_iter(with("mic").map(microphone)),
            "muted_by_host": Vec::from_iter(with("muted_by_host").map(|member| &member["person"])),
        }),
    );
}
