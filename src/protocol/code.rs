use crate::limits::{CODE_LENGTH, TYPED_BYTES};

/// Crockford's base 32, which has no letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A room's name in its link, and its only secret.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let characters = typed.chars().map(as_ascii).filter(|c| c.is_alphanumeric());
        let code: String = characters
            .map(|c| match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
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

/// Each of these blocks repeats the ASCII digits or letters in order. Unicode's own table for
/// this would be an eighth of the Worker.
fn as_ascii(c: char) -> char {
    let (block_starts, first, length) = match c {
        '०'..='९' => ('०', b'0', 10),
        '０'..='９' => ('０', b'0', 10),
        '①'..='⑨' => ('①', b'1', 9),
        '⓪' => ('⓪', b'0', 1),
        '𝟎'..='𝟿' => ('𝟎', b'0', 10),
        'Ａ'..='Ｚ' => ('Ａ', b'A', 26),
        'ａ'..='ｚ' => ('ａ', b'A', 26),
        'Ⓐ'..='ⓩ' => ('Ⓐ', b'A', 26),
        '𝐀'..='𝚣' => ('𝐀', b'A', 26),
        _ => return c,
    };
    char::from(first + ((c as u32 - block_starts as u32) % length) as u8)
}
