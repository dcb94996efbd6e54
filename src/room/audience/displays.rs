use crate::{
    limits::DISPLAYS,
    protocol::{Refusal, Token},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        stored::form::{Display, Endpoint},
    },
};

/// Screens that show the room and are no person, the one that connected last at the end.
#[derive(Clone, Default, PartialEq)]
pub struct Displays(Vec<Display>);

impl Displays {
    pub fn connected(&self) -> impl Iterator<Item = Endpoint> {
        self.0.iter().filter_map(|display| display.on)
    }

    /// Returns the connection that this display had until now.
    pub fn connect(
        &mut self,
        token: &Token,
        on: Endpoint,
        is_locked: bool,
    ) -> Outcome<Option<ConnectionId>> {
        let mut replaced = self.0.iter().position(|display| display.token == *token);
        if replaced.is_none() {
            require(!is_locked, Refusal::Locked)?;
            if self.0.len() >= DISPLAYS {
                let gone = self.0.iter().position(|display| display.on.is_none());
                replaced = Some(gone.ok_or(Refusal::TooManyDisplays)?);
            }
        }
        let earlier = replaced.and_then(|index| self.0.remove(index).on);
        self.0.push(Display { token: token.clone(), on: Some(on) });
        Ok(earlier.map(|earlier| earlier.connection))
    }

    pub fn disconnect(&mut self, connection: ConnectionId) {
        for display in &mut self.0 {
            display.on.take_if(|on| on.connection == connection);
        }
    }

    pub fn stored(&self) -> &Vec<Display> {
        &self.0
    }
}

impl From<Vec<Display>> for Displays {
    fn from(displays: Vec<Display>) -> Self {
        Self(displays)
    }
}
