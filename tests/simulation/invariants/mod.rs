//! What must hold after every step.

pub mod games;
pub mod guesses;
pub mod people;
pub mod rounds;
pub mod scores;
pub mod seats;
pub mod slow;
pub mod voice;
