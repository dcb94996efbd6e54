//! A sitting (baithak) is one evening's play: its stages, its final and its podium. It is told
//! whether games are on, and knows no table and no queue.

mod podiums;
mod rounds;
mod stages;
mod tournament;

pub use podiums::{KeptPodium, Podiums};
pub use stages::{Boards, SittingRules, Turnout};
pub use tournament::{Period, Tournament};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    outcome::{Outcome, require},
    people::People,
    scores::{EndedGame, Placed, Standings},
    table::Terms,
};
use crate::{
    limits::{Ms, SITTING_LAPSES_MS, WAITING_TO_OFFER_BOARDS},
    protocol::{Countdown, PersonId, Refusal, Score, Settings, SettingsChange, SittingView, Stage},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    has_begun: bool,
    stage: Stage,
    tournament: Option<Tournament>,
    /// What Sab khelo was set to before the tournament, which puts it back.
    everyone_played: Option<bool>,
    /// When it finishes by itself. Only a tournament that format 2 stored has such a time.
    closes_at: Option<Ms>,
    standings: Standings,
    /// The host has said yes or no to Sab khelo.
    boards_decided: bool,

    // These three outlast the sitting that set them.
    last_game_at: Ms,
    /// A host has finished a sitting or started a tournament, so its points lead the scoreboard.
    leads: bool,
    shows_podium: bool,
}

/// The one order, for the scoreboard, the final and the podium.
pub struct Ranking {
    pub places: Vec<Placed>,
    /// In a tournament: of everyone who has been in a round.
    pub scores: BTreeMap<PersonId, Score>,
}

impl Sitting {
    /// The sitting that follows this one.
    fn next(&self) -> Self {
        Self { last_game_at: self.last_game_at, leads: self.leads, ..Self::default() }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// A removed person is in no final and on no new podium.
    fn contenders(&self, people: &People) -> Standings {
        self.standings.without(|person| people.is_removed(person))
    }

    /// A tournament counts from when its entry opens.
    pub fn tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref()
    }

    fn started_tournament(&self) -> Option<&Tournament> {
        self.tournament().filter(|tournament| tournament.has_started())
    }

    pub fn ranking(&self, people: &People) -> Ranking {
        match &self.tournament {
            Some(tournament) => tournament.ranking(|person| people.is_in_good_standing(person)),
            None => Ranking { places: self.contenders(people).places(), scores: BTreeMap::new() },
        }
    }

    pub fn terms(&self, settings: Settings) -> Terms {
        match self.tournament().map(Tournament::period) {
            Some(Period::Round { ends, .. }) => Terms::Round { ends },
            _ if settings.everyone_plays && self.stage != Stage::Final => Terms::SabKhelo,
            _ => Terms::Usual,
        }
    }

    /// `opponent` is whom the one person now sits opposite.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId, opponent: Option<PersonId>) {
        self.standings.merge(interim, earlier);
        if let Some(tournament) = &mut self.tournament {
            tournament.merge(interim, earlier, opponent);
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.standings.forget(person);
    }

    pub fn last_game_at(&self) -> Ms {
        self.last_game_at
    }

    pub fn shows_podium(&self) -> bool {
        self.shows_podium
    }

    /// Whether the host should be offered Sab khelo, with so many waiting. It is offered once.
    pub fn offers_boards(&self, settings: Settings, waiting: usize) -> bool {
        !self.boards_decided
            && !settings.everyone_plays
            && self.stage == Stage::Open
            && waiting >= WAITING_TO_OFFER_BOARDS
    }

    pub fn note_settings(&mut self, change: SettingsChange) -> Outcome {
        let needs_boards = self.tournament.is_some();
        require(!needs_boards || change.everyone_plays != Some(false), Refusal::TournamentOn)?;
        self.boards_decided |= change.everyone_plays.is_some();
        Ok(())
    }

    /// If the game was the final, returns the podium's places.
    pub fn record(
        &mut self,
        ended: &EndedGame,
        guessed: &[(PersonId, u32)],
        people: &People,
        now: Ms,
    ) -> Option<Vec<Placed>> {
        let before_final = (self.stage == Stage::Final).then(|| self.contenders(people).places());
        self.standings.record(ended, guessed);
        if let Some(tournament) = &mut self.tournament {
            tournament.record(ended);
        }
        self.last_game_at = now;
        let champion = ended.result.winner.map(|winner| ended.result.players[winner]);
        // A draw or a void game leaves the order as it was.
        before_final.map(|unchanged| {
            champion.map_or(unchanged, |one| self.contenders(people).places_under(one))
        })
    }

    pub fn take_back_finish(&mut self) -> Outcome {
        require(matches!(self.stage, Stage::Finishing | Stage::FinalNext), Refusal::NotFinishing)?;
        self.stage = Stage::Open;
        Ok(())
    }

    /// A tournament's next step, or when a sitting with no game on ends with no fanfare.
    pub fn next_deadline(&self, is_any_playing: bool) -> Option<Ms> {
        if let Some(tournament) = &self.tournament {
            return tournament.next_deadline();
        }
        let could_lapse = self.has_begun && !is_any_playing && self.stage == Stage::Open;
        self.closes_at.or(could_lapse.then_some(self.last_game_at + SITTING_LAPSES_MS))
    }

    pub fn view(&self, podiums: &Podiums, people: &People, now: Ms) -> SittingView {
        let (tournament, countdown) = (self.tournament(), |ends_at| Countdown { ends_at, now });
        let period = tournament.map(Tournament::period);
        let closes_at = self.closes_at.filter(|_| self.stage == Stage::Open);
        SittingView {
            leads: self.leads,
            stage: self.stage,
            minutes: tournament.map(Tournament::minutes),
            rounds: tournament.map(Tournament::planned_rounds),
            round: self.started_tournament().map(|started| started.rounds().len() as u32),
            bye: tournament.and_then(Tournament::bye),
            next_round_ms: match period {
                Some(Period::Break { ends, .. }) => Some(countdown(ends)),
                _ => None,
            },
            tournament_ms: period.and_then(Period::bell).or(closes_at).map(countdown),
            guessers: self.contenders(people).best_guessers(),
            podiums: podiums.newest_first().count() as u32,
            shows_podium: self.shows_podium,
        }
    }
}
