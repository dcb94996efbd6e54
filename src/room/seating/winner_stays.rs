//! One board: the winner stays, and the next in the queue sits down.

use super::{IsOnline, Seating};
use crate::{
    limits::WINS_BEFORE_BREAK,
    protocol::PersonId,
    room::{
        stored::form::Reason,
        table::{Clock, EndedGame, Tables},
    },
    rules::Colour,
};

impl Seating {
    pub fn has_someone_to_seat(&self, tables: &Tables, is_online: IsOnline) -> bool {
        tables.get(self.featured()).pair().is_none() && self.next_waiting(is_online).is_some()
    }

    /// Fills the empty seats, and limits the time to tap Taiyaar if anyone is kept waiting.
    pub fn arrange(&mut self, tables: &mut Tables, is_online: IsOnline, clock: &Clock) {
        let table = tables.get_mut(self.featured());
        table.move_lone_player_to_safed();
        for colour in [Colour::Safed, Colour::Kaala] {
            if table.seated()[colour].is_none()
                && let Some(person) = self.next_waiting(is_online)
            {
                self.state.queue.retain(|&queued| queued != person);
                table.sit(colour, person);
            }
        }
        table.run_ready_timer(self.next_waiting(is_online).is_some(), clock);
    }

    pub fn rotate_after(
        &mut self,
        ended: &EndedGame,
        tables: &mut Tables,
        is_online: IsOnline,
        champion_breaks: bool,
    ) {
        let EndedGame { result, has_gone, .. } = ended;
        let someone_was_waiting = self.next_waiting(is_online).is_some();
        for colour in Colour::BOTH {
            if has_gone[colour] {
                self.take_out_of_line(result.players[colour], tables);
            } else if result.reason != Reason::Void && result.winner != Some(colour) {
                self.send_to_back(result.players[colour], tables);
            }
        }
        let Some(winner) = result.winner else { return };
        let table = tables.get_mut(self.featured());
        let wins = table.extend_streak(winner);
        if wins >= WINS_BEFORE_BREAK && champion_breaks && someone_was_waiting {
            table.show_champions_break(wins);
            self.send_to_back(result.players[winner], tables);
        }
    }

    /// They go to the back of the queue, and the second time running they leave it.
    pub fn note_missed_ready(&mut self, person: PersonId, tables: &mut Tables) {
        if self.state.missed_ready.contains(&person) {
            self.take_out_of_line(person, tables);
        } else {
            self.state.missed_ready.push(person);
            self.send_to_back(person, tables);
        }
    }
}
