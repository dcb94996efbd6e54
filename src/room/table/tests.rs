use super::*;
use crate::{protocol::Refusal, room::event::Event};

const KAALA: PersonId = PersonId(1);
const SAFED: PersonId = PersonId(2);

fn at(now: u64) -> Clock {
    Clock {
        now,
        move_ms: 20_000,
        hold_ms: 60_000,
        ready_ms: 30_000,
        paces_games: false,
        terms: Terms::Usual,
    }
}

fn in_play() -> Table {
    let mut table = Table::new(TableId(0), 7, 1);
    table.sit(Colour::Kaala, KAALA, 0);
    table.sit(Colour::Safed, SAFED, 0);
    [KAALA, SAFED].into_iter().for_each(|person| table.tap_ready(person, &at(0)).unwrap());
    table
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut table = in_play();
    let refusal = table.play_move(SAFED, 0, "f5".parse().unwrap(), &at(1));
    assert!(refusal == Err(Refusal::NotYourTurn) && table == in_play());
}

#[test]
fn an_ending_is_one_event_and_leaves_the_seats_to_whoever_arranges_them() {
    let mut table = in_play();
    let Some(Event::GameEnded(_, ended)) = table.leave_game(KAALA, &at(0)) else {
        panic!("an ending")
    };
    assert_eq!((ended.result.game, ended.result.winner), (7, Some(Colour::Safed)));
    assert_eq!(ended.has_gone, ByColour { kaala: true, safed: false });
    assert_eq!(
        (table.pair().is_some(), table.leave_game(SAFED, &at(0)), table.next_deadline()),
        (true, None, None)
    );
}

#[test]
fn a_timeout_counts_only_against_a_player_who_could_be_reached() {
    for was_reachable in [false, true] {
        let mut table = in_play();
        assert_eq!(table.next_deadline(), Some(20_000));
        assert_eq!(
            table.pass_deadline(&at(20_000), |_, _, _| was_reachable),
            [Event::Moved { board: TableId(0), chosen: None }]
        );
        let view = table.view(&at(20_000), true, ByColour::default());
        assert_eq!(
            (view.auto, view.seats.kaala.timeouts),
            (Some(Colour::Kaala), u8::from(was_reachable))
        );
    }
}

#[test]
fn a_room_gets_fifty_boards_with_a_number_each_and_no_more() {
    let mut tables = Tables::new(1);
    let mut numbers = Vec::new();
    while let Some(table) = tables.free_for(KAALA, SAFED) {
        table.sit(Colour::Safed, SAFED, 0);
        numbers.push(table.number());
    }
    assert_eq!(numbers, Vec::from_iter(1..=50));
}
