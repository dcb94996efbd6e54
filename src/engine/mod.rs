//! Choosing moves and reviewing games. The Worker calls only [`timeout_move`], so the linker
//! leaves the search and its weights out of it.

mod advice;
mod assessment;
mod choice;
mod endgame;
pub mod evaluation;
mod frame;
mod level;
mod moment;
pub mod patterns;
mod score;
mod search;
mod solver;
mod stability;
mod timeout;
mod transpositions;

pub use advice::{Advice, AdviceReason, advise};
pub use assessment::{Assessment, EXACT_EMPTIES, assess, glance};
pub use choice::{Choice, Effort};
pub use frame::{Frame, history};
pub use level::{Level, hint};
pub use moment::{MomentReason, PalatMoment, turning_point};
pub use score::{GOTI, Score, gotis};
pub use search::Search;
pub use stability::stable;
pub use timeout::timeout_move;
