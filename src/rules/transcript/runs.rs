//! Gathers the moves that stand together on a line, and notes what stands around them.

use super::{
    fault::quoted,
    tokens::{Fact, Token},
    words::{Mark, mention},
};
use crate::rules::{Ending, EndingReason};

/// So many moves together are part of a game, whatever stands around them.
pub const SURE_MOVES: usize = 4;

pub enum Item {
    Run(Run),
    Fact(Fact),
}

#[derive(Default)]
pub struct Run {
    pub marks: Vec<Mark>,
    /// Set if these few moves stand among other things, so that they may be a heading or a remark.
    pub doubt: Option<Setting>,
    /// The one word between these moves and the ones before, which may be a mistyped move.
    pub after_word: Option<String>,
    /// The number that begins the line, if these are its first moves.
    pub number: Option<u8>,
}

/// On which sides of a run its line has words.
#[derive(Clone)]
pub struct Setting {
    words_before: bool,
    words_after: bool,
    /// The word just before the run, such as a key in JSON.
    label: Option<String>,
}

impl Setting {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.words_before, self.words_after) == (other.words_before, other.words_after)
            || (self.label.is_some() && self.label == other.label)
    }
}

impl Run {
    pub fn moves(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_move()).count()
    }

    pub fn quoted(&self) -> String {
        quoted(&self.marks.iter().take(8).map(Mark::text).collect::<Vec<_>>().join(" "))
    }
}

pub fn items(tokens: &[Token]) -> Vec<Item> {
    let has_link = tokens.iter().any(is_link);
    let mut gatherer = Gatherer::default();
    let mut after_link = false;
    for line in tokens.split(|token| matches!(token, Token::Newline)) {
        // The message around a link of ours holds no game, but the link may run on to more lines.
        let runs_on = after_link && matches!(line, [Token::Marks(_)]);
        let link = line.iter().position(is_link);
        let (before, rest) = match link {
            Some(link) => line.split_at(link),
            None if has_link && !runs_on => (line, &[][..]),
            None => (&[][..], line),
        };
        after_link = runs_on || link.is_some();
        gatherer.leave_out(before);
        // A link's moves are sure, whatever follows it.
        for part in rest.split_inclusive(|token| link.is_some() && matches!(token, Token::Break)) {
            match link.map(|_| part.iter().position(is_link).unwrap_or(part.len())) {
                Some(link) => {
                    gatherer.leave_out(&part[..link]);
                    gatherer.line(&part[link..]);
                }
                None => gatherer.line(part),
            }
        }
    }
    gatherer.items
}

fn is_link(token: &Token) -> bool {
    matches!(token, Token::Fact(Fact::Link))
}

fn is_word(token: &Token) -> bool {
    matches!(token, Token::Word(_))
}

fn is_long(token: &Token) -> bool {
    matches!(token, Token::Marks(marks) if marks.len() >= SURE_MOVES)
}

#[derive(Default)]
struct Gatherer {
    items: Vec<Item>,
    /// The words since the last move, if there has been one.
    gap: Option<Vec<String>>,
}

impl Gatherer {
    fn leave_out(&mut self, tokens: &[Token]) {
        for token in tokens {
            let Token::Marks(marks) = token else { continue };
            let run = Run { marks: marks.clone(), ..Run::default() };
            self.items.extend(mention(&run.quoted()).map(Fact::LeftOut).map(Item::Fact));
        }
    }

    fn line(&mut self, line: &[Token]) {
        let (first_word, last_word) =
            (line.iter().position(is_word), line.iter().rposition(is_word));
        let last_long = line.iter().rposition(is_long);
        let first_move = line.iter().position(|token| matches!(token, Token::Marks(_)));
        let mut at = 0;
        while at < line.len() {
            let Token::Marks(_) = line[at] else {
                self.other(line, at);
                at += 1;
                continue;
            };
            let end = run_end(line, at);
            let setting = Setting {
                words_before: first_word.is_some_and(|word| word < at),
                words_after: last_word.is_some_and(|word| word >= end),
                label: match &line[..at] {
                    [.., Token::Word(word)] => Some(word.clone()),
                    _ => None,
                },
            };
            // In a table, a cell such as `g1` before the moves is not one of them.
            let crowded = first_word.is_some() || last_long.is_some_and(|long| long > at);
            let numbered = matches!(line[0], Token::Number(_))
                && first_move == Some(at)
                && !setting.words_before
                && last_long.is_none();
            let number = match line[0] {
                Token::Number(number) if first_move == Some(at) => number,
                _ => None,
            };
            let run =
                Run { doubt: (crowded && !numbered).then_some(setting), number, ..Run::default() };
            self.run(run, &line[at..end], first_move != Some(at));
            at = end;
        }
    }

    fn run(&mut self, mut run: Run, tokens: &[Token], follows_on_line: bool) {
        for token in tokens {
            match token {
                Token::Marks(marks) => run.marks.extend_from_slice(marks),
                Token::Word(mistyped) => run.marks.push(Mark::Move(mistyped.clone())),
                Token::Fact(fact) => self.items.push(Item::Fact(fact.clone())),
                _ => {}
            }
        }
        let is_all_passes = run.moves() == 0;
        let holds_every_word = matches!(tokens.last(), Some(Token::Word(_)))
            && run.doubt.as_ref().is_some_and(|setting| !setting.words_before);
        if run.moves() >= SURE_MOVES || holds_every_word {
            run.doubt = None;
        }
        if is_all_passes && run.doubt.is_some() {
            return;
        }
        let mut gap = self.gap.replace(Vec::new()).unwrap_or_default();
        if gap.len() == 1 && (follows_on_line || run.doubt.is_none()) {
            run.after_word = gap.pop();
        }
        self.items.push(Item::Run(run));
    }

    fn other(&mut self, line: &[Token], at: usize) {
        let facts = match &line[at..] {
            [Token::Fact(fact), ..] => Some(fact.clone()),
            [Token::Colour(loser), Token::Word(word), ..] if word.starts_with("resign") => {
                Some(Fact::Ending(Ending { reason: EndingReason::Resign, winner: Some(!*loser) }))
            }
            [Token::Word(word), after @ ..] => {
                self.gap.iter_mut().for_each(|gap| gap.push(word.clone()));
                let ends_moves =
                    after.is_empty() && at > 0 && matches!(line[at - 1], Token::Marks(_));
                let nearly_square = matches!(word.as_bytes(), [b'a'..=b'h', _]);
                (ends_moves && nearly_square)
                    .then(|| word.clone())
                    .or_else(|| mention(word))
                    .map(Fact::LeftOut)
            }
            _ => None,
        };
        self.items.extend(facts.map(Item::Fact));
    }
}

/// A long word is a run by itself, since it may be a whole game.
fn run_end(line: &[Token], start: usize) -> usize {
    if is_long(&line[start]) {
        return start + 1;
    }
    let mut end = start + 1;
    for (at, token) in line.iter().enumerate().skip(end) {
        match token {
            Token::Marks(_) if !is_long(token) => end = at + 1,
            Token::Number(_) | Token::Colour(_) | Token::Fact(Fact::LeftOut(_)) => {}
            // A mistyped last move must not pass for a closing remark.
            Token::Word(word) if at + 1 == line.len() && at == end && is_mistyped(word) => end += 1,
            _ => break,
        }
    }
    end
}

fn is_mistyped(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h'] | [b'1'..=b'8', b'a'..=b'h'])
}
