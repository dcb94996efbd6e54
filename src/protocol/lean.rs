//! The leaner stream that a `hello` may ask for.

use serde::Serialize;

use super::{PersonId, PersonView, RoomView, is_default};

/// How `room` differs from the one that this connection last had.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomChange {
    /// Those who were added or have changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub people: Vec<PersonView>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: Vec<PersonId>,
    /// Every other field, if any of them changed. Its `people` is empty.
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
            rest: (rest != old.without_people()).then_some(rest),
        }
    }
}

impl RoomView {
    fn without_people(&self) -> Self {
        Self { people: Vec::new(), queue: self.queue.clone(), claims: self.claims.clone(), ..*self }
    }
}

/// What the room's rules mean for this connection's person, so that no page works them out again.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct YouView {
    /// For someone who has not yet played: earlier, absent people of the same name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub namesakes: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub removable: Vec<PersonId>,
    /// Those to whom they may hand the host's role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub successors: Vec<PersonId>,
}
