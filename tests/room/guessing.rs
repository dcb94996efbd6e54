use palat_do::protocol::{Guesser, Notice, PersonId, Refusal};
use serde_json::{Value, json};

use crate::scene::*;

fn guess(scene: &Scene, square: &str) -> Value {
    json!({"type": "guess", "game": scene.table().game, "ply": scene.ply(), "square": square})
}

fn verdict(scene: &mut Scene, tab: Tab) -> Option<Vec<PersonId>> {
    let Notice::Guessed { right, .. } = scene.take_inbox(tab).pop()? else { return None };
    Some(right)
}

fn display(scene: &mut Scene) -> Tab {
    scene.join_with(json!({"display": true, "name": ""}))
}

#[test]
fn a_guess_can_change_outlives_hibernation_writes_nothing_and_is_hidden_until_the_move() {
    let (mut scene, [safed, kaala, right, wrong]) = Scene::playing();
    [safed, kaala].into_iter().for_each(|tab| _ = scene.take_inbox(tab));
    let written = scene.records_written;
    for (tab, square) in [(right, "d3"), (wrong, "f5"), (right, "f5"), (wrong, "c4")] {
        scene.send(tab, guess(&scene, square));
        scene.evict();
    }
    assert_eq!([safed, kaala].map(|tab| scene.take_inbox(tab)), [[], []]);
    scene.play("f5");
    assert_eq!(
        (verdict(&mut scene, safed), scene.records_written),
        (Some(vec![right.id]), written + 1)
    );
    scene.resign(kaala);
    let best = [Guesser { person: right.id, right: 1 }];
    assert_eq!(
        (&scene.table().guessers[..], &scene.room().sitting.guessers[..]),
        (&best[..], &best[..])
    );
    assert_eq!(scene.points([right]), [0]);
}

#[test]
fn a_guess_that_is_late_doubled_illegal_or_a_players_is_refused() {
    let (mut scene, [safed, _, watcher]) = Scene::playing();
    let first = guess(&scene, "f5");
    scene.refuses(safed, &first, Refusal::Seated);
    scene.refuses(watcher, guess(&scene, "a1"), Refusal::IllegalMove);
    scene.send(watcher, first.clone());
    scene.refuses(watcher, &first, Refusal::AlreadyGuessed);
    scene.play("d3");
    scene.refuses(watcher, first, Refusal::Stale);
}

#[test]
fn the_apps_move_counts_for_nobody() {
    let (mut scene, tabs) = Scene::playing::<6>();
    for (&tab, square) in tabs[2..].iter().zip(["d3", "c4", "f5", "e6"]) {
        scene.send(tab, guess(&scene, square));
    }
    scene.wait(TURN);
    assert_eq!(verdict(&mut scene, tabs[0]), Some(vec![]));
}

#[test]
fn the_only_legal_move_counts_for_nobody() {
    let (mut scene, [.., watcher]) = Scene::playing::<3>();
    while scene.table().legal.len() > 1 {
        scene.play_any();
    }
    scene.send(watcher, guess(&scene, &scene.table().legal.iter().next().unwrap().to_string()));
    scene.play_any();
    assert_eq!(verdict(&mut scene, watcher), Some(vec![]));
}

#[test]
fn guesses_on_a_move_that_is_taken_back_count_for_nobody() {
    let (mut scene, [safed, kaala, watcher]) = Scene::playing();
    scene.send(watcher, guess(&scene, "f5"));
    scene.play("f5");
    [kaala, safed].into_iter().for_each(|tab| scene.act(tab, "take_back", json!({"agree": true})));
    scene.play("f5");
    assert_eq!(verdict(&mut scene, watcher), None);
    scene.resign(kaala);
    assert_eq!(scene.table().guessers, []);
}

