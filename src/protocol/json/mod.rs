//! JSON for the wire and for storage.

mod read;
mod write;

pub use read::from_value;
pub use write::to_json;
