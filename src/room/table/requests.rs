//! What takes both players: a draw, a pause (Ruko) and a take-back (Wapas). A request never
//! stops the clock.

use serde::{Deserialize, Serialize};

use super::{Clock, Table, play::Play};
use crate::{
    limits::{
        Ms, PAUSE_MS, PAUSE_NOTICE_MS, PAUSE_WITH_QUEUE_MS, PAUSES_A_GAME, TAKE_BACKS_A_GAME,
    },
    protocol::{PersonId, Refusal, Request},
    room::{
        draw_offer::DrawStep,
        event::Event,
        outcome::{Outcome, require},
        scores::Ending,
    },
    rules::Colour,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Pause {
    pub began: Ms,
    pub ends: Ms,
}

/// Whether the last move can be taken back.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Undo {
    #[default]
    Possible,
    Asked,
    Spent,
}

impl Play {
    pub(super) fn end_offer(&mut self, by: Colour) {
        if let Some(offerer) = self.offer.take() {
            self.offer_spent[offerer] = true;
            self.offer_declined[offerer] = by != offerer;
        }
    }
}

impl Table {
    fn asker(&self, person: PersonId) -> Outcome<(Colour, Play)> {
        Ok((self.colour_in_play(person)?, self.running_play().ok_or(Refusal::PlayStopped)?))
    }

    pub fn agree_draw(
        &mut self,
        person: PersonId,
        request: &Request,
        clock: &Clock,
    ) -> Outcome<Option<Event>> {
        let (colour, mut play) = self.asker(person)?;
        match request.draw_step(colour, play.offer, play.offer_spent[colour])? {
            DrawStep::Agreed => return Ok(self.give_up(Ending::Agreed, clock)),
            DrawStep::Offered => play.offer = Some(colour),
            DrawStep::Ended => play.end_offer(colour),
        }
        self.play = Some(play);
        Ok(None)
    }

    pub fn pause(&mut self, person: PersonId, request: &Request, clock: &Clock) -> Outcome {
        let (colour, mut play) = self.asker(person)?;
        clock.terms.allow_favours()?;
        if self.pause.is_some() {
            require(!request.agree, Refusal::AlreadyPaused)?;
            self.end_pause(clock);
            return Ok(());
        }
        if !request.agree {
            require(std::mem::take(&mut play.pause_asked), Refusal::NoOffer)?;
        } else if self.game.turn() == Some(colour) {
            request.may_begin()?;
            require(play.pauses < PAUSES_A_GAME, Refusal::NoPausesLeft)?;
            require(!std::mem::replace(&mut play.pause_asked, true), Refusal::AlreadyAsked)?;
        } else {
            if !std::mem::take(&mut play.pause_asked) {
                request.may_begin()?;
            }
            require(play.pauses < PAUSES_A_GAME, Refusal::NoPausesLeft)?;
            play.pauses += 1;
            self.pause = Some(Pause { began: clock.now, ends: clock.now + PAUSE_MS });
        }
        self.play = Some(play);
        Ok(())
    }

    /// Shortens a pause if it keeps anyone waiting, and ends one whose game is over.
    pub fn limit_pause(&mut self, is_anyone_waiting: bool, clock: &Clock) {
        if !self.is_playing() {
            self.end_pause(clock);
        } else if let Some(Pause { began, ends }) =
            self.pause.as_mut().filter(|_| is_anyone_waiting)
        {
            *ends = (*began + PAUSE_WITH_QUEUE_MS).max(clock.now + PAUSE_NOTICE_MS).min(*ends);
        }
    }

    /// Holds do not run in a pause, so for them it is still the moment at which it began.
    pub(super) fn time_for_holds(&self, now: Ms) -> Ms {
        self.pause.map_or(now, |pause| pause.began)
    }

    pub(super) fn end_pause(&mut self, clock: &Clock) {
        let Some(Pause { began, .. }) = self.pause.take() else { return };
        for seat in self.seats.filled_mut() {
            seat.held_until = seat.held_until.map(|until| until + clock.now.saturating_sub(began));
        }
        self.begin_turn(clock);
    }

    pub(super) fn may_ask_undo(&self, colour: Colour, play: &Play) -> Outcome {
        require(
            self.game.last().is_some_and(|last| last.by == colour),
            Refusal::NothingToTakeBack,
        )?;
        require(play.undo == Undo::Possible, Refusal::AlreadyAsked)?;
        require(play.undos_asked[colour] < TAKE_BACKS_A_GAME, Refusal::NoTakeBacksLeft)
    }

    pub fn take_back(
        &mut self,
        person: PersonId,
        request: &Request,
        clock: &Clock,
    ) -> Outcome<Option<Event>> {
        let (colour, mut play) = self.asker(person)?;
        clock.terms.allow_favours()?;
        let is_asked = play.undo == Undo::Asked;
        let is_agreed =
            request.agree && is_asked && self.game.last().is_some_and(|last| last.by != colour);
        if request.agree && !is_agreed {
            request.may_begin()?;
            self.may_ask_undo(colour, &play)?;
            play.undos_asked[colour] += 1;
            play.undo = Undo::Asked;
        } else {
            require(is_asked, Refusal::NoOffer)?;
            // After a take-back too, since the move before it has had its reply.
            play.undo = Undo::Spent;
            play.pause_asked &= !is_agreed;
            play.app_moves[!colour] = play.app_moves[!colour].saturating_sub(is_agreed.into());
        }
        self.play = Some(play);
        if is_agreed {
            let ply = self.game.moves().len() - 1;
            self.game = self.game.until(ply);
            self.auto_plies.retain(|&auto| usize::from(auto) != ply);
            self.guesses.discount_last_move();
            self.end_pause(clock);
            self.begin_turn(clock);
        }
        Ok(is_agreed.then_some(Event::MoveTakenBack { game: self.number }))
    }
}
