use palat_do::{
    protocol::{Notice, Phase, Reaction, Reason, Refusal, Settings},
    rules::Colour::Safed,
};
use serde_json::{Value, json};

use crate::scene::*;

fn on(command: &str, tab: Tab) -> Value {
    json!({"type": command, "person": tab.id})
}

#[test]
fn after_a_minute_the_online_person_who_came_first_acts_until_the_host_returns() {
    let (mut scene, [host, second, third]) = Scene::watching();
    scene.close(second);
    scene.close(host);
    scene.wait(HOLD - 1);
    assert_eq!(scene.room().host, Some(host.id));
    scene.wait(1);
    assert_eq!((scene.room().host, scene.room().absent_host), (Some(third.id), Some(host.id)));
    scene.set(third, "dots", false);
    scene.rejoin(second);
    assert_eq!(scene.room().host, Some(second.id));
    scene.rejoin(host);
    assert_eq!((scene.room().host, scene.room().absent_host), (Some(host.id), None));
}

#[test]
fn games_go_on_when_the_host_vanishes_in_any_phase() {
    for phase in [Phase::Waiting, Phase::Ready, Phase::Playing] {
        let (mut scene, [host, a, b]) = Scene::watching();
        scene.queue(host);
        if phase != Phase::Waiting {
            scene.queue(a);
        }
        if phase == Phase::Playing {
            scene.start();
        }
        scene.close(host);
        scene.wait(HOLD);
        if phase == Phase::Waiting {
            scene.queue(a);
        }
        scene.queue(b);
        scene.lose_next(b);
        assert_eq!((scene.result().players.safed, scene.room().host), (a.id, Some(a.id)));
    }
}

#[test]
fn the_host_can_hand_the_role_to_someone_present() {
    let (mut scene, [host, heir, away]) = Scene::watching();
    scene.close(away);
    scene.refuses(host, on("hand_over", away), Refusal::NoSuchPerson);
    scene.send(host, on("hand_over", heir));
    assert_eq!(scene.room().host, Some(heir.id));
    scene.refuses(host, on("hand_over", host), Refusal::NotHost);
}

#[test]
fn only_the_host_has_the_hosts_powers_and_nobody_can_edit_points() {
    let (mut scene, [host, guest]) = Scene::watching();
    for command in
        [json!({"type": "settings", "dots": false}), on("remove", host), on("mute", host)]
    {
        scene.refuses(guest, command, Refusal::NotHost);
    }
    scene.refuses(host, json!({"type": "settings", "points": 99}), Refusal::BadMessage);
}

#[test]
fn an_acting_host_cannot_remove_the_host_or_hand_the_role_over() {
    let (mut scene, [host, acting, other]) = Scene::watching();
    scene.close(host);
    scene.wait(HOLD);
    scene.refuses(acting, on("remove", host), Refusal::NotAllowed);
    scene.refuses(acting, on("hand_over", other), Refusal::NotAllowed);
    scene.send(acting, on("remove", other));
}

#[test]
fn settings_are_set_not_toggled_and_everyone_is_told() {
    let (mut scene, [host, _]) = Scene::watching();
    let defaults = Settings {
        dots: true,
        quiet: false,
        champion_break: true,
        relaxed: false,
        locked: false,
        everyone_plays: false,
    };
    assert_eq!(scene.room().settings, defaults);
    for _ in 0..2 {
        scene.send(host, json!({"type": "settings", "dots": false, "quiet": true}));
        assert_eq!(scene.room().settings, Settings { dots: false, quiet: true, ..defaults });
    }
}

#[test]
fn hidden_dots_are_hidden_at_once_and_an_illegal_tap_costs_nothing() {
    let (mut scene, [host, kaala, _]) = Scene::playing();
    scene.set(host, "dots", false);
    assert!(scene.table().legal.is_empty());
    scene.refuses(kaala, scene.tap("a1"), Refusal::IllegalMove);
    scene.play("f5");
    scene.set(host, "dots", true);
    assert_eq!(scene.table().legal.len(), 3);
}

