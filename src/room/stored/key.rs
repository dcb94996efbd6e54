use std::sync::LazyLock;

use crate::limits::BOARDS;

/// People are spread over this many records by their id. With one record, a join would write
/// everyone; with one each, waking would read hundreds of rows. It is part of the format.
pub const PEOPLE_PAGES: usize = 32;

/// Which record. A record that was never written reads as empty, but for the first two.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Hosting,
    Table(usize),
    People(usize),
    Removals,
    Claims,
    Seating,
    Scores,
    Podiums,
    Displays,
    Voice,
    Microphones,
    Announcement,
}

static TABLES: LazyLock<Vec<String>> = LazyLock::new(|| numbered("table", BOARDS));
static PEOPLE: LazyLock<Vec<String>> = LazyLock::new(|| numbered("people", PEOPLE_PAGES));

fn numbered(subject: &str, count: usize) -> Vec<String> {
    (0..count).map(|index| format!("{subject}/{index}")).collect()
}

impl Key {
    pub fn name(self) -> &'static str {
        match self {
            // Every format writes these two, so that any release can tell a newer room from none.
            Self::Hosting => "mandli",
            Self::Table(0) => "table",
            Self::Table(index) => &TABLES[index],
            Self::People(page) => &PEOPLE[page],
            Self::Removals => "removals",
            Self::Claims => "claims",
            Self::Seating => "seating",
            Self::Scores => "scores",
            Self::Podiums => "podiums",
            Self::Displays => "displays",
            Self::Voice => "voice",
            Self::Microphones => "microphones",
            Self::Announcement => "announcement",
        }
    }
}
