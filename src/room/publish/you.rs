//! The `you` topic: what the room's rules mean for one lean connection.

use crate::{
    limits::{BIG_WINS_TO_OFFER_HELP, Ms, WAITING_TO_OFFER_BOARDS},
    protocol::{self, Help, OwnClaim, PersonId, RoomView, YouView},
    room::{
        people::{Claim, News, Tab},
        state::State,
        stored::form::Stage,
    },
};

pub struct YouViews<'a> {
    state: &'a State,
    room: &'a RoomView,
    now: Ms,
    /// Each absent person with their folded name, which is worked out once for everyone.
    claimable: Vec<(PersonId, String)>,
}

impl<'a> YouViews<'a> {
    pub fn new(state: &'a State, room: &'a RoomView, now: Ms) -> Self {
        let claimable = room.people.iter().filter(|person| person.claimable);
        Self {
            state,
            room,
            now,
            claimable: claimable.map(|one| (one.id, one.name.folded())).collect(),
        }
    }

    pub fn outside(&self, claim: &Claim) -> YouView {
        YouView { claim: Some(self.own_claim(claim)), ..YouView::default() }
    }

    pub fn inside(&self, tab: &Tab) -> YouView {
        let (State { people, hosting, claims, tables, seating, scores, .. }, me) =
            (self.state, tab.person);
        let mut you = YouView {
            may_take_host: hosting.may_take_back(me),
            silenced: self.state.stops_cheers_of(me),
            ..YouView::default()
        };
        let Some(person) = people.get(me) else { return you };
        you.claim = people
            .token_of(tab)
            .and_then(|token| claims.made_by(token))
            .map(|claim| self.own_claim(claim));
        you.news = person.news.iter().map(|&news| news.into()).collect();
        if person.browsers.len() > 1 {
            you.browsers = people.browsers_seen_from(tab);
        }
        if !self.claimable.is_empty() && scores.total(me).games == 0 {
            let name = person.name.folded();
            let namesakes =
                self.claimable.iter().filter(|(id, theirs)| *id < me && *theirs == name);
            you.namesakes = namesakes.map(|&(id, _)| id).collect();
        }
        let sitting = scores.sitting();
        you.guessed_right = sitting.standing(me).guesses;
        you.rematch = seating.rematch_seen_by(me, self.now);
        if let Some(opponent) = tables
            .of(me)
            .filter(|table| !table.is_playing())
            .and_then(|table| table.opponent_of(me))
        {
            you.help_again = Some(sitting.series(me, opponent).gave.into())
                .filter(|gave| *gave != Help::default());
            you.offered_help = sitting.standing(me).big_wins_running >= BIG_WINS_TO_OFFER_HELP;
        }
        if hosting.acting_host() == Some(me) {
            you.offered_boards = !sitting.boards_decided
                && !hosting.settings().everyone_plays
                && sitting.stage == Stage::Open
                && seating.waiting(&|person| people.is_online(person)).len()
                    >= WAITING_TO_OFFER_BOARDS;
            let opponent = tables.opponent_in_play(me);
            you.removable = self.listed(&|id| hosting.may_remove(me, id, opponent, people).is_ok());
            you.successors = self.listed(&|id| hosting.may_hand_over(me, id, people).is_ok());
        }
        you
    }

    fn listed(&self, is_wanted: &dyn Fn(PersonId) -> bool) -> Vec<PersonId> {
        self.room.people.iter().map(|person| person.id).filter(|&id| is_wanted(id)).collect()
    }

    fn own_claim(&self, claim: &Claim) -> OwnClaim {
        let State { people, hosting, .. } = self.state;
        let asked = claim.approvers(people, hosting).len() as u32;
        OwnClaim {
            id: claim.id,
            person: claim.person,
            asked,
            anyone_may: claim.anyone_may_approve(people),
        }
    }
}

impl From<News> for protocol::News {
    fn from(news: News) -> Self {
        match news {
            News::GameEnded(result) => Self::GameEnded(result.into()),
            News::SeatFreed => Self::SeatFreed,
            News::SentToBack => Self::SentToBack,
            News::LeftQueue => Self::LeftQueue,
            News::PlaceTaken => Self::PlaceTaken,
        }
    }
}
