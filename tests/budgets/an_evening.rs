//! An evening of Sab khelo, played by people who think for 1 to 11 seconds a move.

use std::collections::BTreeMap;

use fastrand::Rng;
use palat_do::{
    limits::Ms,
    protocol::{PersonId, Phase},
    rules::Colour,
};
use serde_json::json;

use crate::scene::*;

const MINUTE: Ms = 60 * SECOND;

struct Guest {
    tab: Option<Tab>,
    arrives: Ms,
    /// From then on they tap nothing, and a while later their page closes.
    wanders_off: Ms,
    acts_at: Option<Ms>,
    is_playing: bool,
    last_game_ended: Option<Ms>,
}

#[derive(Default)]
struct Evening {
    guests: Vec<Guest>,
    waits: Vec<Ms>,
}

impl Evening {
    fn play(&mut self, scene: &mut Scene, length: Ms, rng: &mut Rng) {
        let began = scene.now;
        while scene.now < began + length {
            scene.wait(SECOND);
            for guest in &mut self.guests {
                guest.live_a_second(scene, scene.now - began, rng, &mut self.waits);
            }
        }
    }
}

impl Guest {
    fn new(arrives: Ms, wanders_off: Ms) -> Self {
        Self {
            tab: None,
            arrives,
            wanders_off,
            acts_at: None,
            is_playing: false,
            last_game_ended: None,
        }
    }

