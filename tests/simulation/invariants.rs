//! What must hold after every step.

use std::collections::{BTreeMap, BTreeSet};

use palat_do::{
    limits::Ms,
    protocol::{GameResult, Notice, PersonId, Reason, VoiceEnding},
    room::{ConnectionId, Effects, Input},
    rules::{ByColour, Colour, Game},
};

use crate::{
    server::Server,
    stored::{self, Mandli, Table},
    told::{self, Truth},
};

pub type Tally = BTreeMap<String, u64>;

/// Watches a server, keeping its own account of who was there and who earned what.
pub struct Referee {
    pub table: Table,
    pub mandli: Mandli,
    pub tally: Tally,
    welcomed_at: BTreeMap<ConnectionId, Ms>,
    away_since: BTreeMap<PersonId, Ms>,
    earned: BTreeMap<PersonId, u32>,
    games_ended: u32,
}

/// What would be fair in the coming step, judged before it.
struct Fair {
    restarted: bool,
    timeout: ByColour<bool>,
    forfeit: ByColour<bool>,
}

impl Referee {
    pub fn new(server: &Server) -> Self {
        Self {
            table: stored::read(&server.storage["table"]),
            mandli: Mandli::default(),
            tally: Tally::new(),
            welcomed_at: BTreeMap::new(),
            away_since: BTreeMap::new(),
            earned: BTreeMap::new(),
            games_ended: 0,
        }
    }

    pub fn step(&mut self, server: &mut Server, input: Input) {
        let fair = self.judge(server);
        self.count("steps", true);
        let Some(effects) = server.step(input) else { return self.count("failed save", true) };
        let before = self.table.clone();
        for record in &effects.save {
            match record.key {
                "table" => self.table = stored::read(&record.json),
                _ => self.mandli.take_in(record),
            }
        }
        self.check_messages(server, &effects);
        self.check_game(server, &before, &fair, effects.ended.last());
        effects.ended.iter().for_each(|result| self.check_result(result, &before, &fair));
        self.check_people(server, fair.restarted);
        self.check_alarm(server);
        let is_snapshot = |notice: &Notice| {
            matches!(notice, Notice::Room(_) | Notice::RoomChange(_) | Notice::Table(_))
        };
        if !effects.save.is_empty() || effects.send.iter().any(|sent| is_snapshot(&sent.notice)) {
            self.check_what_is_shown(server);
        }
        self.count("restart noticed", fair.restarted);
        self.count("snapshot held back", self.mandli.announce_at.is_some());
        self.count("champion's break", self.table.break_after.is_some());
    }

    fn count(&mut self, what: &str, happened: bool) {
        if happened {
            *self.tally.entry(what.to_owned()).or_default() += 1;
        }
    }

    fn judge(&self, server: &Server) -> Fair {
        let now = server.now;
        let restarted = self.mandli.every_connection().any(|id| !server.open.contains_key(&id));
        let person = |colour: Colour| self.table.seats[colour].map(|seat| seat.person);
        let timeout = ByColour::from_fn(|colour| {
            let Some(play) = self.table.play else { return false };
            let last_seconds = play.turn_ends - 7_000..=play.turn_ends;
            let there_and_heard = server.open.iter().any(|(id, page)| {
                page.you == person(colour)
                    && self.welcomed_at[id] <= play.turn_began
                    && [page.spoke_at, page.last_ping(play.turn_ends)]
                        .iter()
                        .any(|heard| last_seconds.contains(heard))
            });
            !restarted
                && there_and_heard
                && (play.turn_ends..=play.turn_ends + 2_000).contains(&now)
        });
        let forfeit = ByColour::from_fn(|colour| {
            let away_since = person(colour).and_then(|person| self.away_since.get(&person));
            self.table.play.is_some_and(|play| play.forfeited == Some(colour))
                || !restarted && away_since.is_some_and(|at| at + server.config.hold_ms <= now)
        });
        Fair { restarted, timeout, forfeit }
    }

    fn check_messages(&mut self, server: &Server, effects: &Effects) {
        for sent in &effects.send {
            assert!(!sent.notice.to_json().contains("secret-token"), "a token was sent");
            match sent.notice {
                Notice::Welcome { .. } => {
                    let again = self.welcomed_at.insert(sent.to[0], server.now).is_some();
                    self.count("claim granted", again);
                }
                Notice::Refused { reason, .. } => self.count(&format!("refused: {reason:?}"), true),
                Notice::VoiceEnded { why } => {
                    self.count("voice gave way", why == VoiceEnding::GaveWay)
                }
                _ => {}
            }
        }
    }

    fn check_game(
        &mut self,
        server: &Server,
        before: &Table,
        fair: &Fair,
        end: Option<&GameResult>,
    ) {
        let (now, after) = (server.now, &self.table);
        if let Some(play) = after.play {
            assert_eq!(after.seated().count(), 2, "a game has two players");
            let length = play.turn_ends - play.turn_began;
            assert!([1, 3].map(|times| times * server.config.move_ms).contains(&length));
            let is_new = before.play.is_none() || before.game != after.game || fair.restarted;
            let began = if is_new { now } else { before.play.unwrap().turn_began };
            assert_eq!(play.turn_began, began, "every turn is a whole one, and no longer");
        }
        let Some(was) = before.play else { return };
        assert!(after.play.is_some() != end.is_some(), "a game ends only with a result");
        assert!(after.game.starts_with(&before.game), "a move was lost");
        if after.app_played_last() && after.game != before.game {
            assert!(now >= was.turn_ends && !fair.restarted, "the app moved before time");
            assert_eq!(after.game.len(), before.game.len() + 2, "the app plays one move at most");
        }
        let Some(play) = after.play else { return };
        for colour in Colour::BOTH {
            let counted = play.timeouts[colour] > was.timeouts[colour];
            assert!(!counted || fair.timeout[colour], "an unfair timeout");
            assert!(play.forfeited != Some(colour) || fair.forfeit[colour], "a hold was cut short");
        }
        self.count("play stopped", play.forfeited != was.forfeited);
    }