#[test]
fn only_an_advised_player_sees_votes_on_their_own_turn_and_not_under_chup_chaap() {
    let (mut scene, [safed, kaala, a, b, c]) = Scene::queued();
    scene.act(safed, "help", json!({"advice": true}));
    scene.start();
    scene.take_inbox(safed);
    for (tab, square) in [(a, "d3"), (b, "d3"), (c, "c4")] {
        scene.send(tab, guess(&scene, square));
    }
    scene.wait(200);
    let advice = scene.take_inbox(kaala).pop().unwrap().to_json();
    assert_eq!(advice, r#"{"type":"advice","game":1,"ply":0,"votes":{"d3":2,"c4":1}}"#);
    assert_eq!(scene.take_inbox(safed), []);

    scene.play("f5");
    for (square, is_quiet) in [("d6", false), ("c5", true)] {
        scene.set(safed, "quiet", is_quiet);
        scene.take_inbox(kaala);
        scene.wait(SECOND);
        scene.send(a, guess(&scene, square));
        assert_eq!(scene.take_inbox(kaala), []);
        scene.play(square);
    }
}

#[test]
fn a_guesser_who_drops_is_taken_out_of_the_advice_and_the_count() {
    let (mut scene, [safed, kaala, a, b]) = Scene::queued();
    let screen = display(&mut scene);
    scene.act(safed, "help", json!({"advice": true}));
    scene.start();
    [a, b].into_iter().for_each(|tab| scene.send(tab, guess(&scene, "d3")));
    for (tab, votes, count) in [(a, r#"{"d3":1}"#, 1), (b, "{}", 0)] {
        scene.wait(SECOND);
        scene.close(tab);
        let advice = scene.take_inbox(kaala).pop().unwrap().to_json();
        assert_eq!(advice, format!(r#"{{"type":"advice","game":1,"ply":0,"votes":{votes}}}"#));
        let counted = Notice::GuessCount { game: 1, ply: 0, count };
        assert_eq!(scene.take_inbox(screen).pop(), Some(counted));
    }
}

#[test]
fn a_display_is_no_person_and_sees_only_how_many_have_guessed() {
    let (mut scene, [_, _, watcher]) = Scene::playing();
    let screen = display(&mut scene);
    assert!(matches!(scene.take_inbox(screen)[..], [Notice::Room(_), Notice::Table(_)]));
    assert_eq!((scene.room().people.len(), scene.room().displays), (3, 1));
    scene.refuses(screen, json!({"type": "queue", "join": true}), Refusal::NotAllowed);
    scene.take_inbox(screen);
    scene.wait(SECOND);
    scene.send(watcher, guess(&scene, "f5"));
    assert_eq!(scene.take_inbox(screen), [Notice::GuessCount { game: 1, ply: 0, count: 1 }]);
}

#[test]
fn a_room_has_five_displays_and_a_lock_lets_back_only_one_that_was_not_closed() {
    let (mut scene, [host]) = Scene::watching();
    let screens = [(); 6].map(|()| display(&mut scene));
    assert_eq!(scene.refusal(screens[5]), Some(Refusal::TooManyDisplays));
    scene.set(host, "locked", true);
    let knock = |scene: &mut Scene, screen: Tab| {
        let tab = Tab { browser: screen.browser, ..scene.connect() };
        scene.hello(tab, json!({"display": true}))
    };
    scene.close(screens[0]);
    let (known, new) = (knock(&mut scene, screens[0]), knock(&mut scene, screens[5]));
    assert_eq!([known, new].map(|tab| scene.refusal(tab)), [None, Some(Refusal::Locked)]);
    scene.send(host, json!({"type": "close_displays"}));
    let closed = knock(&mut scene, known);
    assert_eq!(
        [known, closed].map(|tab| scene.refusal(tab)),
        [Some(Refusal::DisplayClosed), Some(Refusal::Locked)]
    );
}

#[test]
fn a_display_keeps_no_room_alive() {
    let (mut scene, []) = Scene::watching();
    scene.wait(DAY);
    display(&mut scene);
    scene.wait(29 * DAY);
    assert!(scene.storage.is_empty());
}

#[test]
fn a_watcher_who_turns_out_to_be_a_player_cannot_guess_their_own_move() {
    let (mut scene, [watcher, safed, kaala]) = Scene::host_watching();
    scene.send(watcher, guess(&scene, "f5"));
    scene.send(watcher, json!({"type": "link"}));
    let Some(Notice::Link { pass }) = scene.take_inbox(watcher).pop() else { panic!("a link") };
    let tab = Tab { browser: kaala.browser, ..scene.connect() };
    scene.hello(tab, json!({"pass": pass}));
    scene.play("f5");
    assert_eq!(verdict(&mut scene, safed), None);
}
