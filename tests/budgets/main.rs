//! Targets that are counts, and so the same on any machine. `--nocapture` prints the figures.

#![allow(dead_code, reason = "only some of the scene's words are needed here")]

#[path = "../room/boards.rs"]
mod boards;
#[path = "../room/calls.rs"]
mod calls;
#[path = "../room/scene.rs"]
mod scene;
#[path = "../room/server.rs"]
mod server;
#[path = "../room/sfu.rs"]
mod sfu;

mod an_evening;
mod storage;
mod tournaments;
