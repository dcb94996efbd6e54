//! The `room` topic. A lean connection gets each change at once. Any other gets whole snapshots,
//! which in a crowd wait to go out together.

use super::{Listener, Publisher};
use crate::{
    limits::{CROWD_CONNECTIONS, CROWD_SNAPSHOT_INTERVAL_MS, Ms},
    protocol::{Notice, RoomChange},
    room::{Delivery, Effects},
};

impl Publisher {
    /// Returns the time until which a whole snapshot is now held back.
    pub(super) fn send_room(
        &mut self,
        told: &Self,
        held_until: Option<Ms>,
        tables: &[Delivery],
        now: Ms,
        effects: &mut Effects,
    ) -> Option<Ms> {
        let has_changed = self.room != told.room;
        let is_new = |one: &Listener| told.listener(one.connection).is_none();
        let lean = self.connections(&|one| has_changed && one.is_lean && !is_new(one));
        if !lean.is_empty() {
            effects.tell(lean, Notice::RoomChange(RoomChange::between(&told.room, &self.room)));
        }

        let is_owed = |one: &Listener| !one.is_lean && (has_changed || held_until.is_some());
        let gets_table =
            |one: &Listener| tables.iter().any(|table| table.to.contains(&one.connection));
        let due = held_until.unwrap_or(self.whole_room_sent_at + CROWD_SNAPSHOT_INTERVAL_MS);
        let owed = self.connections(&is_owed).len();
        let is_held = owed > CROWD_CONNECTIONS
            && now < due
            && self.listeners.iter().any(|one| is_owed(one) && !gets_table(one));
        let whole =
            self.connections(&|one| is_new(one) || (is_owed(one) && (!is_held || gets_table(one))));
        if !whole.is_empty() {
            effects.tell(whole, Notice::Room(self.room.clone()));
        }
        if owed > 0 && !is_held {
            self.whole_room_sent_at = now;
        }
        is_held.then_some(due)
    }
}
