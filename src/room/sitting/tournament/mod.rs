//! A Swiss tournament: its rounds, their results, and the share of the time that each gets.

mod pairing;
mod records;

pub use records::Record;

use serde::{Deserialize, Serialize};

use crate::{
    limits::{ENTRY_LAPSES_MS, Ms, QUICKEST_GAME_MS, ROUND_BREAK_MS, TOURNAMENTS, round_ms},
    protocol::{Pairing, PersonId, Refusal, Score},
    room::{
        outcome::{Outcome, require},
        scores::EndedGame,
    },
    rules::{ByColour, Colour},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    minutes: u32,
    planned_rounds: u32,
    /// Each has its top board first, and any bye last.
    rounds: Vec<Vec<Pairing>>,
    period: Period,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// No game starts while the host is awaited, so it cannot last for ever.
    Entry {
        lapses_at: Ms,
    },
    Round {
        ends: Ms,
        bell: Ms,
    },
    Break {
        ends: Ms,
        bell: Ms,
    },
}

impl Period {
    /// When the whole tournament ends.
    pub fn bell(self) -> Option<Ms> {
        match self {
            Self::Entry { .. } => None,
            Self::Round { bell, .. } | Self::Break { bell, .. } => Some(bell),
        }
    }
}

impl Tournament {
    pub(super) fn open(minutes: u32, rounds: Option<u32>, now: Ms) -> Outcome<Self> {
        let length = TOURNAMENTS.iter().find(|length| length.minutes == minutes);
        let length = length.ok_or(Refusal::BadMessage)?;
        let planned_rounds = rounds.unwrap_or(length.rounds);
        require((1..=length.most_rounds).contains(&planned_rounds), Refusal::BadMessage)?;
        let period = Period::Entry { lapses_at: now + ENTRY_LAPSES_MS };
        Ok(Self { minutes, planned_rounds, rounds: Vec::new(), period })
    }

    pub fn minutes(&self) -> u32 {
        self.minutes
    }

    pub fn planned_rounds(&self) -> u32 {
        self.planned_rounds
    }

    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    pub fn period(&self) -> Period {
        self.period
    }

    pub fn has_started(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Of the latest round.
    pub fn bye(&self) -> Option<PersonId> {
        self.rounds.last()?.iter().find(|one| one.safed.is_none()).map(|bye| bye.kaala)
    }

    pub(super) fn next_deadline(&self) -> Option<Ms> {
        match self.period {
            Period::Entry { lapses_at } => Some(lapses_at),
            // Each board keeps to the round's end by its own clock.
            Period::Round { .. } => None,
            Period::Break { ends, .. } => Some(ends),
        }
    }

    /// The time can run short only if the room itself was away.
    pub(super) fn has_another_round(&self, now: Ms) -> bool {
        self.rounds.len() < self.planned_rounds as usize
            && self.period.bell().is_none_or(|bell| now + QUICKEST_GAME_MS <= bell)
    }

    /// Returns the pairs, top board first.
    pub(super) fn pair_round(&mut self, entrants: &[PersonId], now: Ms) -> Vec<ByColour<PersonId>> {
        let bell = self.period.bell().unwrap_or(now + Ms::from(self.minutes) * 60_000);
        let rounds_left = self.planned_rounds - self.rounds.len() as u32;
        let ends = now + round_ms(bell.saturating_sub(now), rounds_left);
        self.period = Period::Round { ends, bell };
        let round = pairing::pair(entrants, &self.records(), &mut fastrand::Rng::with_seed(now));
        let pairs = round.iter().filter_map(Pairing::players).collect();
        self.rounds.push(round);
        pairs
    }

    fn unfinished(&mut self) -> impl Iterator<Item = &mut Pairing> {
        self.rounds.last_mut().into_iter().flatten().filter(|one| one.score.is_none())
    }

    pub(super) fn record(&mut self, ended: &EndedGame) {
        let score = ByColour::from_fn(|colour| match ended.result.winner {
            Some(winner) if winner == colour => Score::WIN,
            Some(_) => Score::LOSS,
            None => Score::DRAW,
        });
        let theirs = self.unfinished().find(|one| one.players() == Some(ended.result.players));
        if let Some(pairing) = theirs {
            (pairing.score, pairing.margin) = (Some(score), ended.margin_of(Colour::Kaala));
        }
    }

    /// Whether `award_unplayed` or `close_round` would change anything.
    pub(super) fn has_round_to_update(&self, seated: &[PersonId]) -> bool {
        let unfinished =
            || self.rounds.last().into_iter().flatten().filter(|one| one.score.is_none());
        matches!(self.period, Period::Round { .. })
            && (unfinished().next().is_none() || unfinished().any(|one| one.has_broken_up(seated)))
    }

    /// Scores each pair that has broken up before its game. Returns those who won by staying.
    pub(super) fn award_unplayed(&mut self, seated: &[PersonId]) -> Vec<PersonId> {
        let mut winners = Vec::new();
        for pairing in self.unfinished().filter(|one| one.has_broken_up(seated)) {
            let stayed = pairing.players_among(seated);
            let score = |colour| stayed[colour].map_or(Score::LOSS, |_| Score::WIN);
            pairing.score = Some(ByColour::from_fn(score));
            winners.extend(stayed.kaala.or(stayed.safed));
        }
        winners
    }

    /// Begins the break, if every board of the round has its result.
    pub(super) fn close_round(&mut self, now: Ms) {
        if let Period::Round { bell, .. } = self.period
            && self.unfinished().next().is_none()
        {
            self.period = Period::Break { ends: now + ROUND_BREAK_MS, bell };
        }
    }

    /// Two people have turned out to be one, who now faces `opponent`. Of a round that had both,
    /// they keep the game that they are seated for, or else the better result. The other stays
    /// under the name that is given up, so that its opponent keeps their score.
    pub(super) fn merge(
        &mut self,
        interim: PersonId,
        earlier: PersonId,
        opponent: Option<PersonId>,
    ) {
        for round in &mut self.rounds {
            let worth = |person| {
                let (pairing, colour) =
                    round.iter().find_map(|one| Some((one, one.colour_of(person)?)))?;
                let is_seated_for = pairing.score.is_none() && pairing.player(!colour) == opponent;
                Some((is_seated_for, pairing.score.map(|score| score[colour])))
            };
            if worth(interim) > worth(earlier) {
                round.iter_mut().for_each(|pairing| pairing.exchange(interim, earlier));
            }
        }
    }
}

impl Pairing {
    fn player(&self, colour: Colour) -> Option<PersonId> {
        ByColour { kaala: Some(self.kaala), safed: self.safed }[colour]
    }

    fn players(&self) -> Option<ByColour<PersonId>> {
        Some(ByColour { kaala: self.kaala, safed: self.safed? })
    }

    fn players_among(&self, seated: &[PersonId]) -> ByColour<Option<PersonId>> {
        ByColour::from_fn(|colour| self.player(colour).filter(|person| seated.contains(person)))
    }

    fn has_broken_up(&self, seated: &[PersonId]) -> bool {
        self.players_among(seated).find(Option::is_none).is_some()
    }

    fn colour_of(&self, person: PersonId) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.player(colour) == Some(person))
    }

    fn exchange(&mut self, one: PersonId, other: PersonId) {
        for player in [&mut self.kaala].into_iter().chain(&mut self.safed) {
            if [one, other].contains(player) {
                *player = if *player == one { other } else { one };
            }
        }
    }
}
