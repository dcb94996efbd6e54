//! Those who are not playing: who watches which board, their guesses and their cheers. It reads the
//! boards, and changes nothing at one but its tally of right guesses.

mod batches;
mod gallery;
mod watchers;
mod who_watches_what;

pub use batches::{Batch, Batches, VotesChange};
pub use gallery::Gallery;
pub use watchers::{Guess, Watcher, Watchers};
pub use who_watches_what::WhoWatchesWhat;
