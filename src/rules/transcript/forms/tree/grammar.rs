//! The grammar that GGF and SGF share: `(;`, then properties such as `B[f5]`, then `)`.

use crate::rules::{
    Colour,
    transcript::words::{colour_named, first_word},
};

#[derive(Default)]
pub struct Tree {
    /// The properties of the main line, in order. One with several values is repeated.
    pub main: Vec<Property>,
    /// The first move of each line that branches off it.
    pub variations: Vec<String>,
    pub closed: bool,
}

pub struct Property {
    pub name: String,
    pub value: String,
}

impl Property {
    /// Who moves, if the property is a move.
    pub fn mover(&self) -> Option<Colour> {
        colour_named(&self.name).filter(|_| self.name.len() == 1)
    }
}

impl Tree {
    pub fn value(&self, name: &str) -> Option<&str> {
        let property = self.main.iter().find(|property| property.name == name);
        property.map(|property| property.value.trim())
    }

    /// Whether a property begins with a board's size, such as `10` or `8:6`, that is not ours.
    pub fn gives_other_size(&self, name: &str) -> bool {
        let numbers = self.value(name).unwrap_or_default().split(|c: char| !c.is_ascii_digit());
        numbers.take(2).any(|number| !matches!(number, "" | "8"))
    }

    /// SGF numbers its games and GGF names them.
    pub fn is_ggf(&self) -> bool {
        let names_game = |game: &str| game.starts_with(char::is_alphabetic);
        self.value("GM").map_or_else(|| self.value("BO").is_some(), names_game)
    }
}

/// Where the first record in a text begins.
pub fn find(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_start();
        let node = inside.trim_start_matches([';', ' ', '\n']);
        let name = first_word(node);
        // Some programs leave out the first semicolon.
        (inside.starts_with(';') || name == "GM")
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && node[name.len()..].trim_start().starts_with('[')
    })
}

/// Reads the record at the front of a text, and returns what follows it too.
pub fn parse(text: &str) -> (Tree, &str) {
    let mut tree = Tree::default();
    let (mut rest, mut name, mut depth) = (text, String::new(), 0);
    // The main line takes the first branch at every fork, so it ends at the first closing bracket.
    let (mut on_main_line, mut new_branch, mut ggf) = (true, false, false);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '(' => (depth, new_branch) = (depth + 1, true),
            ')' if depth == 1 => return (Tree { closed: true, ..tree }, &rest[1..]),
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let value;
                (value, length) = value_at(rest, !ggf);
                if on_main_line {
                    ggf |= name == "GM" && value.starts_with(char::is_alphabetic);
                    tree.main.push(Property { name: name.clone(), value });
                } else if matches!(name.as_str(), "B" | "W") && std::mem::take(&mut new_branch) {
                    tree.variations.push(value);
                }
            }
            _ if first.is_alphanumeric() => {
                length = first_word(rest).len();
                name = property_name(&rest[..length]);
            }
            _ => {}
        }
        rest = &rest[length..];
    }
    (tree, rest)
}

/// Early SGF lets lower-case letters pad a name, as in `PlayerBlack`. No name is long.
fn property_name(word: &str) -> String {
    let capitals = word.chars().filter(char::is_ascii_uppercase);
    let name: String = capitals.take(8).collect();
    if name.is_empty() {
        word.chars().take(8).collect::<String>().to_ascii_uppercase()
    } else {
        name
    }
}

/// The value in the brackets at the front of a text, and their length. Only SGF has escapes.
fn value_at(text: &str, escapes: bool) -> (String, usize) {
    let mut value = String::new();
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            ']' => return (value, at + 1),
            '\\' if escapes => value.extend(chars.next().map(|(_, c)| c).filter(|&c| c != '\n')),
            _ => value.push(c),
        }
    }
    (value, text.len())
}
