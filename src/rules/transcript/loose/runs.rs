//! Gathers the moves that stand together on a line, and notes what stands around them.

use super::tokens::{Token, tokens};
use crate::rules::{
    Colour,
    transcript::{
        fault::quoted,
        words::{Mark, mention, who_resigned},
    },
};

/// So many moves together are part of a game, whatever stands around them.
pub const SURE_MOVES: usize = 4;

pub struct Run {
    pub marks: Vec<Mark>,
    /// Set if these few moves may be a heading or a remark. Otherwise the run is sure.
    pub among_words: Option<Layout>,
    /// The one word between these moves and the ones before, which may be a mistyped move.
    pub after_word: Option<String>,
    /// The number that begins the line, if these are its first moves.
    pub number: Option<u8>,
    /// The side that the text then says has resigned.
    pub resigned: Option<Colour>,
}

/// On which sides of a run its line has words.
#[derive(Clone)]
pub struct Layout {
    words_before: bool,
    words_after: bool,
    /// The word just before the run, such as a key in JSON.
    label: Option<String>,
}

impl Layout {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.words_before, self.words_after) == (other.words_before, other.words_after)
            || (self.label.is_some() && self.label == other.label)
    }
}

impl Run {
    pub fn is_sure(&self) -> bool {
        self.among_words.is_none()
    }

    pub fn moves(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_move()).count()
    }

    pub fn quoted(&self) -> String {
        quoted(&self.marks.iter().take(8).map(Mark::text).collect::<Vec<_>>().join(" "))
    }
}

/// Words that are nearly moves go to `left_out`.
pub fn gather(text: &str, left_out: &mut Vec<String>) -> Vec<Run> {
    let (mut runs, mut words_since_run, mut resigned) = (Vec::<Run>::new(), Vec::new(), None);
    for text in text.lines() {
        let line = Line::of(tokens(text));
        let mut at = 0;
        while let Some(token) = line.tokens.get(at) {
            let mut end = at + 1;
            if let Token::Word(word) = token {
                left_out.extend(mention(word).or_else(|| line.mistyped_ending(at)));
                words_since_run.push(word.clone());
            } else if let Token::Marks(_) = token {
                end = line.run_end(at);
                let mut run = line.run(at, end);
                // "I had to pass" is prose.
                if run.is_sure() || run.moves() > 0 {
                    let continues =
                        !runs.is_empty() && (run.is_sure() || line.first_move != Some(at));
                    run.after_word =
                        words_since_run.pop().filter(|_| continues && words_since_run.is_empty());
                    words_since_run.clear();
                    runs.push(run);
                }
            }
            at = end;
        }
        resigned = who_resigned(text).or(resigned);
        if let Some(run) = runs.last_mut() {
            run.resigned = resigned.take().or(run.resigned);
        }
    }
    runs
}

struct Line {
    tokens: Vec<Token>,
    first_word: Option<usize>,
    last_word: Option<usize>,
    first_move: Option<usize>,
    last_long: Option<usize>,
}

impl Line {
    fn of(tokens: Vec<Token>) -> Self {
        let is_word = |token: &Token| matches!(token, Token::Word(_));
        Self {
            first_word: tokens.iter().position(is_word),
            last_word: tokens.iter().rposition(is_word),
            first_move: tokens.iter().position(|token| matches!(token, Token::Marks(_))),
            last_long: tokens.iter().rposition(is_long),
            tokens,
        }
    }

    /// A long word is a run by itself, since it may be a whole game.
    fn run_end(&self, start: usize) -> usize {
        let mut end = start + 1;
        for (at, token) in self.tokens.iter().enumerate().skip(end) {
            match token {
                _ if is_long(&self.tokens[start]) || is_long(token) => break,
                Token::Marks(_) => end = at + 1,
                Token::Number(_) | Token::Colour => {}
                // A mistyped last move must not pass for a closing remark.
                Token::Word(word) if at == end && at + 1 == self.tokens.len() => {
                    let is_mistyped =
                        matches!(word.as_bytes(), [b'a'..=b'h'] | [b'1'..=b'8', b'a'..=b'h']);
                    end += usize::from(is_mistyped);
                }
                _ => break,
            }
        }
        end
    }

    fn run(&self, start: usize, end: usize) -> Run {
        let marks = self.tokens[start..end].iter().flat_map(|token| match token {
            Token::Marks(marks) => marks.clone(),
            Token::Word(mistyped) => vec![Mark::Move(mistyped.clone())],
            _ => Vec::new(),
        });
        let layout = Layout {
            words_before: self.first_word.is_some_and(|word| word < start),
            words_after: self.last_word.is_some_and(|word| word >= end),
            label: match &self.tokens[..start] {
                [.., Token::Word(word)] => Some(word.clone()),
                _ => None,
            },
        };
        let number = match self.tokens[0] {
            Token::Number(number) if self.first_move == Some(start) => Some(number),
            _ => None,
        };
        // In a table, a cell such as `g1` before the moves is not one of them.
        let before_long = self.last_long.is_some_and(|long| long > start);
        let alone = !layout.words_before && !layout.words_after && !before_long;
        let numbered = number.is_some() && !layout.words_before && self.last_long.is_none();
        let marks: Vec<Mark> = marks.collect();
        let many = marks.iter().filter(|mark| mark.is_move()).count() >= SURE_MOVES;
        let among_words = (!alone && !numbered && !many).then_some(layout);
        Run { marks, among_words, after_word: None, number: number.flatten(), resigned: None }
    }

    /// A word such as `cs` that ends a line of moves.
    fn mistyped_ending(&self, at: usize) -> Option<String> {
        let [.., Token::Marks(_), Token::Word(word)] = &self.tokens[..] else { return None };
        (at + 1 == self.tokens.len() && matches!(word.as_bytes(), [b'a'..=b'h', _]))
            .then(|| word.clone())
    }
}

fn is_long(token: &Token) -> bool {
    matches!(token, Token::Marks(marks) if marks.len() >= SURE_MOVES)
}
