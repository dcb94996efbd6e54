//! Targets that are counts, and so the same on any machine. `--nocapture` prints the figures.

#![allow(dead_code, reason = "only some of the scene's words are needed here")]

#[path = "../room/boards.rs"]
mod boards;
#[path = "../room/scene.rs"]
mod scene;
#[path = "../room/server.rs"]
mod server;

mod an_evening;
mod storage;
