use super::{Key, PEOPLE_PAGES, form};
use crate::{
    limits::Ms,
    protocol::to_json,
    room::{state::State, throttle::Throttle},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: &'static str,
    pub json: String,
}

/// The records in which `state` differs from what is `saved`. If there are any and this is the
/// first save in this format, it is every record that is not empty.
pub fn save(
    saved: &State,
    state: &State,
    is_first_save: bool,
    throttle: &mut Throttle,
    now: Ms,
) -> Vec<Record> {
    let mut changed = changed_states(saved, state, false);
    if changed.is_empty() && throttle.must_be_saved() {
        changed.push((Key::Voice, to_json(state.voice.stored())));
    }
    if is_first_save && !changed.is_empty() {
        changed = changed_states(&State::new(0, 0), state, true);
    }
    if let Some(&(home, _)) = changed.first() {
        throttle.save_into(home, changed.len(), now);
    }
    let seal = |(key, state): (Key, String)| {
        let (v, spent) = (form::VERSION, to_json(&throttle.saved_in(key)));
        Record { key: key.name(), json: format!(r#"{{"v":{v},"state":{state},"spent":{spent}}}"#) }
    };
    changed.into_iter().map(seal).collect()
}

/// Each changed record's key, with its state as JSON.
fn changed_states(saved: &State, state: &State, is_first_save: bool) -> Vec<(Key, String)> {
    let State {
        people,
        hosting,
        removals,
        claims,
        tables,
        seating,
        scores,
        podiums,
        displays,
        watchers: _,
        voice,
        microphones,
        announce_at,
    } = state;
    let mut changed = Vec::new();
    let mut note = |key, is_changed: bool, encode: &dyn Fn() -> String| {
        if is_changed {
            changed.push((key, encode()));
        }
    };
    if *people != saved.people {
        let pages = people.pages_changed_since(&saved.people);
        for page in 0..PEOPLE_PAGES {
            note(Key::People(page), pages.contains(&page), &|| to_json(&people.stored_page(page)));
        }
    }
    for table in tables.iter() {
        let is_changed = is_first_save || !saved.tables.has_unchanged(table.id(), tables);
        note(Key::Table(table.id().index()), is_changed, &|| to_json(table.stored()));
    }
    note(Key::Hosting, is_first_save || *hosting != saved.hosting, &|| to_json(hosting.stored()));
    note(Key::Removals, *removals != saved.removals, &|| to_json(removals.stored()));
    note(Key::Claims, *claims != saved.claims, &|| to_json(claims.stored()));
    note(Key::Seating, *seating != saved.seating, &|| to_json(seating.stored()));
    note(Key::Scores, *scores != saved.scores, &|| to_json(scores.stored()));
    note(Key::Podiums, *podiums != saved.podiums, &|| to_json(podiums.stored()));
    note(Key::Displays, *displays != saved.displays, &|| to_json(displays.stored()));
    note(Key::Voice, *voice != saved.voice, &|| to_json(voice.stored()));
    let is_changed =
        *microphones != saved.microphones && microphones.stored() != saved.microphones.stored();
    note(Key::Microphones, is_changed, &|| to_json(microphones.stored()));
    note(Key::Announcement, *announce_at != saved.announce_at, &|| to_json(announce_at));
    changed
}
