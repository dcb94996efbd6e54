//! A scene with several boards, seen through each person's own page.

use palat_do::{
    protocol::{Notice, PersonId, Podium, TableView},
    rules::Colour,
};
use serde_json::{Value, json};

use crate::scene::*;

impl Scene {
    /// Sab khelo, with everyone queued in order: the first two are a pair, then the next two.
    pub fn everyone_queued<const N: usize>() -> (Self, [Tab; N]) {
        let (mut scene, tabs) = Self::watching();
        scene.set(tabs[0], "everyone_plays", true);
        tabs.into_iter().for_each(|tab| scene.queue(tab));
        (scene, tabs)
    }

    /// The same, with every pair's game begun.
    pub fn everyone_playing<const N: usize>() -> (Self, [Tab; N]) {
        let (mut scene, tabs) = Self::everyone_queued();
        tabs[..N / 2 * 2].iter().for_each(|&tab| scene.ready_at(tab));
        (scene, tabs)
    }

    pub fn board(&self, tab: Tab) -> &TableView {
        &self.page(tab).table.as_ref().unwrap().0
    }

    pub fn opponent(&self, tab: Tab) -> Option<PersonId> {
        let TableView { kaala, safed, .. } = *self.board(tab);
        if kaala == Some(tab.id) { safed } else { kaala.filter(|_| safed == Some(tab.id)) }
    }

    /// A command about the game at this tab's board.
    pub fn about_game(&self, tab: Tab, kind: &str, mut fields: Value) -> Value {
        (fields["type"], fields["game"]) = (kind.into(), self.board(tab).game.into());
        fields
    }

    #[track_caller]
    pub fn act(&mut self, tab: Tab, kind: &str, fields: Value) {
        self.send(tab, self.about_game(tab, kind, fields));
    }

    #[track_caller]
    pub fn ready_at(&mut self, tab: Tab) {
        self.act(tab, "ready", json!({}));
    }

    /// Plays on first, for as long as it would call the game off.
    #[track_caller]
    pub fn resign_at(&mut self, tab: Tab) {
        while self.board(tab).calls_off {
            self.move_at(tab);
        }
        self.act(tab, "resign", json!({}));
    }

    /// The first legal move at this tab's board, by whoever has the turn there.
    #[track_caller]
    pub fn move_at(&mut self, tab: Tab) {
        let table = self.board(tab);
        let id = if table.turn == Some(Colour::Kaala) { table.kaala } else { table.safed };
        let (&connection, _) = self.open.iter().rfind(|(_, page)| page.you == id).unwrap();
        let fields = json!({"ply": table.moves.len() / 2, "square": table.legal.iter().next()});
        self.act(Tab { connection, ..tab }, "move", fields);
    }

    /// The last that this tab was shown.
    pub fn podium(&self, tab: Tab) -> Option<Podium> {
        self.page(tab).inbox.iter().rev().find_map(|notice| match &**notice {
            Notice::Podium(podium) => Some(podium.clone()),
            _ => None,
        })
    }
}
