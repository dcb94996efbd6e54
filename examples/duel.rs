//! Plays two players against each other, from different openings with colours swapped. A player
//! is a level from 1 to 12, or the command line of a program that speaks GTP:
//!
//! ```sh
//! cargo run --release --example duel -- 12 "gtp-rhino -l 3" 50
//! ```

use std::{
    error::Error,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use palat_do::{
    engine::{Effort, Level, Search, evaluation::TRAINED, gotis},
    rules::{Colour, Game, Played, Square},
};

const OPENING_MOVES: usize = 6;
/// An opening more lopsided than this would decide the game by itself.
const FAIR_GOTIS: f32 = 6.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first, second, count] = &arguments[..] else {
        return Err("usage: duel PLAYER PLAYER OPENINGS".into());
    };
    let mut players = [Player::start(first)?, Player::start(second)?];
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for (seed, opening) in (0..).zip(openings(count.parse()?)) {
        for colour in Colour::BOTH {
            let game = play(&mut players, colour, &opening, seed)?;
            let counts = game.counts();
            println!("{colour:?} {}-{} {}", counts[colour], counts[!colour], game.transcript());
            match game.leader() {
                Some(leader) if leader == colour => won += 1,
                Some(_) => lost += 1,
                None => drawn += 1,
            }
        }
    }
    println!("{first} against {second}: {won} won, {drawn} drawn, {lost} lost");
    players.into_iter().try_for_each(Player::stop)
}

/// Random, roughly level, and all from f5, so that none mirrors another.
fn openings(count: usize) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut openings: Vec<Game> = Vec::new();
    while openings.len() < count {
        let mut game: Game = "f5".parse().expect("a legal move");
        for _ in 1..OPENING_MOVES {
            let square = rng.choice(game.legal().iter().collect::<Vec<_>>());
            game.play(square.expect("too early to end")).expect("a legal move");
        }
        let fresh = openings.iter().all(|other| other.position() != game.position());
        if fresh && is_fair(&game) {
            openings.push(game);
        }
    }
    openings
}

fn is_fair(game: &Game) -> bool {
    let effort = Effort::estimate(10, 80_000);
    let best = Search::for_depth(&TRAINED, 9).choose(game.position(), effort, |_| 0);
    best.is_some_and(|best| gotis(best.score).abs() <= FAIR_GOTIS)
}

fn play(players: &mut [Player; 2], first: Colour, opening: &Game, seed: u32) -> Outcome<Game> {
    players.iter_mut().try_for_each(Player::clear)?;
    let mut game = Game::default();
    for &square in opening.moves() {
        let played = game.play(square).map_err(|illegal| illegal.to_string())?;
        players.iter_mut().try_for_each(|player| player.tell(played))?;
    }
    while let Some(colour) = game.turn() {
        let mover = usize::from(colour != first);
        let square = players[mover].choose(&game, colour, seed)?;
        let played = game.play(square).map_err(|illegal| format!("{square}: {illegal}"))?;
        players[1 - mover].tell(played)?;
    }
    Ok(game)
}

enum Player {
    Level(Level),
    Program(Child, ChildStdin, BufReader<ChildStdout>),
}

impl Player {
    fn start(name: &str) -> Outcome<Self> {
        if let Some(level) = name.parse().ok().and_then(Level::new) {
            return Ok(Self::Level(level));
        }
        let mut words = name.split_whitespace();
        let mut command = Command::new(words.next().ok_or("a player needs a name")?);
        let mut child = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
        Ok(Self::Program(child, input, BufReader::new(output)))
    }

    fn clear(&mut self) -> Outcome<()> {
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    fn tell(&mut self, played: Played) -> Outcome<()> {
        self.ask(&format!("play {} {}", gtp_name(played.by), played.square)).map(drop)
    }

    fn choose(&mut self, game: &Game, colour: Colour, seed: u32) -> Outcome<Square> {
        let square = match self {
            Self::Level(level) => level.choose(game.position(), seed),
            Self::Program(..) => self.ask(&format!("genmove {}", gtp_name(colour)))?.parse().ok(),
        };
        Ok(square.ok_or("a player passed when it had a move")?)
    }

    fn stop(mut self) -> Outcome<()> {
        self.ask("quit")?;
        if let Self::Program(mut child, ..) = self {
            child.wait()?;
        }
        Ok(())
    }

    /// A level keeps no board, so it needs no telling.
    fn ask(&mut self, command: &str) -> Outcome<String> {
        let Self::Program(_, input, output) = self else { return Ok(String::new()) };
        writeln!(input, "{command}")?;
        let mut reply = String::new();
        while output.read_line(&mut reply)? > 0 && !reply.ends_with("\n\n") {}
        let answer = reply.strip_prefix('=').ok_or_else(|| format!("{command}: {reply}"))?;
        Ok(answer.trim().to_owned())
    }
}

fn gtp_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Kaala => "black",
        Colour::Safed => "white",
    }
}
