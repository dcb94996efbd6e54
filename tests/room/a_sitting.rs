use std::collections::BTreeSet;

use palat_do::protocol::{Feat, News, Notice, Phase, Podium, Refusal, Stage};
use serde_json::{Value, json};

use crate::scene::*;

const MINUTE: u64 = 60 * SECOND;

fn finish(with_final: bool) -> Value {
    json!({"type": "finish", "final": with_final})
}

/// Each person's id, place and points.
fn places(podium: Option<Podium>) -> Vec<(u32, u32, u32)> {
    podium
        .expect("a podium")
        .places
        .iter()
        .map(|one| (one.person.0, one.place, one.points))
        .collect()
}

fn past_podiums(scene: &mut Scene, tab: Tab) -> Vec<Podium> {
    scene.send(tab, json!({"type": "podiums"}));
    let Some(Notice::Podiums { podiums, .. }) = scene.take_inbox(tab).pop() else {
        panic!("podiums")
    };
    podiums
}

/// Between games, with 42, 4, 2 and 40 points.
fn four_ranked() -> (Scene, [Tab; 4]) {
    let (mut scene, tabs @ [a, b, c, _]) = Scene::queued();
    [b, c, a, b].into_iter().for_each(|loser| scene.lose_next(loser));
    (scene, tabs)
}

#[test]
fn a_finish_lets_games_run_out_and_then_shows_the_podium_and_unseats_everyone() {
    let (mut scene, [a, b, c, d, odd]) = Scene::everyone_playing();
    scene.refuses(b, finish(false), Refusal::NotHost);
    scene.send(a, finish(false));
    scene.refuses(a, finish(true), Refusal::Finishing);
    scene.resign_at(b);
    assert_eq!((scene.opponent(odd), scene.podium(odd)), (None, None));
    scene.resign_at(c);
    assert_eq!(
        places(scene.podium(odd)),
        [(a.id.0, 1, 20), (d.id.0, 1, 20), (b.id.0, 3, 2), (c.id.0, 3, 2)]
    );
    scene.assert_line(&[], &[]);
    assert_eq!((scene.person(a).points, scene.person(a).sitting_points), (20, 0));
    assert!(scene.room().sitting.leads);
}

#[test]
fn the_host_can_take_a_finish_back_while_a_game_is_on() {
    let (mut scene, [a, b, c]) = Scene::playing();
    scene.refuses(a, json!({"type": "play_on"}), Refusal::NotFinishing);
    scene.send(a, finish(true));
    scene.send(a, json!({"type": "play_on"}));
    scene.resign(b);
    scene.assert_line(&[a, c], &[b]);
}

#[test]
fn there_is_nothing_to_finish_before_the_first_game() {
    let (mut scene, [host, _]) = Scene::queued();
    scene.refuses(host, finish(false), Refusal::NoSitting);
}

#[test]
fn the_leader_plays_safed_in_the_final_and_its_winner_is_first() {
    let (mut scene, [a, b, c, d]) = four_ranked();
    scene.send(a, finish(true));
    assert_eq!(
        (scene.table().safed, scene.table().kaala, scene.room().sitting.stage),
        (Some(a.id), Some(d.id), Stage::Final)
    );
    scene.lose_next(a);
    assert_eq!(
        places(scene.podium(c)),
        [(d.id.0, 1, 60), (a.id.0, 2, 44), (b.id.0, 3, 4), (c.id.0, 4, 2)]
    );
}

#[test]
fn a_finalist_who_does_not_come_is_replaced_and_the_winner_is_first_on_fewer_points() {
    let (mut scene, [a, b, c, d]) = four_ranked();
    scene.close(b);
    scene.send(a, finish(true));
    scene.ready(a);
    scene.wait(30 * SECOND + HOLD);
    assert_eq!(scene.opponent(a), Some(c.id));
    assert_eq!(scene.you(d).news.last(), Some(&News::ReplacedInFinal));
    assert_eq!(scene.you(c).news, [News::CalledToFinal]);
    scene.lose_next(a);
    assert_eq!(places(scene.podium(c))[..3], [(c.id.0, 1, 22), (a.id.0, 2, 44), (d.id.0, 3, 40)]);
}

#[test]
fn a_drawn_final_leaves_the_order_as_it_was() {
    let (mut scene, [a, b, c, d]) = four_ranked();
    [b, d].into_iter().for_each(|tab| scene.close(tab));
    scene.send(a, finish(true));
    scene.wait(2 * HOLD);
    scene.start();
    [a, c].into_iter().for_each(|tab| scene.draw(tab, true));
    assert_eq!(places(scene.podium(a))[2..], [(b.id.0, 3, 4), (c.id.0, 4, 10)]);
    let last = scene.podium(a).unwrap().places[3];
    assert_eq!([last.wins, last.draws, last.losses], [0, 1, 1].map(Some));
}

#[test]
fn when_no_finalist_taps_down_to_fourth_place_the_podium_shows() {
    let (mut scene, [a, ..]) = four_ranked();
    scene.send(a, finish(true));
    scene.wait(60 * SECOND - 1);
    assert_eq!(scene.podium(a), None);
    scene.wait(1);
    assert_eq!(places(scene.podium(a)).len(), 4);
}

