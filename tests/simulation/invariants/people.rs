//! Nothing that a stranger does is beyond undoing.

use std::collections::BTreeMap;

use palat_do::{
    limits::Ms,
    protocol::{Notice, PersonId, Reason},
};

use crate::{
    referee::Taken,
    stored::{Hosting, Person},
};

#[derive(Default)]
pub struct PeopleAudit {
    /// Those that have not been used, with who asked for each, and when it stops working.
    pub passes: BTreeMap<String, (PersonId, Ms)>,
}

impl PeopleAudit {
    pub fn check(&mut self, taken: &Taken) {
        for person in taken.after.people() {
            let has_page = taken.server.open.values().any(|page| page.you == Some(person.id));
            assert_eq!(taken.after.is_online(person.id), has_page, "online means connected");
            assert!(!(has_page && person.is_removed()), "a removed person is in");
            assert!((1..=5).contains(&person.browsers.len()));
            let Some(was) = taken.before.find(person.id) else { continue };
            assert_eq!(
                person.browsers[0].token, was.browsers[0].token,
                "someone lost their first browser"
            );
            if person.browsers.iter().any(|browser| !was.holds(&browser.token)) {
                self.check_new_browser(taken, was);
            }
            if person.is_removed() && !was.is_removed() {
                let by = taken.sender.unwrap();
                assert!(
                    taken.before.hosting.host == Some(by)
                        || (by < person.id
                            && taken
                                .effects
                                .ended
                                .iter()
                                .all(|result| result.reason != Reason::Void
                                    || result.players.find(|&one| one == person.id).is_none())),
                    "a stand-in removed an earlier comer, or a player"
                );
            }
        }
        for role in [taken.after.hosting.host, taken.after.hosting.maker].into_iter().flatten() {
            assert!(!taken.after.person(role).is_removed(), "the host or the maker was removed");
        }
        if let Some(maker) =
            taken.before.hosting.maker.filter(|&maker| taken.after.find(maker).is_some())
        {
            assert_eq!(taken.after.hosting.maker, Some(maker));
        }
        for notice in taken.notices() {
            if let Notice::Link { pass } = notice {
                self.passes.insert(
                    pass.clone(),
                    (
                        taken.sender.unwrap(),
                        if taken.command["lasting"] == true {
                            Ms::MAX
                        } else {
                            taken.now + 600_000
                        },
                    ),
                );
            }
        }
    }

    fn check_new_browser(&mut self, taken: &Taken, person: &Person) {
        if let Some(pass) = taken.command["pass"].as_str() {
            let (owner, ends_at) = self.passes.remove(pass).expect("a pass worked twice");
            return assert!(
                owner == person.id && taken.now < ends_at,
                "a pass was not theirs, or too old"
            );
        }
        assert!(taken.carried_out("answer_claim"), "a browser was added unasked");
        let claim = taken
            .before
            .claims
            .open
            .iter()
            .find(|claim| taken.command["claim"] == claim.id)
            .unwrap();
        let Hosting { host, maker, .. } = taken.before.hosting;
        assert!(claim.person == person.id && taken.sender == host, "the wrong person approved");
        assert!(![host, maker].contains(&Some(person.id)), "someone became the host by asking");
    }
}
