use palat_do::protocol::{Notice, Refusal};
use serde_json::{Value, json};

use crate::scene::*;

fn pass_from(scene: &mut Scene, tab: Tab) -> Value {
    scene.send(tab, json!({"type": "link"}));
    let [Notice::Link { pass }] = &scene.take_inbox(tab)[..] else {
        panic!("a link, and nothing else")
    };
    json!({"pass": pass, "name": ""})
}

fn linked(scene: &mut Scene, tab: Tab) -> Tab {
    let pass = pass_from(scene, tab);
    scene.join_with(pass)
}

fn put_out(browser: u32) -> Value {
    json!({"type": "put_out", "browser": browser})
}

#[test]
fn a_private_link_works_once_for_ten_minutes_through_a_lock_and_a_restart() {
    let (mut scene, [host]) = Scene::watching();
    scene.set(host, "locked", true);
    let [used, expired] = [(); 2].map(|()| pass_from(&mut scene, host));
    scene.wait(600 * SECOND - 1);
    scene.restart();
    let phone = scene.join_with(used.clone());
    assert_eq!((phone.id, scene.person(host).name.as_str()), (host.id, "Guest 1"));
    let again = Tab { browser: phone.browser, ..scene.connect() };
    assert_eq!(scene.hello(again, used.clone()).id, host.id, "a page whose welcome was lost");
    for (pass, wait) in [(used, 0), (expired, 1), (json!({"pass": "x"}), 0)] {
        scene.wait(wait);
        let stranger = scene.join_with(pass);
        assert_eq!(scene.refusal(stranger), Some(Refusal::BadPass));
    }
}

#[test]
fn a_link_never_makes_someone_who_came_first_into_its_owner() {
    let (mut scene, [regular, stranger]) = Scene::watching();
    let pass = pass_from(&mut scene, stranger);
    let tab = Tab { browser: regular.browser, ..scene.connect() };
    scene.hello(tab, pass);
    assert_eq!(scene.refusal(tab), Some(Refusal::CameFirst));
}

#[test]
fn only_an_earlier_browser_puts_one_out_whose_token_and_links_are_then_a_strangers() {
    let (mut scene, [first]) = Scene::watching();
    let second = linked(&mut scene, first);
    scene.send(second, json!({"type": "browsers"}));
    assert_eq!(
        scene.take_inbox(second)[0].to_json(),
        r#"{"type":"browsers","browsers":[{"id":1,"this":false},{"id":2,"this":true}]}"#
    );
    scene.refuses(second, put_out(1), Refusal::NotAllowed);
    scene.refuses(first, put_out(3), Refusal::NoSuchBrowser);
    let pass = pass_from(&mut scene, second);
    scene.send(first, put_out(2));
    assert_eq!(
        (scene.refusal(second), scene.close_code(second)),
        (Some(Refusal::PutOut), Some(4403))
    );
    assert_eq!((scene.rejoin(second).id.0, scene.join_with(pass).id.0), (2, 0));
}

#[test]
fn a_sixth_browser_replaces_the_least_recently_used_later_one() {
    let (mut scene, [first]) = Scene::watching();
    let later = [(); 4].map(|()| linked(&mut scene, first));
    for tab in [first, later[1], later[0], later[2]] {
        scene.wait(DAY);
        scene.close(tab);
    }
    linked(&mut scene, later[3]);
    assert_eq!(
        [first, later[0], later[1]].map(|tab| scene.rejoin(tab).id == first.id),
        [true, true, false]
    );
}

#[test]
fn the_host_can_remove_a_nuisance_who_is_offline_and_has_no_points() {
    let (mut scene, [host, nuisance]) = Scene::watching();
    scene.close(nuisance);
    scene.send(host, json!({"type": "remembered"}));
    let Some(Notice::Remembered { removable, .. }) = scene.take_inbox(host).pop() else {
        panic!("a list")
    };
    scene.send(host, json!({"type": "remove", "person": removable[0]}));
    let back = scene.rejoin_unnamed(nuisance);
    assert_eq!(scene.refusal(back), Some(Refusal::Removed));
}