#[test]
fn a_leader_who_is_away_as_the_final_is_called_has_their_seat_held() {
    let (mut scene, [a, _, _, d]) = four_ranked();
    scene.close(d);
    scene.send(a, finish(true));
    scene.wait(HOLD - 1);
    let back = scene.rejoin(d);
    assert_eq!((scene.opponent(back), scene.clock()), (Some(a.id), Some(30 * SECOND)));
}

#[test]
fn those_who_are_level_share_a_place_and_draw_lots_for_the_final() {
    let mut left_out = BTreeSet::new();
    for delay in 0..20 {
        let (mut scene, [a, b, c, d, e, f]) = Scene::everyone_playing();
        scene.send(a, finish(true));
        [b, d].into_iter().for_each(|tab| scene.resign_at(tab));
        scene.wait(delay);
        scene.resign_at(f);
        let order = &scene.room().order;
        assert_eq!(order.best_first, [a, c, e, b, d, f].map(|tab| tab.id));
        assert_eq!(order.level, [c, e, d, f].map(|tab| tab.id));
        let lot = scene.take_inbox(b).into_iter().find(|one| matches!(one, Notice::Lot { .. }));
        let Some(Notice::Lot { among, drawn }) = lot else { panic!("a lot") };
        assert_eq!([scene.table().safed, scene.table().kaala], [Some(drawn[0]), Some(drawn[1])]);
        left_out.extend(among.into_iter().filter(|one| !drawn.contains(one)));
    }
    assert_eq!(left_out.len(), 3);
}

#[test]
fn a_sitting_lapses_after_six_hours_with_no_fanfare_and_unseats_nobody() {
    let (mut scene, [a, b]) = Scene::queued();
    scene.lose_next(b);
    scene.wait(6 * 60 * MINUTE - 1);
    assert_eq!(scene.person(a).sitting_points, 20);
    scene.wait(1);
    assert_eq!(
        (scene.person(a).sitting_points, scene.podium(a), scene.table().phase),
        (0, None, Phase::Ready)
    );
    assert_eq!((scene.room().sitting.leads, past_podiums(&mut scene, a).len()), (false, 1));
}

#[test]
fn honours_go_to_the_best_guesser_the_biggest_flip_and_the_best_comeback() {
    let (mut scene, [a, b, watcher]) = Scene::playing();
    scene.act(watcher, "guess", json!({"ply": 0, "square": "f5"}));
    scene.play(WIPEOUT);
    scene.send(a, finish(false));
    let honours: Vec<_> =
        scene.podium(b).unwrap().honours.iter().map(|one| (one.feat, one.person)).collect();
    assert_eq!(honours, [(Feat::Guesses, watcher.id), (Feat::Flip, b.id), (Feat::Comeback, b.id)]);
}

#[test]
fn a_lean_page_that_comes_back_is_shown_the_podium_until_the_next_game() {
    let (mut scene, [a, b]) = Scene::queued();
    scene.lose_next(b);
    scene.send(a, finish(false));
    let back = scene.rejoin_unnamed(b);
    assert!(scene.podium(back).is_some() && scene.podium(back) == scene.podium(a));
    [a, b].into_iter().for_each(|tab| scene.queue(tab));
    scene.start();
    let back = scene.rejoin_unnamed(b);
    assert_eq!(scene.podium(back), None);
}

#[test]
fn the_room_keeps_twenty_podiums_and_one_that_lapsed_never_pushes_out_a_hosts() {
    let (mut scene, [host, a, b]) = Scene::watching();
    let winners = |scene: &mut Scene| {
        Vec::from_iter(past_podiums(scene, a).iter().map(|one| one.places[0].person))
    };
    for _ in 0..25 {
        scene.wait(MINUTE);
        [a, b].into_iter().for_each(|tab| scene.queue(tab));
        scene.lose_next(b);
        scene.send(host, finish(false));
    }
    assert_eq!(winners(&mut scene), [a.id; 20]);
    [a, b].into_iter().for_each(|tab| scene.queue(tab));
    for _ in 0..25 {
        scene.lose_next(a);
        scene.wait(6 * 60 * MINUTE);
    }
    assert_eq!(winners(&mut scene), [&[b.id][..], &[a.id; 20]].concat());
    assert_eq!(scene.storage.keys().filter(|key| key.starts_with("podium/")).count(), 21);
}

#[test]
fn removed_people_take_no_place_in_the_final_and_none_on_the_podium() {
    let (mut scene, [host, a, b]) = Scene::watching();
    for _ in 0..4 {
        let pests = [(); 2].map(|()| scene.join());
        pests.into_iter().for_each(|tab| scene.queue(tab));
        (0..2).for_each(|_| scene.lose_next(pests[0]));
        scene.send(host, json!({"type": "remove_after", "person": b.id}));
    }
    [a, b].into_iter().for_each(|tab| scene.queue(tab));
    scene.lose_next(b);
    scene.send(host, finish(true));
    assert_eq!(scene.room().sitting.stage, Stage::Final);
    scene.lose_next(b);
    assert_eq!(places(scene.podium(host)), [(a.id.0, 1, 40), (b.id.0, 2, 4)]);
}
