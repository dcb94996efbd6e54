//! The `you` topic: what the room's rules mean for one connection.

use std::collections::BTreeMap;

use crate::{
    limits::Ms,
    protocol::{Feat, OwnClaim, PersonId, PersonView, RoomView, Token, YouView},
    room::{ids::Tab, people::Person, state::State},
};

pub struct YouViews<'a> {
    state: &'a State,
    room: &'a RoomView,
    now: Ms,
    /// Those who are listed, by their folded name. It is worked out once for everyone.
    by_name: BTreeMap<String, Vec<&'a PersonView>>,
}

impl<'a> YouViews<'a> {
    pub fn new(state: &'a State, room: &'a RoomView, now: Ms) -> Self {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for person in room.people.iter().filter(|person| !person.removed) {
            by_name.entry(person.name.folded()).or_default().push(person);
        }
        Self { state, room, now, by_name }
    }

    pub fn outside(&self, token: &Token) -> YouView {
        YouView { claim: self.own_claim(token), ..YouView::default() }
    }

    pub fn inside(&self, tab: Tab) -> YouView {
        let State { people, presence, hosting, seating, scores, sitting, .. } = self.state;
        let (me, roster, standings) = (tab.person, self.state.roster(), sitting.standings());
        let Some(person) = people.get(me) else { return YouView::default() };
        let browsers = roster.browsers_seen_from(tab);
        let lineup = self.state.lineup();
        let next_opponent = lineup.opponent_to_help(me);
        let (namesakes, namesakes_elsewhere) = self.namesakes(person);
        let mut you = YouView {
            namesakes,
            namesakes_elsewhere,
            silenced: self.state.who_watches_what().stops_cheers_of(me),
            may_take_host: hosting.may_take_back(me),
            is_maker: hosting.maker() == Some(me),
            is_told: self.state.phones.includes(tab),
            may_call: roster.may_call_everyone(me, scores.has_finished_a_game(me)),
            past_plan_at: self.state.plan.past_time().filter(|_| hosting.host() == Some(me)),
            has_spare_key: person.has_spare_key(),
            offered_spare_key: person.is_offered_spare_key(hosting, !scores.history().is_empty()),
            claim: people.token_of(tab).and_then(|token| self.own_claim(token)),
            browsers: if browsers.len() > 1 { browsers } else { Vec::new() },
            news: person.news().to_vec(),
            rematch: seating.rematch_seen_by(me, self.now),
            help_again: next_opponent.and_then(|opponent| standings.help_last_given(me, opponent)),
            offered_help: next_opponent.is_some() && standings.of(me).keeps_winning_by_a_lot(),
            experienced: scores.is_experienced(me),
            guessed_right: standings.of(me).count_of(Feat::Guesses),
            ..YouView::default()
        };
        if self.room.host == Some(me) {
            you.offered_boards =
                sitting.offers_boards(hosting.settings(), seating.waiting(presence).len());
            you.removable =
                self.listed(|id| roster.may_remove(me, id, lineup.engagement(id)).is_ok());
            you.successors = self.listed(|id| roster.may_hand_over(me, id).is_ok());
        }
        you
    }

    /// Earlier people of the same name, for someone who may be one of them in a new browser: those
    /// who can be claimed, and those who cannot.
    fn namesakes(&self, person: &Person) -> (Vec<PersonId>, Vec<PersonId>) {
        let (roster, me) = (self.state.roster(), person.id());
        let could_be_one =
            roster.could_be_a_returner(me, self.state.scores.has_finished_a_game(me));
        let same_name = self.by_name.get(&person.name().folded()).into_iter().flatten();
        let earlier = same_name.filter(|one| could_be_one && one.id < me).map(|one| one.id);
        earlier.partition(|&id| roster.is_claimable(id))
    }

    fn listed(&self, is_wanted: impl Fn(PersonId) -> bool) -> Vec<PersonId> {
        self.room.people.iter().map(|person| person.id).filter(|&id| is_wanted(id)).collect()
    }

    fn own_claim(&self, token: &Token) -> Option<OwnClaim> {
        Some(self.state.claims.made_by(token)?.view_for_asker(self.state.roster()))
    }
}
