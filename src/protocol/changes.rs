//! The change that the lean stream carries in place of a whole `room`.

use serde::Serialize;

use super::{Order, PersonId, PersonView, RoomView, is_default};

/// How `room` differs from the one that this connection last had.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomChange {
    /// Those who were added or have changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub people: Vec<PersonView>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<Order>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub totals_order: Option<Order>,
    /// Every other field, if any of them changed. It has no people and no orders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rest: Option<RoomView>,
}

impl RoomChange {
    pub fn between(old: &RoomView, new: &RoomView) -> Self {
        fn find(room: &RoomView, id: PersonId) -> Option<&PersonView> {
            Some(&room.people[room.people.binary_search_by_key(&id, |person| person.id).ok()?])
        }
        let changed = new.people.iter().filter(|person| find(old, person.id) != Some(person));
        let gone = old.people.iter().map(|person| person.id).filter(|&id| find(new, id).is_none());
        let rest = new.without_people();
        Self {
            people: changed.cloned().collect(),
            gone: gone.collect(),
            order: (new.order != old.order).then(|| new.order.clone()),
            totals_order: (new.totals_order != old.totals_order).then(|| new.totals_order.clone()),
            rest: (rest != old.without_people()).then_some(rest),
        }
    }
}

impl RoomView {
    fn without_people(&self) -> Self {
        Self {
            name: self.name.clone(),
            people: Vec::new(),
            queue: self.queue.clone(),
            claims: self.claims.clone(),
            plan: self.plan.clone(),
            sitting: self.sitting.clone(),
            order: Order::default(),
            totals_order: Order::default(),
            ..*self
        }
    }
}
