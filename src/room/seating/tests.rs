use super::*;
use crate::room::{
    ids::ConnectionId,
    presence::{Options, Role},
};

/// Queues people 1 to 5, of whom 2 is offline. Returns each table's Safed and Kaala, and the queue.
fn arranged(everyone_plays: bool, stage: Stage) -> (Vec<[Option<u32>; 2]>, Vec<u32>) {
    let (mut seating, mut tables) = (Seating::default(), Tables::new(1));
    (1..=5).for_each(|id| seating.join(PersonId(id), &tables).unwrap());
    seating.call_finalists([4, 2, 1].map(PersonId).into());
    let mut presence = Presence::default();
    for id in [1, 3, 4, 5] {
        let role = Role::Tab { person: PersonId(id), browser: 1 };
        presence.give_role(ConnectionId(id), role, Options::default(), 0);
    }
    let conditions = Conditions {
        presence: &presence,
        settings: Settings { everyone_plays, ..Settings::default() },
        stage,
        standings: &Standings::default(),
        tournament: None,
        clock: crate::room::Config::default().clock(0),
    };
    seating.arrange(&mut tables, &conditions);
    let seats =
        |table: &Table| [table.seated().safed, table.seated().kaala].map(|seat| Some(seat?.0));
    (tables.iter().map(seats).collect(), seating.queue().iter().map(|person| person.0).collect())
}

#[test]
fn one_board_takes_the_first_two_who_are_online() {
    assert_eq!(arranged(false, Stage::Open), (vec![[Some(1), Some(3)]], vec![2, 4, 5]));
}

#[test]
fn sab_khelo_pairs_everyone_who_is_online() {
    assert_eq!(
        arranged(true, Stage::Open),
        (vec![[Some(1), Some(3)], [Some(4), Some(5)]], vec![2])
    );
}

#[test]
fn nobody_is_seated_while_a_sitting_finishes() {
    assert_eq!(arranged(true, Stage::Finishing), (vec![[None, None]], vec![1, 2, 3, 4, 5]));
}

#[test]
fn a_final_seats_the_best_two_even_if_one_is_away() {
    assert_eq!(arranged(true, Stage::Final), (vec![[Some(4), Some(2)]], vec![1, 3, 5]));
}
