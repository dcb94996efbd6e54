use crate::protocol::Refusal;

/// A rule checks everything first, so a refusal has changed nothing.
pub type Outcome<T = ()> = Result<T, Refusal>;

pub fn require(condition: bool, otherwise: Refusal) -> Outcome {
    if condition { Ok(()) } else { Err(otherwise) }
}
