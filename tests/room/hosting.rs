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

#[test]
fn a_stand_in_does_only_what_the_host_can_undo() {
    let (mut scene, [host, earlier, stand_in, safed, kaala, later, pest]) = Scene::watching();
    scene.send(host, on("remove", pest));
    [safed, kaala, later].into_iter().for_each(|tab| scene.queue(tab));
    [host, earlier].into_iter().for_each(|tab| scene.close(tab));
    scene.stand_up(later);
    scene.wait(HOLD);
    scene.start();
    for command in [
        on("remove", host),
        on("remove", earlier),
        on("remove", kaala),
        on("restore", pest),
        on("remove_after", stand_in),
        on("hand_over", later),
        json!({"type": "name_room", "name": "Mine"}),
        json!({"type": "finish"}),
        json!({"type": "play_on"}),
        json!({"type": "tournament", "minutes": 20}),
        json!({"type": "outside_claims", "allow": false}),
    ] {
        scene.refuses(stand_in, command, Refusal::NotAllowed);
    }
    scene.refuses(stand_in, json!({"type": "delete_room"}), Refusal::NotMaker);
    assert_eq!(scene.you(stand_in).removable, [later.id]);
    scene.set(stand_in, "locked", true);
    ["remove", "restore"].into_iter().for_each(|kind| scene.send(stand_in, on(kind, later)));
}

#[test]
fn a_stand_in_cannot_remove_anyone_from_a_tournament() {
    let (mut scene, [host, stand_in, entered]) = Scene::watching();
    scene.queue(entered);
    scene.send(host, json!({"type": "tournament", "minutes": 20}));
    scene.close(host);
    scene.wait(HOLD);
    scene.refuses(stand_in, on("remove", entered), Refusal::NotAllowed);
}

#[test]
fn after_fourteen_days_the_role_goes_to_the_earliest_who_has_finished_a_game_when_they_come() {
    let (mut scene, tabs @ [maker, watcher, heir, later]) = Scene::watching();
    [heir, later].into_iter().for_each(|tab| scene.queue(tab));
    scene.lose_next(heir);
    tabs.into_iter().for_each(|tab| scene.close(tab));
    scene.wait(14 * DAY - 1);
    let back = scene.rejoin(heir);
    assert_eq!(scene.room().absent_host, Some(maker.id));
    scene.close(back);
    scene.wait(1);
    [watcher, later].into_iter().for_each(|tab| _ = scene.rejoin(tab));
    assert_eq!(scene.room().absent_host, Some(maker.id));
    scene.rejoin(heir);
    assert_eq!((scene.room().host, scene.room().absent_host), (Some(heir.id), None));
    let maker = scene.rejoin(maker);
    scene.send(maker, json!({"type": "take_host"}));
    assert_eq!(scene.room().host, Some(maker.id));
}

#[test]
fn the_host_removes_everyone_who_came_after_someone_in_one_step_and_can_undo_each() {
    let (mut scene, tabs) = Scene::watching::<100>();
    let [host, regular, ..] = tabs;
    scene.close(tabs[50]);
    scene.send(host, on("remove_after", regular));
    assert_eq!(scene.open.len(), 2);
    scene.refuses(host, on("remove_after", regular), Refusal::NoSuchPerson);
    scene.send(host, on("restore", tabs[7]));
    assert_eq!([tabs[7], tabs[50]].map(|tab| scene.rejoin(tab).id.0), [tabs[7].id.0, 0]);
}

#[test]
fn the_host_lets_one_new_display_through_the_lock_for_ten_minutes() {
    let (mut scene, [host]) = Scene::watching();
    scene.set(host, "locked", true);
    let is_let_in = |scene: &mut Scene| {
        let display = scene.join_with(json!({"display": true}));
        scene.refusal(display).is_none()
    };
    for (wait, let_in) in [(600 * SECOND - 1, [true, false]), (600 * SECOND, [false, false])] {
        scene.send(host, json!({"type": "admit_display"}));
        assert!(scene.room().admits_display);
        scene.wait(wait);
        assert_eq!([(); 2].map(|()| is_let_in(&mut scene)), let_in);
        assert!(!scene.room().admits_display);
    }
}

#[test]
fn only_the_maker_deletes_the_room() {
    let (mut scene, [maker, host]) = Scene::playing();
    scene.send(maker, on("hand_over", host));
    scene.refuses(host, json!({"type": "delete_room"}), Refusal::NotMaker);
    scene.send(maker, json!({"type": "delete_room"}));
    assert_eq!((scene.storage.len(), scene.alarm), (0, None));
}
