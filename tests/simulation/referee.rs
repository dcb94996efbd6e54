//! Watches a server, keeping its own account of what happened, and has each step checked.

use std::collections::BTreeMap;

use palat_do::{
    limits::Ms,
    protocol::{Notice, PersonId, Refusal, close},
    room::{ConnectionId, Effects, Input, Record, Records},
};
use serde_json::Value;

use crate::{
    invariants::{
        games, guesses::GuessAudit, people::PeopleAudit, rounds, scores::ScoreAudit, seats, slow,
        voice::VoiceAudit,
    },
    server::Server,
    stored::Stored,
    told,
};

pub type Tally = BTreeMap<String, u64>;

#[derive(Default)]
pub struct Referee {
    pub stored: Stored,
    pub tally: Tally,
    pub people: PeopleAudit,
    scores: ScoreAudit,
    guesses: GuessAudit,
    voice: VoiceAudit,
    welcomed_at: BTreeMap<ConnectionId, Ms>,
    has_failed: bool,
    /// The room had something in memory alone.
    was_holding: bool,
    /// Each record's state, without the allowances that ride with it.
    written: Records,
}

/// One step that the room took.
pub struct Taken<'a> {
    pub server: &'a Server,
    pub now: Ms,
    pub before: &'a Stored,
    pub after: &'a Stored,
    pub effects: &'a Effects,
    /// `Null` unless the input was a command.
    pub command: Value,
    pub sender: Option<PersonId>,
    pub was_refused: bool,
    /// Connections had vanished, so the server had restarted.
    pub restarted: bool,
    /// For each board: whether a timeout there could fairly count against the player on move.
    pub could_time_out: Vec<bool>,
}

impl Taken<'_> {
    pub fn carried_out(&self, kind: &str) -> bool {
        self.command["type"] == kind && !self.was_refused
    }

    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.effects.send.iter().map(|sent| &sent.notice)
    }
}

impl Referee {
    pub fn new(server: &Server) -> Self {
        let mut referee = Self::default();
        for (key, json) in &server.storage {
            referee.stored.take_in(&Record { key: key.clone(), json: json.clone() });
        }
        referee
    }

    pub fn step(&mut self, server: &mut Server, input: Input) {
        let (before, now, source) = (self.stored.clone(), server.now, input.connection());
        let restarted = must_notice_a_restart(&before, server);
        let has_vanished = before.tabs().any(|tab| !server.open.contains_key(&tab.connection));
        let could_time_out = before
            .tables
            .iter()
            .map(|table| !restarted && games::was_reachable(table, server, &self.welcomed_at))
            .collect();
        let sender = source.and_then(|id| server.open.get(&id)?.you);
        let was_settled = !has_vanished
            && !self.has_failed
            && !server.needs_memory()
            && server.next_tick().is_some_and(|due| due > now);
        if !server.is_awake() && (has_vanished || self.has_failed || self.was_holding) {
            self.voice.forget();
        }
        self.count("steps", true);
        let effects = server.step(input);
        self.has_failed = effects.is_none();
        let Some(effects) = effects else { return self.count("failed save", true) };
        let was_settled =
            was_settled && effects.close.iter().all(|&(_, code)| code != close::SILENT);
        self.stored.read_attachments(server);
        self.was_holding = server.timer().is_some();
        effects.save.iter().for_each(|record| self.stored.take_in(record));
        self.stored.slow.retain(|number, _| !effects.delete.contains(&format!("slow/{number}")));

        let command = if let Input::Text(_, text) = input {
            serde_json::from_str(text).unwrap()
        } else {
            Value::Null
        };
        let is_its_refusal =
            |notice: &Notice| matches!(notice, Notice::Refused { id: Some(_), .. });
        let was_refused = effects.send.iter().any(|sent| is_its_refusal(&sent.notice));
        let after = self.stored.clone();
        let taken = Taken {
            server,
            now,
            before: &before,
            after: &after,
            effects: &effects,
            command,
            sender,
            was_refused,
            restarted,
            could_time_out,
        };
        check_writes(&taken, &mut self.written, was_settled);
        games::check(&taken);
        seats::check(&taken);
        slow::check(&taken);
        rounds::check(&taken);
        self.count("a later round", after.sitting.rounds_paired() > 1);
        self.scores.check(&taken);
        self.people.check(&taken);
        self.guesses.check(&taken);
        self.voice.check(&taken);
        let is_snapshot = |notice: &Notice| {
            matches!(notice, Notice::Room(_) | Notice::RoomChange(_) | Notice::Table(_))
        };
        let turn = self.tally["steps"] as usize;
        let is_plain_move = taken.carried_out("move") && was_settled && effects.save.len() == 1;
        if is_plain_move && !turn.is_multiple_of(16) {
            told::check_games(server, &after);
        } else if !effects.save.is_empty() || taken.notices().any(is_snapshot) {
            told::check(server, &after, turn);
        }
        self.count_what_happened(&taken);
    }

