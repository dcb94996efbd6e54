//! JSON for the wire and for storage.

mod read;
mod tree;
mod write;

pub use tree::Json;
pub use write::to_json;
