//! Who plays whom in a round: the perfect matching that costs least.

use std::{cmp::Reverse, collections::BTreeMap};

use super::Record;
use crate::{
    protocol::{Pairing, PersonId, Score},
    rules::{ByColour, Colour},
};

// Each is more than all of those below it can add up to in a round, so none is traded for another.
const COST_OF_ANOTHER_BYE: i128 = 1 << 60;
const COST_OF_A_REPEAT: i128 = 1 << 45;
const COST_OF_A_BYES_SCORE: i128 = 1 << 30;
const COST_OF_A_GAP: i128 = 1 << 15;
const COST_OF_UNEVEN_COLOURS: i128 = 1;

/// `None` is the bye.
type Entrant<'a> = Option<(PersonId, &'a Record)>;

/// The top board is first, and any bye last.
pub(super) fn pair(
    people: &[PersonId],
    records: &BTreeMap<PersonId, Record>,
    lot: &mut fastrand::Rng,
) -> Vec<Pairing> {
    let newcomer = Record::default();
    let record = |person| records.get(&person).unwrap_or(&newcomer);
    let mut field: Vec<Entrant> = people.iter().map(|&one| Some((one, record(one)))).collect();
    // Between pairings that are equally good, the order of the queue must not decide.
    lot.shuffle(&mut field);
    field.resize(field.len().next_multiple_of(2), None);
    let costs = field.iter().flat_map(|&one| field.iter().map(move |&other| cost(one, other)));
    let mates = integer_blossom::min_weight_perfect_matching(&Vec::from_iter(costs), field.len());

    let matched = mates.iter().enumerate().filter(|&(one, &other)| one < other);
    let mut round: Vec<_> =
        matched.filter_map(|(one, &other)| Some(pairing(field[one]?, field[other]))).collect();
    round.sort_by_key(|pairing| {
        let scores =
            pairing.safed.map(|safed| [pairing.kaala, safed].map(|one| record(one).score()));
        Reverse(scores.map(|[one, other]| (one.max(other), one.min(other))))
    });
    round
}

fn cost(one: Entrant, other: Entrant) -> i128 {
    match (one, other) {
        (Some((_, one)), Some((opponent, other))) => {
            let met = one.opponents.iter().filter(|&&met| met == opponent).count() as i128;
            let gap = i128::from(one.score().halves.abs_diff(other.score().halves));
            let uneven = (kaala_surplus(one) + kaala_surplus(other)).abs();
            met * COST_OF_A_REPEAT + gap * gap * COST_OF_A_GAP + uneven * COST_OF_UNEVEN_COLOURS
        }
        (Some((_, one)), None) | (None, Some((_, one))) => {
            i128::from(one.byes) * COST_OF_ANOTHER_BYE
                + i128::from(one.score().halves) * COST_OF_A_BYES_SCORE
        }
        (None, None) => 0,
    }
}

/// How many more games they have had as Kaala than as Safed.
fn kaala_surplus(record: &Record) -> i128 {
    record.colours.iter().map(|&colour| if colour == Colour::Kaala { 1 } else { -1 }).sum()
}

fn pairing(one: (PersonId, &Record), other: Entrant) -> Pairing {
    let Some(other) = other else {
        let score = Some(ByColour { kaala: Score::WIN, safed: Score::LOSS });
        return Pairing { kaala: one.0, safed: None, score, margin: 0 };
    };
    let had_kaala =
        |record: &Record| (kaala_surplus(record), record.colours.last() == Some(&Colour::Kaala));
    let (kaala, safed) =
        if had_kaala(one.1) <= had_kaala(other.1) { (one, other) } else { (other, one) };
    Pairing { kaala: kaala.0, safed: Some(safed.0), score: None, margin: 0 }
}
