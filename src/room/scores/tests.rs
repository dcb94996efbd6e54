use super::*;

/// People 1, 2 and so on, with these points, wins and games.
fn sitting(totals: &[[u32; 3]]) -> Sitting {
    let mut sitting = Sitting::default();
    for (&[points, wins, games], person) in totals.iter().zip((1..).map(PersonId)) {
        sitting.standing_mut(person).total = Total { person, points, wins, games };
    }
    sitting
}

fn plain(places: Vec<Placed>) -> Vec<(u32, u32)> {
    places.into_iter().map(|(person, place)| (person.0, place)).collect()
}

#[test]
fn order_is_by_points_then_wins_then_fewer_games_and_the_level_share_a_place() {
    let sitting = sitting(&[[24, 1, 3], [24, 0, 3], [24, 1, 2], [0, 0, 0], [24, 1, 3], [25, 1, 1]]);
    assert_eq!(plain(sitting.places()), [(6, 1), (3, 2), (1, 3), (5, 3), (2, 5)]);
}

#[test]
fn a_finals_winner_is_first_alone_even_from_a_shared_place() {
    let sitting = sitting(&[[40, 2, 2], [22, 1, 2], [22, 1, 2], [2, 0, 1]]);
    assert_eq!(plain(sitting.places_under(PersonId(3))), [(3, 1), (1, 2), (2, 3), (4, 4)]);
}

#[test]
fn two_people_who_turn_out_to_be_one_have_the_sum_of_their_standings() {
    let mut sitting = sitting(&[[20, 1, 1], [10, 0, 2]]);
    sitting.merge(PersonId(2), PersonId(1));
    assert_eq!(
        sitting.standing(PersonId(1)).total,
        Total { person: PersonId(1), points: 30, wins: 1, games: 3 }
    );
    assert_eq!(sitting.places().len(), 1);
}
