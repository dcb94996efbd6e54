//! A deterministic simulator. From a seed, people do everything that they can to a room while
//! the network, the alarm and storage misbehave; then the faults stop and all must come right.
//!
//! ```text
//! cargo test --test simulation                                   # 1,000 seeds
//! SIM_STEPS=10000000 cargo test --test simulation -- --nocapture # a long run
//! SIM_FROM=5000 SIM_SEEDS=50 cargo test --test simulation        # a few other seeds
//! SIM_SEED=417 cargo test --test simulation -- --nocapture       # one seed, step by step
//! ```

mod a_bad_network;
mod commands;
mod invariants;
mod referee;
#[path = "../room/server.rs"]
mod server;
#[path = "../room/sfu.rs"]
mod sfu;
mod stored;
mod streams;
mod told;
mod world;

use std::{
    collections::BTreeMap,
    panic::catch_unwind,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use world::World;

const SEEDS: u64 = 1_000;

/// A run that never met one of these has proved less than it seems to.
const MUST_HAPPEN: &[&str] = &[
    "ended: Count",
    "ended: Resign",
    "ended: Agreed",
    "ended: Timeouts",
    "ended: Dropped",
    "ended: Void",
    "play stopped",
    "champion's break",
    "failed save",
    "restart noticed",
    "snapshot held back",
    "people merged",
    "turn extended",
    "hold extended",
    "Taiyaar extended",
    "several games",
    "waiting for a new opponent",
    "podium after Finishing",
    "podium after Final",
    "guessed right",
    "advice",
    "corners",
    "paused",
    "taken back",
    "slow game accepted",
    "did: ask_time",
    "did: put_out",
    "did: restore",
    "did: tournament",
    "a later round",
    "did: play_on",
    "did: watch",
    "refused: BadPass",
    "voice ended: GaveWay",
    "mic gave way",
    "did: listen_answer",
    "refused: Stale",
    "refused: Locked",
    "refused: Removed",
];

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().expect("a whole number"))
}

#[test]
fn nothing_is_lost_whatever_goes_wrong() {
    if let Some(seed) = variable("SIM_SEED") {
        World::new(seed, true).run();
        return;
    }
    let first_seed = variable("SIM_FROM").unwrap_or(0);
    let seeds = variable("SIM_SEEDS").unwrap_or(SEEDS);
    let least_steps = variable("SIM_STEPS").unwrap_or(0);
    let (next_seed, failures) = (AtomicU64::new(first_seed), AtomicU64::new(0));
    let tally = Mutex::new(BTreeMap::from([("steps".to_owned(), 0)]));
    let run_seeds = || {
        while failures.load(Relaxed) < 10 {
            let seed = next_seed.fetch_add(1, Relaxed);
            if seed >= first_seed + seeds && tally.lock().unwrap()["steps"] >= least_steps {
                return;
            }
            let happened = catch_unwind(|| World::new(seed, false).run()).unwrap_or_else(|_| {
                println!("seed {seed} failed; replay it with SIM_SEED={seed}");
                failures.fetch_add(1, Relaxed);
                BTreeMap::new()
            });
            let mut tally = tally.lock().unwrap();
            happened.into_iter().for_each(|(what, times)| *tally.entry(what).or_default() += times);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(run_seeds)));
    let tally = tally.into_inner().unwrap();
    println!("{tally:#?}");
    assert_eq!(failures.into_inner(), 0, "seeds that failed");
    for what in MUST_HAPPEN.iter().filter(|_| seeds >= SEEDS) {
        assert!(tally.contains_key(*what), "no seed reached {what:?}");
    }
}
