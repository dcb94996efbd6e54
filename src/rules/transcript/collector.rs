//! Collects a text's records in order, with what the words between them add.

use super::{reading::Reading, words::who_resigned};
use crate::rules::{Colour, Ending};

#[derive(Default)]
pub struct Collector {
    reading: Reading,
    /// Who resigned the game that comes next.
    resigns_next: Option<Colour>,
}

impl Collector {
    pub fn add(&mut self, mut reading: Reading) {
        if let Some(first) = reading.games.first_mut() {
            first.record.ending =
                first.record.ending.or(self.resigns_next.take().map(Ending::resigned));
        }
        self.reading.append(reading);
    }

    /// Notes words that can only be about the next game.
    pub fn announce(&mut self, text: &str) {
        self.resigns_next = who_resigned(text).or(self.resigns_next);
    }

    /// Adds the text between two records. A resignation that follows no game of this text is about
    /// the record before, unless there is none or it stands on the line of the record after.
    pub fn add_between(&mut self, text: &str, read: impl Fn(&str) -> Reading) {
        let (mut from, mut end) = (0, 0);
        for line in text.split_inclusive('\n') {
            let leads_in = end > 0 && !line.ends_with('\n');
            end += line.len();
            if who_resigned(line).is_none() {
                continue;
            }
            let remarks = read(&text[from..end]);
            if !remarks.games.is_empty() {
                break;
            }
            self.add(remarks);
            self.announce(line);
            if !leads_in {
                self.end_last_game();
            }
            from = end;
        }
        self.add(read(&text[from..]));
    }

    /// `None` if there is no game.
    pub fn finish(mut self) -> Option<Reading> {
        self.end_last_game();
        (!self.reading.games.is_empty()).then_some(self.reading)
    }

    fn end_last_game(&mut self) {
        if let Some(last) = self.reading.games.last_mut() {
            last.record.ending =
                last.record.ending.or(self.resigns_next.take().map(Ending::resigned));
        }
    }
}
