use palat_do::{
    protocol::{Reason, Refusal},
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::scene::*;

fn draw(agree: bool) -> Value {
    json!({"type": "draw", "game": 1, "agree": agree})
}

#[test]
fn an_offer_leaves_the_clock_running_and_two_offers_are_an_agreement() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.wait(5 * SECOND);
    scene.draw(safed, true);
    assert_eq!((scene.table().offer, scene.clock()), (Some(Safed), Some(15 * SECOND)));
    scene.refuses(safed, draw(true), Refusal::AlreadyOffered);
    scene.draw(kaala, true);
    assert_eq!((scene.result().reason, scene.result().winner), (Reason::Agreed, None));
    assert_eq!((scene.points([safed, kaala]), scene.table().offer), ([8, 8], None));
}

#[test]
fn after_an_offer_is_declined_or_withdrawn_its_maker_must_move_first() {
    for ender in [Kaala, Safed] {
        let (mut scene, [_, kaala]) = Scene::playing();
        scene.draw(kaala, true);
        scene.draw(scene.seated(ender), false);
        assert_eq!(scene.seat(Kaala).offer_declined, ender == Safed);
        assert_eq!(scene.table().offer, None);
        scene.refuses(kaala, draw(false), Refusal::NoOffer);
        scene.refuses(kaala, draw(true), Refusal::MoveFirst);
        scene.play("f5");
        scene.draw(kaala, true);
        assert_eq!(scene.table().offer, Some(Kaala));
    }
}

#[test]
fn an_offer_outlives_its_makers_move_but_not_the_other_players() {
    let (mut scene, [_, kaala]) = Scene::playing();
    scene.draw(kaala, true);
    scene.play("f5");
    assert_eq!(scene.table().offer, Some(Kaala));
    scene.play("d6");
    assert_eq!(scene.table().offer, None);
    scene.refuses(kaala, draw(true), Refusal::MoveFirst);
}

#[test]
fn someone_who_may_not_offer_may_still_accept() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.draw(kaala, true);
    scene.draw(safed, false);
    scene.draw(safed, true);
    scene.draw(kaala, true);
    assert_eq!(scene.result().reason, Reason::Agreed);
}

#[test]
fn a_move_by_the_app_ends_no_offer_and_earns_no_new_one() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.draw(safed, true);
    scene.wait(TURN);
    assert_eq!((scene.ply(), scene.table().offer), (1, Some(Safed)));
    scene.draw(kaala, false);
    scene.wait(TURN);
    scene.refuses(safed, draw(true), Refusal::MoveFirst);
}

#[test]
fn an_offer_does_not_carry_into_the_next_game() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.draw(safed, true);
    scene.resign(kaala);
    scene.start();
    assert_eq!(scene.table().offer, None);
    scene.refuses(kaala, draw(true), Refusal::Stale);
}
