use std::collections::BTreeMap;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Loaded, Saver, Unreadable, VERSION,
    attachment::Attachment,
    keys,
    migrations::{self, Stored},
};
use crate::{
    limits::BOARDS,
    room::{
        Attachments, Records,
        audience::Watchers,
        calling::{PhonePage, Phones},
        ids::TableId,
        people::{PAGES, Page, People},
        rates::{Bucket, Throttle},
        shared::Shared,
        sitting::{KeptPodium, Podiums},
        slow::{SlowGame, SlowGames},
        state::State,
        table::Table,
    },
};

pub fn load(records: &Records, attachments: Attachments) -> Result<Option<Loaded>, Unreadable> {
    if records.is_empty() {
        return Ok(None);
    }
    let mut stored = Stored::parse(records, attachments)?;
    let is_old = stored.version < VERSION;
    for migrate in &migrations::ALL[stored.version as usize - 1..] {
        stored = migrate(stored)?;
    }

    let mut reader = Reader { stored, throttle: Throttle::default() };
    let mut state = reader.state()?;
    let old_keys = if is_old { records.keys().cloned().collect() } else { Vec::new() };
    let mut saver = Saver { old_keys, has_old_attachments: is_old, ..Saver::default() };
    for (id, value) in reader.stored.attachments.into_iter().filter(|(_, value)| !value.is_null()) {
        match Attachment::deserialize(value).ok().filter(Attachment::is_current) {
            Some(attachment) => {
                saver.needs_memory |= attachment.needs_memory;
                attachment.restore(id, &mut state);
            }
            None => saver.unreadable_sockets.push(id),
        }
    }
    let lost_memory = saver.needs_memory || !saver.unreadable_sockets.is_empty();
    Ok(Some(Loaded { state, throttle: reader.throttle, saver, lost_memory }))
}

struct Reader {
    stored: Stored,
    throttle: Throttle,
}

impl Reader {
    fn state(&mut self) -> Result<State, Unreadable> {
        let mut state = State {
            hosting: self.required(keys::HOSTING)?,
            tables: self.tables()?.into_iter().collect(),
            people: People::from_iter(self.pages()?).into(),
            slow: self.slow_games()?.into(),
            outages: self.or_empty(keys::OUTAGES)?,
            removals: self.or_empty(keys::REMOVALS)?,
            claims: self.or_empty(keys::CLAIMS)?,
            displays: self.or_empty(keys::DISPLAYS)?,
            seating: self.or_empty(keys::SEATING)?,
            scores: self.or_empty(keys::SCORES)?,
            sitting: self.or_empty(keys::SITTING)?,
            podiums: self.podiums()?.into(),
            plan: self.or_empty(keys::PLAN)?,
            phones: self.phones()?,
            calls: self.or_empty(keys::CALLS)?,
            voice: self.or_empty(keys::VOICE)?,
            microphones: self.or_empty(keys::MICROPHONES)?,
            presence: Shared::default(),
            watchers: Watchers::default(),
        };
        state.tables.lend_number(self.or_empty(keys::LAST_SLOW_NUMBER)?);
        if !state.tables.contains(state.seating.featured()) {
            return Err(Unreadable::damaged(keys::SEATING, "state.featured"));
        }
        Ok(state)
    }

    fn tables(&mut self) -> Result<Vec<Table>, Unreadable> {
        let mut tables = vec![self.required(&keys::table(TableId(0)))?];
        while tables.len() < BOARDS
            && let Some(table) = self.optional(&keys::table(TableId(tables.len() as u8)))?
        {
            tables.push(table);
        }
        Ok(tables)
    }

    fn pages(&mut self) -> Result<Vec<(u32, Page)>, Unreadable> {
        let read = |number| Ok(self.optional(&keys::people(number))?.map(|page| (number, page)));
        (0..PAGES).map(read).filter_map(Result::transpose).collect()
    }

    fn phones(&mut self) -> Result<Phones, Unreadable> {
        let mut pages = Vec::<PhonePage>::new();
        while let Some(page) = self.optional(&keys::phones(pages.len()))? {
            pages.push(page);
        }
        Ok(pages.into())
    }

    fn podiums(&mut self) -> Result<Podiums, Unreadable> {
        let numbers: Vec<_> = self.stored.keys().filter_map(keys::podium_number).collect();
        let read =
            |number| Ok((number, self.required::<Shared<KeptPodium>>(&keys::podium(number))?));
        numbers.into_iter().map(read).collect::<Result<BTreeMap<_, _>, _>>().map(Podiums::from)
    }

    fn slow_games(&mut self) -> Result<SlowGames, Unreadable> {
        let numbers: Vec<_> = self.stored.keys().filter_map(keys::slow_game_number).collect();
        let read =
            |number| Ok((number, self.required::<Shared<SlowGame>>(&keys::slow_game(number))?));
        numbers.into_iter().map(read).collect::<Result<BTreeMap<_, _>, _>>().map(SlowGames::from)
    }

    fn required<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, Unreadable> {
        self.optional(key)?.ok_or_else(|| Unreadable::damaged(key, "."))
    }

    fn or_empty<T: DeserializeOwned + Default>(&mut self, key: &str) -> Result<T, Unreadable> {
        Ok(self.optional(key)?.unwrap_or_default())
    }

    fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Unreadable> {
        let Some(mut record) = self.stored.take_record(key)? else { return Ok(None) };
        let spent: Option<Vec<Bucket>> = read_field(key, &mut record, "spent")?;
        spent.into_iter().flatten().for_each(|bucket| self.throttle.restore(key, bucket));
        read_field(key, &mut record, "state").map(Some)
    }
}

/// A field that this release does not know counts as damage, so it never drops what another stored.
fn read_field<T: DeserializeOwned>(
    key: &str,
    record: &mut Value,
    name: &str,
) -> Result<T, Unreadable> {
    let damaged =
        |path: &str| Unreadable::damaged(key, format!("{name}.{path}").trim_end_matches('.'));
    let mut unknown = None;
    let mut note_unknown =
        |path: serde_ignored::Path| unknown = Some(path.to_string().replace("?.", ""));
    let value = serde_ignored::Deserializer::new(record[name].take(), &mut note_unknown);
    let read = serde_path_to_error::deserialize(value).map_err(|error| {
        // Of serde's messages only this one is sure to quote no value.
        let message = error.inner().to_string();
        let missing = message.strip_prefix("missing field ").unwrap_or("").trim_matches('`');
        damaged(format!("{}.{missing}", error.path()).trim_start_matches('.'))
    })?;
    unknown.map_or(Ok(read), |path| Err(damaged(&path)))
}
