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
        scene.wait(SECOND);
        scene.close(tab);
    }
    linked(&mut scene, later[3]);
    assert_eq!(
        [first, later[0], later[1]].map(|tab| scene.rejoin(tab).id == first.id),
        [true, true, false]
    );
}

#[test]
fn a_host_whose_place_a_guest_took_gets_in_is_told_puts_them_out_and_undoes_it_all() {
    let (mut scene, [host, friend, cheat]) = Scene::queued();
    scene.lose_next(host);
    scene.close(host);
    let impostor = scene.join_with(json!({"claim": host.id}));
    scene.send(cheat, json!({"type": "answer_claim", "claim": 1, "approve": true}));
    scene.send(impostor, json!({"type": "remove", "person": friend.id}));
    scene.set(impostor, "locked", true);
    scene.send(impostor, json!({"type": "keep_browsers"}));
    scene.send(impostor, json!({"type": "hand_over", "person": cheat.id}));
    scene.refuses(cheat, json!({"type": "remove", "person": host.id}), Refusal::NotAllowed);

    let host = scene.rejoin_unnamed(host);
    // However many tabs the impostor opens, the host's is never the one to give way.
    (0..9).for_each(|_| _ = scene.rejoin(impostor));
    let added = &scene.you(host).browsers[1];
    assert!(added.is_new && added.approved_by.as_ref() == Some(&scene.person(cheat).name));
    scene.send(host, put_out(2));
    scene.refuses(cheat, json!({"type": "take_host"}), Refusal::NotMaker);
    scene.send(host, json!({"type": "take_host"}));
    scene.send(host, json!({"type": "restore", "person": friend.id}));
    assert_eq!((scene.rejoin(friend).id, scene.points([friend])), (friend.id, [20]));
    let impostor = scene.rejoin(impostor);
    assert_eq!(scene.refusal(impostor), Some(Refusal::Locked));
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
