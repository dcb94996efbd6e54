//! Rooms that the release 694cea2 stored while it ran in workerd. Beside each, a `.seen` file has its
//! sockets' attachments and what that release last sent to the host.

use palat_do::room::ConnectionId;
use serde_json::{Value, json};

use crate::{
    scene::*,
    server::Page,
    stored_rooms::{fixture, is_in_todays_format, stored},
};

const ROOMS: [&str; 7] =
    ["playing", "tournament", "final-ready", "final", "podium", "stand-in", "forwarded"];

const ADDED_SINCE: [&str; 3] = ["order", "totals_order", "calls_off"];

/// What the changelog says is now shown otherwise.
fn under_todays_rules(mut seen: Value) -> Value {
    let is_never_claimable = |person: &Value| person["id"] == 1;
    for person in seen["room"]["people"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .filter(|one| is_never_claimable(one))
    {
        person.as_object_mut().unwrap().remove("claimable");
    }
    if let Some(members) = seen.pointer_mut("/voice/members").and_then(Value::as_array_mut) {
        members.retain(|member| member["away"] != true);
    }
    seen
}

/// The room as the next release finds it, with its sockets still open.
fn after_deploy(name: &str) -> (Scene, Value) {
    let (mut scene, _) = stored(&format!("694cea2-{name}"));
    let seen = under_todays_rules(fixture(&format!("694cea2-{name}.seen")));
    let now = seen["dumped_at"].as_u64().unwrap();
    scene.rewind_to(now);
    scene.config.can_forward = name == "forwarded";
    for socket in seen["attachments"].as_array().unwrap().iter().filter(|one| !one.is_null()) {
        let page = Page {
            opened_at: now,
            spoke_at: now,
            attachment: socket["memo"].clone(),
            ..Page::default()
        };
        scene.open.insert(ConnectionId(socket["id"].as_u64().unwrap() as u32), page);
    }
    (scene, seen)
}

fn come_in_as_host(scene: &mut Scene, seen: &Value) -> Tab {
    let browsers = seen["browsers"].as_array().unwrap();
    let host = browsers.iter().find(|browser| browser["id"] == seen["host"]).unwrap();
    scene.join_with(json!({"token": host["token"], "name": null}))
}

/// Without the times that are left, which depend on when it was sent.
fn timeless(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let is_time = |name: &str, one: &Value| {
                one.is_number() && (name == "ms_left" || name.ends_with("_ms"))
            };
            let field = |(name, one): (&String, &Value)| {
                (name.clone(), if is_time(name, one) { json!("time") } else { timeless(one) })
            };
            fields.iter().map(field).collect()
        }
        other => other.clone(),
    }
}

#[track_caller]
fn assert_shows_what_was_seen(scene: &mut Scene, seen: &Value, name: &str) {
    let host = come_in_as_host(scene, seen);
    let mut notices = scene.take_inbox(host);
    for kind in ["history", "podiums"] {
        scene.send(host, json!({"type": kind}));
        notices.extend(scene.take_inbox(host));
    }
    let notices: Vec<_> = notices.iter().map(|notice| json!(notice)).collect();
    for kind in ["room", "table", "voice", "history", "podiums"] {
        let mut shown =
            notices.iter().find(|notice| notice["type"] == kind).cloned().unwrap_or_default();
        if let Some(fields) = shown.as_object_mut() {
            fields.retain(|name, _| !ADDED_SINCE.contains(&name.as_str()));
        }
        assert_eq!(timeless(&shown), timeless(&seen[kind]), "{kind} in {name}");
    }
    scene.close(host);
}

#[test]
fn each_shows_just_what_the_release_showed_before_it_is_rewritten_and_after() {
    for name in ROOMS {
        let (mut scene, seen) = after_deploy(name);
        let sockets = scene.open.len();
        for _ in 0..2 {
            assert_shows_what_was_seen(&mut scene, &seen, name);
            scene.evict();
        }
        assert_eq!(scene.open.len(), sockets, "every socket of {name} is still open");
        assert!(scene.storage.values().all(|json| is_in_todays_format(json)), "{name}");
    }
}

#[test]
fn its_private_link_and_its_watchers_guess_carry_on() {
    let (mut scene, seen) = after_deploy("playing");
    assert_eq!(json!(scene.join_with(json!({"pass": seen["pass"]})).id), seen["host"]);
    let guesses =
        scene.open.values().filter(|page| page.attachment["watcher"]["guess"].is_object());
    let had_guessed = |socket: &&Value| socket["memo"][1].as_u64() > Some(0);
    let before = seen["attachments"].as_array().unwrap().iter().filter(had_guessed).count();
    assert!(before > 0 && guesses.count() >= before);
}

#[test]
fn its_tournament_runs_out_as_sab_khelo_at_the_time_that_it_had() {
    let (mut scene, seen) = after_deploy("tournament");
    let host = come_in_as_host(&mut scene, &seen);
    let sitting = scene.room().sitting.clone();
    assert_eq!((sitting.rounds, scene.room().settings.everyone_plays), (None, true));
    let left = sitting.tournament_ms.unwrap().ends_at - scene.now;
    assert!(left.abs_diff(seen["room"]["sitting"]["tournament_ms"].as_u64().unwrap()) < 5_000);
    scene.wait(left - 1);
    assert_eq!(scene.podium(host), None);
    scene.wait(5 * HOLD);
    assert!(scene.podium(host).is_some() && !scene.room().settings.everyone_plays);
}
