use std::ops::RangeInclusive;

use super::table::{Clock, Terms};
use crate::limits::{self, CONFIGURABLE_MS, Ms};

/// What whoever runs the server may change, through Worker variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub move_ms: Ms,
    pub hold_ms: Ms,
    pub ready_ms: Ms,
    pub rate_limits: bool,
    /// There is a forwarding server to run `Effects::errands`.
    pub can_forward: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            move_ms: limits::MOVE_MS,
            hold_ms: limits::HOLD_MS,
            ready_ms: limits::READY_MS,
            rate_limits: true,
            can_forward: false,
        }
    }
}

impl Config {
    /// Before any room's settings and terms, which `State::clock` adds.
    pub(super) fn clock(&self, now: Ms) -> Clock {
        Clock {
            now,
            move_ms: self.move_ms,
            hold_ms: self.hold_ms,
            ready_ms: self.ready_ms,
            terms: Terms::Usual,
            paces_games: self.rate_limits,
        }
    }

    /// The error is a sentence for whoever set the variable.
    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let duration = |name, default| {
            let ms = Self::number(&variable, name, CONFIGURABLE_MS, "milliseconds")?;
            Ok::<_, String>(ms.unwrap_or(default))
        };
        Ok(Self {
            move_ms: duration("MOVE_MS", limits::MOVE_MS)?,
            hold_ms: duration("HOLD_MS", limits::HOLD_MS)?,
            ready_ms: duration("READY_MS", limits::READY_MS)?,
            rate_limits: Self::switch(&variable, "RATE_LIMITS")?.unwrap_or(true),
            ..Self::default()
        })
    }

    /// Reads a variable that is a whole number of `units`.
    pub fn number(
        variable: impl Fn(&str) -> Option<String>,
        name: &str,
        allowed: RangeInclusive<u64>,
        units: &str,
    ) -> Result<Option<u64>, String> {
        let (least, most) = (allowed.start(), allowed.end());
        let read = |text: String| match text.trim().parse() {
            Ok(number) if allowed.contains(&number) => Ok(number),
            _ => Err(format!("{name} must be whole {units} from {least} to {most}, not {text:?}")),
        };
        variable(name).map(read).transpose()
    }

    /// Reads a variable that is `on` or `off`.
    pub fn switch(
        variable: impl Fn(&str) -> Option<String>,
        name: &str,
    ) -> Result<Option<bool>, String> {
        let read = |text: String| match text.trim().to_ascii_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(format!("{name} must be on or off, not {text:?}")),
        };
        variable(name).map(read).transpose()
    }
}
