//! What can happen while the faults last.

use palat_do::room::{Failure, Input};
use serde_json::json;

use super::World;
use crate::{
    commands,
    server::{Page, Server},
    sfu,
};

type Event = fn(&mut World);

/// Each seed weighs these differently, so that some runs are calm and some all of one fault.
pub const EVENTS: [(Event, u32); 19] = [
    (World::someone_plays, 60),
    (World::someone_does_anything, 40),
    (World::someone_acts_around_a_game, 30),
    (World::someone_plays_at_leisure, 16),
    (World::someone_shapes_the_evening, 8),
    (World::someone_uses_the_forwarding_server, 16),
    (World::an_errand_ends, 16),
    (World::someone_connects, 14),
    (World::someone_opens_a_private_link, 3),
    (World::a_display_connects, 2),
    (World::the_server_is_paused, 2),
    (World::a_delayed_command_arrives, 8),
    (World::a_connection_closes, 6),
    (World::a_phone_goes_silent_or_recovers, 4),
    (World::time_passes, 24),
    (World::the_alarm_fires_for_nothing, 2),
    (|world| world.server.evict(), 8),
    (|world| world.server.restart(), 1),
    (|world| world.server.saves_fail = true, 4),
];

impl World {
    fn someone_plays(&mut self) {
        if let Some((tab, command)) = self.next_expected() {
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_does_anything(&mut self) {
        if let Some(tab) = self.someone() {
            let command = commands::any(&self.server.open[&tab], &mut self.rng);
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_acts_around_a_game(&mut self) {
        if let Some(tab) = self.someone()
            && let Some(command) = commands::around_the_game(&self.server.open[&tab], &mut self.rng)
        {
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_plays_at_leisure(&mut self) {
        if let Some(tab) = self.someone()
            && let Some(command) = commands::at_leisure(&self.server.open[&tab], &mut self.rng)
        {
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_shapes_the_evening(&mut self) {
        if let Some(tab) = if self.rng.u8(..4) > 0 { self.host() } else { self.someone() } {
            let command = commands::about_the_evening(&self.server.open[&tab], &mut self.rng);
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_uses_the_forwarding_server(&mut self) {
        let is_member = |page: &Page| page.voice.iter().any(|one| Some(one.id) == page.you);
        let Some(tab) = self.any_tab(|page| page.is_forwarded && is_member(page)) else { return };
        let (attempt, members) = (self.rng.u32(..2), &self.server.open[&tab].voice);
        let listen = sfu::listen(attempt, members, self.rng.bool());
        let steps = match self.rng.u8(..6) {
            0 | 1 => [sfu::offer(attempt), sfu::go_live(attempt)],
            2 | 3 => [listen, sfu::answer(attempt)],
            4 => [json!({"type": "no_sound"}), sfu::offer(attempt)],
            _ => [json!({"type": "voice_mic", "on": true}), json!({"type": "spoke"})],
        };
        for command in steps {
            self.send_unreliably(tab, &command);
            self.an_errand_ends();
        }
    }

    /// In any order.
    fn an_errand_ends(&mut self) {
        if !self.server.errands.is_empty() {
            let errand =
                self.server.errands.swap_remove(self.rng.usize(..self.server.errands.len()));
            let result = match self.rng.u8(..12) {
                0 => Err(Failure::Rejected),
                1 => Err(Failure::Unavailable),
                2 => Err(Failure::Passing),
                _ => Ok(sfu::done(&errand.task, self.rng.u64(..))),
            };
            self.step(Input::Errand(&errand, &result));
        }
    }

    /// In a new browser, or in one that is someone already.
    fn someone_opens_a_private_link(&mut self) {
        if let Some(pass) = self.rng.choice(self.referee.people.passes.keys()).cloned() {
            for _ in 0..self.rng.u8(1..=2) {
                let browser = self.rng.u32(..self.browsers + 8);
                self.connect(browser, json!({"pass": pass}));
            }
        }
    }

    fn a_display_connects(&mut self) {
        let browser = self.rng.u32(200..207);
        self.connect(browser, json!({"display": true}));
    }

    /// It hears no ping and fires no alarm. Then whatever was waiting reaches it.
    fn the_server_is_paused(&mut self) {
        let awake: Vec<_> = self
            .server
            .open
            .iter()
            .filter(|(_, page)| page.silent_since.is_none())
            .map(|(&tab, _)| tab)
            .collect();
        let set_silence = |server: &mut Server, since| {
            awake.iter().for_each(|tab| {
                _ = server.open.entry(*tab).and_modify(|page| page.silent_since = since)
            })
        };
        let paused_at = self.server.now;
        set_silence(&mut self.server, Some(paused_at));
        self.server.now += [16_000, 70_000, 1_300_000][self.rng.usize(..3)];
        self.step(Input::Tick);
        set_silence(&mut self.server, None);
    }

    /// A return, a second tab or a stranger, who may be asking to be someone.
    fn someone_connects(&mut self) {
        let browser = self.rng.u32(..self.browsers + 2);
        let claim = (self.rng.u8(..4) == 0).then(|| self.rng.u32(..=self.browsers));
        self.connect(browser, json!({"claim": claim}));
    }

    fn a_delayed_command_arrives(&mut self) {
        if !self.delayed.is_empty() {
            let (tab, command) = self.delayed.swap_remove(self.rng.usize(..self.delayed.len()));
            self.send(tab, &command);
        }
    }

    fn a_connection_closes(&mut self) {
        if let Some(tab) = self.someone() {
            let binary = self.rng.u8(..10) == 0;
            self.step(if binary { Input::Binary(tab) } else { Input::Closed(tab) });
        }
    }

    fn a_phone_goes_silent_or_recovers(&mut self) {
        if let Some(page) = self.someone().and_then(|tab| self.server.open.get_mut(&tab)) {
            page.silent_since = page.silent_since.xor(Some(self.server.now));
        }
    }

    fn time_passes(&mut self) {
        let longest = [300, 3_000, 3_000, 25_000, 70_000][self.rng.usize(..5)];
        let late = [0, 0, 9, 9, 2_000, 2_001, 60_000][self.rng.usize(..7)];
        let ms = self.rng.u64(..longest);
        self.wait(ms, late);
    }

    /// Early, or for the second time.
    fn the_alarm_fires_for_nothing(&mut self) {
        self.step(Input::Tick);
    }
}
