use super::*;
use crate::room::stored::PEOPLE_PAGES;

/// So many people, each with one tab whose id is theirs.
fn present(count: u8) -> People {
    let mut people = People::new(0);
    for index in 0..count {
        let person = people.add(Token::from_entropy([index; 16]), Name::parse("Asha").unwrap(), 0);
        people.open_tab(Tab {
            connection: ConnectionId(person.0),
            person,
            browser: 1,
            since: 0,
            lean: false,
            pings_seldom: false,
        });
    }
    people
}

#[test]
fn a_person_goes_away_with_their_last_tab() {
    let mut people = present(1);
    people.open_tab(Tab { connection: ConnectionId(9), ..people.tabs()[0] });
    assert_eq!(
        [1, 9].map(|id| people.close_tab(ConnectionId(id), 5, 7)),
        [None, Some(PersonId(1))]
    );
    assert_eq!((people.get(PersonId(1)).unwrap().since, people.used_at()), (7, 5));
}

#[test]
fn a_change_to_one_person_is_a_change_to_one_page_and_the_pages_make_the_whole() {
    let saved = present(100);
    let mut people = saved.clone();
    people.close_tab(ConnectionId(37), 5, 5);
    assert!(people.pages_changed_since(&saved).iter().all(|&page| page == 37 % PEOPLE_PAGES));
    let pages: Vec<_> = (0..PEOPLE_PAGES).map(|page| people.stored_page(page)).collect();
    assert!(People::from(pages) == people);
}

#[test]
fn a_stand_in_has_a_say_only_over_those_who_came_later() {
    let (mut people, mut hosting) = (present(4), Hosting::default());
    hosting.note_arrival(PersonId(1));
    [1, 2].into_iter().for_each(|id| _ = people.close_tab(ConnectionId(id), 0, 0));
    hosting.appoint_stand_in(&people, 60_000, 60_000);
    let may_remove = |id| hosting.may_remove(PersonId(3), PersonId(id), None, &people).is_ok();
    assert_eq!([1, 2, 3, 4].map(may_remove), [false, false, false, true]);
}
