use std::collections::BTreeSet;

use palat_do::{
    limits::{Ms, TOURNAMENTS},
    protocol::{News, Notice, Pairing, PersonId, Phase, Podium, Reason, Refusal},
};
use serde_json::{Value, json};

use crate::scene::*;

const MINUTE: Ms = 60 * SECOND;

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

fn entry<const N: usize>(minutes: u32, rounds: u32) -> (Scene, [Tab; N]) {
    let (mut scene, tabs) = Scene::queued();
    scene.send(tabs[0], json!({"type": "tournament", "minutes": minutes, "rounds": rounds}));
    (scene, tabs)
}

fn started<const N: usize>(minutes: u32, rounds: u32) -> (Scene, [Tab; N]) {
    let (mut scene, tabs) = entry(minutes, rounds);
    scene.send(tabs[0], command("next_round"));
    (scene, tabs)
}

fn rounds(scene: &mut Scene, tab: Tab) -> Vec<Vec<Pairing>> {
    scene.send(tab, command("rounds"));
    let Some(Notice::Rounds { rounds }) = scene.take_inbox(tab).pop() else { panic!("rounds") };
    rounds
}

fn tap_ready(scene: &mut Scene, tabs: &[Tab]) {
    for &tab in tabs {
        if scene.opponent(tab).is_some() && scene.board(tab).phase == Phase::Ready {
            scene.ready_at(tab);
        }
    }
}

/// At every board, whoever came into the room later resigns.
fn play_round(scene: &mut Scene, tabs: &[Tab]) {
    tap_ready(scene, tabs);
    for &tab in tabs {
        if scene.opponent(tab).is_some_and(|opponent| opponent < tab.id) {
            scene.act(tab, "resign", json!({}));
        }
    }
}

fn score(scene: &Scene, tab: Tab) -> Option<f64> {
    scene.person(tab).score.map(f64::from)
}

fn scores(podium: &Podium) -> Vec<f64> {
    podium.places.iter().map(|place| place.score.unwrap().into()).collect()
}

#[test]
fn the_host_chooses_a_length_and_a_number_of_rounds_that_fits_it() {
    let (mut scene, [host, guest]) = Scene::queued();
    scene.refuses(host, command("next_round"), Refusal::NoTournament);
    for (minutes, rounds) in [(7, 1), (20, 0), (20, 4), (40, 6), (60, 9)] {
        let asked = json!({"type": "tournament", "minutes": minutes, "rounds": rounds});
        scene.refuses(host, asked, Refusal::BadMessage);
    }
    scene.send(host, json!({"type": "tournament", "minutes": 40}));
    scene.refuses(host, json!({"type": "tournament", "minutes": 40}), Refusal::TournamentOn);
    scene.refuses(
        host,
        json!({"type": "settings", "everyone_plays": false}),
        Refusal::TournamentOn,
    );
    scene.refuses(guest, command("next_round"), Refusal::NotHost);
    assert_eq!((scene.room().sitting.rounds, scene.room().sitting.round), (Some(4), None));
    scene.stand_up(guest);
    scene.refuses(host, command("next_round"), Refusal::TooFewEntered);
}

#[test]
fn a_game_from_before_runs_out_first_and_belongs_to_the_sitting_before() {
    let (mut scene, [a, b, c]) = Scene::playing();
    scene.send(a, json!({"type": "tournament", "minutes": 20}));
    scene.refuses(a, command("next_round"), Refusal::RoundOn);
    scene.resign_at(b);
    assert_eq!((scene.room().queue.len(), scene.opponent(c)), (3, None));
    scene.send(a, command("next_round"));
    assert_eq!((scene.person(a).points, scene.person(a).sitting_points), (20, 0));
    assert_eq!((scene.room().sitting.round, scene.room().sitting.podiums), (Some(1), 1));
}

#[test]
fn calling_it_off_or_never_starting_it_leaves_the_evening_as_it_was() {
    let ways: [fn(&mut Scene, Tab); 2] =
        [|scene, host| scene.send(host, command("finish")), |scene, _| scene.wait(60 * MINUTE)];
    for call_off in ways {
        let (mut scene, [a, b]) = Scene::queued();
        scene.lose_next(b);
        scene.send(a, json!({"type": "tournament", "minutes": 20}));
        call_off(&mut scene, a);
        let room = scene.room();
        assert_eq!((room.sitting.rounds, room.settings.everyone_plays), (None, false));
        assert_eq!((scene.person(a).sitting_points, scene.opponent(a)), (20, Some(b.id)));
    }
}

