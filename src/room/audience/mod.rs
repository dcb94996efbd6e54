//! Those who are not playing: who watches which board, their guesses and their cheers. It reads the
//! boards, and changes nothing at one but its tally of right guesses.

mod batches;
mod gallery;
mod sightlines;
mod watchers;

pub use batches::{Batch, Batches, VotesChange};
pub use gallery::Gallery;
pub use sightlines::Sightlines;
pub use watchers::{Guess, Watcher, Watchers};
