//! A time to meet, and telling people who are not looking. It decides whom to tell; the platform
//! delivers. It knows no move and no points.

mod caller;
mod delivery;
mod phones;
mod plan;

pub use caller::{Caller, Calls, Prospect};
pub use delivery::{Push, Pushed};
pub use phones::{PhonePage, Phones};
pub use plan::Plan;

use crate::limits::Ms;

pub fn next_deadline(plan: &Plan, phones: &Phones, calls: &Calls) -> Option<Ms> {
    plan.next_deadline().into_iter().chain(delivery::next_batch_at(phones, calls)).min()
}
