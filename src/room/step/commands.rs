//! Sends each command to the subject whose rule it is.

use super::Step;
use crate::{
    protocol::{Command, Name, Notice, Refusal},
    room::{
        audience::Guess,
        errand::Asker,
        event::Event,
        ids::{ConnectionId, Tab},
        outbox::Recipients,
        outcome::Outcome,
        publish::{answers, slow},
        state::State,
    },
};

impl Step<'_> {
    pub(super) fn route_from_person(&mut self, from: Tab, command: &Command) -> Outcome {
        let (tab, me, clock) = (from.connection, from.person, self.clock());
        self.state.roster().require(command.authority(), me)?;
        let asker = |attempt| Asker { connection: tab, attempt };
        let State { people, hosting, tables, seating, sitting, .. } = self.state;
        let events = &mut self.out.events;
        match *command {
            Command::Hello(_) => return Err(Refusal::AlreadyJoined),
            // `catch_up` has already closed silent connections.
            Command::Look => {}
            Command::Rename { ref name } => people.rename(me, Name::parse(name)?),
            Command::Face { face } => people.choose_face(me, face)?,
            Command::DismissNews => people.clear_news(me),
            Command::KeepBrowsers => people.keep_browsers(from),
            Command::Leave => self.out.raise(Event::Left(me)),

            Command::DeclineSpareKey => people.decline_spare_key(me),
            Command::Link { lasting } => {
                let entropy = self.platform.entropy().ok_or(Refusal::RateLimited)?;
                self.door().make_link(from, lasting == Some(true), entropy);
            }
            Command::PutOut { browser } => self.door().put_out(from, browser)?,
            Command::Claim { person } => self.door().claim(from, person)?,
            Command::CancelClaim => self.door().cancel_claim(tab)?,
            Command::AnswerClaim { claim, approve } => {
                self.door().answer_claim(me, claim, approve)?
            }
            Command::Remove { person } => self.door().remove(me, person)?,
            Command::OutsideClaims { allow } => self.door().allow_claims_from_outside(allow),
            Command::RemoveAfter { person } => self.door().remove_after(me, person)?,
            Command::Restore { person } => {
                self.door().restore(me, person)?;
                self.slow().follow_removals();
            }
            Command::AdmitDisplay => self.state.displays.admit_one(self.now),
            Command::CloseDisplays => self.door().close_displays(),

            Command::Settings(change) => {
                sitting.note_settings(change)?;
                hosting.change_settings(change)?;
            }
            Command::NameRoom { ref name } => hosting.name_room(name)?,
            Command::HandOver { person } => {
                self.state.roster().may_hand_over(me, person)?;
                self.state.hosting.hand_over(person);
            }
            Command::TakeHost => hosting.hand_over(me),
            Command::DeleteRoom => {
                self.call().end_every_feed();
                self.out.effects.expired = true;
            }

            Command::Finish { with_final } => self.sitting().finish(with_final)?,
            Command::PlayOn => sitting.take_back_finish()?,
            Command::Tournament { minutes, rounds } => {
                self.sitting().open_entry(minutes, rounds)?
            }
            Command::NextRound => {
                let turnout = self.state.lineup().turnout();
                self.sitting().start_round(&turnout)?;
            }

            Command::Plan { at, ref zone } => self.caller().set_time(at, zone.as_deref())?,
            Command::Coming { yes } => self.state.plan.answer(me, yes)?,
            Command::Push { subscription: Some(ref subscription), ref language } => {
                let is_known = self.platform.may_push_to(&subscription.endpoint);
                self.state.phones.subscribe(from, subscription, language.as_deref(), is_known)?
            }
            Command::Push { subscription: None, .. } => self.state.phones.unsubscribe(from),
            Command::Hidden { hidden } => self.state.presence.set_hidden(tab, hidden),
            Command::Call => {
                let has_finished_a_game = self.state.scores.has_finished_a_game(me);
                self.caller().call_everyone(from, has_finished_a_game)?
            }

            Command::Queue { join: true } => {
                seating.join(me, tables)?;
                people.clear_news(me);
            }
            Command::Queue { join: false } => seating.leave(me, tables)?,
            Command::PlayAgain => seating.ask_to_play_again(me, self.now)?,
            Command::MoveToFront { person } => {
                seating.move_to_front(person)?;
                self.out.announce(Recipients::Everyone, Notice::MovedToFront { person });
            }

            Command::Challenge { person } => {
                let number = tables.next_number();
                self.slow().challenge(number, me, person)?;
                self.state.tables.lend_number(number);
            }
            Command::AcceptChallenge { game } => self.slow().accept(game, me)?,
            Command::StopWaiting { game, win } => self.slow().stop_waiting(game, me, win)?,
            // A game that is at no board can only be a slow one.
            Command::Move { game, ply, square } if tables.with_game(game).is_err() => {
                self.slow().play_move(game, me, ply, square)?
            }
            Command::Resign { game } if tables.with_game(game).is_err() => {
                self.slow().resign(game, me)?
            }
            Command::Draw(asked) if tables.with_game(asked.game).is_err() => {
                self.slow().agree_draw(me, &asked)?
            }

            Command::Help(given) => tables.game_mut(given.game)?.give_help(me, &given, &clock)?,
            Command::AskTime { game } => tables.game_mut(game)?.ask_for_time(me, &clock)?,
            Command::Ready { game } => {
                tables.game_mut(game)?.tap_ready(me, &clock)?;
                events.push_back(Event::TappedReady(me));
            }
            Command::Move { game, ply, square } => {
                events.extend(tables.game_mut(game)?.play_move(me, ply, square, &clock)?)
            }
            Command::Resign { game } => events.extend(tables.game_mut(game)?.resign(me, &clock)?),
            Command::Draw(asked) => {
                events.extend(tables.game_mut(asked.game)?.agree_draw(me, &asked, &clock)?)
            }
            Command::Pause(asked) => tables.game_mut(asked.game)?.pause(me, &asked, &clock)?,
            Command::TakeBack(asked) => {
                events.extend(tables.game_mut(asked.game)?.take_back(me, &asked, &clock)?)
            }

            Command::Watch { game } => self.gallery().watch(me, game)?,
            Command::Guess { game, ply, square } => {
                self.gallery().guess(me, Guess { game, ply, square })?
            }
            Command::React { reaction } => self.gallery().cheer(me, reaction)?,

            Command::VoiceJoin { session, mic, resume } => {
                self.call().join(from, session, mic, resume)?
            }
            Command::VoiceMic { on } => self.call().set_mic(tab, on)?,
            Command::VoiceLeave => self.call().leave(tab)?,
            Command::Mute { person } => self.call().mute_for_host(person)?,
            Command::NoSound => self.call().report_no_sound(tab)?,
            Command::Spoke => self.call().note_speech(tab)?,
            Command::Signal { to, ref data } => self.call().relay_signal(tab, to, data)?,
            Command::Ice => self.call().ask_for_relays(tab)?,
            Command::FeedOffer { attempt, ref sdp } => {
                self.call().offer_feed(asker(attempt), sdp)?
            }
            Command::Feed { attempt, live } => self.call().set_feed_live(asker(attempt), live)?,
            Command::Listen { attempt, ref feeds, fresh } => {
                self.call().listen(asker(attempt), feeds, fresh)?
            }
            Command::ListenAnswer { attempt, ref sdp } => {
                self.call().answer_as_listener(asker(attempt), sdp)?
            }

            Command::Boards => self.out.tell([tab], answers::boards(self.state, false)),
            Command::Browsers => self.out.tell([tab], answers::browsers(self.state, from)),
            Command::Rounds => self.out.tell([tab], answers::rounds(self.state)),
            Command::History => self.out.tell([tab], answers::history(self.state)),
            Command::MyGames => self.out.tell([tab], answers::my_games(self.state, me)),
            Command::Rivalry { person } => {
                self.out.tell([tab], Notice::Rivalry(self.state.scores.rivalry(me, person)))
            }
            Command::SlowLobby => self.out.tell([tab], slow::lobby(self.state, self.now)),
            Command::SlowGame { game } => {
                self.out.tell([tab], slow::one_game(self.state, game, self.now))
            }
            Command::Podiums { skip } => {
                self.out.tell([tab], answers::podiums(self.state, skip.unwrap_or(0)))
            }
            Command::Remembered => self.out.tell([tab], answers::remembered(self.state, me)),
        }
        Ok(())
    }

    pub(super) fn route_from_display(&mut self, from: ConnectionId, command: &Command) -> Outcome {
        match command {
            Command::Boards => self.out.tell([from], answers::boards(self.state, true)),
            Command::Rounds => self.out.tell([from], answers::rounds(self.state)),
            Command::Look => {}
            _ => return Err(Refusal::NotAllowed),
        }
        Ok(())
    }
}
