use crate::{limits::REMEMBERED_REMOVALS, protocol::Token};

/// The tokens of removed people, oldest first. They are kept for longer than the people are.
#[derive(Clone, Default, PartialEq)]
pub struct Removals(Vec<Token>);

impl Removals {
    pub fn bars(&self, token: &Token) -> bool {
        self.0.contains(token)
    }

    pub fn bar(&mut self, token: Token) {
        self.0.push(token);
        if self.0.len() > REMEMBERED_REMOVALS {
            self.0.remove(0);
        }
    }

    pub fn lift(&mut self, token: &Token) {
        self.0.retain(|barred| barred != token);
    }

    pub fn stored(&self) -> &Vec<Token> {
        &self.0
    }
}

impl From<Vec<Token>> for Removals {
    fn from(tokens: Vec<Token>) -> Self {
        Self(tokens)
    }
}
