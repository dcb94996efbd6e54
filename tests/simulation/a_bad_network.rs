//! A school on bad Wi-Fi, with the limits on: a hundred people in voice play, and each
//! phone drops about once a minute. Nobody may be refused, or lose a game, for that.

use fastrand::Rng;
use palat_do::{
    limits::Ms,
    protocol::{Notice, Reason, Refusal},
    room::{Config, ConnectionId, Input},
};
use serde_json::{Value, json};

use crate::{
    commands,
    server::{Server, token},
    sfu,
};

const SECOND: Ms = 1_000;

struct Phone {
    browser: u32,
    tab: Option<ConnectionId>,
    /// When it next drops, or is back.
    changes_at: Ms,
    acts_at: Option<Ms>,
}

impl Phone {
    fn send(&self, server: &mut Server, command: Value) {
        server.step(Input::Text(self.tab.unwrap(), &command.to_string()));
        while let Some(errand) = server.errands.pop() {
            let done = sfu::done(&errand.task, server.new_connection().0.into());
            server.step(Input::Errand(&errand, &Ok(done)));
        }
    }

    fn connect(&mut self, server: &mut Server) {
        let tab = *self.tab.insert(server.new_connection());
        server.step(Input::Opened(tab));
        let hello = json!({"type": "hello", "v": 1, "token": token(self.browser), "name": "Gurpreet", "lean": true});
        self.send(server, hello);
        let speaks = self.browser < 4;
        self.send(
            server,
            json!({"type": "voice_join", "session": 1, "mic": speaks, "resume": true}),
        );
        self.send(server, json!({"type": "ice"}));
        if speaks {
            [sfu::offer(1), sfu::go_live(1)].into_iter().for_each(|step| self.send(server, step));
        }
        self.send(server, sfu::listen(2, &server.open[&tab].voice, true));
    }

    fn live_a_second(&mut self, server: &mut Server, rng: &mut Rng) {
        if server.now >= self.changes_at {
            match self.tab.take() {
                Some(tab) => _ = server.step(Input::Closed(tab)),
                None => self.connect(server),
            }
            self.changes_at = server.now
                + SECOND * if self.tab.is_some() { rng.u64(20..90) } else { rng.u64(1..10) };
        }
        let Some(page) =
            self.tab.map(|tab| server.open.get_mut(&tab).expect("the room closed a phone"))
        else {
            return;
        };
        for notice in page.inbox.drain(..) {
            assert!(
                !matches!(*notice, Notice::Refused { reason, .. } if reason != Refusal::AlreadyQueued),
                "{notice:?}"
            );
        }
        let is_in_line = page.room.as_ref().is_some_and(|room| {
            room.queue.iter().any(|&id| Some(id) == page.you)
                || room.people.iter().any(|one| Some(one.id) == page.you && one.game.is_some())
        });
        let queue = (!is_in_line).then(|| json!({"type": "queue", "join": true}));
        let awaited = commands::expected(page, rng).or(queue);
        self.acts_at =
            awaited.as_ref().map(|_| self.acts_at.unwrap_or(server.now + rng.u64(..11) * SECOND));
        if let Some(command) =
            awaited.filter(|_| self.acts_at.take_if(|at| *at <= server.now).is_some())
        {
            self.send(server, command);
        }
    }
}

/// With the first of them in, as the host.
fn school() -> (Server, Vec<Phone>, Rng) {
    let mut server = Server::new(Config::default(), 1).with_forwarding(true);
    let mut rng = Rng::with_seed(1);
    let phone = |browser| Phone { browser, tab: None, changes_at: 0, acts_at: None };
    let mut phones: Vec<_> = (0..100).map(phone).collect();
    phones[0].live_a_second(&mut server, &mut rng);
    (server, phones, rng)
}

fn pass_a_second(server: &mut Server, phones: &mut [Phone], rng: &mut Rng) {
    server.wait(SECOND);
    phones.iter_mut().for_each(|phone| phone.live_a_second(server, rng));
}

fn were_all_decided_on_the_board(server: &Server) -> bool {
    server.results.iter().all(|result| matches!(result.reason, Reason::Count | Reason::Wipeout))
}

#[test]
fn a_hundred_phones_that_drop_once_a_minute_play_for_an_hour_and_nobody_pays_for_it() {
    let (mut server, mut phones, mut rng) = school();
    phones[0].send(&mut server, json!({"type": "settings", "everyone_plays": true}));
    (0..3_600).for_each(|_| pass_a_second(&mut server, &mut phones, &mut rng));
    let (games, rows) = (server.results.len(), server.rows_written());
    println!("an hour: {games} games and {rows} rows, {} a game", rows / games);
    assert!(games > 400 && were_all_decided_on_the_board(&server));
}

#[test]
fn their_tournament_of_four_rounds_writes_at_most_25_000_rows() {
    let (mut server, mut phones, mut rng) = school();
    phones[0].send(&mut server, json!({"type": "tournament", "minutes": 40, "rounds": 4}));
    (0..15).for_each(|_| pass_a_second(&mut server, &mut phones, &mut rng));
    phones[0].send(&mut server, json!({"type": "next_round"}));
    while server.open.values().flat_map(|page| &page.room).all(|room| room.sitting.rounds.is_some())
    {
        pass_a_second(&mut server, &mut phones, &mut rng);
    }
    let (games, rows) = (server.results.len(), server.rows_written());
    println!("a tournament: {games} games and {rows} rows");
    assert!(games == 200 && were_all_decided_on_the_board(&server));
    assert!(rows <= 25_000);
}