    fn check_result(&mut self, result: &GameResult, before: &Table, fair: &Fair) {
        self.games_ended += 1;
        assert_eq!(result.game, self.games_ended, "each game ends once");
        let game: Game = self.table.game.parse().unwrap();
        match (result.reason, result.winner.map(|winner| !winner)) {
            (Reason::Timeouts, Some(loser)) => {
                let third = before.play.unwrap().timeouts[loser] == 2;
                assert!(third && fair.timeout[loser], "an unfair loss on time");
            }
            (Reason::Dropped, Some(loser)) => assert!(fair.forfeit[loser], "a hold was cut short"),
            (Reason::Count | Reason::Wipeout, _) => {
                assert_eq!((game.turn(), game.leader()), (None, result.winner));
            }
            _ => {}
        }
        for colour in Colour::BOTH {
            let (mine, theirs) = (game.counts()[colour], game.counts()[!colour]);
            let due = match result.winner {
                _ if result.reason == Reason::Void => 0,
                None => 8,
                Some(winner) if winner != colour => 2,
                Some(_) if theirs == 0 => 25,
                Some(_) if mine >= theirs + 20 => 23,
                Some(_) => 20,
            };
            assert_eq!(result.points[colour], due);
            *self.earned.entry(before.seats[colour].unwrap().person).or_default() += due;
        }
        self.count(&format!("ended: {:?}", result.reason), true);
    }

    fn check_people(&mut self, server: &Server, restarted: bool) {
        let Self { table, mandli, earned, .. } = self;
        assert_eq!(table.number, self.games_ended + 1);
        assert!(earned.iter().all(|(&id, &points)| points == 0 || mandli.points(id) > 0));
        for person in &mandli.people {
            let earned = earned.get(&person.id).copied().unwrap_or(0);
            assert_eq!(mandli.points(person.id), earned, "points are the sum of results");
            let has_page = server.open.values().any(|page| page.you == Some(person.id));
            assert_eq!(person.online, has_page, "online means connected");
            assert!(!has_page || person.token.is_some(), "someone is in without a token");
        }

        let mut in_line = BTreeSet::new();
        for id in table.seated().map(|(_, seat)| seat.person).chain(mandli.queue.iter().copied()) {
            assert!(in_line.insert(id), "someone is in line twice");
            assert!(!mandli.person(id).removed, "a removed person is in line");
        }
        let someone_waits = mandli.queue.iter().any(|&id| mandli.person(id).online);
        assert!(
            table.seated().count() == 2 || !someone_waits,
            "a seat is empty while someone waits"
        );
        assert!(table.seats.safed.is_some() || table.seats.kaala.is_none(), "Kaala sits alone");

        self.away_since.retain(|&id, _| !restarted && !mandli.person(id).online);
        for (colour, seat) in table.seated() {
            let away = !mandli.person(seat.person).online;
            let since = away.then(|| *self.away_since.entry(seat.person).or_insert(server.now));
            if table.play.is_none_or(|play| play.forfeited != Some(colour)) {
                assert_eq!(seat.held_until, since.map(|at| at + server.config.hold_ms), "a hold");
            }
        }
    }

    fn check_alarm(&self, server: &Server) {
        let alarm = server.alarm.expect("an alarm");
        assert!(alarm > server.now, "something due was left undone");
        let turn =
            self.table.play.filter(|play| play.forfeited.is_none()).map(|play| play.turn_ends);
        let holds = self.table.seated().filter_map(|(_, seat)| seat.held_until);
        let first = holds.chain(turn).min();
        assert!(self.table.play.is_none() || first.is_some(), "a live game has nothing due");
        assert!(first.is_none_or(|due| alarm <= due), "the alarm would miss a deadline");
        let in_time = |at| alarm <= at && at <= server.now + 1_000;
        assert!(self.mandli.announce_at.is_none_or(in_time), "a snapshot trails too long");
    }

    fn check_what_is_shown(&mut self, server: &Server) {
        let Some(truth) = told::ask_storage(server, &self.mandli) else { return };
        told::check_pages(server, &truth, self.mandli.announce_at.is_some());
        let Truth { room, voice, .. } = truth;
        let host = self.mandli.person(room.host.expect("a room with people has a host"));
        let only_just_left = server.now < host.since + server.config.hold_ms;
        assert!(host.token.is_some() && (host.online || only_just_left), "nobody can act as host");
        let in_voice: BTreeSet<_> = voice.iter().map(|member| member.id).collect();
        assert!(in_voice.len() == voice.len() && voice.len() <= 12, "too many in voice");
        self.count("stand-in host", room.absent_host.is_some());
    }
}
