//! JSON for the wire and for storage.

mod read;
#[cfg(test)]
mod tests;
mod tree;
mod write;

pub use tree::Json;
pub use write::to_json;