#[test]
fn a_hello_with_no_name_keeps_a_rename_and_a_stranger_must_give_one() {
    let (mut scene, [tab]) = Scene::watching();
    scene.send(tab, json!({"type": "rename", "name": "Asha"}));
    scene.rejoin_unnamed(tab);
    assert_eq!(scene.person(tab).name.as_str(), "Asha");
    let stranger = scene.join_with(json!({"name": ""}));
    assert_eq!(scene.refusal(stranger), Some(Refusal::NameEmpty));
}

#[test]
fn a_host_whose_link_a_guest_used_is_told_puts_them_out_and_undoes_it_all() {
    let (mut scene, [host, friend, cheat]) = Scene::queued();
    scene.lose_next(host);
    let impostor = linked(&mut scene, host);
    scene.close(host);
    scene.send(impostor, json!({"type": "remove", "person": friend.id}));
    scene.set(impostor, "locked", true);
    scene.send(impostor, json!({"type": "keep_browsers"}));
    scene.send(impostor, json!({"type": "hand_over", "person": cheat.id}));
    scene.refuses(cheat, json!({"type": "remove", "person": host.id}), Refusal::NotAllowed);

    let host = scene.rejoin_unnamed(host);
    // However many tabs the impostor opens, the host's is never the one to give way.
    (0..9).for_each(|_| _ = scene.rejoin(impostor));
    assert!(scene.you(host).browsers[1].is_new);
    scene.send(host, put_out(2));
    scene.refuses(cheat, json!({"type": "take_host"}), Refusal::NotMaker);
    scene.send(host, json!({"type": "take_host"}));
    scene.send(host, json!({"type": "restore", "person": friend.id}));
    assert_eq!((scene.rejoin(friend).id, scene.points([friend])), (friend.id, [20]));
    let impostor = scene.rejoin(impostor);
    assert_eq!(scene.refusal(impostor), Some(Refusal::Locked));
}

fn spare_key(scene: &mut Scene, tab: Tab) -> Value {
    scene.send(tab, json!({"type": "link", "lasting": true}));
    let Notice::Link { pass } = scene.take_inbox(tab).remove(0) else { panic!("a link") };
    json!({"pass": pass, "name": ""})
}

#[test]
fn a_spare_key_lasts_until_it_is_used_or_replaced_and_outlasts_a_removal_that_is_undone() {
    let (mut scene, [host, guest]) = Scene::watching();
    let [replaced, key] = [(); 2].map(|()| spare_key(&mut scene, guest));
    scene.wait(300 * DAY);
    scene.send(host, json!({"type": "remove", "person": guest.id}));
    assert_eq!(scene.join_with(key.clone()).id.0, 0);
    scene.send(host, json!({"type": "restore", "person": guest.id}));
    assert_eq!(
        [replaced, key.clone(), key].map(|pass| scene.join_with(pass).id.0),
        [0, guest.id.0, 0]
    );
}

#[test]
fn putting_a_browser_out_ends_its_spare_key() {
    let (mut scene, [first]) = Scene::watching();
    let second = linked(&mut scene, first);
    let key = spare_key(&mut scene, second);
    assert!(scene.you(first).has_spare_key);
    scene.send(first, put_out(2));
    assert_eq!((scene.you(first).has_spare_key, scene.join_with(key).id.0), (false, 0));
}

#[test]
fn the_maker_is_offered_a_spare_key_once_after_a_game() {
    for answer in [json!({"type": "decline_spare_key"}), json!({"type": "link", "lasting": true})] {
        let (mut scene, tabs @ [maker, guest]) = Scene::queued();
        assert!(!scene.you(maker).offered_spare_key);
        scene.lose_next(guest);
        assert_eq!(tabs.map(|tab| scene.you(tab).offered_spare_key), [true, false]);
        scene.send(maker, answer);
        scene.lose_next(guest);
        assert!(!scene.you(maker).offered_spare_key);
    }
}