    fn count(&mut self, what: &str, happened: bool) {
        if happened {
            *self.tally.entry(what.to_owned()).or_default() += 1;
        }
    }

    fn count_what_happened(&mut self, taken: &Taken) {
        for sent in &taken.effects.send {
            match &sent.notice {
                Notice::Welcome { .. } => _ = self.welcomed_at.insert(sent.to[0], taken.now),
                Notice::Refused { reason, .. } => self.count(&format!("refused: {reason:?}"), true),
                Notice::VoiceEnded { why } => self.count(&format!("voice ended: {why:?}"), true),
                Notice::MicGaveWay => self.count("mic gave way", true),
                Notice::Guessed { right, .. } => self.count("guessed right", !right.is_empty()),
                Notice::Advice { .. } => self.count("advice", true),
                Notice::Podium(_) => {
                    self.count(&format!("podium after {:?}", taken.before.sitting.stage), true)
                }
                _ => {}
            }
        }
        for result in &taken.effects.ended {
            self.count(&format!("ended: {:?}", result.reason), true);
        }
        if let Some(kind) = taken.command["type"].as_str().filter(|_| !taken.was_refused) {
            self.count(&format!("did: {kind}"), true);
        }
        let Stored { tables, seating, .. } = taken.after;
        for (table, was) in tables.iter().zip(&taken.before.tables) {
            self.count("champion's break", table.break_after.is_some());
            self.count("paused", table.pause.is_some());
            self.count("Taiyaar extended", table.ready_timer.extended);
            self.count("hold extended", table.seated().any(|(_, seat)| seat.hold_extended));
            let Some(play) = table.play else { continue };
            self.count("turn extended", play.turn_extended);
            self.count("play stopped", play.forfeited.is_some());
            self.count(
                "taken back",
                was.play.is_some() && table.game.moves().len() < was.game.moves().len(),
            );
            self.count("corners", table.game.start().corners().is_some());
        }
        self.count("slow game accepted", taken.after.slow.values().any(|one| one.game.len() > 2));
        self.count("several games", tables.iter().filter(|table| table.play.is_some()).count() > 1);
        self.count("waiting for a new opponent", seating.rematch.is_some());
        self.count("people merged", taken.after.people().count() < taken.before.people().count());
        self.count("restart noticed", taken.restarted);
        self.count("snapshot held back", taken.server.needs_memory());
    }
}

/// Whether connections have vanished that concern a seat or the host.
fn must_notice_a_restart(before: &Stored, server: &Server) -> bool {
    let mut now = before.clone();
    now.read_attachments(server);
    let seats =
        || before.tables.iter().flat_map(|table| table.seated().map(move |seat| (table, seat)));
    let playing_on = seats().filter(|(table, (colour, _))| {
        table.play.is_none_or(|play| play.forfeited != Some(*colour))
    });
    let mut awaited = playing_on.map(|(_, (_, seat))| seat.person).chain(before.hosting.host);
    let has_everyone_gone = !before.is_deserted() && now.is_deserted();
    awaited.any(|person| before.is_online(person) && !now.is_online(person))
        || (has_everyone_gone && seats().next().is_some())
}

/// What changes nothing writes nothing, and a refusal at a board changes nothing.
fn check_writes(taken: &Taken, written: &mut Records, was_settled: bool) {
    for Record { key, json } in &taken.effects.save {
        let (state, _) = json.rsplit_once(r#","spent""#).unwrap();
        let is_news = written.insert(key.clone(), state.to_owned()).is_none_or(|was| was != state);
        assert!(is_news, "{key} was written again unchanged");
    }
    let at_a_board = ["move", "draw", "pause", "take_back", "help", "guess", "watch"];
    let was_cut_off = taken
        .notices()
        .any(|notice| matches!(notice, Notice::Refused { reason: Refusal::Flooding, .. }));
    if taken.was_refused
        && was_settled
        && !was_cut_off
        && at_a_board.iter().any(|kind| taken.command["type"] == *kind)
    {
        let Effects { save, send, attach, .. } = taken.effects;
        assert_eq!(
            (save.len(), send.len(), attach.len()),
            (0, 1, 0),
            "a refusal changed something"
        );
    }
}
