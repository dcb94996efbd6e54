use super::*;
use crate::room::{
    ids::ConnectionId,
    presence::{Options, Presence, Role},
};

fn people(count: u8) -> People {
    let mut people = People::new(0);
    for index in 0..count {
        people.add(Token::from_entropy([index; 16]), Name::parse("Asha").unwrap(), 0);
    }
    people
}

/// Each has one tab, whose id is theirs.
fn present(ids: &[u32]) -> Presence {
    let mut presence = Presence::default();
    for &id in ids {
        let role = Role::Tab { person: PersonId(id), browser: 1 };
        presence.give_role(ConnectionId(id), role, Options::default(), 0);
    }
    presence
}

#[test]
fn a_change_to_one_person_is_a_change_to_one_page_and_the_pages_make_the_whole() {
    let saved = people(100);
    let mut people = saved.clone();
    people.rename(PersonId(37), Name::parse("Bala").unwrap());
    assert_eq!(people.pages_changed_since(&saved), [37 % PAGES].into());
    assert!((0..PAGES).map(|page| (page, people.page(page))).collect::<People>() == people);
}

#[test]
fn a_stand_in_has_a_say_only_over_those_who_came_later() {
    let (people, presence, mut hosting) = (people(4), present(&[3, 4]), Hosting::default());
    hosting.follow_presence(&present(&[1]), None, 60_000, 0);
    [0, 60_000].into_iter().for_each(|now| hosting.follow_presence(&presence, None, 60_000, now));
    let roster = Roster { people: &people, presence: &presence, hosting: &hosting };
    let may_remove =
        |id| roster.may_remove(PersonId(3), PersonId(id), Engagement::default()).is_ok();
    assert_eq!([1, 2, 3, 4].map(may_remove), [false, false, false, true]);
}
