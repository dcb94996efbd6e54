use palat_do::{
    protocol::{Notice, PersonId, Phase, Reason, Refusal},
    rules::{ByColour, Colour::Kaala},
};
use serde_json::{Value, json};

use crate::scene::*;

fn claim(earlier: Tab) -> Value {
    json!({"type": "claim", "person": earlier.id})
}

fn answer(scene: &Scene, approve: bool) -> Value {
    json!({"type": "answer_claim", "claim": scene.room().claims[0].id, "approve": approve})
}

/// `earlier` goes offline, and a new member asks to be them.
fn ask_to_be(scene: &mut Scene, earlier: Tab) -> Tab {
    scene.wait(SECOND);
    scene.close(earlier);
    scene.wait(SECOND);
    let claimant = scene.join_with(json!({"name": format!("Guest {}", earlier.browser)}));
    scene.send(claimant, claim(earlier));
    claimant
}

fn approvers(scene: &Scene) -> &[PersonId] {
    &scene.room().claims[0].approvers
}

#[test]
fn a_name_alone_never_takes_a_seat() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.close(kaala);
    let namesake = scene.join_with(json!({"name": "Guest 2"}));
    assert_eq!(scene.person(namesake).name, scene.person(kaala).name);
    scene.refuses(namesake, scene.tap("f5"), Refusal::NotSeated);
}

#[test]
fn the_hosts_approval_gives_back_the_seat_and_both_browsers_work() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    let claimant = ask_to_be(&mut scene, kaala);
    for outsider in [safed, claimant] {
        scene.refuses(outsider, answer(&scene, true), Refusal::NotAllowed);
    }
    scene.send(host, answer(&scene, true));
    assert_eq!((scene.page(claimant).you, scene.hold(Kaala)), (Some(kaala.id), None));
    scene.send(claimant, scene.tap("f5"));
    assert_eq!(scene.rejoin(claimant).id, kaala.id);
    assert_eq!(scene.rejoin(kaala).id, kaala.id);
}

#[test]
fn points_and_a_seat_from_the_meantime_go_with_the_browser_and_the_interim_person_disappears() {
    let (mut scene, [host, earlier]) = Scene::queued();
    scene.lose_next(earlier);
    scene.stand_up(earlier);
    let interim = ask_to_be(&mut scene, earlier);
    scene.queue(interim);
    scene.lose_next(host);
    scene.start();
    scene.send(host, answer(&scene, true));
    assert_eq!((scene.room().people.len(), scene.points([earlier])), (2, [22]));
    assert_eq!((scene.table().safed, scene.table().phase), (Some(earlier.id), Phase::Playing));
}

#[test]
fn a_game_between_the_two_who_turn_out_to_be_one_is_void() {
    let (mut scene, [host, safed, kaala]) = Scene::host_watching();
    scene.close(safed);
    scene.send(kaala, claim(safed));
    scene.send(host, answer(&scene, true));
    assert_eq!((scene.result().reason, scene.page(kaala).you), (Reason::Void, Some(safed.id)));
    scene.assert_line(&[safed], &[]);
}

#[test]
fn a_claim_outlives_a_reconnect_and_a_restart_inside_and_outside_a_lock() {
    for is_locked in [false, true] {
        let (mut scene, [host, earlier]) = Scene::watching();
        scene.close(earlier);
        let asker = if is_locked {
            scene.set(host, "locked", true);
            scene.join_with(json!({"claim": earlier.id}))
        } else {
            ask_to_be(&mut scene, earlier)
        };
        let approval = answer(&scene, true);
        scene.restart();
        let (asker, host) = (scene.rejoin_unnamed(asker), scene.rejoin(host));
        assert!(scene.take_inbox(asker).contains(&Notice::ClaimWaiting { person: earlier.id }));
        assert_eq!(
            scene.you(asker).claim.map(|own| (own.person, own.asked)),
            Some((earlier.id, 1))
        );
        scene.send(host, approval);
        assert_eq!(scene.page(asker).you, Some(earlier.id));
    }
}

#[test]
fn only_an_offline_person_can_be_claimed_and_their_return_ends_the_claim() {
    let (mut scene, [host, earlier]) = Scene::watching();
    let claimant = ask_to_be(&mut scene, earlier);
    let approval = answer(&scene, true);
    scene.rejoin(earlier);
    assert_eq!(scene.refusal(claimant), Some(Refusal::ClaimLapsed));
    scene.refuses(host, approval, Refusal::NoSuchClaim);
    scene.refuses(claimant, claim(earlier), Refusal::NotClaimable);
}

#[test]
fn a_claim_can_be_denied_or_cancelled() {
    let (mut scene, [host, earlier]) = Scene::watching();
    let claimant = ask_to_be(&mut scene, earlier);
    scene.send(host, answer(&scene, false));
    assert_eq!(scene.refusal(claimant), Some(Refusal::ClaimDenied));
    scene.send(claimant, claim(earlier));
    scene.send(claimant, json!({"type": "cancel_claim"}));
    assert_eq!((scene.room().claims.len(), scene.page(claimant).you), (0, Some(claimant.id)));
}

