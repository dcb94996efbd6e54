//! Screens that show the room and are no person.

use serde::{Deserialize, Serialize};

use super::{Door, hello::Visitor};
use crate::{
    limits::{DISPLAY_ADMISSION_MS, DISPLAYS, Ms},
    protocol::{Refusal, Token},
    room::{outcome::Outcome, presence::Role},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Displays {
    /// Oldest first. They are remembered so that a lock lets them back.
    tokens: Vec<Token>,
    /// Until then the host lets one new display through the lock.
    admits_one_until: Option<Ms>,
}

impl Displays {
    pub fn admits_one(&self) -> bool {
        self.admits_one_until.is_some()
    }

    pub fn admit_one(&mut self, now: Ms) {
        self.admits_one_until = Some(now + DISPLAY_ADMISSION_MS);
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.admits_one_until
    }

    pub fn pass_deadline(&mut self) {
        self.admits_one_until = None;
    }

    pub(super) fn expects(&self, token: &Token) -> bool {
        self.admits_one() || self.tokens.contains(token)
    }
}

impl Door<'_> {
    pub(super) fn connect_display(&mut self, visitor: &Visitor) -> Outcome {
        if !self.displays.tokens.contains(&visitor.token) {
            self.remember_display(&visitor.token)?;
        }
        let role = Role::Display(visitor.token.clone());
        self.dismiss(self.presence.with_role(&role), Refusal::TooManyTabs);
        self.presence.give_role(visitor.connection, role, visitor.options, self.now);
        self.out.welcome(visitor.connection);
        Ok(())
    }

    fn remember_display(&mut self, token: &Token) -> Outcome {
        if self.displays.tokens.len() >= DISPLAYS {
            let is_off =
                |one: &Token| self.presence.with_role(&Role::Display(one.clone())).is_empty();
            let oldest =
                self.displays.tokens.iter().position(is_off).ok_or(Refusal::TooManyDisplays)?;
            self.displays.tokens.remove(oldest);
        }
        self.displays.tokens.push(token.clone());
        self.displays.admits_one_until = None;
        Ok(())
    }

    /// The displays are forgotten too, so a lock then keeps them out.
    pub fn close_displays(&mut self) {
        **self.displays = Displays::default();
        self.dismiss(Vec::from_iter(self.presence.displays()), Refusal::DisplayClosed);
    }
}
