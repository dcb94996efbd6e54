/// One byte in ten of a picture or an archive is a control character. Text has a stray one at most.
pub fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0x01..=0x08 | 0x0e..=0x1a)).count();
    controls > 1 + text.len() / 100
}

/// The text as an English keyboard would type it, with nothing invisible in it.
pub fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain_character).collect()
}

fn plain_character(c: char) -> Option<char> {
    let code = u32::from(c);
    let plain = match code {
        0 | 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfeff => return None,
        0x0d | 0x85 | 0x2028 | 0x2029 => u32::from('\n'),
        _ if c != '\n' && c != '\t' && c.is_whitespace() => u32::from(' '),
        0x201c | 0x201d => u32::from('"'),
        // Full-width forms.
        0xff01..=0xff5e => code - 0xfee0,
        // Arabic and Urdu digits.
        0x660..=0x669 | 0x6f0..=0x6f9 => u32::from('0') + code % 16,
        // Every Indian script from Devanagari to Malayalam has its digits at the same offset.
        0x900..=0xd7f if (0x66..=0x6f).contains(&(code % 0x80)) => {
            u32::from('0') + code % 0x80 - 0x66
        }
        _ => code,
    };
    char::from_u32(plain)
}
