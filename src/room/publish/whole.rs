//! Whole snapshots, for clients that did not ask for the lean stream. They are made here, from
//! that stream, and no rule knows of them.

use std::collections::BTreeSet;

use super::stream::Stream;
use crate::{
    limits::{CROWD_CONNECTIONS, CROWD_SNAPSHOT_INTERVAL_MS, Ms},
    protocol::{Cheer, Notice},
    room::{ConnectionId, Delivery},
};

#[derive(Default)]
pub struct WholeSnapshots {
    /// Connections whose `room` is out of date. In a crowd they wait, to be sent it together.
    owed: BTreeSet<ConnectionId>,
    next_room_at: Ms,
}

impl WholeSnapshots {
    pub fn next_deadline(&self) -> Option<Ms> {
        (!self.owed.is_empty()).then_some(self.next_room_at)
    }

    pub(super) fn adapt(&mut self, stream: &mut Stream, now: Ms) {
        let presence = &stream.state.presence;
        let wanting: BTreeSet<_> = presence
            .roles()
            .map(|(id, _)| id)
            .filter(|&id| !presence.options_of(id).lean)
            .collect();
        self.owed.retain(|&id| wanting.contains(&id) && !stream.starts_afresh(id));
        if wanting.is_empty() {
            return;
        }
        let is_holding = wanting.len() > CROWD_CONNECTIONS && now < self.next_room_at;
        for Delivery { to, notice } in std::mem::take(&mut stream.effects.send) {
            let (mut whole, lean): (Vec<_>, Vec<_>) =
                to.iter().partition(|id| wanting.contains(id));
            match &notice {
                Notice::RoomChange(_) => {
                    self.owed.extend(whole);
                    if !is_holding {
                        self.send_every_room(stream, now);
                    }
                }
                Notice::VoiceChange { .. } => stream.effects.tell(whole, stream.views.call.whole()),
                Notice::Cheers { cheers } => {
                    for single in cheers.iter().flat_map(Cheer::singly) {
                        stream.effects.tell(whole.clone(), single);
                    }
                }
                Notice::You(_) | Notice::Guessing { .. } => {}
                Notice::Podium(_) => {
                    whole.retain(|&id| !stream.starts_afresh(id));
                    stream.effects.tell(whole, notice.clone());
                }
                _ => {
                    if matches!(notice, Notice::Table(_)) {
                        // A board may name people and points that only the new `room` has.
                        self.send_room(stream, &whole, now);
                    }
                    stream.effects.tell(to, notice);
                    continue;
                }
            }
            stream.effects.tell(lean, notice);
        }
        if !is_holding {
            self.send_every_room(stream, now);
        }
    }

    fn send_every_room(&mut self, stream: &mut Stream, now: Ms) {
        self.send_room(stream, &Vec::from_iter(self.owed.clone()), now);
    }

    fn send_room(&mut self, stream: &mut Stream, to: &[ConnectionId], now: Ms) {
        let owed: Vec<_> = to.iter().copied().filter(|id| self.owed.remove(id)).collect();
        if !owed.is_empty() {
            stream.effects.tell(owed, Notice::Room(stream.views.room.clone()));
            if self.owed.is_empty() {
                self.next_room_at = now + CROWD_SNAPSHOT_INTERVAL_MS;
            }
        }
    }
}