#[test]
fn the_best_wins_nobody_meets_twice_and_colours_stay_even() {
    let (mut scene, tabs) = started::<16>(40, 4);
    for _ in 0..3 {
        scene.refuses(tabs[0], command("next_round"), Refusal::RoundOn);
        play_round(&mut scene, &tabs);
        scene.wait(15 * SECOND - 1);
        assert_eq!(scene.opponent(tabs[0]), None);
        scene.wait(1);
    }
    play_round(&mut scene, &tabs);
    let podium = scene.podium(tabs[0]).unwrap();
    let first = podium.places[0];
    assert_eq!(
        (first.person, first.wins, first.losses, first.points),
        (tabs[0].id, Some(4), Some(0), 80)
    );
    let swiss = [4., 3., 3., 3., 3., 2., 2., 2., 2., 2., 2., 1., 1., 1., 1., 0.];
    assert_eq!(scores(&podium), swiss);
    let games = || podium.rounds.iter().flatten();
    let pairs = games().map(|game| BTreeSet::from([Some(game.kaala), game.safed]));
    assert_eq!(pairs.collect::<BTreeSet<_>>().len(), 32);
    for tab in tabs {
        assert!((1..=3).contains(&games().filter(|game| game.kaala == tab.id).count()));
    }
    assert!(!scene.room().settings.everyone_plays && scene.room().queue.is_empty());
}

#[test]
fn among_five_each_has_one_bye_and_among_two_the_same_pair_plays_again() {
    let (mut scene, tabs) = started::<5>(40, 5);
    let mut byes = BTreeSet::new();
    for _ in 0..5 {
        byes.extend(scene.room().sitting.bye);
        play_round(&mut scene, &tabs);
        scene.wait(15 * SECOND);
    }
    assert_eq!((byes.len(), scores(&scene.podium(tabs[0]).unwrap()).iter().sum()), (5, 15.));

    let (mut scene, tabs @ [a, _]) = started(20, 2);
    play_round(&mut scene, &tabs);
    scene.send(a, command("next_round"));
    let [first, second] = &rounds(&mut scene, a)[..] else { panic!("two rounds") };
    assert_eq!(Some(first[0].kaala), second[0].safed);
}

#[test]
fn a_tie_goes_by_the_opponents_scores_and_then_by_the_margins() {
    let (mut scene, tabs @ [a, ..]) = started::<4>(20, 1);
    tap_ready(&mut scene, &tabs);
    let [resigned, dropped] = rounds(&mut scene, a)[0][..] else { panic!("two boards") };
    let tab_of = |id: PersonId| *tabs.iter().find(|tab| tab.id == id).unwrap();
    scene.act(tab_of(resigned.kaala), "resign", json!({}));
    scene.close(tab_of(dropped.kaala));
    scene.wait(HOLD);
    let podium = scene.podium(tab_of(resigned.kaala)).unwrap();
    let order = Vec::from_iter(podium.places.iter().map(|place| Some(place.person)));
    assert_eq!(order, [resigned.safed, dropped.safed, Some(dropped.kaala), Some(resigned.kaala)]);

    // A bye is an opponent of one's own score, which is more than a beaten one has.
    let (mut scene, tabs) = started::<3>(20, 1);
    let bye = scene.room().sitting.bye;
    play_round(&mut scene, &tabs);
    assert_eq!(Some(scene.podium(tabs[0]).unwrap().places[0].person), bye);
}

#[test]
fn whoever_misses_taiyaar_scores_nothing_and_the_second_time_sits_out_until_they_are_back() {
    let (mut scene, [a, b]) = started(60, 4);
    for (news, queued) in [(News::MissedRound, 2), (News::SittingOut, 1)] {
        scene.ready_at(a);
        scene.wait(30 * SECOND);
        assert_eq!((scene.you(b).news.last(), scene.room().queue.len()), (Some(&news), queued));
        if news == News::SittingOut {
            scene.queue(b);
        }
        scene.wait(15 * SECOND);
    }
    assert_eq!(
        (score(&scene, a), score(&scene, b), scene.points([a, b])),
        (Some(2.), Some(0.), [0, 0])
    );
    assert_eq!(scene.opponent(b), Some(a.id));
}

#[test]
fn two_who_are_both_away_score_nothing_and_a_drop_withdraws_nobody() {
    let (mut scene, [host, a, b]) = entry(20, 3);
    scene.stand_up(host);
    [a, b].into_iter().for_each(|tab| scene.close(tab));
    scene.send(host, command("next_round"));
    scene.wait(HOLD);
    assert_eq!((score(&scene, a), score(&scene, b)), (Some(0.), Some(0.)));
    let tabs @ [a, b] = [a, b].map(|tab| scene.rejoin(tab));
    scene.wait(15 * SECOND);
    tap_ready(&mut scene, &tabs);
    scene.close(b);
    scene.wait(HOLD + 15 * SECOND);
    assert_eq!((score(&scene, a), scene.opponent(a)), (Some(1.), Some(b.id)));
}

