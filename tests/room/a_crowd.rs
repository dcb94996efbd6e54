use palat_do::protocol::{News, Notice, Refusal};
use serde_json::json;

use crate::scene::*;

fn stored_bytes(scene: &Scene) -> usize {
    scene.storage.values().map(String::len).sum()
}

/// Long runs would otherwise keep every message ever sent.
fn forget_messages(scene: &mut Scene) {
    scene.open.values_mut().for_each(|page| page.inbox.clear());
    scene.closed.clear();
}

#[test]
fn a_room_holds_a_hundred_and_the_seated_keep_their_place_while_away() {
    let (mut scene, tabs) = Scene::watching::<100>();
    let [_, seated, watcher, ..] = tabs;
    scene.queue(seated);
    scene.close(seated);
    let extra = scene.join();
    assert_eq!(
        (scene.refusal(extra), scene.close_code(extra)),
        (Some(Refusal::RoomFull), Some(4409))
    );
    for tab in [seated, tabs[99]] {
        assert_eq!(scene.rejoin(tab).id, tab.id);
    }
    scene.close(watcher);
    assert_eq!(scene.rejoin(extra).id.0, 101);
}

#[test]
fn in_a_full_room_a_regular_takes_the_place_of_the_latest_unseated_comer_after_them() {
    let (mut scene, tabs) = Scene::watching::<100>();
    let regular = tabs[1];
    scene.close(regular);
    let seated = scene.join();
    scene.queue(seated);
    assert_eq!(scene.rejoin(regular).id, regular.id);
    assert_eq!(
        (scene.refusal(tabs[99]), scene.close_code(tabs[99])),
        (Some(Refusal::RoomFull), Some(4409))
    );
    let latest = scene.rejoin(tabs[99]);
    assert_eq!((scene.refusal(latest), scene.open.len()), (Some(Refusal::RoomFull), 100));
}

#[test]
fn the_queued_keep_their_place_while_away_until_a_newcomer_needs_it() {
    let (mut scene, tabs) = Scene::queued::<100>();
    for away in [tabs[7], tabs[5]] {
        scene.close(away);
        scene.wait(SECOND);
    }
    assert_eq!(scene.join().id.0, 101);
    let is_queued =
        |scene: &Scene| [tabs[7], tabs[5]].map(|tab| scene.room().queue.contains(&tab.id));
    assert_eq!(is_queued(&scene), [false, true]);
    let back = scene.rejoin_unnamed(tabs[7]);
    assert_eq!(scene.you(back).news, [News::PlaceTaken]);
}

#[test]
fn the_host_and_the_maker_get_into_a_full_room() {
    let (mut scene, [maker, host, ..]) = Scene::watching::<100>();
    scene.send(maker, json!({"type": "hand_over", "person": host.id}));
    for away in [maker, host] {
        scene.close(away);
        scene.join();
    }
    assert_eq!([maker, host].map(|tab| scene.rejoin(tab).id), [maker.id, host.id]);
}

#[test]
fn dead_phones_do_not_fill_a_room() {
    let (mut scene, tabs) = Scene::watching::<100>();
    scene.go_silent(tabs[50]);
    scene.wait(15 * SECOND);
    assert_eq!(scene.join().id.0, 101);
}

#[test]
fn stored_size_levels_off_over_ten_thousand_games() {
    let (mut scene, _) = Scene::queued::<2>();
    let sizes = [1_000, 9_000].map(|games| {
        for _ in 0..games {
            scene.wait(10 * SECOND);
            scene.start();
            scene.play(WIPEOUT);
            forget_messages(&mut scene);
        }
        stored_bytes(&scene)
    });
    println!("bytes after 1,000 and 10,000 games: {sizes:?}");
    assert!(scene.table().game == 10_001 && sizes[1] < sizes[0] + 100 && sizes[1] < 10_000);
}

#[test]
fn ten_thousand_passers_by_level_off_and_push_out_nobody_with_points() {
    let (mut scene, [host, loser]) = Scene::queued();
    scene.config.rate_limits = false;
    scene.evict();
    scene.lose_next(loser);
    scene.send(loser, json!({"type": "leave"}));
    let sizes = [1_000, 9_000].map(|visitors| {
        for _ in 0..visitors {
            scene.wait(SECOND);
            let visitor = scene.join();
            scene.close(visitor);
            forget_messages(&mut scene);
        }
        stored_bytes(&scene)
    });
    println!("bytes after 1,000 and 10,000 visitors: {sizes:?}");
    assert!(sizes[1] < sizes[0] + 500 && sizes[1] < 40_000);
    let back = scene.rejoin(loser);
    assert_eq!((back.id, scene.points([host, back])), (loser.id, [20, 2]));
}

