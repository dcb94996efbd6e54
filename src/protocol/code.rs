use icu_normalizer::ComposingNormalizerBorrowed;

use crate::limits::{CODE_LENGTH, TYPED_BYTES};

/// Crockford's base 32, which has no letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A room's name in its link, and its only secret.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn from_entropy(bytes: [u8; CODE_LENGTH]) -> Self {
        Self(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }

    /// Reads a code as people type it: in any case, with any separators, O for 0, I or L for 1,
    /// and in Devanagari digits or any styled alphabet.
    pub fn parse(typed: &str) -> Option<Self> {
        if typed.len() > TYPED_BYTES {
            return None;
        }
        let unstyled = ComposingNormalizerBorrowed::new_nfkc().normalize_iter(typed.chars());
        let code: String = unstyled
            .filter(|c| c.is_alphanumeric())
            .map(|c| match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                digit @ '०'..='९' => char::from(b'0' + (digit as u32 - '०' as u32) as u8),
                other => other,
            })
            .collect();
        (code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte)))
            .then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
