//! How each person has done in one sitting.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{EndedGame, Placed, Total, by_merit};
use crate::{
    limits::{BIG_WIN_MARGIN, BIG_WINS_TO_OFFER_HELP, GUESSERS_NAMED, REMEMBERED_SERIES},
    protocol::{Feat, Guesser, Help, PersonId, is_default},
    rules::{ByColour, Colour, Game},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    people: BTreeMap<PersonId, Standing>,
    /// One for each side of a pair, the latest to play first.
    series: Vec<Series>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    total: Total,
    #[serde(default, skip_serializing_if = "is_default")]
    draws: u32,
    as_kaala: u32,
    last_opponent: Option<PersonId>,
    big_wins_running: u32,
    guesses: u32,
    best_flip: u32,
    best_comeback: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Series {
    person: PersonId,
    against: PersonId,
    wins: u32,
    /// In their last game.
    #[serde(default, skip_serializing_if = "is_default")]
    gave: Help,
}

impl Standing {
    pub fn points(&self) -> u32 {
        self.total.points
    }

    pub fn wins_draws_and_losses(&self) -> [u32; 3] {
        let Total { wins, games, .. } = self.total;
        [wins, self.draws, games.saturating_sub(wins + self.draws)]
    }

    pub fn games_as_kaala(&self) -> u32 {
        self.as_kaala
    }

    pub fn last_opponent(&self) -> Option<PersonId> {
        self.last_opponent
    }

    pub fn keeps_winning_by_a_lot(&self) -> bool {
        self.big_wins_running >= BIG_WINS_TO_OFFER_HELP
    }

    fn add_later(&mut self, later: Self) {
        self.total.add(later.total);
        self.draws += later.draws;
        self.as_kaala += later.as_kaala;
        self.guesses += later.guesses;
        self.best_flip = self.best_flip.max(later.best_flip);
        self.best_comeback = self.best_comeback.max(later.best_comeback);
        if later.last_opponent.is_some() {
            (self.last_opponent, self.big_wins_running) =
                (later.last_opponent, later.big_wins_running);
        }
    }

    pub fn count_of(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Guesses => self.guesses,
            Feat::Flip => self.best_flip,
            Feat::Comeback => self.best_comeback,
        }
    }
}

impl Standings {
    pub fn of(&self, person: PersonId) -> Standing {
        self.people.get(&person).copied().unwrap_or_default()
    }

    pub fn includes(&self, person: PersonId) -> bool {
        self.of(person).total.games > 0
    }

    pub fn all(&self) -> impl Iterator<Item = (PersonId, &Standing)> {
        self.people.iter().map(|(&person, standing)| (person, standing))
    }

    fn series(&self, person: PersonId, against: PersonId) -> Option<&Series> {
        self.series.iter().find(|series| (series.person, series.against) == (person, against))
    }

    /// Each one's wins against the other.
    pub fn wins_between(&self, pair: ByColour<PersonId>) -> ByColour<u32> {
        ByColour::from_fn(|colour| {
            self.series(pair[colour], pair[!colour]).map_or(0, |one| one.wins)
        })
    }

    pub fn help_last_given(&self, by: PersonId, to: PersonId) -> Option<Help> {
        Some(self.series(by, to)?.gave).filter(|gave| !is_default(gave))
    }

    pub fn best_guessers(&self) -> Vec<Guesser> {
        let guessers = self.all().map(|(person, one)| Guesser { person, right: one.guesses });
        let mut guessers: Vec<_> = guessers.filter(|guesser| guesser.right > 0).collect();
        guessers.sort_by_key(|guesser| Reverse(guesser.right));
        guessers.truncate(GUESSERS_NAMED);
        guessers
    }

    /// `guessed` is how many moves each watcher guessed.
    pub fn record(&mut self, ended: &EndedGame, guessed: &[(PersonId, u32)]) {
        for (colour, earned) in Total::earned(ended) {
            self.record_side(ended, colour, earned);
        }
        for &(person, right) in guessed {
            self.people.entry(person).or_default().guesses += right;
        }
    }

    fn record_side(&mut self, ended: &EndedGame, colour: Colour, earned: Total) {
        let (players, gotis) = (ended.result.players, ended.game.counts());
        let (person, against) = (players[colour], players[!colour]);
        let (flip, deficit) = biggest_flip_and_deficit(ended, colour);
        let is_big_win = earned.wins > 0 && gotis[colour] >= gotis[!colour] + BIG_WIN_MARGIN;
        let standing = self.people.entry(person).or_default();
        standing.total.add(earned);
        standing.draws += u32::from(ended.result.winner.is_none());
        standing.as_kaala += u32::from(colour == Colour::Kaala);
        standing.last_opponent = Some(against);
        standing.big_wins_running = if is_big_win { standing.big_wins_running + 1 } else { 0 };
        standing.best_flip = standing.best_flip.max(flip);
        // A win by a resignation while still behind is no comeback.
        if earned.wins > 0 && gotis[colour] > gotis[!colour] {
            standing.best_comeback = standing.best_comeback.max(deficit);
        }

        let wins = self.wins_between(players)[colour] + earned.wins;
        self.series.retain(|series| (series.person, series.against) != (person, against));
        self.series.insert(0, Series { person, against, wins, gave: ended.help[!colour] });
        self.series.truncate(2 * REMEMBERED_SERIES);
    }

