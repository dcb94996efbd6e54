//! Whether a tournament finds the best player. The engine's levels play, each at a pace of its own,
//! and never hurry, however little the clock leaves them.

use std::{collections::BTreeSet, time::Instant};

use fastrand::Rng;
use palat_do::{
    engine::Level,
    limits::{Ms, TOURNAMENTS},
    protocol::{Phase, Podium},
    rules::{Colour, Game},
};
use serde_json::json;

use crate::scene::*;

const PLAYERS: usize = 25;
const LEVELS: usize = 6;

struct Player {
    tab: Tab,
    level: usize,
    pace: Ms,
    /// The game and the ply that they are thinking about, and when they will have decided.
    thinking: Option<((u32, usize), Ms)>,
    moves_made: usize,
}

impl Player {
    fn act_if_due(&mut self, scene: &mut Scene, rng: &mut Rng) {
        let table = scene.board(self.tab);
        let colour = if table.kaala == Some(self.tab.id) { Colour::Kaala } else { Colour::Safed };
        let is_ready_awaited = table.phase == Phase::Ready && !table.seats[colour].ready;
        if scene.opponent(self.tab).is_none() || !(is_ready_awaited || table.turn == Some(colour)) {
            self.thinking = None;
            return;
        }
        let ply = table.moves.len() / 2;
        let (about, ponder) = ((table.game, ply), rng.u64(self.pace / 2..=self.pace * 3 / 2));
        self.thinking.take_if(|(earlier, _)| *earlier != about);
        if self.thinking.get_or_insert((about, scene.now + ponder)).1 > scene.now {
            return;
        }
        self.thinking = None;
        if is_ready_awaited {
            return scene.ready_at(self.tab);
        }
        let position = table.moves.parse::<Game>().unwrap().position();
        let square = Level::new(self.level).unwrap().choose(position, rng.u32(..));
        scene.act(self.tab, "move", json!({"ply": ply, "square": square}));
        self.moves_made += 1;
    }
}

fn entered<const N: usize>(minutes: u32) -> (Scene, [Tab; N]) {
    let (mut scene, tabs) = Scene::queued();
    scene.send(tabs[0], json!({"type": "tournament", "minutes": minutes}));
    (scene, tabs)
}

/// Also returns how many moves the app made.
fn play(minutes: u32, rng: &mut Rng) -> (Vec<Player>, Podium, usize) {
    let (mut scene, tabs) = entered::<PLAYERS>(minutes);
    let player = |tab| {
        let (level, pace) = (rng.usize(1..=LEVELS), rng.u64(2 * SECOND..=12 * SECOND));
        Player { tab, level, pace, thinking: None, moves_made: 0 }
    };
    let (mut players, watcher) = (Vec::from(tabs.map(player)), scene.join());
    scene.wait(rng.u64(..SECOND));
    scene.send(tabs[0], json!({"type": "next_round"}));
    let mut by_the_app = BTreeSet::new();
    loop {
        players.iter_mut().for_each(|player| player.act_if_due(&mut scene, rng));
        scene.wait(SECOND / 4);
        for table in tabs.map(|tab| scene.board(tab)).iter().filter(|table| table.auto.is_some()) {
            by_the_app
                .insert((table.result.map_or(table.game, |last| last.game), table.moves.len()));
        }
        if let Some(podium) = scene.podium(watcher) {
            return (players, podium, by_the_app.len());
        }
        scene.open.values_mut().for_each(|page| page.inbox.clear());
    }
}

fn correlation(pairs: &[(f64, f64)]) -> f64 {
    let mean =
        |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    let (x, y) = (mean(&|pair| pair.0), mean(&|pair| pair.1));
    let spreads = mean(&|pair| (pair.0 - x).powi(2)) * mean(&|pair| (pair.1 - y).powi(2));
    mean(&|pair| (pair.0 - x) * (pair.1 - y)) / spreads.sqrt()
}

#[test]
#[ignore = "takes minutes"]
fn place_follows_skill_and_not_pace() {
    let mut rng = Rng::with_seed(1);
    for (length, tournaments) in TOURNAMENTS.iter().zip([50, 100, 50]) {
        let (mut by_level, mut by_pace, mut own_moves, mut app_moves) = (vec![], vec![], 0, 0);
        for _ in 0..tournaments {
            let (players, podium, by_the_app) = play(length.minutes, &mut rng);
            app_moves += by_the_app;
            for Player { tab, level, pace, moves_made, .. } in players {
                let place = podium.places.iter().find(|one| one.person == tab.id).unwrap().place;
                by_level.push((f64::from(place), level as f64));
                by_pace.push((f64::from(place), pace as f64));
                own_moves += moves_made;
            }
        }
        let (level, pace) = (correlation(&by_level), correlation(&by_pace));
        let share = 100.0 * app_moves as f64 / (app_moves + own_moves) as f64;
        println!(
            "{} minutes: level {level:.2}, pace {pace:.2}; the app made {share:.1}% of moves",
            length.minutes
        );
        assert!(level < -0.4 && pace.abs() < 0.1);
    }
}

#[test]
#[ignore = "prints a time"]
fn pairing_a_hundred() {
    let (mut scene, tabs) = entered::<100>(60);
    for round in 1..=6 {
        let began = Instant::now();
        scene.send(tabs[0], json!({"type": "next_round"}));
        println!("round {round}: {:?}, with its storing and sending", began.elapsed());
        assert_eq!(scene.room().boards, 50);
        tabs.into_iter().for_each(|tab| scene.ready_at(tab));
        for tab in tabs {
            if scene.opponent(tab).is_some() {
                scene.resign_at(tab);
            }
        }
    }
}
