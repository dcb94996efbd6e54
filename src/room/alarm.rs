use crate::limits::Ms;

/// An alarm that is this little late is not worth a row to correct.
const SLACK_MS: Ms = 20;

/// When to set a room's one alarm. Each setting costs a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alarm {
    Unset,
    SetFor(Ms),
    /// With the time that it was set for, if the room was awake to know it.
    JustFired(Option<Ms>),
}

impl Alarm {
    pub fn note_fired(&mut self) {
        *self = Self::JustFired(if let Self::SetFor(at) = *self { Some(at) } else { None });
    }

    /// The time to set it for, if it must be set. An earlier alarm is left to fire and set the next.
    pub fn rearm(&mut self, wake_at: Ms, now: Ms) -> Option<Ms> {
        let at = match *self {
            Self::SetFor(at) if (now..=wake_at + SLACK_MS).contains(&at) => return None,
            Self::SetFor(_) | Self::Unset => wake_at,
            // An alarm can fire early, and the platform drops one that is set for the same instant again.
            Self::JustFired(at)
                if at.is_none_or(|at| (wake_at..=wake_at + SLACK_MS).contains(&at)) =>
            {
                at.unwrap_or(wake_at) + 1
            }
            Self::JustFired(_) => wake_at,
        };
        *self = Self::SetFor(at);
        Some(at)
    }
}
