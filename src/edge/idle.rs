//! The runtime evicts an idle room without telling it. The garbage collector frees it later, but
//! cannot see how much of the module's memory it holds. So each room that wakes drops the idle ones.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use super::driver::Driver;
use crate::limits::Ms;

/// Twice what the runtime waits. A room that is still alive only has to load again.
const IDLE_MS: Ms = 20_000;

thread_local! {
    static AWAKE: RefCell<Vec<Weak<Driver>>> = const { RefCell::new(Vec::new()) };
}

pub fn make_space_for(waking: &Rc<Driver>, now: Ms) {
    AWAKE.with_borrow_mut(|rooms| {
        let since = now.saturating_sub(IDLE_MS);
        rooms.iter().filter_map(Weak::upgrade).for_each(|room| room.sleep_if_idle_since(since));
        rooms.retain(|room| room.upgrade().is_some_and(|room| room.is_awake()));
        rooms.push(Rc::downgrade(waking));
    });
}
