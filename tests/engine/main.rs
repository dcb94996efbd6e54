mod advice;
mod lessons;
mod levels;
#[path = "../outside_data/mod.rs"]
mod outside_data;
mod play;
mod review;
mod solver;

use fastrand::Rng;
use palat_do::rules::Game;

/// Stops after `length` moves, or sooner if the game ends.
fn random_game(seed: u64, length: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::default();
    for _ in 0..length {
        let Some(square) = rng.choice(game.legal().iter().collect::<Vec<_>>()) else { break };
        game.play(square).unwrap();
    }
    game
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}
