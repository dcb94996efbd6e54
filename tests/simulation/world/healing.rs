//! The faults stop, and all must come right.

use palat_do::{
    limits::{NOTE_USE_EVERY_MS, ROOM_LIFE_MS, VOICE_HOLD_MS},
    protocol::{Notice, Reason, Refusal},
    room::Input,
};
use serde_json::json;

use super::World;
use crate::stored::Stage;

impl World {
    /// Everyone comes back, a game is played out, the sitting finishes, and at last the room expires.
    pub(super) fn heal(&mut self) {
        self.server.saves_fail = false;
        self.server.config.rate_limits = true;
        self.server.evict();
        for tab in self.server.open.keys().copied().collect::<Vec<_>>() {
            self.step(Input::Closed(tab));
        }
        let pause = self.rng.u64(..90_000);
        self.wait(pause, 0);
        let tabs: Vec<_> =
            (0..self.browsers + 8).map(|browser| self.connect(browser, json!({}))).collect();
        self.wait(self.server.config.hold_ms, 0);
        self.end_any_tournament();
        self.resign_until(|world| world.referee.stored.sitting.stage == Stage::Open);
        let host = self.host().expect("a host");
        self.send(host, &json!({"type": "settings", "locked": false}));
        for tab in [100, 101]
            .map(|browser| self.connect(browser, json!({})))
            .into_iter()
            .chain(tabs.into_iter().take(3))
        {
            self.send(tab, &json!({"type": "queue", "join": true}));
        }

        let games = self.server.results.len();
        let played_out = |world: &Self| {
            world.server.results[games..]
                .iter()
                .any(|result| matches!(result.reason, Reason::Count | Reason::Wipeout))
        };
        self.play_until(|world| {
            played_out(world)
                || world.referee.stored.tables.iter().all(|table| table.seated().count() == 0)
        });
        self.server.open.get_mut(&host).unwrap().inbox.clear();
        let with_final = self.rng.bool();
        self.send(host, &json!({"type": "finish", "final": with_final}));
        self.resign_until(|world| {
            world.server.open[&host].inbox.iter().any(|notice| {
                matches!(
                    **notice,
                    Notice::Podium(_) | Notice::Refused { reason: Refusal::NoSitting, .. }
                )
            })
        });
        self.wait(VOICE_HOLD_MS, 0);
        assert!(!self.server.needs_memory(), "every page has caught up");

        self.server.restart();
        self.server.wait(ROOM_LIFE_MS + NOTE_USE_EVERY_MS);
        assert_eq!((self.server.storage.len(), self.server.alarm), (0, None), "the room expires");
    }

    /// It ends by itself, whoever is host. An entry lapses.
    fn end_any_tournament(&mut self) {
        for _ in 0..=60 {
            if self.referee.stored.sitting.tournament.is_some() {
                self.wait(60_000, 0);
            }
        }
        assert!(self.referee.stored.sitting.tournament.is_none(), "a tournament never ends");
    }

    fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.go_on_until(false, is_done);
    }

    fn resign_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.go_on_until(true, is_done);
    }

    fn go_on_until(&mut self, resigns: bool, is_done: impl Fn(&Self) -> bool) {
        let give_up_at = self.server.now + 30 * 60_000;
        while !is_done(self) {
            assert!(self.server.now < give_up_at, "it never came right");
            let Some((tab, mut command)) = self.next_expected() else {
                self.wait(5_000, 0);
                continue;
            };
            if resigns && command["type"] == "move" {
                command["type"] = "resign".into();
            }
            self.send(tab, &command);
            self.wait(100, 0);
        }
    }
}
