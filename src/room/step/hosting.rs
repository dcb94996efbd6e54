//! What a host does that reaches more than one subject.

use super::Step;
use crate::{
    protocol::{Notice, PersonId, Refusal, SettingsChange},
    room::{
        outcome::Outcome,
        people::Tab,
        publish::{self, Audience},
        state::State,
    },
};

impl Step<'_> {
    pub(super) fn change_settings(&mut self, by: PersonId, change: SettingsChange) -> Outcome {
        self.state.hosting.change_settings(by, change)?;
        if change.everyone_plays.is_some() {
            self.state.scores.note_boards_decided();
        }
        Ok(())
    }

    pub(super) fn move_to_front(&mut self, by: PersonId, person: PersonId) -> Outcome {
        self.state.hosting.require_host(by)?;
        self.state.seating.move_to_front(person)?;
        self.occasions.announce(Audience::Everyone, Notice::MovedToFront { person });
        Ok(())
    }

    /// They are forgotten too, so a lock then keeps them out.
    pub(super) fn close_displays(&mut self, by: PersonId) -> Outcome {
        self.state.hosting.require_host(by)?;
        for display in std::mem::take(&mut self.state.displays).connected() {
            self.refuse(display.connection, Refusal::DisplayClosed);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, by: PersonId, person: PersonId) -> Outcome {
        let State { people, hosting, removals, tables, .. } = &mut *self.state;
        hosting.may_remove(by, person, tables.opponent_in_play(by), people)?;
        people.set_removed(person, true).into_iter().for_each(|token| removals.bar(token));
        let event = tables.of_mut(person).and_then(|table| table.take_out_of_game(person));
        self.pass_on(event);
        for tab in self.give_up_places(person) {
            self.refuse(tab.connection, Refusal::Removed);
        }
        Ok(())
    }

    pub(super) fn restore(&mut self, by: PersonId, person: PersonId) -> Outcome {
        let State { people, hosting, removals, .. } = &mut *self.state;
        hosting.may_restore(by, person, people)?;
        people.set_removed(person, false).iter().for_each(|token| removals.lift(token));
        Ok(())
    }

    pub(super) fn list_remembered(&mut self, to: &Tab) -> Outcome {
        let State { people, hosting, tables, .. } = &*self.state;
        let (me, opponent) = (to.person, tables.opponent_in_play(to.person));
        hosting.require_host(me)?;
        let (mut absent, mut removable, mut restorable) = (Vec::new(), Vec::new(), Vec::new());
        for person in people.all().filter(|person| !person.online) {
            absent.push(publish::person_view(self.state, person));
            removable.extend(
                hosting.may_remove(me, person.id, opponent, people).ok().and(Some(person.id)),
            );
            restorable.extend(hosting.may_restore(me, person.id, people).ok().and(Some(person.id)));
        }
        self.tell(to.connection, Notice::Remembered { people: absent, removable, restorable });
        Ok(())
    }
}