#[test]
fn a_latecomer_joins_at_the_next_round_and_a_removal_is_a_half_each() {
    let (mut scene, [host, first, pest]) = entry(20, 2);
    scene.stand_up(host);
    scene.send(host, command("next_round"));
    let late = scene.join();
    scene.queue(late);
    tap_ready(&mut scene, &[first, pest]);
    assert_eq!((scene.opponent(late), score(&scene, late)), (None, None));
    scene.send(host, json!({"type": "remove", "person": pest.id}));
    scene.wait(15 * SECOND);
    play_round(&mut scene, &[first, late]);
    assert_eq!(scores(&scene.podium(host).unwrap()), [1.5, 0.]);
}

#[test]
fn it_runs_to_its_podium_without_its_host() {
    let (mut scene, [host, a, b]) = entry(20, 2);
    scene.stand_up(host);
    scene.send(host, command("next_round"));
    scene.close(host);
    for _ in 0..2 {
        play_round(&mut scene, &[a, b]);
        scene.wait(15 * SECOND);
    }
    assert_eq!(scores(&scene.podium(a).unwrap()), [2., 0.]);
}

#[test]
fn a_finish_lets_the_round_be_played_and_calls_no_final() {
    let (mut scene, tabs @ [host, ..]) = started::<4>(60, 6);
    scene.send(host, json!({"type": "finish", "final": true}));
    play_round(&mut scene, &tabs);
    assert_eq!(scores(&scene.podium(host).unwrap()), [1., 1., 0., 0.]);
}

#[test]
fn someone_who_comes_back_in_another_browser_keeps_one_score_a_round() {
    let (mut scene, [host, earlier]) = started(60, 4);
    scene.close(earlier);
    scene.ready_at(host);
    let [interim, other] = [(); 2].map(|()| scene.join());
    [interim, other].into_iter().for_each(|tab| scene.queue(tab));
    scene.wait(HOLD + 15 * SECOND);
    let opponent = scene.opponent(interim);
    tap_ready(&mut scene, &[interim, other, host]);
    scene.send(interim, json!({"type": "claim", "person": earlier.id}));
    let claim = scene.room().claims[0].id;
    scene.send(host, json!({"type": "answer_claim", "claim": claim, "approve": true}));
    let second = rounds(&mut scene, host).pop().unwrap();
    let theirs =
        second.iter().filter(|one| [Some(one.kaala), one.safed].contains(&Some(earlier.id)));
    let is_open = Vec::from_iter(theirs.map(|pairing| pairing.score.is_none()));
    assert_eq!(is_open, [opponent != Some(earlier.id)]);
}

#[test]
fn a_round_has_no_pause_take_back_or_madad_and_no_game_is_called_off() {
    let (mut scene, tabs @ [a, b]) = started(20, 2);
    let refuses = |scene: &mut Scene, kind, fields| {
        scene.refuses(a, scene.about_game(a, kind, fields), Refusal::NotInATournament);
    };
    refuses(&mut scene, "help", json!({"time": true}));
    refuses(&mut scene, "ask_time", json!({}));
    tap_ready(&mut scene, &tabs);
    refuses(&mut scene, "pause", json!({"agree": true}));
    refuses(&mut scene, "take_back", json!({"agree": true}));
    tabs.into_iter().for_each(|tab| scene.act(tab, "draw", json!({"agree": true})));
    assert_eq!((score(&scene, b), scene.points(tabs)), (Some(0.5), [8, 8]));
}

#[test]
fn with_the_reserve_gone_a_turn_is_three_seconds_and_its_timeouts_do_not_count() {
    let (mut scene, tabs @ [a, _]) = started(20, 3);
    tap_ready(&mut scene, &tabs);
    assert_eq!(scene.clock(), Some(TURN));
    while scene.ply() < 20 {
        let left = scene.clock().unwrap();
        scene.wait(left - 1);
        scene.move_at(a);
    }
    scene.wait(30 * SECOND);
    assert_eq!(
        (scene.clock().unwrap() <= 3 * SECOND, scene.table().seats.kaala.timeouts),
        (true, 0)
    );
    scene.wait(3 * MINUTE);
    assert!(matches!(scene.results[0].reason, Reason::Count | Reason::Wipeout));
}

#[test]
fn the_podium_arrives_on_time_when_everyone_is_as_slow_as_can_be() {
    for length in TOURNAMENTS {
        for rounds in [length.rounds, length.most_rounds] {
            let (mut scene, tabs @ [host, _]) = entry(length.minutes, rounds);
            scene.set(host, "relaxed", true);
            scene.send(host, command("next_round"));
            let bell = scene.now + Ms::from(length.minutes) * MINUTE;
            while scene.podium(host).is_none() {
                let almost_all = scene.clock().map_or(15 * SECOND, |left| left - 1);
                scene.wait(almost_all);
                match scene.table().phase {
                    Phase::Playing => scene.move_at(host),
                    Phase::Ready if scene.clock() == Some(1) => tap_ready(&mut scene, &tabs),
                    _ => {}
                }
            }
            let podium = scene.podium(host).unwrap();
            assert_eq!(podium.rounds.len() as u32, rounds);
            assert!((bell - MINUTE..=bell).contains(&podium.ended_at), "{rounds} rounds");
        }
    }
}