#[test]
fn aaram_se_gives_a_minute_from_the_next_turn_on() {
    let (mut scene, [host, _]) = Scene::playing();
    scene.set(host, "relaxed", true);
    assert_eq!(scene.clock(), Some(TURN));
    scene.play("f5");
    scene.set(host, "relaxed", false);
    scene.wait(60 * SECOND - 1);
    assert_eq!(scene.ply(), 1);
    scene.wait(1);
    assert_eq!((scene.ply(), scene.clock()), (2, Some(TURN)));
}

#[test]
fn chup_chaap_stops_watchers_reactions_during_a_game_the_hosts_too() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    let wah = json!({"type": "react", "reaction": "wah"});
    scene.set(host, "quiet", true);
    scene.refuses(host, &wah, Refusal::Quiet);
    scene.send(safed, wah.clone());
    let heard = Notice::Reaction { from: safed.id, reaction: Reaction::Wah };
    assert_eq!(scene.take_inbox(host).last(), Some(&heard));
    scene.resign(kaala);
    scene.send(host, wah);
}

#[test]
fn removing_a_player_voids_the_game_and_the_other_keeps_seat_and_streak() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    scene.resign(kaala);
    scene.start();
    scene.send(host, on("remove", kaala));
    assert_eq!((scene.result().reason, scene.points([safed, kaala])), (Reason::Void, [20, 2]));
    scene.assert_line(&[safed], &[]);
    assert_eq!(scene.seat(Safed).streak, 1);
}

#[test]
fn a_playing_host_cannot_remove_their_own_opponent() {
    let (mut scene, [host, opponent, waiting]) = Scene::playing();
    scene.refuses(host, on("remove", opponent), Refusal::NotAllowed);
    scene.send(host, on("remove", waiting));
    scene.assert_line(&[host, opponent], &[]);
}

#[test]
fn a_removed_person_is_closed_everywhere_and_their_token_opens_nothing() {
    let (mut scene, [host, guest]) = Scene::watching();
    let other_tab = scene.rejoin(guest);
    scene.send(host, on("remove", guest));
    scene.wait(DAY);
    for tab in [guest, other_tab, scene.rejoin(guest)] {
        assert_eq!(
            (scene.refusal(tab), scene.close_code(tab)),
            (Some(Refusal::Removed), Some(4403))
        );
    }
}

#[test]
fn a_lock_refuses_only_unknown_tokens() {
    let (mut scene, [host, guest]) = Scene::watching();
    scene.close(guest);
    scene.set(host, "locked", true);
    let stranger = scene.join();
    assert_eq!(scene.refusal(stranger), Some(Refusal::Locked));
    assert_eq!((scene.close_code(stranger), &scene.page(stranger).room), (Some(4403), &None));
    assert_eq!(scene.rejoin(guest).id, guest.id);
    scene.set(host, "locked", false);
    assert_eq!(scene.rejoin(stranger).id.0, 3);
}

#[test]
fn the_host_names_the_room_and_its_door_says_whose_it_is_and_how_many_are_really_in() {
    let (mut scene, [host, guest, dead_phone]) = Scene::watching();
    let name_room = |name: &str| json!({"type": "name_room", "name": name});
    scene.refuses(guest, name_room("Mine"), Refusal::NotHost);
    scene.refuses(host, name_room(&"क".repeat(41)), Refusal::RoomNameTooLong);
    scene.send(host, name_room("  Sharma \n parivaar "));
    scene.go_silent(dead_phone);
    scene.wait(15 * SECOND);
    let door = scene.door();
    assert_eq!(json!(door), json!({"name": "Sharma parivaar", "host": "Guest 1", "present": 2}));
    scene.send(host, name_room(" "));
    assert_eq!(scene.room().name, None);
}

#[test]
fn a_person_chooses_one_of_a_fixed_set_of_faces() {
    let (mut scene, []) = Scene::watching();
    let tab = scene.join_with(json!({"face": 3}));
    assert_eq!(scene.person(tab).face, Some(3));
    scene.refuses(tab, json!({"type": "face", "face": 24}), Refusal::BadMessage);
    scene.send(tab, json!({"type": "face", "face": 23}));
    assert_eq!(scene.person(tab).face, Some(23));
}
