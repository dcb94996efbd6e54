//! Palat Do: Reversi for a room of friends.
//!
//! Modules depend on each other one way only:
//!
//! ```text
//! edge → room → protocol → rules
//!          └──→ engine ──→ rules
//!     browser → engine
//! ```
//!
//! Only `edge` talks to Cloudflare, reads a clock or draws entropy. It builds for wasm32 alone,
//! so plain `cargo test` runs everything else.

#[cfg(all(target_arch = "wasm32", not(feature = "edge")))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "edge"))]
mod edge;
pub mod engine;
#[cfg(feature = "edge")]
pub mod limits;
#[cfg(feature = "edge")]
pub mod protocol;
#[cfg(feature = "edge")]
pub mod room;
pub mod rules;
#[cfg(test)]
mod typescript;
