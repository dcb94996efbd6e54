//! A sitting (baithak) is one evening's play, from its first game to its podium.

use super::{Scores, Sitting};
use crate::{
    limits::{GUESSERS_NAMED, Ms, SITTING_LAPSES_MS, TOURNAMENT_MINUTES},
    protocol::{self, Countdown, Guesser, Refusal, SittingView},
    room::{
        outcome::{Outcome, require},
        stored::form::{Stage, Tournament},
    },
};

impl Scores {
    pub fn sitting(&self) -> &Sitting {
        &self.state.sitting
    }

    pub fn shows_podium(&self) -> bool {
        self.state.shows_podium
    }

    /// While a game is on. The first one begins a sitting.
    pub fn note_play(&mut self, is_host_here: bool, now: Ms) {
        let sitting = &mut self.state.sitting;
        sitting.host_attended |= is_host_here;
        if !std::mem::replace(&mut sitting.has_begun, true) {
            (self.state.last_game_at, self.state.shows_podium) = (now, false);
        }
    }

    pub fn note_boards_decided(&mut self) {
        self.state.sitting.boards_decided = true;
    }

    /// When it ends with no fanfare, unless a game is on.
    pub fn lapses_at(&self) -> Option<Ms> {
        self.sitting().has_begun.then_some(self.state.last_game_at + SITTING_LAPSES_MS)
    }

    pub fn finish(&mut self, with_final: bool) -> Outcome {
        let sitting = &mut self.state.sitting;
        require(sitting.has_begun, Refusal::NoSitting)?;
        require(sitting.stage == Stage::Open, Refusal::Finishing)?;
        sitting.stage = if with_final { Stage::FinalNext } else { Stage::Finishing };
        Ok(())
    }

    pub fn take_back_finish(&mut self) -> Outcome {
        let stage = &mut self.state.sitting.stage;
        require(matches!(stage, Stage::Finishing | Stage::FinalNext), Refusal::NotFinishing)?;
        *stage = Stage::Open;
        Ok(())
    }

    pub fn begin_final(&mut self) {
        self.state.sitting.stage = Stage::Final;
    }

    pub fn may_start_tournament(&self, minutes: u32) -> Outcome {
        require(TOURNAMENT_MINUTES.contains(&minutes), Refusal::BadMessage)?;
        require(self.sitting().stage == Stage::Open, Refusal::Finishing)?;
        require(self.tournament_ends().is_none(), Refusal::TournamentOn)
    }

    /// The sitting before it must have been ended.
    pub fn start_tournament(&mut self, minutes: u32, everyone_played: bool, now: Ms) {
        let ends = Some(now + Ms::from(minutes) * 60_000);
        self.state.sitting.tournament = Some(Tournament { ends, everyone_played });
        self.state.sittings_lead = true;
        self.note_boards_decided();
        self.note_play(false, now);
    }

    pub fn tournament_ends(&self) -> Option<Ms> {
        self.sitting().tournament?.ends
    }

    pub fn call_time(&mut self) {
        if let Some(tournament) = &mut self.state.sitting.tournament {
            tournament.ends = None;
        }
        // A host who has already finished it has chosen whether there is a final.
        let _ = self.finish(true);
    }

    /// Returns the sitting that has ended.
    pub fn end_sitting(&mut self, with_fanfare: bool) -> Sitting {
        let sitting = std::mem::take(&mut self.state.sitting);
        self.state.shows_podium = with_fanfare && !sitting.places().is_empty();
        self.state.sittings_lead |= with_fanfare;
        sitting
    }

    pub fn sitting_view(&self, podiums: u32, now: Ms) -> SittingView {
        let sitting = self.sitting();
        let mut guessers: Vec<Guesser> = Vec::new();
        for standing in sitting.standings.iter().filter(|standing| standing.guesses > 0) {
            let guesser = Guesser { person: standing.total.person, right: standing.guesses };
            guessers
                .insert(guessers.partition_point(|better| better.right >= guesser.right), guesser);
            guessers.truncate(GUESSERS_NAMED);
        }
        let stage = match sitting.stage {
            Stage::Open => protocol::Stage::Open,
            Stage::Finishing => protocol::Stage::Finishing,
            Stage::FinalNext => protocol::Stage::FinalNext,
            Stage::Final => protocol::Stage::Final,
        };
        let ends = self.tournament_ends().filter(|_| sitting.stage == Stage::Open);
        let tournament_ms = ends.map(|ends_at| Countdown { ends_at, now });
        let (leads, shows_podium) = (self.state.sittings_lead, self.state.shows_podium);
        SittingView { leads, stage, tournament_ms, guessers, podiums, shows_podium }
    }
}