#[test]
fn a_room_remembers_three_hundred_absent_scorers_and_five_hundred_removals() {
    let (mut scene, [host]) = Scene::queued();
    scene.config.rate_limits = false;
    scene.evict();
    let mut removed = Vec::new();
    for _ in 0..501 {
        scene.wait(SECOND);
        let guest = scene.join();
        scene.queue(guest);
        scene.lose_next(guest);
        scene.send(host, json!({"type": "remove", "person": guest.id}));
        removed.push(guest);
        forget_messages(&mut scene);
    }
    // The host, the last two losers, who were in use when the last newcomer came, and the pool.
    assert_eq!(scene.room().people.len(), 3 + 300);
    let [first_forgotten, next] = [300, 301].map(|index| removed[index]);
    for _ in 0..300 {
        let guest = scene.join();
        scene.send(host, json!({"type": "remove", "person": guest.id}));
    }
    let [oldest, next] = [first_forgotten, next].map(|tab| scene.rejoin(tab));
    assert_eq!((scene.refusal(oldest), scene.refusal(next)), (None, Some(Refusal::Removed)));
}

#[test]
fn a_flood_of_new_tokens_pushes_out_no_regular_with_points_or_without() {
    let (mut scene, [host, loser, grandmother]) = Scene::watching();
    scene.config.rate_limits = false;
    scene.evict();
    [host, loser].into_iter().for_each(|tab| scene.queue(tab));
    scene.lose_next(loser);
    scene.wait(HOLD);
    [loser, grandmother].into_iter().for_each(|tab| scene.send(tab, json!({"type": "leave"})));
    for flooder in 0..700 {
        scene.wait(SECOND);
        let guest = scene.join();
        if flooder % 2 == 0 {
            scene.queue(guest);
            scene.start();
        }
        scene.send(guest, json!({"type": "leave"}));
        forget_messages(&mut scene);
    }
    assert_eq!([loser, grandmother].map(|tab| scene.rejoin(tab).id), [loser.id, grandmother.id]);
    assert_eq!(scene.points([loser]), [2]);
}

#[test]
fn with_the_longest_names_and_twenty_podiums_of_300_no_record_or_answer_outgrows_its_size() {
    let (mut scene, [host]) = Scene::watching();
    scene.config.rate_limits = false;
    scene.evict();
    // 200 bytes, of characters that grow most when they are escaped.
    let name = json!({"name": format!("ü{}", "\u{301}".repeat(99))});
    for _ in 0..150 {
        let pair = [(); 2].map(|()| scene.join_with(name.clone()));
        pair.into_iter().for_each(|tab| scene.queue(tab));
        scene.start();
        pair.into_iter().for_each(|tab| scene.send(tab, json!({"type": "leave"})));
        forget_messages(&mut scene);
    }
    let sitting_bytes = scene.storage["sitting"].len();
    scene.send(host, json!({"type": "finish"}));
    let podium = scene.storage["podium/1"].clone();
    scene.storage.extend((2..=20).map(|number| (format!("podium/{number}"), podium.clone())));
    scene.evict();
    let (mut podiums, mut largest_answer) = (0, 0);
    let back = scene.rejoin(host);
    scene.send(host, json!({"type": "remembered"}));
    let mut answers = [scene.take_inbox(back), scene.take_inbox(host)].concat();
    while podiums < 20 {
        scene.send(host, json!({"type": "podiums", "skip": podiums}));
        answers.extend(scene.take_inbox(host));
        let Some(Notice::Podiums { podiums: page, more }) = answers.last() else {
            panic!("podiums")
        };
        podiums += page.len();
        assert_eq!((page[0].places.len(), *more), (300, podiums < 20));
    }
    answers.iter().for_each(|answer| largest_answer = answer.to_json().len().max(largest_answer));
    let largest_record = scene.storage.values().map(String::len).fold(sitting_bytes, usize::max);
    println!("the largest record: {largest_record} B; the largest answer: {largest_answer} B");
    assert!(largest_record <= 256_000 && largest_answer <= 512_000);
}
