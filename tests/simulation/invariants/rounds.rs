//! A tournament's rounds: who is paired, that each result stands, and that it keeps to its time.

use std::collections::BTreeSet;

use palat_do::protocol::{Pairing, PersonId};

use crate::{
    referee::Taken,
    stored::{Period, Tournament},
};

fn players(pairing: &Pairing) -> BTreeSet<PersonId> {
    pairing.safed.into_iter().chain([pairing.kaala]).collect()
}

pub fn check(taken: &Taken) {
    let Some(Tournament { rounds, period }) = &taken.after.sitting.tournament else { return };
    let before = taken.before.sitting.tournament.as_ref().map_or(&[][..], |was| &was.rounds);
    for round in rounds {
        let everyone = Vec::from_iter(round.iter().flat_map(players));
        assert_eq!(everyone.len(), BTreeSet::from_iter(&everyone).len(), "twice in one round");
    }
    for (was, now) in before.iter().flatten().zip(rounds.iter().flatten()) {
        assert!(was.score.is_none() || was.score == now.score, "a board scored twice");
    }
    let unfinished = rounds.iter().flatten().filter(|pairing| pairing.score.is_none());
    let unfinished = BTreeSet::from_iter(unfinished.map(players));
    let at_boards = taken.after.tables.iter().filter(|table| table.seated().count() > 0);
    let at_boards = at_boards.map(|table| table.seated().map(|(_, seat)| seat.person).collect());
    assert!(rounds.is_empty() || unfinished == at_boards.collect(), "the boards are the round's");
    assert_eq!(unfinished.is_empty(), !matches!(period, Period::Round { .. }), "a round is stuck");

    let was_merged = taken.after.people().count() < taken.before.people().count();
    if let Some((round, earlier)) = rounds.split_last()
        && rounds.len() > before.len()
        && !was_merged
    {
        check_repeats(round, earlier);
    }
    if let Period::Round { ends, bell } = period {
        assert!(ends <= bell, "a round would end after the bell");
    }
}

fn check_repeats(round: &[Pairing], earlier: &[Vec<Pairing>]) {
    let met = Vec::from_iter(earlier.iter().flatten().map(players));
    let times_met = |pair: &BTreeSet<_>| met.iter().filter(|&one| one == pair).count();
    let games = Vec::from_iter(round.iter().filter(|one| one.safed.is_some()).map(players));
    let people = Vec::from_iter(games.iter().flatten().copied());
    let repeats: usize = games.iter().map(times_met).sum();
    assert!(repeats == 0 || repeats == fewest(&people, &times_met), "a needless repeat");
}

/// By trying every way to pair them.
fn fewest(people: &[PersonId], times_met: &dyn Fn(&BTreeSet<PersonId>) -> usize) -> usize {
    let Some((&first, others)) = people.split_first() else { return 0 };
    let with = |&mate: &PersonId| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&one| one != mate));
        times_met(&BTreeSet::from([first, mate])) + fewest(&rest, times_met)
    };
    others.iter().map(with).min().unwrap()
}
