//! Who may begin a slow game, and what each change to one means for the rest of the room.

use super::{SlowGame, SlowGames};
use crate::{
    limits::{Ms, SLOW_GAMES, SLOW_GAMES_A_PERSON},
    protocol::{PersonId, Refusal, Request},
    room::{
        event::Event,
        outbox::Outbox,
        outcome::{Outcome, require},
        people::People,
        scores::Ending,
        shared::Shared,
    },
    rules::Square,
};

/// A rule works on a copy of its game and puts that back last, so a refusal changes nothing.
pub struct SlowRules<'a> {
    pub games: &'a mut Shared<SlowGames>,
    pub people: &'a People,
    pub now: Ms,
    pub out: &'a mut Outbox,
}

impl SlowRules<'_> {
    /// With no opponent, the challenge is open.
    pub fn challenge(&mut self, number: u32, by: PersonId, opponent: Option<PersonId>) -> Outcome {
        if let Some(opponent) = opponent {
            require(opponent != by, Refusal::NotAllowed)?;
            require(self.people.is_in_good_standing(opponent), Refusal::NoSuchPerson)?;
        }
        self.may_have_another(by, opponent, number)?;
        let game = SlowGame::new(by, opponent, self.now);
        self.make_room_for(&game)?;
        self.games.put(number, Some(game));
        if let Some(person) = opponent {
            self.out.raise(Event::Challenged { person, by, game: number });
        }
        Ok(())
    }

    fn may_have_another(&self, me: PersonId, opponent: Option<PersonId>, number: u32) -> Outcome {
        let games = self.games.in_play().filter(|&(other, _)| other != number);
        let mine: Vec<_> = games.map(|(_, game)| game).filter(|game| game.has_player(me)).collect();
        let is_second = mine.iter().any(|game| game.opponent_of(me) == opponent);
        require(!is_second, Refusal::AlreadyChallenged)?;
        let counted = mine.iter().filter(|game| game.counts_against(me)).count();
        require(counted < SLOW_GAMES_A_PERSON, Refusal::TooManySlowGames)
    }

    /// Otherwise one guest with many tokens could keep the regulars from playing.
    fn make_room_for(&mut self, game: &SlowGame) -> Outcome {
        if self.games.by_number.len() < SLOW_GAMES {
            return Ok(());
        }
        let expendability = |game: &SlowGame| (game.is_set_aside, game.order_of_coming());
        let games = self.games.by_number.iter().map(|(&number, one)| (expendability(one), number));
        let last = games.max().filter(|&(last, _)| last > expendability(game));
        self.end(last.ok_or(Refusal::SlowGamesFull)?.1, Ending::CalledOff);
        Ok(())
    }

    fn copy_of(&self, number: u32) -> Outcome<SlowGame> {
        self.games.get(number).cloned().ok_or(Refusal::Stale)
    }

    /// Accepts a challenge whose sender has yet to move, and which no move can therefore accept.
    pub fn accept(&mut self, number: u32, me: PersonId) -> Outcome {
        let mut game = self.copy_of(number)?;
        require(game.awaits_acceptance_by(me), Refusal::Stale)?;
        self.may_have_another(me, Some(game.kaala), number)?;
        game.accept(me, self.now);
        self.pass_turn(number, game, me);
        Ok(())
    }

    pub fn play_move(&mut self, number: u32, me: PersonId, ply: u32, square: Square) -> Outcome {
        let mut game = self.copy_of(number)?;
        if game.awaits_acceptance_by(me) {
            self.may_have_another(me, Some(game.kaala), number)?;
            game.accept(me, self.now);
        }
        match game.play(me, ply, square, self.now)? {
            Some(ending) => self.keep_and_end(number, game, Some(ending)),
            None => self.pass_turn(number, game, me),
        }
        Ok(())
    }

    fn pass_turn(&mut self, number: u32, game: SlowGame, by: PersonId) {
        if let Some(person) = game.player_on_move().filter(|&person| person != by) {
            self.out.raise(Event::SlowTurnCame { person, by, game: number });
        }
        self.games.put(number, Some(game));
    }

    pub fn resign(&mut self, number: u32, me: PersonId) -> Outcome {
        let ending = self.copy_of(number)?.resign(me)?;
        self.end(number, ending);
        Ok(())
    }

    pub fn agree_draw(&mut self, me: PersonId, request: &Request) -> Outcome {
        let mut game = self.copy_of(request.game)?;
        let ending = game.agree_draw(me, request)?;
        self.keep_and_end(request.game, game, ending);
        Ok(())
    }

    pub fn stop_waiting(&mut self, number: u32, me: PersonId, win: bool) -> Outcome {
        let ending = self.copy_of(number)?.stop_waiting(me, win, self.now)?;
        self.end(number, ending);
        Ok(())
    }

    /// Challenges lapse. A game that was accepted waits for ever.
    pub fn pass_deadline(&mut self) {
        let now = self.now;
        for (number, _) in self.copies(|game| game.lapses_at().is_some_and(|due| due <= now)) {
            self.end(number, Ending::CalledOff);
        }
    }

    /// After a removal, and after one is undone.
    pub fn follow_removals(&mut self) {
        let people = self.people;
        let has_lost_a_player = |game: &SlowGame| game.players().any(|one| people.is_removed(one));
        for (number, mut game) in self.copies(|one| one.is_set_aside != has_lost_a_player(one)) {
            if game.is_set_aside {
                game.resume(self.now);
                self.out.raise(Event::SlowGameResumed {
                    game: number,
                    players: game.players().collect(),
                });
            } else {
                self.end(number, Ending::CalledOff);
                game.is_set_aside = true;
            }
            self.games.put(number, Some(game));
        }
    }

    /// Two people have turned out to be one, who keeps every game but the one between them.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        let merged = |player| if player == interim { earlier } else { player };
        for (number, mut game) in self.copies(|game| game.has_player(interim)) {
            let is_between_them = game.has_player(earlier);
            (game.kaala, game.safed) = (merged(game.kaala), game.safed.map(merged));
            self.games.put(number, (!is_between_them).then_some(game));
        }
    }

    fn copies(&self, is_wanted: impl Fn(&SlowGame) -> bool) -> Vec<(u32, SlowGame)> {
        let games = self.games.by_number.iter().filter(|(_, game)| is_wanted(game));
        games.map(|(&number, game)| (number, SlowGame::clone(game))).collect()
    }

    fn keep_and_end(&mut self, number: u32, game: SlowGame, ending: Option<Ending>) {
        self.games.put(number, Some(game));
        if let Some(ending) = ending {
            self.end(number, ending);
        }
    }

    /// Every slow game ends here. One that was set aside has had its result.
    fn end(&mut self, number: u32, ending: Ending) {
        let ended = self.games.get(number).and_then(|game| game.ended(number, ending));
        self.out.events.extend(ended.map(Event::SlowGameEnded));
        self.games.put(number, None);
    }
}
