use serde::de::DeserializeOwned;

use super::{Contents, Key, PEOPLE_PAGES, form, v1};
use crate::{
    limits::BOARDS,
    protocol::Json,
    room::{
        audience::Displays,
        people::{Claims, Hosting, People, Removals},
        scores::{Podiums, Scores},
        seating::Seating,
        state::State,
        table::Tables,
        throttle::Throttle,
        voice::{Microphones, Voice},
    },
};

/// Such a room is refused and left as it is, for a release that can read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer { version: u32 },
    Damaged { key: &'static str },
}

pub struct Loaded {
    pub state: State,
    pub throttle: Throttle,
    pub was_migrated: bool,
}

pub fn load(read: &dyn Fn(&str) -> Option<String>) -> Result<Option<Loaded>, Unreadable> {
    let mut reader = Reader { read, version: form::VERSION, buckets: Vec::new() };
    let root = read(Key::Hosting.name());
    if root.is_none() && read(Key::Table(0).name()).is_none() {
        return Ok(None);
    }
    let was_migrated = root.and_then(|json| version_of(&Json::parse(&json)?)) == Some(v1::VERSION);
    let contents = if was_migrated {
        reader.version = v1::VERSION;
        let mandli = reader.required(Key::Hosting)?;
        v1::migrate(reader.required(Key::Table(0))?, mandli)
    } else {
        reader.current_format()?
    };
    if usize::from(contents.seating.featured) >= contents.tables.len() {
        return Err(Unreadable::Damaged { key: Key::Seating.name() });
    }

    let mut throttle = Throttle::default();
    contents.buckets.into_iter().for_each(|(home, bucket)| throttle.restore(home, bucket));
    let state = State {
        people: People::from(contents.people).into(),
        hosting: Hosting::from(contents.hosting).into(),
        removals: Removals::from(contents.removals).into(),
        claims: Claims::from(contents.claims).into(),
        tables: Tables::from(contents.tables),
        seating: Seating::from(contents.seating).into(),
        scores: Scores::from(contents.scores).into(),
        podiums: Podiums::from(contents.podiums).into(),
        displays: Displays::from(contents.displays).into(),
        watchers: Default::default(),
        voice: Voice::from(contents.voice).into(),
        microphones: Microphones::from(contents.microphones).into(),
        announce_at: contents.announce_at,
    };
    Ok(Some(Loaded { state, throttle, was_migrated }))
}

fn version_of(record: &Json) -> Option<u32> {
    record.field("v").read()
}

struct Reader<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    version: u32,
    buckets: Vec<(Key, form::Bucket)>,
}

impl Reader<'_> {
    fn current_format(mut self) -> Result<Contents, Unreadable> {
        let hosting = self.required(Key::Hosting)?;
        let mut tables = vec![self.required(Key::Table(0))?];
        while tables.len() < BOARDS
            && let Some(table) = self.optional(Key::Table(tables.len()))?
        {
            tables.push(table);
        }
        let mut people = Vec::new();
        for page in 0..PEOPLE_PAGES {
            people.extend(self.optional(Key::People(page))?);
        }
        Ok(Contents {
            hosting,
            tables,
            people,
            removals: self.optional(Key::Removals)?.unwrap_or_default(),
            claims: self.optional(Key::Claims)?.unwrap_or_default(),
            seating: self.optional(Key::Seating)?.unwrap_or_default(),
            scores: self.optional(Key::Scores)?.unwrap_or_default(),
            podiums: self.optional(Key::Podiums)?.unwrap_or_default(),
            displays: self.optional(Key::Displays)?.unwrap_or_default(),
            voice: self.optional(Key::Voice)?.unwrap_or_default(),
            microphones: self.optional(Key::Microphones)?.unwrap_or_default(),
            announce_at: self.optional(Key::Announcement)?.flatten(),
            buckets: self.buckets,
        })
    }

    fn required<T: DeserializeOwned>(&mut self, key: Key) -> Result<T, Unreadable> {
        self.optional(key)?.ok_or(Unreadable::Damaged { key: key.name() })
    }

    fn optional<T: DeserializeOwned>(&mut self, key: Key) -> Result<Option<T>, Unreadable> {
        let mut state = None;
        self.with_state(key, &mut |json| state.insert(json.read_exactly()).is_some())?;
        Ok(state.flatten())
    }

    /// Hands a record's state, if there is such a record, to something that says whether it fits.
    fn with_state(
        &mut self,
        key: Key,
        fits: &mut dyn FnMut(&Json) -> bool,
    ) -> Result<(), Unreadable> {
        let Some(text) = (self.read)(key.name()) else { return Ok(()) };
        let damaged = Unreadable::Damaged { key: key.name() };
        let record = Json::parse(&text).ok_or(damaged)?;
        match version_of(&record) {
            Some(version) if version > form::VERSION => Err(Unreadable::Newer { version }),
            Some(version) if version == self.version && fits(record.field("state")) => {
                let spent: Option<Vec<_>> = record.field("spent").read().ok_or(damaged)?;
                self.buckets.extend(spent.into_iter().flatten().map(|bucket| (key, bucket)));
                Ok(())
            }
            _ => Err(damaged),
        }
    }
}
