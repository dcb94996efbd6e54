use super::*;
use crate::{
    protocol::{PersonId, Reaction},
    room::table::TableId,
};

#[test]
fn a_memo_brings_back_the_chosen_board_and_the_guess() {
    let (person, mut watchers, mut woken) = (PersonId(3), Watchers::default(), Watchers::default());
    watchers.choose(person, 12);
    watchers.guess(person, Guess { game: 12, ply: 0, square: "a1".parse().unwrap() }).unwrap();
    woken.recall(person, watchers.memo(person));
    assert!(woken == watchers);
}

#[test]
fn the_first_cheer_is_due_at_once_and_those_behind_it_together() {
    let mut gathering = Gathering::default();
    let mut cheers_due_after_one_at = |now| {
        gathering.add_cheer(TableId(0), PersonId(1), Reaction::Wah);
        gathering
            .take_due(now)
            .into_iter()
            .map(|board| board.into_cheers().len())
            .collect::<Vec<_>>()
    };
    assert_eq!([1_000, 1_199, 1_200].map(&mut cheers_due_after_one_at), [vec![1], vec![], vec![2]]);
}
