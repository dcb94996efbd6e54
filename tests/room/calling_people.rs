//! A time to meet, and telling people who are not looking.

use palat_do::{
    limits::{ENDPOINT_BYTES, Ms, PUSHES_A_BATCH},
    protocol::{Alert, PersonId, Refusal, Token},
    room::{Input, Pushed},
};
use serde_json::{Value, json};

use crate::{
    scene::{DAY, SECOND, Scene, Tab},
    server::token,
};

const HOUR: Ms = 3600 * SECOND;

fn subscription(endpoint: &str) -> Value {
    let keys = json!({"p256dh": "B".repeat(87), "auth": "A".repeat(22)});
    json!({"type": "push", "subscription": {"endpoint": endpoint, "keys": keys}})
}

impl Scene {
    fn subscribe(&mut self, tab: Tab) {
        let endpoint = format!("https://push.test/{}/", tab.browser);
        self.send(tab, subscription(&format!("{endpoint:x<ENDPOINT_BYTES$}")));
    }

    fn plan_in(&mut self, host: Tab, ms: Ms) -> Ms {
        let at = self.now + ms;
        self.send(host, json!({"type": "plan", "at": at}));
        at
    }

    fn promise_and_go(&mut self, tab: Tab) {
        self.send(tab, json!({"type": "coming", "yes": true}));
        self.subscribe(tab);
        self.close(tab);
    }

    /// Answers the batch that is out, and waits until the next may leave.
    fn pushed(&mut self, outcome: Pushed) -> Vec<(PersonId, Alert)> {
        let batch: Vec<_> = self.pushes.drain(..).map(|push| (push, outcome)).collect();
        self.step(Input::Pushed(&batch));
        self.wait(SECOND);
        batch.into_iter().map(|(push, _)| (push.person, push.alert)).collect()
    }

    fn told(&mut self) -> Vec<PersonId> {
        self.pushed(Pushed::Taken).into_iter().map(|(person, _)| person).collect()
    }
}

#[test]
fn only_the_host_sets_a_time_and_only_within_a_year() {
    let (mut scene, [host, guest]) = Scene::watching();
    let now = scene.now;
    scene.refuses(guest, json!({"type": "plan", "at": now + HOUR}), Refusal::NotHost);
    scene.refuses(guest, json!({"type": "coming", "yes": true}), Refusal::NoPlan);
    for at in [now, now + 367 * DAY, u64::MAX] {
        scene.refuses(host, json!({"type": "plan", "at": at}), Refusal::BadTime);
    }
}

#[test]
fn those_who_are_coming_are_listed_and_told_of_a_change_and_of_the_time() {
    let (mut scene, [host, coming, silent]) = Scene::watching();
    scene.plan_in(host, HOUR);
    scene.promise_and_go(coming);
    scene.subscribe(silent);
    scene.close(silent);
    let at = scene.plan_in(host, 2 * HOUR);
    assert_eq!(json!(scene.room().plan), json!({"at": at, "coming": [coming.id]}));
    assert!(!scene.person(coming).online);
    assert_eq!(scene.pushed(Pushed::Taken), [(coming.id, Alert::TimeChanged { at })]);

    scene.wait(2 * HOUR - SECOND);
    assert_eq!(scene.pushed(Pushed::Taken), [(coming.id, Alert::Time)]);
    assert_eq!(scene.door().plan_at, Some(at));
    scene.wait(3 * HOUR);
    assert_eq!((&scene.room().plan, scene.you(host).past_plan_at), (&None, Some(at)));
}

#[test]
fn a_room_sleeps_until_its_time_however_far_off() {
    let (mut scene, [host]) = Scene::watching();
    let at = scene.plan_in(host, 300 * DAY);
    scene.close(host);
    scene.wait(HOUR);
    assert_eq!(scene.next_tick(), Some(at));
    scene.wait(329 * DAY);
    assert!(!scene.storage.is_empty());
    scene.wait(2 * DAY);
    assert!(scene.storage.is_empty());
}

#[test]
fn a_call_reaches_only_those_who_are_not_looking_and_not_too_often() {
    let (mut scene, [host, player, looking, hidden, removed]) = Scene::watching();
    let call = json!({"type": "call"});
    [looking, hidden, removed].into_iter().for_each(|tab| scene.subscribe(tab));
    scene.send(hidden, json!({"type": "hidden", "hidden": true}));
    scene.send(host, json!({"type": "remove", "person": removed.id}));
    scene.refuses(player, &call, Refusal::PlayFirst);
    [host, player].into_iter().for_each(|tab| scene.queue(tab));
    scene.start();
    scene.play(crate::scene::WIPEOUT);

    scene.send(player, call.clone());
    assert_eq!(scene.told(), [hidden.id]);
    scene.refuses(player, &call, Refusal::CalledLately);
    scene.wait(HOUR);
    scene.send(host, call.clone());
    assert_eq!(scene.told(), [hidden.id]);
    scene.wait(2 * HOUR);
    scene.send(player, call);
    assert_eq!(scene.told(), []);
}

