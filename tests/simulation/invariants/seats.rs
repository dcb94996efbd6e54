//! Who sits where, who waits, and whose seat is held.

use std::collections::BTreeSet;

use crate::{
    referee::Taken,
    stored::{Seat, Stage, Stored, Table},
};

pub fn check(taken: &Taken) {
    let Stored { tables, seating, .. } = taken.after;
    let seated = tables.iter().flat_map(|table| table.seated()).map(|(_, seat)| seat.person);
    let mut in_line = BTreeSet::new();
    for id in seated.chain(seating.queue.iter().copied()) {
        assert!(in_line.insert(id), "someone is at two boards, or in line twice");
        assert!(!taken.after.person(id).is_removed(), "a removed person is in line");
    }
    let numbers: BTreeSet<_> = tables.iter().map(|table| table.number).collect();
    assert_eq!(numbers.len(), tables.len(), "two boards share a game number");
    check_nobody_is_left_waiting(taken);
    for table in tables {
        table.seated().for_each(|(colour, seat)| {
            check_hold(
                taken,
                table,
                &seat,
                table.play.is_some_and(|play| play.forfeited == Some(colour)),
            )
        });
    }

    let alarm = taken.server.alarm.expect("an alarm");
    assert!(alarm > taken.now, "something due was left undone");
    assert!(tables.iter().filter_map(|table| table.ready_timer.due).all(|due| alarm <= due));
    assert!(
        !taken.server.needs_memory() || taken.server.next_tick() <= Some(taken.now + 30_000),
        "memory is relied on for too long"
    );
}

fn check_nobody_is_left_waiting(taken: &Taken) {
    let Stored { tables, seating, sitting, hosting, .. } = taken.after;
    let waiting = seating.queue.iter().filter(|&&id| taken.after.is_online(id)).count();
    let is_any_playing = tables.iter().any(|table| table.play.is_some());
    let featured = &tables[seating.featured];
    let idle = || tables.iter().enumerate().filter(|(_, table)| table.play.is_none());
    match sitting.stage {
        _ if sitting.tournament.is_some() => {}
        Stage::Open if hosting.settings.everyone_plays => {
            let may_wait = is_any_playing
                && seating.rematch.as_ref().is_some_and(|wait| wait.due <= taken.now + 120_000);
            assert!(waiting <= 1 + usize::from(may_wait), "two are free and not paired");
            assert!(idle().all(|(_, table)| table.seated().count() != 1), "someone sits alone");
            assert!(
                featured.seated().count() == 2
                    || tables.iter().all(|table| table.seated().count() == 0),
                "watchers see an empty board"
            );
        }
        Stage::Open => {
            assert!(
                featured.seated().count() == 2 || waiting == 0,
                "a seat is empty while someone waits"
            );
            assert!(
                featured.seats.safed.is_some() || featured.seats.kaala.is_none(),
                "Kaala sits alone"
            );
            assert!(
                idle()
                    .all(|(index, table)| index == seating.featured || table.seated().count() == 0),
                "a second board stays open"
            );
        }
        Stage::Finishing | Stage::FinalNext => {
            assert!(is_any_playing, "a finish waits for nothing");
            assert!(
                idle().all(|(_, table)| table.seated().count() == 0),
                "a game could start after the finish"
            );
        }
        Stage::Final => assert!(featured.seated().count() == 2, "a final waits for nothing"),
    }
}

fn check_hold(taken: &Taken, table: &Table, seat: &Seat, has_forfeited: bool) {
    let is_away = !taken.after.is_online(seat.person);
    assert!(
        has_forfeited || seat.held_until.is_some() == is_away,
        "a seat is held just while its player is away"
    );
    let was_merged = taken.after.people().count() < taken.before.people().count();
    let Some(until) = seat.held_until.filter(|_| !was_merged) else { return };
    let hold_ms = taken.server.config.hold_ms;
    let was = taken
        .before
        .seat_of(seat.person)
        .filter(|(_, was)| !taken.restarted && was.since == seat.since);
    // A hold does not run in a pause, so each is measured from the moment that stands for now.
    let now_at = |table: &Table| table.pause.map_or(taken.now, |pause| pause.began);
    let left = match was.and_then(|(table, was)| Some((table, was, was.held_until?))) {
        None => hold_ms,
        Some((_, was, _)) if seat.hold_extended && !was.hold_extended => hold_ms.min(15_000),
        Some((table, _, until)) => until - now_at(table),
    };
    assert_eq!(until - now_at(table), left, "a hold's length");
}
