//! Screens that show the room and are no person.

use serde::{Deserialize, Serialize};

use super::{Door, hello::Caller};
use crate::{
    limits::DISPLAYS,
    protocol::{Refusal, Token},
    room::{
        outcome::{Outcome, require},
        presence::Role,
    },
};

/// Their tokens, oldest first. They are remembered so that a lock lets them back.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Displays(Vec<Token>);

impl Door<'_> {
    pub(super) fn connect_display(&mut self, caller: &Caller) -> Outcome {
        if !self.displays.0.contains(&caller.token) {
            self.remember_display(&caller.token)?;
        }
        let role = Role::Display(caller.token.clone());
        self.dismiss(self.presence.with_role(&role), Refusal::TooManyTabs);
        self.presence.give_role(caller.connection, role, caller.options, self.now);
        self.out.welcome(caller.connection);
        Ok(())
    }

    fn remember_display(&mut self, token: &Token) -> Outcome {
        require(!self.hosting.settings().locked, Refusal::Locked)?;
        if self.displays.0.len() >= DISPLAYS {
            let is_off =
                |one: &Token| self.presence.with_role(&Role::Display(one.clone())).is_empty();
            let oldest = self.displays.0.iter().position(is_off).ok_or(Refusal::TooManyDisplays)?;
            self.displays.0.remove(oldest);
        }
        self.displays.0.push(token.clone());
        Ok(())
    }

    /// They are forgotten too, so a lock then keeps them out.
    pub fn close_displays(&mut self) {
        self.displays.0.clear();
        self.dismiss(Vec::from_iter(self.presence.displays()), Refusal::DisplayClosed);
    }
}
