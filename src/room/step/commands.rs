//! Sends each command of a person in the room to the subject whose rule it is.

use super::Step;
use crate::{
    protocol::{Command, Name, Notice, PersonId, Refusal, Request},
    room::{
        audience::Guess,
        outcome::Outcome,
        people::Tab,
        state::State,
        voice::{Asker, Joiner},
    },
    rules::Square,
};

impl Step<'_> {
    pub(super) fn route(&mut self, from: &Tab, command: &Command) -> Outcome {
        let (tab, me, clock) = (from.connection, from.person, self.clock());
        let State { people, hosting, tables, seating, scores, voice, .. } = &mut *self.state;
        let asker = |attempt| Asker { connection: tab, attempt };
        match *command {
            Command::Hello(_) => return Err(Refusal::AlreadyJoined),
            Command::Rename { ref name } => people.rename(me, Name::parse(name)?),
            Command::Face { face } => people.choose_face(me, face)?,
            Command::DismissNews => people.clear_news(me),
            Command::Look => self.drop_silent_connections(),
            Command::Leave => self.leave(me),

            Command::Link => self.make_link(from)?,
            Command::Browsers => self
                .effects
                .tell(vec![tab], Notice::Browsers { browsers: people.browser_ids(from) }),
            Command::KeepBrowsers => people.keep_browsers(from),
            Command::PutOut { browser } => {
                people.may_put_out(from, browser).map(|token| self.put_out(&token))?
            }
            Command::Claim { person } => self.claim_as_member(from, person)?,
            Command::CancelClaim => self.cancel_claim(tab)?,
            Command::AnswerClaim { claim, approve } => self.answer_claim(me, claim, approve)?,

            Command::Settings(change) => self.change_settings(me, change)?,
            Command::NameRoom { ref name } => hosting.name_room(me, name)?,
            Command::HandOver { person } => hosting.hand_over(me, person, people)?,
            Command::TakeHost => hosting.take_back(me)?,
            Command::Remove { person } => self.remove(me, person)?,
            Command::Restore { person } => self.restore(me, person)?,
            Command::MoveToFront { person } => self.move_to_front(me, person)?,
            Command::CloseDisplays => self.close_displays(me)?,
            Command::Finish { with_final } => {
                hosting.require_host(me).and_then(|()| scores.finish(with_final))?
            }
            Command::PlayOn => hosting.require_host(me).and_then(|()| scores.take_back_finish())?,
            Command::Tournament { minutes } => self.start_tournament(me, minutes)?,
            Command::Remembered => self.list_remembered(from)?,

            Command::Queue { join: true } => {
                seating.join(me, tables).map(|()| people.clear_news(me))?
            }
            Command::Queue { join: false } => seating.leave(me, tables)?,
            Command::PlayAgain => seating.ask_to_play_again(me, self.now)?,
            Command::Help(given) => tables.game_mut(given.game)?.give_help(me, &given, &clock)?,
            Command::Ready { game } => self.tap_ready(me, game)?,
            Command::Move { game, ply, square } => self.play_move(me, game, ply, square)?,
            Command::Resign { game } => {
                tables.game_mut(game)?.resign(me).map(|event| self.pass_on(event))?
            }
            Command::Draw(request) => tables
                .game_mut(request.game)?
                .draw(me, &request)
                .map(|event| self.pass_on(event))?,
            Command::Pause(request) => {
                tables.game_mut(request.game)?.pause(me, &request, &clock)?
            }
            Command::TakeBack(request) => self.take_back(me, &request)?,

            Command::Watch { game } => self.watch(me, game)?,
            Command::Guess { game, ply, square } => self.guess(me, Guess { game, ply, square })?,
            Command::React { reaction } => self.react(me, reaction)?,
            Command::Boards => self.list_boards(tab, false),
            Command::Podiums => self.list_podiums(tab),
            Command::History => {
                self.effects.tell(vec![tab], Notice::History { games: scores.history() })
            }

            Command::VoiceJoin { session, mic, resume, can_forward } => {
                let can_forward = can_forward && self.can_forward;
                let joiner = Joiner { connection: tab, person: me, session, can_forward };
                self.join_voice(joiner, mic, resume)?;
            }
            Command::VoiceMic { on } => self.set_mic(tab, on)?,
            Command::VoiceLeave => voice.seat_on(tab).map(drop).map(|()| voice.leave(me))?,
            Command::Mute { person } => self.mute_for_host(me, person)?,
            Command::Spoke => self.note_speech(tab)?,
            Command::Signal { to, ref data } => self.relay_signal(tab, to, data)?,
            Command::Ice => self.effects.ice_for = voice.seat_on(tab).map(|_| Some(tab))?,
            Command::FeedOffer { attempt, ref sdp } => self.offer_feed(asker(attempt), sdp)?,
            Command::Feed { attempt, live } => self.set_feed_live(asker(attempt), live)?,
            Command::Listen { attempt, ref feeds, fresh } => {
                self.listen(asker(attempt), feeds, fresh)?
            }
            Command::ListenAnswer { attempt, ref sdp } => {
                self.answer_as_listener(asker(attempt), sdp)?
            }
        }
        Ok(())
    }

    fn play_move(&mut self, me: PersonId, game: u32, ply: u32, square: Square) -> Outcome {
        let (id, clock) = (self.state.tables.with_game(game)?, self.clock());
        let table = self.state.tables.get_mut(id);
        let had_a_choice = table.game().legal().len() > 1;
        let event = table.play_move(me, ply, square, &clock)?;
        self.judge_guesses(id, had_a_choice.then_some(square));
        self.pass_on(event);
        Ok(())
    }

    fn take_back(&mut self, me: PersonId, request: &Request) -> Outcome {
        let clock = self.clock();
        let table = self.state.tables.game_mut(request.game)?;
        let ply = table.ply();
        table.take_back(me, request, &clock)?;
        if table.ply() != ply {
            self.state.watchers.discard_guesses(request.game);
        }
        Ok(())
    }

    fn tap_ready(&mut self, me: PersonId, game: u32) -> Outcome {
        let (id, clock) = (self.state.tables.with_game(game)?, self.clock());
        self.state.tables.get(id).may_tap_ready(me)?;
        // An opponent who tapped and then went silent is not ready.
        self.drop_silent_connections();
        self.state.seating.forgive_missed_ready(me);
        self.state.people.clear_news(me);
        self.state.tables.get_mut(id).tap_ready(me, &clock)
    }
}
