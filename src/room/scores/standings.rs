//! How each person has done in a sitting.

use std::cmp::Reverse;

use super::{Sitting, Total};
use crate::{
    limits::{BIG_WIN_MARGIN, REMEMBERED_SERIES},
    protocol::PersonId,
    room::{
        stored::form::{Series, Standing},
        table::EndedGame,
    },
    rules::{Colour, Game},
};

/// A person with their place, which those who are level share.
pub type Placed = (PersonId, u32);

impl Sitting {
    pub fn standing(&self, person: PersonId) -> Standing {
        self.index_of(person)
            .map_or_else(|_| Standing::of(Total::nothing(person)), |index| self.standings[index])
    }

    fn index_of(&self, person: PersonId) -> Result<usize, usize> {
        self.standings.binary_search_by_key(&person, |standing| standing.total.person)
    }

    pub(super) fn standing_mut(&mut self, person: PersonId) -> &mut Standing {
        let index = self.index_of(person).unwrap_or_else(|index| {
            self.standings.insert(index, Standing::of(Total::nothing(person)));
            index
        });
        &mut self.standings[index]
    }

    pub fn series(&self, person: PersonId, against: PersonId) -> Series {
        let found =
            self.series.iter().find(|series| (series.person, series.against) == (person, against));
        found.copied().unwrap_or(Series { person, against, wins: 0, gave: Default::default() })
    }

    pub(super) fn record(&mut self, earned: Total, ended: &EndedGame, colour: Colour) {
        let (person, against, gotis) =
            (earned.person, ended.result.players[!colour], ended.game.counts());
        let (flip, deficit) = biggest_flip_and_deficit(ended, colour);
        let is_big_win = earned.wins > 0 && gotis[colour] >= gotis[!colour] + BIG_WIN_MARGIN;
        let standing = self.standing_mut(person);
        standing.total.add(earned);
        standing.as_kaala += u32::from(colour == Colour::Kaala);
        standing.last_opponent = Some(against);
        standing.big_wins_running = if is_big_win { standing.big_wins_running + 1 } else { 0 };
        standing.best_flip = standing.best_flip.max(flip);
        // A win by a resignation while still behind is no comeback.
        if earned.wins > 0 && gotis[colour] > gotis[!colour] {
            standing.best_comeback = standing.best_comeback.max(deficit);
        }

        let wins = self.series(person, against).wins + earned.wins;
        self.series.retain(|series| (series.person, series.against) != (person, against));
        self.series.insert(0, Series { person, against, wins, gave: ended.help[!colour] });
        self.series.truncate(2 * REMEMBERED_SERIES);
    }

    pub(super) fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        let Ok(index) = self.index_of(interim) else { return };
        let theirs = self.standings.remove(index);
        let standing = self.standing_mut(earlier);
        standing.total.add(theirs.total);
        standing.as_kaala += theirs.as_kaala;
        standing.guesses += theirs.guesses;
        standing.best_flip = standing.best_flip.max(theirs.best_flip);
        standing.best_comeback = standing.best_comeback.max(theirs.best_comeback);
    }

    /// Everyone who has played, best first: by points, then wins, then fewer games.
    pub fn places(&self) -> Vec<Placed> {
        let merit = |total: &Total| (total.points, total.wins, Reverse(total.games));
        let players = || {
            self.standings.iter().map(|standing| &standing.total).filter(|total| total.games > 0)
        };
        let mut places: Vec<Placed> = Vec::new();
        for total in players() {
            let place = 1 + players().filter(|other| merit(other) > merit(total)).count() as u32;
            places.insert(
                places.partition_point(|&(_, better)| better <= place),
                (total.person, place),
            );
        }
        places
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

impl Standing {
    /// Of someone who has these points, and has done nothing else.
    pub fn of(total: Total) -> Self {
        Self {
            total,
            as_kaala: 0,
            last_opponent: None,
            big_wins_running: 0,
            guesses: 0,
            best_flip: 0,
            best_comeback: 0,
        }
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