#[test]
fn at_a_locked_room_an_unknown_token_may_ask_to_be_an_earlier_person() {
    let (mut scene, [host, earlier]) = Scene::watching();
    scene.set(host, "locked", true);
    scene.close(earlier);
    let turned_away = scene.join_with(json!({"name": " guest  2"}));
    let [Notice::Refused { earlier: namesakes, .. }] = &scene.take_inbox(turned_away)[..] else {
        panic!("a refusal")
    };
    assert_eq!(namesakes.iter().map(|person| person.id).collect::<Vec<_>>(), [earlier.id]);

    let outside = scene.join_with(json!({"claim": earlier.id}));
    scene.wait(HOLD);
    scene.join();
    let [waiting, Notice::You(_)] = &scene.take_inbox(outside)[..] else { panic!("its own claim") };
    assert_eq!(*waiting, Notice::ClaimWaiting { person: earlier.id });
    scene.send(host, answer(&scene, true));
    assert_eq!(scene.page(outside).you, Some(earlier.id));
}

#[test]
fn a_removed_token_cannot_get_back_in_through_a_claim_left_waiting_outside() {
    let (mut scene, [host, earlier]) = Scene::watching();
    scene.close(earlier);
    let outside = scene.join_with(json!({"claim": earlier.id}));
    let inside = scene.rejoin(outside);
    scene.send(host, json!({"type": "remove", "person": inside.id}));
    assert_eq!(
        (scene.room().claims.len(), scene.refusal(outside)),
        (0, Some(Refusal::ClaimLapsed))
    );
}

#[test]
fn a_claim_waits_a_week_for_the_real_host_and_nobody_else_can_approve_it() {
    let (mut scene, [host, regular, earlier]) = Scene::watching();
    scene.close(host);
    let asker = ask_to_be(&mut scene, earlier);
    scene.wait(HOLD);
    assert_eq!((scene.room().host, approvers(&scene)), (Some(regular.id), &[][..]));
    assert_eq!(scene.you(asker).claim.map(|own| own.asked), Some(0));
    scene.refuses(regular, answer(&scene, true), Refusal::NotAllowed);

    scene.close(asker);
    scene.wait(7 * DAY - HOLD - 1);
    scene.rejoin(host);
    assert_eq!((approvers(&scene), scene.room().claims[0].asker), (&[host.id][..], Some(asker.id)));
    scene.wait(1);
    assert_eq!(scene.room().claims, []);
}

#[test]
fn nobody_can_ask_to_be_the_host_or_the_maker_and_they_are_shown_as_elsewhere() {
    let (mut scene, [maker, host]) = Scene::watching();
    scene.send(maker, json!({"type": "hand_over", "person": host.id}));
    for absent in [maker, host] {
        scene.close(absent);
        let inside = scene.join_with(json!({"name": format!("Guest {}", absent.browser)}));
        assert_eq!(
            (&scene.you(inside).namesakes[..], &scene.you(inside).namesakes_elsewhere[..]),
            (&[][..], &[absent.id][..])
        );
        scene.refuses(inside, claim(absent), Refusal::NotClaimable);
        let outside = scene.join_with(json!({"claim": absent.id}));
        assert_eq!(scene.refusal(outside), Some(Refusal::NotClaimable));
    }
}

#[test]
fn a_claim_lapses_if_its_asker_becomes_the_host_who_would_approve_it() {
    let (mut scene, [host, earlier]) = Scene::watching();
    let asker = ask_to_be(&mut scene, earlier);
    scene.send(host, json!({"type": "hand_over", "person": asker.id}));
    assert_eq!(scene.refusal(asker), Some(Refusal::ClaimLapsed));
    scene.refuses(asker, claim(earlier), Refusal::NotAllowed);
}

#[test]
fn someone_who_has_finished_a_game_can_ask_only_for_an_earlier_person_of_their_own_name() {
    let (mut scene, [host, chitra, bala, later]) = Scene::watching();
    [chitra, later].into_iter().for_each(|tab| scene.close(tab));
    scene.send(bala, claim(chitra));
    [host, bala].into_iter().for_each(|tab| scene.queue(tab));
    scene.lose_next(host);
    assert_eq!(scene.refusal(bala), Some(Refusal::ClaimLapsed));
    scene.refuses(bala, claim(chitra), Refusal::NotYourName);
    scene.refuses(bala, claim(later), Refusal::NotClaimable);
    scene.send(bala, json!({"type": "rename", "name": "GUEST2"}));
    scene.send(bala, claim(chitra));
}

#[test]
fn a_merge_keeps_the_series_of_both() {
    let (mut scene, [host, earlier]) = Scene::queued();
    scene.lose_next(earlier);
    scene.stand_up(earlier);
    let interim = ask_to_be(&mut scene, earlier);
    scene.queue(interim);
    [host, interim].into_iter().for_each(|loser| scene.lose_next(loser));
    assert_eq!(scene.table().series, ByColour { safed: 1, kaala: 1 });
    scene.send(host, answer(&scene, true));
    assert_eq!(
        (scene.table().safed, scene.table().series),
        (Some(host.id), ByColour { safed: 2, kaala: 1 })
    );
}

#[test]
fn a_guest_outside_the_lock_asks_seldom_and_uses_up_nothing_of_anyone_elses() {
    let (mut scene, [host, earlier, member]) = Scene::watching();
    scene.close(earlier);
    scene.set(host, "locked", true);
    let knock = |scene: &mut Scene| {
        let outside = scene.join_with(json!({"claim": earlier.id}));
        scene.refusal(outside)
    };
    assert_eq!((0..400).filter(|_| knock(&mut scene).is_none()).count(), 5);
    scene.wait(HOLD);
    assert_eq!(knock(&mut scene), Some(Refusal::TooManyClaims));
    scene.send(member, claim(earlier));

    scene.send(host, json!({"type": "outside_claims", "allow": false}));
    assert_eq!((scene.room().claims.len(), knock(&mut scene)), (1, Some(Refusal::Locked)));
    scene.set(host, "locked", false);
    assert!((0..90).all(|_| scene.join().id.0 > 0));
}