    /// Two people have turned out to be one.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        let renamed = |person| if person == interim { earlier } else { person };
        if let Some(theirs) = self.people.remove(&interim) {
            self.people.entry(earlier).or_default().add_later(theirs);
        }
        for (&person, standing) in &mut self.people {
            standing.last_opponent =
                standing.last_opponent.map(renamed).filter(|&one| one != person);
        }
        for series in std::mem::take(&mut self.series) {
            let (person, against) = (renamed(series.person), renamed(series.against));
            match self.series.iter_mut().find(|one| (one.person, one.against) == (person, against))
            {
                Some(later) => later.wins += series.wins,
                None if person != against => self.series.push(Series { person, against, ..series }),
                None => {}
            }
        }
    }

    /// As if these people had never played or guessed. Others keep what they won from them.
    pub fn without(&self, is_left_out: impl Fn(PersonId) -> bool) -> Self {
        let people = self.all().filter(|&(person, _)| !is_left_out(person));
        Self {
            people: people.map(|(person, standing)| (person, *standing)).collect(),
            series: Vec::new(),
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.people.remove(&person);
    }

    /// Everyone who has played, best first.
    pub fn places(&self) -> Vec<Placed> {
        let players = self.all().filter(|(_, standing)| standing.total.games > 0);
        by_merit(players.map(|(person, standing)| (person, standing.total.merit())))
    }

    /// The final's winner is first, alone, and those who were not behind them move down one.
    pub fn places_under(&self, champion: PersonId) -> Vec<Placed> {
        let mut places = self.places();
        let was =
            places.iter().find(|&&(person, _)| person == champion).map_or(0, |&(_, place)| place);
        places.retain(|&(person, _)| person != champion);
        places.iter_mut().for_each(|(_, place)| *place += u32::from(*place <= was));
        places.insert(0, (champion, 1));
        places
    }
}

/// Of this colour's own moves, and the most gotis by which they were ever behind.
fn biggest_flip_and_deficit(ended: &EndedGame, colour: Colour) -> (u32, u32) {
    let (mut replay, mut flip, mut deficit) = (Game::from_start(ended.game.start()), 0, 0);
    for (&square, ply) in ended.game.moves().iter().zip(0..) {
        let Ok(played) = replay.play(square) else { break };
        if played.by == colour && !ended.auto_plies.contains(&ply) {
            flip = flip.max(played.flipped.len());
        }
        deficit = deficit.max(replay.counts()[!colour].saturating_sub(replay.counts()[colour]));
    }
    (flip, deficit)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// People 1, 2 and so on, with these points, wins and games.
    fn standings(totals: &[[u32; 3]]) -> Standings {
        let mut standings = Standings::default();
        for (&[points, wins, games], person) in totals.iter().zip((1..).map(PersonId)) {
            standings.people.entry(person).or_default().total =
                Total { points, wins, games, margin: 0 };
        }
        standings
    }

    fn plain(places: Vec<Placed>) -> Vec<(u32, u32)> {
        places.into_iter().map(|(person, place)| (person.0, place)).collect()
    }

    #[test]
    fn order_is_by_points_then_wins_then_fewer_games_and_the_level_share_a_place() {
        let all =
            standings(&[[24, 1, 3], [24, 0, 3], [24, 1, 2], [0, 0, 0], [24, 1, 3], [25, 1, 1]]);
        assert_eq!(plain(all.places()), [(6, 1), (3, 2), (1, 3), (5, 3), (2, 5)]);
    }

    #[test]
    fn a_finals_winner_is_first_alone_even_from_a_shared_place() {
        let all = standings(&[[40, 2, 2], [22, 1, 2], [22, 1, 2], [2, 0, 1]]);
        assert_eq!(plain(all.places_under(PersonId(3))), [(3, 1), (1, 2), (2, 3), (4, 4)]);
    }

    #[test]
    fn two_people_who_turn_out_to_be_one_have_the_sum_of_their_standings() {
        let mut all = standings(&[[20, 1, 1], [10, 0, 2]]);
        all.merge(PersonId(2), PersonId(1));
        assert_eq!(all.of(PersonId(1)).total, Total { points: 30, wins: 1, games: 3, margin: 0 });
        assert_eq!(all.places().len(), 1);
    }
}
