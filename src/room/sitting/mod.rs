//! A sitting (baithak) is one evening's play: its stages, its final and its podium. It is told
//! whether games are on, and knows no table and no queue.

mod podiums;
mod stages;

pub use podiums::{KeptPodium, Podiums};
pub use stages::{Boards, SittingRules};

use serde::{Deserialize, Serialize};

use super::{
    outcome::{Outcome, require},
    people::People,
    scores::{EndedGame, Placed, Standings},
};
use crate::{
    limits::{Ms, SITTING_LAPSES_MS, WAITING_TO_OFFER_BOARDS},
    protocol::{Countdown, PersonId, Refusal, Settings, SettingsChange, SittingView, Stage},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    has_begun: bool,
    stage: Stage,
    tournament: Option<Tournament>,
    standings: Standings,
    /// The host has said yes or no to Sab khelo.
    boards_decided: bool,

    // These three carry over from one sitting to the next.
    last_game_at: Ms,
    /// A host has finished a sitting or started a tournament, so its points lead the scoreboard.
    leads: bool,
    shows_podium: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Tournament {
    /// `None` once its time is up.
    ends: Option<Ms>,
    /// The setting to go back to.
    everyone_played: bool,
}

impl Sitting {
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

    pub fn is_tournament(&self) -> bool {
        self.tournament.is_some()
    }

    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        self.standings.merge(interim, earlier);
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

    pub fn note_settings(&mut self, change: SettingsChange) {
        self.boards_decided |= change.everyone_plays.is_some();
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
        self.last_game_at = now;
        let champion = ended.result.winner.map(|winner| ended.result.players[winner]);
        // A draw or a void game leaves the order as it was.
        before_final.map(|unchanged| {
            champion.map_or(unchanged, |one| self.contenders(people).places_under(one))
        })
    }

    pub fn finish(&mut self, with_final: bool) -> Outcome {
        require(self.has_begun, Refusal::NoSitting)?;
        require(self.stage == Stage::Open, Refusal::Finishing)?;
        self.stage = if with_final { Stage::FinalNext } else { Stage::Finishing };
        Ok(())
    }

    pub fn take_back_finish(&mut self) -> Outcome {
        require(matches!(self.stage, Stage::Finishing | Stage::FinalNext), Refusal::NotFinishing)?;
        self.stage = Stage::Open;
        Ok(())
    }

    fn tournament_ends(&self) -> Option<Ms> {
        self.tournament?.ends
    }

    /// When a tournament's time is up, or a sitting with no game on ends with no fanfare.
    pub fn next_deadline(&self, is_any_playing: bool) -> Option<Ms> {
        let could_lapse = self.has_begun && !is_any_playing && self.stage == Stage::Open;
        let lapses_at = could_lapse.then_some(self.last_game_at + SITTING_LAPSES_MS);
        self.tournament_ends().or(lapses_at)
    }

    pub fn view(&self, podiums: &Podiums, people: &People, now: Ms) -> SittingView {
        let ends = self.tournament_ends().filter(|_| self.stage == Stage::Open);
        SittingView {
            leads: self.leads,
            stage: self.stage,
            tournament_ms: ends.map(|ends_at| Countdown { ends_at, now }),
            guessers: self.contenders(people).best_guessers(),
            podiums: podiums.newest_first().count() as u32,
            shows_podium: self.shows_podium,
        }
    }
}
