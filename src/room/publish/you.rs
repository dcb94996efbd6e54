//! The `you` topic: what the room's rules mean for one connection.

use std::collections::BTreeMap;

use crate::{
    limits::Ms,
    protocol::{Feat, OwnClaim, PersonId, RoomView, Token, YouView},
    room::{ids::Tab, people::Person, state::State},
};

pub struct YouViews<'a> {
    state: &'a State,
    room: &'a RoomView,
    now: Ms,
    /// Those who can be claimed, by their folded name. It is worked out once for everyone.
    claimable: BTreeMap<String, Vec<PersonId>>,
}

impl<'a> YouViews<'a> {
    pub fn new(state: &'a State, room: &'a RoomView, now: Ms) -> Self {
        let mut claimable = BTreeMap::<_, Vec<_>>::new();
        for person in room.people.iter().filter(|person| person.claimable) {
            claimable.entry(person.name.folded()).or_default().push(person.id);
        }
        Self { state, room, now, claimable }
    }

    pub fn outside(&self, token: &Token) -> YouView {
        YouView { claim: self.own_claim(token), ..YouView::default() }
    }

    pub fn inside(&self, tab: Tab) -> YouView {
        let State { people, presence, hosting, tables, seating, sitting, .. } = self.state;
        let (me, roster, standings) = (tab.person, self.state.roster(), sitting.standings());
        let Some(person) = people.get(me) else { return YouView::default() };
        let browsers = roster.browsers_seen_from(tab);
        let next_opponent = tables
            .of(me)
            .filter(|table| !table.is_playing())
            .and_then(|table| table.opponent_of(me));
        let mut you = YouView {
            namesakes: self.namesakes(person),
            silenced: self.state.who_watches_what().stops_cheers_of(me),
            may_take_host: hosting.may_take_back(me),
            claim: people.token_of(tab).and_then(|token| self.own_claim(token)),
            browsers: if browsers.len() > 1 { browsers } else { Vec::new() },
            news: person.news().to_vec(),
            rematch: seating.rematch_seen_by(me, self.now),
            help_again: next_opponent.and_then(|opponent| standings.help_last_given(me, opponent)),
            offered_help: next_opponent.is_some() && standings.of(me).keeps_winning_by_a_lot(),
            experienced: self.state.scores.is_experienced(me),
            guessed_right: standings.of(me).count_of(Feat::Guesses),
            ..YouView::default()
        };
        if self.room.host == Some(me) {
            let opponent = tables.opponent_in_play(me);
            you.offered_boards =
                sitting.offers_boards(hosting.settings(), seating.waiting(presence).len());
            you.removable = self.listed(|id| roster.may_remove(me, id, opponent).is_ok());
            you.successors = self.listed(|id| roster.may_hand_over(me, id).is_ok());
        }
        you
    }

    fn namesakes(&self, person: &Person) -> Vec<PersonId> {
        if self.claimable.is_empty() || self.state.scores.total(person.id()).games > 0 {
            return Vec::new();
        }
        let same_name = self.claimable.get(&person.name().folded()).into_iter().flatten();
        same_name.copied().filter(|&id| id < person.id()).collect()
    }

    fn listed(&self, is_wanted: impl Fn(PersonId) -> bool) -> Vec<PersonId> {
        self.room.people.iter().map(|person| person.id).filter(|&id| is_wanted(id)).collect()
    }

    fn own_claim(&self, token: &Token) -> Option<OwnClaim> {
        Some(self.state.claims.made_by(token)?.view_for_asker(self.state.roster()))
    }
}
