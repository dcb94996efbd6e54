//! Voice through the forwarding server. A page has one session there to listen, and one more
//! while it has a feed. It leads each negotiation, and the room checks it and passes it on.

use super::{Call, Microphones, Session, Voice, microphones::Feed, no_sound::Remedy, seats::Seat};
use crate::{
    limits::{LISTENERS_CUT_AT_ONCE, TRACKS_A_SESSION},
    protocol::{Notice, PersonId, Refusal},
    room::{
        ConnectionId,
        errand::{Asker, Done, Errand, Failure, Task},
        outbox::Recipients,
        outcome::{Outcome, require},
    },
};

impl Call<'_> {
    fn forwarded_seat(&self, tab: ConnectionId) -> Outcome<&Seat> {
        let seat = self.voice.seat_on(tab)?;
        require(self.voice.is_forwarded(), Refusal::NoSuchSession)?;
        Ok(seat)
    }

    fn listening_session(&self, asker: Asker) -> Outcome<String> {
        let session = self.forwarded_seat(asker.connection)?.listening.as_ref();
        let session = session.filter(|session| session.attempt == asker.attempt);
        Ok(session.ok_or(Refusal::NoSuchSession)?.id.clone())
    }

    fn may_be_heard(&self, person: PersonId) -> bool {
        self.microphones.is_on(person) && !self.rights.silences(person)
    }

    fn send_errand(&mut self, task: Task, asker: Option<Asker>) {
        self.out.effects.errands.push(Errand { task, asker });
    }

    /// The answer follows the snapshots, which already show what was negotiated.
    fn confirm(&mut self, asker: Asker, Done { sdp, tracks, .. }: Done) {
        let notice = Notice::Negotiated { attempt: asker.attempt, sdp, tracks };
        self.out.announce(Recipients::Connection(asker.connection), notice);
    }

    pub fn offer_feed(&mut self, asker: Asker, sdp: &str) -> Outcome {
        let me = self.forwarded_seat(asker.connection)?.person;
        require(self.may_be_heard(me), Refusal::NotHeard)?;
        let (media, mids) = (sdp_values(sdp, "m="), sdp_values(sdp, "a=mid:"));
        let ([kind], [mid]) = (&media[..], &mids[..]) else { return Err(Refusal::SoundOnly) };
        require(kind.starts_with("audio "), Refusal::SoundOnly)?;
        self.voice.no_sound.note_offer(me, self.now);
        self.send_errand(Task::Publish { offer: sdp.into(), mid: (*mid).into() }, Some(asker));
        Ok(())
    }

    pub fn set_feed_live(&mut self, asker: Asker, live: bool) -> Outcome {
        let me = self.forwarded_seat(asker.connection)?.person;
        let feed = self.microphones.feed_of(me);
        let feed = feed.filter(|feed| feed.session.attempt == asker.attempt);
        let session = feed.ok_or(Refusal::NoSuchSession)?.session.clone();
        self.microphones.set_feed(me, live.then_some(Feed { session, live }));
        self.confirm(asker, Done::default());
        Ok(())
    }

    /// A feed that has ended since the page heard of it is left out.
    pub fn listen(&mut self, asker: Asker, wanted: &[(PersonId, u32)], fresh: bool) -> Outcome {
        let me = self.forwarded_seat(asker.connection)?.person;
        let session = if fresh { None } else { Some(self.listening_session(asker)?) };
        let mut feeds = Vec::new();
        for person in self.voice.members() {
            if let Some(session) = self.microphones.live_feed_of(person)
                && person != me
                && wanted.contains(&(person, session.attempt))
            {
                feeds.push((person, session.id.clone()));
            }
        }
        if feeds.is_empty() {
            self.confirm(asker, Done::default());
        } else {
            self.send_errand(Task::Subscribe { session, feeds }, Some(asker));
        }
        Ok(())
    }

    pub fn answer_as_listener(&mut self, asker: Asker, sdp: &str) -> Outcome {
        let session = self.listening_session(asker)?;
        self.send_errand(Task::Renegotiate { session, answer: sdp.into() }, Some(asker));
        Ok(())
    }

    pub fn report_no_sound(&mut self, tab: ConnectionId) -> Outcome {
        let me = self.forwarded_seat(tab)?.person;
        let members = self.voice.seats().iter().filter_map(Seat::connection).count();
        match self.voice.no_sound.report(me, members, self.now) {
            Some(Remedy::EndFeeds) => self.end_every_feed(),
            Some(Remedy::FallBack) => self.voice.fall_back(self.now),
            None => {}
        }
        Ok(())
    }

    /// `before` is the call as it was when this step began.
    pub fn finish_errand(
        &mut self,
        errand: &Errand,
        result: &Result<Done, Failure>,
        before: &Voice,
    ) {
        let Errand { task, asker } = errand;
        let Some(asker) = *asker else { return self.finish_cut(task, result.is_ok()) };
        let person = self.forwarded_seat(asker.connection).ok().map(|seat| seat.person);
        match result {
            Ok(_) if matches!(task, Task::Subscribe { .. }) => {}
            Ok(_) => self.voice.note_server_works(),
            Err(failure) => self.count_failure(task, *failure, person),
        }
        match (result, person) {
            (Ok(done), Some(person)) if self.keep_session(task, done, person, asker) => {
                self.confirm(asker, done.clone());
            }
            _ => self.out.tell([asker.connection], Notice::SessionEnded { attempt: asker.attempt }),
        }
        // A cut that was made while this was on its way may have been refused, or missed a track.
        if let Some(session) = task.session()
            && !before.listening_sessions().contains(&session)
        {
            self.send_errand(Task::Cut { session: session.into() }, None);
        }
    }

    /// A cut is slow or refused whenever its page has gone, so it says nothing of the server.
    fn finish_cut(&mut self, task: &Task, has_held: bool) {
        let Task::Cut { session } = task else { return };
        if has_held {
            self.voice.failed_cuts.note_held(session);
        } else {
            self.voice.failed_cuts.note_failed(session, self.now);
        }
    }

    pub(super) fn try_failed_cuts_again(&mut self) {
        for session in self.voice.failed_cuts.take_due(self.now) {
            self.send_errand(Task::Cut { session }, None);
        }
    }

    fn count_failure(&mut self, task: &Task, failure: Failure, asker: Option<PersonId>) {
        let suspect = match (failure, task) {
            (Failure::Passing, _) => return,
            (Failure::Unavailable, _) => None,
            // A session that has expired says nothing of the server.
            (_, Task::Subscribe { session: Some(_), .. }) => return,
            _ if asker.is_none() => return,
            // While it has no feed at all, the server may be rejecting everyone.
            _ => asker.filter(|_| self.microphones.feeds().next().is_some()),
        };
        self.voice.note_server_failed(suspect, self.now);
    }

    /// Says whether the page may go on with it. One that is never told of a session cannot use it.
    fn keep_session(&mut self, task: &Task, done: &Done, person: PersonId, asker: Asker) -> bool {
        let session = Session { id: done.session.clone(), attempt: asker.attempt };
        match (task, &done.sdp) {
            (Task::Publish { .. }, _) if !self.may_be_heard(person) => return false,
            (Task::Publish { .. }, _) => {
                self.microphones.set_feed(person, Some(Feed { session, live: false }));
            }
            (Task::Subscribe { session: None, .. }, Some(_)) => {
                self.end_listening(person, asker.connection);
                self.voice.set_listening(person, Some(session));
            }
            (Task::Subscribe { .. }, Some(sdp))
                if sdp_values(sdp, "m=").len() > TRACKS_A_SESSION =>
            {
                self.voice.set_listening(person, None);
                return false;
            }
            _ => return true,
        }
        true
    }

    fn end_listening(&mut self, person: PersonId, tab: ConnectionId) {
        let earlier = self.voice.seat_of(person).and_then(|seat| seat.listening.as_ref());
        if let Some(&Session { attempt, .. }) = earlier {
            self.out.tell([tab], Notice::SessionEnded { attempt });
        }
    }

    /// Whatever session the room has let go of is cut at the server, so no rule can forget to.
    pub fn cut_ended_sessions(&mut self, voice_before: &Voice, microphones_before: &Microphones) {
        let (mut ended, kept) =
            (voice_before.listening_sessions(), self.voice.listening_sessions());
        ended.retain(|session| !kept.contains(session));
        // An event may make only so many requests. Ending every feed takes fewer, and they restart.
        if ended.len() > LISTENERS_CUT_AT_ONCE {
            self.end_every_feed();
        }
        if self.microphones.feeds().next().is_none() {
            ended.clear();
        }
        for Feed { session, .. } in microphones_before.feeds() {
            if self.microphones.feeds().all(|feed| feed.session != *session) {
                ended.push(&session.id);
            }
        }
        for session in ended {
            self.send_errand(Task::Cut { session: session.into() }, None);
        }
    }
}

/// The rest of each line of a session description that begins so. Some parsers end a line at a
/// lone return, and pass over spaces.
fn sdp_values<'a>(sdp: &'a str, prefix: &str) -> Vec<&'a str> {
    sdp.split(['\r', '\n']).filter_map(|line| line.trim().strip_prefix(prefix)).collect()
}
