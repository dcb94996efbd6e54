//! People in a call that goes through the forwarding server.

use palat_do::room::{Config, Failure, Input, Task};

use crate::{
    scene::{Scene, Tab},
    server::Server,
    sfu,
};

/// As long as a page's own.
pub const ATTEMPT: u32 = 2_000_000_000;

impl Scene {
    /// `N` in voice with their microphones off, of whom the first is host.
    pub fn forwarded<const N: usize>() -> (Self, [Tab; N]) {
        let mut scene = Self::on(Server::new(Config::default(), 1).with_forwarding(true));
        let tabs = std::array::from_fn(|_| scene.join());
        tabs.into_iter().for_each(|tab| scene.send(tab, sfu::join(false)));
        (scene, tabs)
    }

    /// Finishes the oldest errand, and returns its session.
    pub fn finish_errand(&mut self, failure: Option<Failure>) -> String {
        let errand = self.errands.remove(0);
        let done = sfu::done(&errand.task, self.new_connection().0.into());
        let session = done.session.clone();
        self.step(Input::Errand(&errand, &failure.map_or(Ok(done), Err)));
        session
    }

    /// Finishes every errand, all of which must be cuts, and returns their sessions.
    pub fn cuts(&mut self) -> Vec<String> {
        assert!(self.errands.iter().all(|errand| matches!(errand.task, Task::Cut { .. })));
        (0..self.errands.len()).map(|_| self.finish_errand(None)).collect()
    }

    pub fn set_mic(&mut self, tab: Tab, on: bool) {
        self.send(tab, serde_json::json!({"type": "voice_mic", "on": on}));
    }

    /// Opens the microphone and its feed, and returns the session.
    pub fn speak(&mut self, tab: Tab) -> String {
        self.set_mic(tab, true);
        self.send(tab, sfu::offer(ATTEMPT));
        let session = self.finish_errand(None);
        self.send(tab, sfu::go_live(ATTEMPT));
        session
    }

    /// Listens to every feed in a new session, and returns it.
    pub fn listen(&mut self, tab: Tab) -> String {
        self.send(tab, sfu::listen(ATTEMPT, &self.page(tab).voice, true));
        let session = self.finish_errand(None);
        self.send(tab, sfu::answer(ATTEMPT));
        self.finish_errand(None);
        session
    }
}
