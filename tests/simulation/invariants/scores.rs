//! Each game scores once, and a podium is the sum of its sitting's games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use palat_do::{
    protocol::{Notice, PersonId, Podium, Reason},
    rules::Colour,
};

use crate::{referee::Taken, stored::Stage};

#[derive(Default)]
pub struct ScoreAudit {
    games_ended: BTreeSet<u32>,
    totals: BTreeMap<PersonId, u32>,
    /// Points, wins and games.
    sitting: BTreeMap<PersonId, [u32; 3]>,
}

impl ScoreAudit {
    pub fn check(&mut self, taken: &Taken) {
        for result in &taken.effects.ended {
            assert!(self.games_ended.insert(result.game), "a game ended twice");
            if taken.before.slow.contains_key(&result.game) {
                for colour in Colour::BOTH {
                    self.add(result.players[colour], result.points[colour], [0; 3]);
                }
                continue;
            }
            for colour in Colour::BOTH.into_iter().filter(|_| result.reason != Reason::Void) {
                self.add(
                    result.players[colour],
                    result.points[colour],
                    [result.points[colour], u32::from(result.winner == Some(colour)), 1],
                );
            }
        }
        let podium = taken.effects.send.iter().find_map(|sent| match &sent.notice {
            Notice::Podium(podium) if podium.ended_at == taken.now && !self.sitting.is_empty() => {
                Some(podium)
            }
            _ => None,
        });
        self.follow_merges(taken);
        if let Some(podium) = podium {
            self.check_podium(taken, podium);
        }
        if podium.is_some()
            || (taken.before.sitting.rounds_paired() == 0
                && taken.after.sitting.rounds_paired() > 0)
            || taken.effects.save.iter().any(|record| record.key.starts_with("podium/"))
        {
            self.sitting.clear();
        }
        let stored: BTreeMap<_, _> = taken
            .after
            .scores
            .totals
            .iter()
            .map(|(&person, total)| (person, total.points))
            .collect();
        assert_eq!(stored, self.totals, "points are the sum of results");
    }

    fn add(&mut self, person: PersonId, points: u32, in_sitting: [u32; 3]) {
        *self.totals.entry(person).or_default() += points;
        if in_sitting != [0; 3] {
            let sums = self.sitting.entry(person).or_default();
            sums.iter_mut().zip(in_sitting).for_each(|(sum, more)| *sum += more);
        }
    }

    /// What an interim person earned goes to whoever now has their browser.
    fn follow_merges(&mut self, taken: &Taken) {
        for gone in taken.before.people().filter(|person| taken.after.find(person.id).is_none()) {
            let token = &gone.browsers.last().unwrap().token;
            let heir =
                taken.after.people().find(|person| person.holds(token)).expect("a person was lost");
            if let Some(points) = self.totals.remove(&gone.id) {
                let in_sitting = self.sitting.remove(&gone.id).unwrap_or_default();
                self.add(heir.id, points, in_sitting);
            }
        }
    }

    fn check_podium(&self, taken: &Taken, podium: &Podium) {
        // A podium names people as they were, and two of them may be made one in the same step.
        if podium.places.iter().any(|place| taken.after.find(place.person).is_none()) {
            return;
        }
        let shown: BTreeMap<_, _> = podium
            .places
            .iter()
            .filter(|place| place.points > 0)
            .map(|place| (place.person, place.points))
            .collect();
        let earned: BTreeMap<_, _> = self
            .sitting
            .iter()
            .filter(|&(&person, _)| !taken.after.person(person).is_removed())
            .map(|(&person, sums)| (person, sums[0]))
            .collect();
        assert_eq!(shown, earned, "the podium equals the games played");
        let merit = |person| {
            self.sitting.get(&person).map(|&[points, wins, games]| (points, wins, Reverse(games)))
        };
        let the_final =
            taken.effects.ended.last().filter(|_| taken.before.sitting.stage == Stage::Final);
        match the_final {
            Some(result) => assert!(
                result
                    .winner
                    .is_none_or(|winner| podium.places[0].person == result.players[winner]),
                "the final's winner is first"
            ),
            None if !podium.rounds.is_empty() => {
                assert!(podium.places.is_sorted_by_key(|place| Reverse(place.score)));
            }
            None => {
                assert!(podium.places.is_sorted_by_key(|place| Reverse(merit(place.person))));
                for two in podium.places.windows(2).filter(|two| two[0].place == two[1].place) {
                    assert_eq!(merit(two[0].person), merit(two[1].person), "they share a place");
                }
            }
        }
    }
}
