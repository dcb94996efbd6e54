//! The rule for offering a draw, which live and slow games share.

use super::outcome::{Outcome, require};
use crate::{
    protocol::{Refusal, Request},
    rules::Colour,
};

pub enum DrawStep {
    Offered,
    Agreed,
    /// Declined or withdrawn.
    Ended,
}

impl Request {
    /// An answer that crosses the end of what it answers must not begin something new.
    pub(super) fn may_begin(&self) -> Outcome {
        require(self.answer != Some(true), Refusal::NoOffer)
    }

    /// `is_spent`: the sender's last offer ended, and they have not moved since.
    pub(super) fn draw_step(
        &self,
        sender: Colour,
        offer: Option<Colour>,
        is_spent: bool,
    ) -> Outcome<DrawStep> {
        match (self.agree, offer) {
            (true, Some(offerer)) if offerer == sender => Err(Refusal::AlreadyOffered),
            (true, Some(_)) => Ok(DrawStep::Agreed),
            (true, None) => {
                self.may_begin()?;
                require(!is_spent, Refusal::MoveFirst).and(Ok(DrawStep::Offered))
            }
            (false, Some(_)) => Ok(DrawStep::Ended),
            (false, None) => Err(Refusal::NoOffer),
        }
    }
}
