use palat_do::{
    protocol::{Notice, PersonId, Phase, Reason, Refusal},
    rules::Colour::Kaala,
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
    let claimant = scene.join();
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
fn without_the_host_up_to_three_who_were_there_before_are_asked() {
    let (mut scene, [host, a, b, c, d]) = Scene::watching();
    ask_to_be(&mut scene, host);
    let latecomer = scene.join();
    assert_eq!(approvers(&scene), [a.id, b.id, c.id]);
    scene.refuses(latecomer, answer(&scene, true), Refusal::NotAllowed);
    scene.close(a);
    scene.send(d, answer(&scene, true));
    assert!(scene.person(host).online);
}

#[test]
fn a_stranger_who_stands_in_an_idle_room_can_neither_become_a_member_nor_remove_one() {
    let (mut scene, members @ [_, member]) = Scene::watching();
    members.into_iter().for_each(|tab| scene.close(tab));
    scene.wait(DAY);
    let stand_in = scene.join();
    let accomplice = scene.join();
    scene.send(accomplice, claim(member));
    assert_eq!((scene.room().host, approvers(&scene)), (Some(stand_in.id), &[][..]));
    assert_eq!(
        scene.you(accomplice).claim.map(|own| (own.asked, own.anyone_may)),
        Some((0, false))
    );
    scene.refuses(stand_in, answer(&scene, true), Refusal::NotAllowed);
    scene.refuses(stand_in, json!({"type": "remove", "person": member.id}), Refusal::NotAllowed);
}

#[test]
fn in_a_room_of_two_the_opponent_approves_a_player_who_changed_browser() {
    for changer in [Kaala, !Kaala] {
        let (mut scene, _) = Scene::playing::<2>();
        let (earlier, opponent) = (scene.seated(changer), scene.seated(!changer));
        let claimant = ask_to_be(&mut scene, earlier);
        scene.send(opponent, answer(&scene, true));
        assert_eq!((scene.page(claimant).you, scene.hold(changer)), (Some(earlier.id), None));
    }
}

#[test]
fn anyone_may_approve_a_host_who_changed_browser_before_anyone_came() {
    let (mut scene, [host]) = Scene::watching();
    let claimant = ask_to_be(&mut scene, host);
    let guest = scene.join();
    scene.send(guest, answer(&scene, true));
    assert_eq!((scene.page(claimant).you, scene.room().host), (Some(host.id), Some(host.id)));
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
fn a_claim_whose_asker_stays_away_lapses_after_ten_minutes() {
    let (mut scene, [_, earlier]) = Scene::watching();
    let asker = ask_to_be(&mut scene, earlier);
    scene.close(asker);
    for (wait, open) in [(600 * SECOND - 1, 1), (1, 0)] {
        scene.wait(wait);
        assert_eq!(scene.room().claims.len(), open);
    }
}

#[test]
fn a_claim_made_by_the_host_goes_to_a_witness_and_the_role_follows_them() {
    let (mut scene, [host, earlier, witness]) = Scene::watching();
    let claimant = ask_to_be(&mut scene, earlier);
    scene.send(host, json!({"type": "hand_over", "person": claimant.id}));
    scene.refuses(claimant, answer(&scene, true), Refusal::NotAllowed);
    scene.send(witness, answer(&scene, true));
    assert_eq!(scene.room().host, Some(earlier.id));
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
fn at_most_five_claims_are_open() {
    let (mut scene, [_, earlier]) = Scene::watching();
    scene.close(earlier);
    let refusals = [(); 6].map(|()| {
        let outside = scene.join_with(json!({"claim": earlier.id}));
        scene.refusal(outside)
    });
    assert_eq!(refusals, [None, None, None, None, None, Some(Refusal::TooManyClaims)]);
}
