//! The top level, with the browser's node budget, over the Go Text Protocol:
//!
//! ```sh
//! cargo run --release --example gtp [SEED]
//! ```

use std::{cmp::Ordering, error::Error};

use palat_do::{
    engine::{Level, history},
    rules::{Colour, Game},
};

const COMMANDS: &str = "boardsize clear_board final_score genmove known_command komi \
                        list_commands name play protocol_version quit showboard undo version";

type Reply<T = String> = Result<T, &'static str>;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let mut player = Player { game: Game::default(), seed };
    for line in std::io::stdin().lines() {
        let line = line?.to_lowercase();
        let words: Vec<&str> = line.split('#').take(1).flat_map(str::split_whitespace).collect();
        let (id, command) = match words[..] {
            [] => continue,
            [id, ..] if id.parse::<u32>().is_ok() => (id, &words[1..]),
            _ => ("", &words[..]),
        };
        match player.answer(command) {
            Ok(reply) => println!("={id} {reply}\n"),
            Err(reason) => println!("?{id} {reason}\n"),
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

struct Player {
    game: Game,
    seed: u32,
}

impl Player {
    fn answer(&mut self, command: &[&str]) -> Reply {
        let known = |name| COMMANDS.split(' ').any(|known| known == name);
        match *command {
            ["protocol_version"] => Ok("2".into()),
            ["name"] => Ok("Palat Do".into()),
            ["version"] => Ok(env!("CARGO_PKG_VERSION").into()),
            ["list_commands"] => Ok(COMMANDS.replace(' ', "\n")),
            ["known_command", name] => Ok(known(name).to_string()),
            ["quit"] | ["komi", _] => Ok(String::new()),
            ["boardsize", "8"] | ["clear_board"] => {
                self.seed = self.seed.wrapping_add(1);
                self.game = Game::default();
                Ok(String::new())
            }
            ["boardsize", _] => Err("unacceptable size"),
            ["play", side, square] => self.play(colour(side)?, square).ok_or("illegal move"),
            ["genmove", side] => self.generate(colour(side)?),
            ["undo"] => {
                self.game = history(&self.game).into_iter().nth_back(1).ok_or("cannot undo")?;
                Ok(String::new())
            }
            ["showboard"] => Ok(self.board()),
            ["final_score"] => Ok(self.score()),
            [name, ..] if known(name) => Err("syntax error"),
            _ => Err("unknown command"),
        }
    }

    /// Passes are automatic, so a side that is not to move has passed, told or not.
    fn play(&mut self, colour: Colour, square: &str) -> Option<String> {
        let to_move = self.game.turn() == Some(colour);
        let legal = match square {
            "pass" => !to_move,
            _ => to_move && self.game.play(square.parse().ok()?).is_ok(),
        };
        legal.then(String::new)
    }

    fn generate(&mut self, colour: Colour) -> Reply {
        if self.game.turn() != Some(colour) {
            let stuck = self.game.position().pass().legal().is_empty();
            return if stuck || self.game.turn().is_none() {
                Ok("pass".into())
            } else {
                Err("not that colour's turn")
            };
        }
        let square = Level::TOP.choose(self.game.position(), self.seed).ok_or("no move")?;
        self.game.play(square).map_err(|_| "illegal move")?;
        Ok(square.to_string())
    }

    fn board(&self) -> String {
        let board = self.game.board();
        (0..8).flat_map(|row| ["\n", &board[8 * row..][..8]]).collect()
    }

    fn score(&self) -> String {
        let counts = self.game.counts();
        let margin = counts.kaala.abs_diff(counts.safed);
        match counts.kaala.cmp(&counts.safed) {
            Ordering::Greater => format!("B+{margin}"),
            Ordering::Less => format!("W+{margin}"),
            Ordering::Equal => "0".into(),
        }
    }
}

fn colour(name: &str) -> Reply<Colour> {
    match name {
        "b" | "black" => Ok(Colour::Kaala),
        "w" | "white" => Ok(Colour::Safed),
        _ => Err("syntax error"),
    }
}
