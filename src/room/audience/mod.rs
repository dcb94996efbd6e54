//! Those who are not playing: who watches what, their guesses and cheers, and the displays. It
//! knows boards only by their ids and games only by their numbers.

mod displays;
mod gathering;
#[cfg(test)]
mod tests;
mod watchers;

pub use displays::Displays;
pub use gathering::{Gathered, Gathering};
pub use watchers::{Guess, Watchers};