#[test]
fn someone_away_is_told_once_of_each_step_towards_a_game() {
    let (mut scene, [safed, kaala, next]) = Scene::playing();
    [kaala, next].into_iter().for_each(|tab| scene.subscribe(tab));
    scene.close(next);
    assert_eq!(scene.pushed(Pushed::Taken), [(next.id, Alert::Next)]);
    let back = scene.rejoin(next);
    scene.close(back);
    assert_eq!(scene.told(), []);
    scene.close(kaala);
    let from = scene.person(safed).name.clone();
    assert_eq!(scene.pushed(Pushed::Taken), [(kaala.id, Alert::Game { from })]);
    scene.resign(safed);
    assert!(scene.pushed(Pushed::Taken).contains(&(next.id, Alert::Due)));
}

#[test]
fn four_hundred_are_told_in_batches_across_a_restart() {
    let (mut scene, [host]) = Scene::queued();
    let at = scene.plan_in(host, 2 * HOUR);
    for visitor in 0..400 {
        scene.wait(10 * SECOND);
        let guest = scene.join();
        // A room remembers only a hundred absent people who have no points.
        if visitor < 300 {
            scene.queue(guest);
            scene.lose_next(guest);
            scene.stand_up(guest);
        }
        scene.promise_and_go(guest);
    }
    assert!(scene.storage.values().all(|json| json.len() < 128 * 1024));
    let until_then = at - scene.now;
    scene.wait(until_then);
    let mut told = scene.told();
    scene.pushes.clear();
    scene.restart();
    scene.wait(30 * SECOND);
    while !scene.pushes.is_empty() {
        assert!(scene.pushes.len() <= PUSHES_A_BATCH);
        told.extend(scene.told());
    }
    told.sort();
    assert_eq!(told, Vec::from_iter((2..402).map(PersonId)));
}

#[test]
fn a_failing_service_is_tried_three_times_and_an_ended_subscription_is_dropped() {
    let (mut scene, [host, guest]) = Scene::watching();
    scene.refuses(guest, subscription("https://elsewhere.test/"), Refusal::CannotPush);
    scene.subscribe(guest);
    scene.close(guest);
    scene.send(host, json!({"type": "call"}));
    scene.wait(3 * HOUR);
    assert_eq!(scene.pushed(Pushed::Failed).len(), 3);
    scene.send(host, json!({"type": "call"}));
    assert_eq!(scene.pushed(Pushed::Ended).len(), 1);
    assert!(scene.storage.values().all(|json| !json.contains("push.test")));
}

#[test]
fn someone_who_is_taken_off_a_phone_is_no_longer_told_there() {
    let (mut scene, [host, taken_off, staying]) = Scene::watching();
    for tab in [taken_off, staying] {
        scene.subscribe(tab);
        scene.close(tab);
    }
    scene.step(Input::StopTelling(&Token::parse(&token(taken_off.browser)).unwrap()));
    scene.send(host, json!({"type": "call"}));
    assert_eq!(scene.told(), [staying.id]);
}

#[test]
fn a_slow_games_challenge_turn_and_result_are_told() {
    let (mut scene, [asha, papa]) = Scene::watching();
    scene.subscribe(papa);
    scene.close(papa);
    let [first, second, third] = [(); 3].map(|()| scene.person(asha).name.clone());
    scene.send(asha, json!({"type": "challenge", "person": papa.id}));
    let told = scene.pushed(Pushed::Taken);
    let [(_, Alert::SlowChallenge { game, .. })] = told[..] else { panic!("{told:?}") };
    assert_eq!(told, [(papa.id, Alert::SlowChallenge { game, from: first })]);
    scene.send(asha, json!({"type": "move", "game": game, "ply": 0, "square": "f5"}));
    assert_eq!(scene.pushed(Pushed::Taken), [(papa.id, Alert::SlowTurn { game, from: second })]);
    scene.send(asha, json!({"type": "resign", "game": game}));
    assert_eq!(scene.pushed(Pushed::Taken), [(papa.id, Alert::SlowResult { game, from: third })]);
}
