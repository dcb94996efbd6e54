//! One slow game, from its challenge to its ending.

use serde::{Deserialize, Serialize};

use crate::{
    limits::{Ms, SLOW_WAIT_MS},
    protocol::{PersonId, Refusal, Request, SlowGameView, is_default},
    room::{
        draw_offer::DrawStep,
        outcome::{Outcome, require},
        scores::{EndedGame, Ending},
    },
    rules::{ByColour, Colour, Game, Square},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SlowGame {
    /// The challenger.
    pub(super) kaala: PersonId,
    /// Nobody, while the challenge is open.
    pub(super) safed: Option<PersonId>,
    game: Game,
    is_accepted: bool,
    /// The challenge, or once that is accepted, the last move.
    waiting_since: Ms,
    #[serde(default, skip_serializing_if = "is_default")]
    offer: Option<Colour>,
    /// Their draw offer ended, and they have not moved since.
    #[serde(default, skip_serializing_if = "is_default")]
    offer_spent: ByColour<bool>,
    /// One of its players is removed. The game is void, and is kept in case that is undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_set_aside: bool,
}

impl SlowGame {
    pub(super) fn new(kaala: PersonId, safed: Option<PersonId>, now: Ms) -> Self {
        Self {
            kaala,
            safed,
            game: Game::default(),
            is_accepted: false,
            waiting_since: now,
            offer: None,
            offer_spent: ByColour::default(),
            is_set_aside: false,
        }
    }

    pub fn players(&self) -> impl Iterator<Item = PersonId> + use<> {
        [self.kaala].into_iter().chain(self.safed)
    }

    pub fn has_player(&self, person: PersonId) -> bool {
        self.players().any(|player| player == person)
    }

    pub fn opponent_of(&self, person: PersonId) -> Option<PersonId> {
        self.players().find(|&player| player != person)
    }

    pub fn is_open(&self) -> bool {
        self.safed.is_none()
    }

    pub fn player_on_move(&self) -> Option<PersonId> {
        ByColour { kaala: Some(self.kaala), safed: self.safed }[self.game.turn()?]
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.game.moves().is_empty()
    }

    pub(super) fn counts_against(&self, person: PersonId) -> bool {
        self.kaala == person || (self.is_accepted && self.safed == Some(person))
    }

    /// A pair came when the later of the two did.
    pub(super) fn order_of_coming(&self) -> (PersonId, PersonId) {
        let safed = self.safed.unwrap_or(self.kaala);
        (self.kaala.max(safed), self.kaala.min(safed))
    }

    pub(super) fn lapses_at(&self) -> Option<Ms> {
        (!self.is_accepted && !self.is_set_aside).then_some(self.waiting_since + SLOW_WAIT_MS)
    }

    fn is_overdue(&self, now: Ms) -> bool {
        self.is_accepted && now >= self.waiting_since + SLOW_WAIT_MS
    }

    fn colour_of(&self, person: PersonId) -> Outcome<Colour> {
        let seats = ByColour { kaala: Some(self.kaala), safed: self.safed };
        seats.find(|&player| player == Some(person)).ok_or(Refusal::NotSeated)
    }

    pub(super) fn awaits_acceptance_by(&self, person: PersonId) -> bool {
        !self.is_accepted && person != self.kaala && self.safed.is_none_or(|one| one == person)
    }

    pub(super) fn accept(&mut self, person: PersonId, now: Ms) {
        (self.safed, self.is_accepted, self.waiting_since) = (Some(person), true, now);
    }

    /// The time for which it was set aside counts against nobody.
    pub(super) fn resume(&mut self, now: Ms) {
        (self.is_set_aside, self.waiting_since) = (false, now);
    }

    pub(super) fn play(
        &mut self,
        person: PersonId,
        ply: u32,
        square: Square,
        now: Ms,
    ) -> Outcome<Option<Ending>> {
        let colour = self.colour_of(person)?;
        require(ply as usize == self.game.moves().len(), Refusal::Stale)?;
        require(self.game.turn() == Some(colour), Refusal::NotYourTurn)?;
        self.game.play(square).or(Err(Refusal::IllegalMove))?;
        if self.is_accepted {
            self.waiting_since = now;
        }
        self.offer_spent[colour] = false;
        if self.offer == Some(!colour) {
            self.end_offer();
        }
        Ok(self.game.turn().is_none().then_some(Ending::NoMoves))
    }

    /// Until it is accepted, resigning calls a game off.
    pub(super) fn resign(&self, person: PersonId) -> Outcome<Ending> {
        let loser = self.colour_of(person)?;
        Ok(if self.is_accepted { Ending::Resigned { loser } } else { Ending::CalledOff })
    }

    pub(super) fn agree_draw(
        &mut self,
        person: PersonId,
        request: &Request,
    ) -> Outcome<Option<Ending>> {
        let colour = self.colour_of(person)?;
        require(self.is_accepted, Refusal::NoOpponent)?;
        match request.draw_step(colour, self.offer, self.offer_spent[colour])? {
            DrawStep::Agreed => return Ok(Some(Ending::Agreed)),
            DrawStep::Offered => self.offer = Some(colour),
            DrawStep::Ended => self.end_offer(),
        }
        Ok(None)
    }

    fn end_offer(&mut self) {
        if let Some(offerer) = self.offer.take() {
            self.offer_spent[offerer] = true;
        }
    }

    pub(super) fn stop_waiting(&self, person: PersonId, win: bool, now: Ms) -> Outcome<Ending> {
        let loser = !self.colour_of(person)?;
        require(self.game.turn() == Some(loser) && self.is_overdue(now), Refusal::NotOverdue)?;
        Ok(if win { Ending::Dropped { loser } } else { Ending::CalledOff })
    }

    /// An open challenge has no result, since nobody took it.
    pub(super) fn ended(&self, number: u32, ending: Ending) -> Option<EndedGame> {
        let players = ByColour { kaala: self.kaala, safed: self.safed? };
        Some(EndedGame {
            result: ending.result(number, players, &self.game),
            game: self.game.clone(),
            auto_plies: Vec::new(),
            help: ByColour::default(),
            has_gone: ByColour::default(),
        })
    }

    pub fn view(&self, number: u32, now: Ms) -> SlowGameView {
        SlowGameView {
            game: number,
            kaala: self.kaala,
            safed: self.safed,
            moves: self.game.transcript(),
            turn: self.game.turn(),
            board: self.game.board(),
            legal: self.game.legal(),
            flipped: self.game.flipped(),
            accepted: self.is_accepted,
            passed: self.game.passed(),
            offer: self.offer,
            overdue: self.is_overdue(now),
        }
    }
}
