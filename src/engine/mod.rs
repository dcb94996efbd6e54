//! Choosing moves and reviewing games. The Worker calls only [`timeout_move`], so the linker
//! leaves the search and its weights out of it.

mod advice;
mod assessment;
mod choice;
mod endgame;
pub mod evaluation;
mod frame;
mod given_corners;
mod level;
mod moment;
pub mod patterns;
mod reason;
mod score;
mod search;
mod solver;
mod stability;
mod timeout;
mod transpositions;
mod turn;
mod verdict;
mod worth;

pub use advice::{Advice, AdviceReason, advise};
pub use assessment::{Assessment, EXACT_EMPTIES, assess, glance};
pub use choice::{Choice, Effort};
pub use frame::{Frame, history};
pub use level::{Level, hint};
pub use reason::MistakeReason;
pub use score::{GOTI, Score, gotis};
pub use search::Search;
pub use stability::stable;
pub use timeout::timeout_move;
pub use turn::{Turn, turns};
pub use verdict::{Grade, Mistake, SLIP_GOTIS, Verdict, final_verdict, first_verdict};
pub use worth::{Worth, Worths, quick_worths, worths};
