use std::fmt;

/// Such a room is refused and left as it is, for a release that can read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer {
        version: u64,
    },
    /// `field` is a path inside the record. It never holds a value, since that could be a token.
    Damaged {
        key: String,
        field: String,
    },
}

impl Unreadable {
    pub(super) fn damaged(key: &str, field: &str) -> Self {
        Self::Damaged { key: key.into(), field: field.into() }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer { version } => {
                write!(f, "the room is stored in format {version}, by a later release")
            }
            Self::Damaged { key, field } => write!(f, "the record {key} is damaged at {field}"),
        }
    }
}
