use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::Refusal;
use crate::limits::{
    NAME_BYTES, NAME_GRAPHEMES, ROOM_NAME_BYTES, ROOM_NAME_GRAPHEMES, TYPED_BYTES,
};

/// What a person or a room is called: one tidy, visible line in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        Self::parse_within(typed, NAME_GRAPHEMES, NAME_BYTES)
    }

    /// `None` if nothing visible was typed, which takes a room's name away.
    pub fn parse_for_room(typed: &str) -> Result<Option<Self>, Refusal> {
        match Self::parse_within(typed, ROOM_NAME_GRAPHEMES, ROOM_NAME_BYTES) {
            Ok(name) => Ok(Some(name)),
            Err(Refusal::NameEmpty) => Ok(None),
            Err(_) => Err(Refusal::RoomNameTooLong),
        }
    }

    fn parse_within(typed: &str, graphemes: usize, bytes: usize) -> Result<Self, Refusal> {
        if typed.len() > TYPED_BYTES {
            return Err(Refusal::NameTooLong);
        }
        let wanted = typed.chars().filter(|&c| !is_unwanted(c));
        let kept: String = ComposingNormalizerBorrowed::new_nfc().normalize_iter(wanted).collect();
        let words: Vec<_> =
            kept.split_whitespace().filter(|word| word.chars().any(is_visible)).collect();
        let name = words.join(" ");
        if name.is_empty() {
            Err(Refusal::NameEmpty)
        } else if name.len() > bytes || name.graphemes(true).count() > graphemes {
            Err(Refusal::NameTooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ at most in letter case and spacing.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// Without letter case or spaces.
    pub fn folded(&self) -> String {
        self.0.to_lowercase().replace(' ', "")
    }
}

/// Controls, direction overrides and letters that draw nothing.
fn is_unwanted(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'
            | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffc}')
}

/// Joiners, tags and marks stay, since Devanagari and emoji need them, but alone they are no name.
fn is_visible(c: char) -> bool {
    let is_skin_tone = matches!(c, '🏻'..='🏿');
    let joins_the_letter_before = format!("a{c}").graphemes(true).count() == 1;
    is_skin_tone || !(joins_the_letter_before || matches!(c, '\u{e0000}'..='\u{e0fff}'))
}
