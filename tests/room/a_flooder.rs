use palat_do::{
    limits::Ms,
    protocol::{Phase, Refusal},
    room::{Config, Input},
};
use serde_json::{Value, json};

use crate::{scene::*, server::Server};

/// How many go through before one is refused for its rate.
fn burst(scene: &mut Scene, tab: Tab, command: &Value) -> usize {
    let text = command.to_string();
    (0..1_000).take_while(|_| scene.try_text(tab, &text) != Err(Refusal::RateLimited)).count()
}

#[test]
fn each_kind_of_command_has_a_burst_and_a_refill() {
    let rates: [(Value, usize, Ms); 5] = [
        (json!({"type": "react", "reaction": "wah"}), 5, 1_500),
        (json!({"type": "signal", "to": 2, "data": "x"}), 400, 100),
        (json!({"type": "history"}), 40, 1_000),
        (json!({"type": "ice"}), 10, 5_000),
        (json!({"type": "rename", "name": "Asha"}), 60, 5_000),
    ];
    for (command, most, refill_ms) in rates {
        let (mut scene, tabs @ [flooder, other]) = Scene::watching();
        for tab in tabs {
            scene.send(tab, json!({"type": "voice_join", "session": 1, "mic": true}));
        }
        scene.wait(5 * SECOND);
        assert_eq!(burst(&mut scene, flooder, &command), most, "{command}");
        // Some are counted in memory alone, so the room is kept from hibernating.
        for _ in 0..4 {
            scene.wait(refill_ms / 4 - 1);
            scene.step(Input::Tick);
        }
        scene.wait(3);
        scene.refuses(flooder, &command, Refusal::RateLimited);
        scene.wait(1);
        assert_eq!(burst(&mut scene, flooder, &command), 1);
        assert_ne!(burst(&mut scene, other, &command), 0);
    }
}

#[test]
fn a_flooder_is_slowed_and_then_disconnected_while_the_game_goes_on() {
    let (mut scene, [_, kaala, flooder]) = Scene::playing();
    let written = scene.records_written;
    let mut refusals = Vec::new();
    while scene.close_code(flooder).is_none() {
        let rename = json!({"type": "rename", "name": refusals.len().to_string()});
        refusals.push(scene.try_text(flooder, &rename.to_string()).err());
    }
    let count = |reason| refusals.iter().filter(|&&refusal| refusal == reason).count();
    let counts = [None, Some(Refusal::RateLimited), Some(Refusal::Flooding)].map(count);
    assert_eq!((counts, scene.close_code(flooder)), ([59, 200, 1], Some(1008)));
    assert_eq!(scene.records_written - written, 59);
    scene.play(WIPEOUT);
    assert_eq!(scene.person(kaala).points, 25);
}

#[test]
fn neither_reconnecting_nor_hibernating_refills_what_costs_a_write() {
    let (mut scene, [mut flooder]) = Scene::watching();
    let renames = |scene: &mut Scene, flooder| {
        let rename = |count: &u32| json!({"type": "rename", "name": count.to_string()}).to_string();
        (0..1_000).take_while(|count| scene.try_text(flooder, &rename(count)).is_ok()).count()
    };
    renames(&mut scene, flooder);
    scene.close(flooder);
    scene.wait(10 * SECOND);
    flooder = scene.rejoin(flooder);
    assert_eq!(renames(&mut scene, flooder), 2);

    let reconnects = (0..1_000).take_while(|_| {
        scene.close(flooder);
        scene.evict();
        flooder = scene.rejoin(flooder);
        scene.refusal(flooder).is_none()
    });
    assert_eq!((reconnects.count(), scene.close_code(flooder)), (59, Some(4429)));
}

#[test]
fn fresh_tokens_run_out_without_locking_out_the_rooms_own_people() {
    let (mut scene, [member]) = Scene::watching();
    let admitted = (0..1_000).take_while(|_| {
        let tab = scene.join();
        scene.close(tab);
        tab.id.0 != 0
    });
    assert_eq!(admitted.count(), 299);
    assert_eq!(scene.rejoin(member).id, member.id);
    scene.wait(10 * SECOND);
    assert_eq!(scene.join().id.0, 301);
}

#[test]
fn switching_rate_limits_off_leaves_the_size_limits() {
    let mut scene = Scene::on(Server::new(Config { rate_limits: false, ..Config::default() }, 1));
    let tab = scene.join();
    assert_eq!(burst(&mut scene, tab, &json!({"type": "react", "reaction": "wah"})), 1_000);
    assert_eq!(scene.try_text(tab, &"x".repeat(20_000)), Err(Refusal::TooLarge));
}

#[test]
fn what_changes_nothing_writes_nothing() {
    let (mut scene, [host]) = Scene::watching();
    let written = scene.records_written;
    scene.send(host, json!({"type": "rename", "name": " Guest  1"}));
    scene.set(host, "dots", true);
    for kind in ["take_host", "dismiss_news", "keep_browsers", "close_displays"] {
        scene.send(host, json!({"type": kind}));
    }
    assert_eq!(scene.records_written, written);
}

#[test]
fn a_socket_that_never_says_hello_is_closed_on_time_or_after_a_few_messages() {
    let (mut scene, []) = Scene::watching();
    let [idler, chatterer] = [(); 2].map(|()| scene.connect());
    let heard =
        (0..1_000).take_while(|_| scene.try_text(chatterer, "{}") == Err(Refusal::BadMessage));
    assert_eq!((heard.count(), scene.close_code(chatterer)), (12, Some(1008)));
    scene.wait(15 * SECOND);
    assert_eq!((scene.close_code(idler), scene.records_written), (Some(4408), 0));
}

#[test]
fn turning_a_microphone_off_and_leaving_are_never_too_fast() {
    let (mut scene, [tab]) = Scene::watching();
    scene.send(tab, json!({"type": "voice_join", "session": 1, "mic": true}));
    burst(&mut scene, tab, &json!({"type": "rename", "name": "Asha"}));
    for command in [
        json!({"type": "voice_mic", "on": false}),
        json!({"type": "voice_leave"}),
        json!({"type": "leave"}),
    ] {
        scene.send(tab, command);
    }
}

#[test]
fn a_board_starts_twenty_games_at_once_and_then_one_in_ten_seconds_refusing_nobody() {
    let (mut scene, [_, kaala]) = Scene::queued();
    (0..20).for_each(|_| scene.lose_next(kaala));
    for _ in 0..3 {
        scene.evict();
        scene.start();
        scene.wait(10 * SECOND - 1);
        assert_eq!(scene.table().phase, Phase::Ready);
        scene.wait(1);
        assert_eq!((scene.table().phase, scene.clock()), (Phase::Playing, Some(TURN)));
        scene.resign(kaala);
    }
}

#[test]
fn a_guest_with_many_tokens_uses_up_nothing_that_a_known_person_needs() {
    let (mut scene, [host, regular]) = Scene::watching();
    scene.close(regular);
    while let pest = scene.join()
        && pest.id.0 > 0
    {
        for count in 0..70 {
            _ = scene.try_text(pest, &json!({"type": "face", "face": count % 24}).to_string());
        }
        scene.close(pest);
        scene.open.values_mut().for_each(|page| page.inbox.clear());
    }
    let regular = scene.rejoin(regular);
    scene.send(regular, json!({"type": "voice_join", "session": 1, "mic": true}));
    [host, regular].into_iter().for_each(|tab| scene.queue(tab));
    scene.start();
    scene.play(WIPEOUT);
    assert_eq!(scene.points([host, regular]), [2, 25]);
}
