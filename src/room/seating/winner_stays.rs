//! One board: the winner stays, and the next in the queue sits down.

use super::{Conditions, Seating};
use crate::{
    limits::WINS_BEFORE_BREAK,
    protocol::{Reason, Settings, Stage},
    room::{
        scores::EndedGame,
        table::{Table, Tables},
    },
    rules::Colour,
};

fn has_breaks(settings: Settings, stage: Stage) -> bool {
    settings.champion_break && !settings.everyone_plays && stage == Stage::Open
}

/// Whose next win earns the champion's break, if someone is then waiting.
pub fn break_due(table: &Table, settings: Settings, stage: Stage) -> Option<Colour> {
    let is_one_short = |&colour: &Colour| table.streak_of(colour) + 1 >= WINS_BEFORE_BREAK;
    Colour::BOTH.into_iter().find(is_one_short).filter(|_| has_breaks(settings, stage))
}

impl Seating {
    pub(super) fn fill_the_one_board(&mut self, tables: &mut Tables, conditions: &Conditions) {
        let featured = self.featured();
        self.close_idle_tables(tables, |table| table.id() != featured);
        let table = tables.get_mut(featured);
        table.move_lone_player_to_safed();
        for colour in [Colour::Safed, Colour::Kaala] {
            if table.seated()[colour].is_none()
                && let Some(&person) = self.waiting(conditions.presence).first()
            {
                self.leave_queue(person);
                table.sit(colour, person, conditions.clock.now);
            }
        }
        if self.waiting(conditions.presence).is_empty() {
            table.stop_ready_timer();
        } else {
            table.run_ready_timer(&conditions.clock);
        }
    }

    pub(super) fn let_winner_stay(
        &mut self,
        ended: &EndedGame,
        tables: &mut Tables,
        conditions: &Conditions,
    ) {
        let EndedGame { result, has_gone, .. } = ended;
        let someone_was_waiting = !self.waiting(conditions.presence).is_empty();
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
        if wins >= WINS_BEFORE_BREAK
            && someone_was_waiting
            && has_breaks(conditions.settings, conditions.stage)
        {
            table.show_champions_break(wins);
            self.send_to_back(result.players[winner], tables);
        }
    }
}
