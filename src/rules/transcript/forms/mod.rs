//! One reader for each form. Its `read` returns `None` for a text that is not in that form.

pub mod link;
pub mod other_link;
pub mod pgn;
pub mod position;
pub mod scoresheet;
pub mod tree;