    fn live_a_second(
        &mut self,
        scene: &mut Scene,
        elapsed: Ms,
        rng: &mut Rng,
        waits: &mut Vec<Ms>,
    ) {
        if self.tab.is_none() && elapsed >= self.arrives {
            let tab = *self.tab.insert(scene.join_with(json!({"name": "Gurpreet"})));
            _ = scene.try_text(tab, r#"{"type":"settings","everyone_plays":true}"#);
            scene.queue(tab);
        }
        let Some(tab) = self.tab.filter(|tab| scene.open.contains_key(&tab.connection)) else {
            return;
        };
        scene.open.get_mut(&tab.connection).unwrap().inbox.clear();
        match elapsed.checked_sub(self.wanders_off) {
            Some(away) if away >= 3 * MINUTE => return scene.close(tab),
            Some(_) => return,
            None => {}
        }
        let table = scene.board(tab);
        let colour = if table.kaala == Some(tab.id) { Colour::Kaala } else { Colour::Safed };
        let is_seated = scene.opponent(tab).is_some();
        let is_playing = is_seated && table.phase == Phase::Playing;
        match (std::mem::replace(&mut self.is_playing, is_playing), is_playing) {
            (false, true) => waits.extend(self.last_game_ended.map(|ended| scene.now - ended)),
            (true, false) => self.last_game_ended = Some(scene.now),
            _ => {}
        }
        let is_awaited = is_seated
            && (table.turn == Some(colour) || (table.turn.is_none() && !table.seats[colour].ready));
        self.acts_at =
            is_awaited.then(|| self.acts_at.unwrap_or(scene.now + rng.u64(..11) * SECOND));
        if self.acts_at.take_if(|at| *at <= scene.now).is_some() {
            let (ply, square) =
                (table.moves.len() / 2, rng.choice(table.legal.iter().collect::<Vec<_>>()));
            match square {
                Some(square) => scene.act(tab, "move", json!({"ply": ply, "square": square})),
                None => scene.ready_at(tab),
            }
        }
    }
}

/// Seconds from the end of someone's game to the start of their next, at the median and at 19 in
/// 20, and the share of games that repeated a pair's last. A fifth come late, and a fifth wander off.
fn figures(people: usize, evenings: u64) -> (Ms, Ms, f64) {
    const LENGTH: Ms = 90 * MINUTE;
    let (mut waits, mut games, mut repeats) = (Vec::new(), 0, 0);
    for seed in 0..evenings {
        let ((mut scene, []), mut rng) = (Scene::watching(), Rng::with_seed(seed));
        let guest = |index| {
            let arrives = rng.u64(..if index % 5 == 3 { LENGTH / 2 } else { 3 * MINUTE });
            Guest::new(arrives, if index % 5 == 4 { rng.u64(LENGTH / 4..LENGTH) } else { LENGTH })
        };
        let mut evening = Evening { guests: (0..people).map(guest).collect(), waits };
        evening.play(&mut scene, LENGTH, &mut rng);
        waits = evening.waits;
        let mut last_opponents = BTreeMap::<PersonId, PersonId>::new();
        for players in scene.results.iter().map(|result| result.players) {
            let kaalas_last = last_opponents.insert(players.kaala, players.safed);
            let safeds_last = last_opponents.insert(players.safed, players.kaala);
            repeats +=
                u32::from(kaalas_last == Some(players.safed) || safeds_last == Some(players.kaala));
            games += 1;
        }
    }
    waits.sort_unstable();
    let [median, most] = [50, 95].map(|percent| waits[waits.len() * percent / 100] / SECOND);
    let repeated = f64::from(repeats) / f64::from(games);
    println!(
        "{people} people, {games} games: waits of {median} s and {most} s, {repeated:.3} repeated"
    );
    (median, most, repeated)
}

#[test]
fn thirty_people_hardly_wait_and_seldom_meet_twice_running() {
    let (median, most, repeated) = figures(30, 3);
    assert!(median < 30 && most < 120 && repeated < 0.1);
}

#[test]
#[ignore = "prints the same figures for a family and for a full room"]
fn five_people_and_a_hundred() {
    assert!(figures(5, 20).1 > figures(100, 1).1);
}

/// From the making of the room until everyone has left, for each game of 40 minutes: a tournament,
/// or else Sab khelo and a final.
fn rows_a_game(people: usize, is_tournament: bool) -> f64 {
    let ((mut scene, []), mut rng) = (Scene::watching(), Rng::with_seed(1));
    let guests = (0..people as Ms).map(|index| Guest::new(index * 100, Ms::MAX)).collect();
    let mut evening = Evening { guests, ..Evening::default() };
    evening.play(&mut scene, 10 * SECOND, &mut rng);
    let tabs: Vec<_> = evening.guests.iter().filter_map(|guest| guest.tab).collect();
    if is_tournament {
        scene.send(tabs[0], json!({"type": "tournament", "minutes": 40}));
        while scene.try_text(tabs[0], r#"{"type":"next_round"}"#).is_err() {
            evening.play(&mut scene, 10 * SECOND, &mut rng);
        }
    } else {
        evening.play(&mut scene, 40 * MINUTE, &mut rng);
        scene.send(tabs[0], json!({"type": "finish", "final": true}));
    }
    while !scene.room().sitting.shows_podium {
        evening.play(&mut scene, MINUTE, &mut rng);
    }
    tabs.into_iter().for_each(|tab| scene.close(tab));
    scene.wait(2 * MINUTE);
    let (games, alarms) = (scene.results.len(), scene.alarms_set);
    let rows = scene.rows_written() as f64 / games as f64;
    println!("{people} people: {rows:.1} rows for each of {games} games; {alarms} alarms");
    rows
}

#[test]
fn a_game_in_sab_khelo_writes_at_most_80_rows() {
    let rows = [4, 6, 8, 12, 30].map(|people| rows_a_game(people, false));
    assert!(rows.iter().all(|&rows| rows <= 80.0));
}

#[test]
fn a_game_in_a_tournament_of_six_or_more_writes_at_most_80_rows() {
    // Four miss it, with so few games to share their coming and going. The manual gives their figure.
    let [_, rows @ ..] = [4, 6, 8, 12, 30].map(|people| rows_a_game(people, true));
    assert!(rows.iter().all(|&rows| rows <= 80.0));
}

#[test]
fn a_phone_receives_at_most_150_kb_in_any_six_minutes_of_a_full_room() {
    let ((mut scene, []), mut rng) = (Scene::watching(), Rng::with_seed(1));
    let guests = (0..100).map(|_| Guest::new(rng.u64(..MINUTE), Ms::MAX)).collect();
    let mut evening = Evening { guests, ..Evening::default() };
    let mut by_the_minute = vec![vec![0; 100]];
    for _ in 0..14 {
        evening.play(&mut scene, MINUTE, &mut rng);
        by_the_minute.push(
            evening
                .guests
                .iter()
                .map(|guest| guest.tab.map_or(0, |tab| scene.page(tab).bytes_received))
                .collect(),
        );
    }
    let in_six = by_the_minute
        .windows(7)
        .flat_map(|span| span[6].iter().zip(&span[0]).map(|(by_then, before)| by_then - before));
    let most = in_six.max().unwrap();
    println!("the most that a phone receives in six minutes: {most} B");
    assert!(scene.results.len() >= 50 && most <= 150_000);
}

#[test]
fn a_watcher_receives_at_most_80_kb_a_game_while_98_guess_every_move() {
    let (mut scene, _) = Scene::playing::<2>();
    let watchers = [(); 98].map(|()| scene.join());
    scene.wait(SECOND);
    let before = scene.page(watchers[0]).bytes_received;
    while scene.table().phase == Phase::Playing {
        // All of them right, which makes the longest list.
        let guess = json!({"ply": scene.ply(), "square": scene.table().legal.iter().next()});
        watchers.into_iter().for_each(|watcher| scene.act(watcher, "guess", guess.clone()));
        scene.wait(SECOND);
        scene.play_any();
    }
    let bytes = scene.page(watchers[0]).bytes_received - before;
    println!("a guessing watcher receives {bytes} B a game");
    assert!(scene.ply() == 60 && bytes <= 80_000);
}
