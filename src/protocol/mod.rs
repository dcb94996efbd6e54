//! What pages and rooms say to each other. `docs/protocol.md` is the manual.
//!
//! A type here that derives `Deserialize` and is no command is also stored, so changing it changes
//! the stored format. The fixtures' test then fails.

mod calling;
mod changes;
pub mod close;
mod code;
mod command;
mod evening;
mod identity;
mod name;
mod notice;
mod reading;
mod refusal;
mod slow;
mod snapshot;
mod tournament;

pub use calling::{Alert, PlanView, Subscription, SubscriptionKeys, Topic};
pub use changes::{BrowserView, News, OwnClaim, Rematch, RoomChange, YouView};
pub use code::RoomCode;
pub use command::{Authority, Command, Hello, HelpGiven, Reaction, Request, SettingsChange};
pub use evening::{
    BoardView, Cheer, Countdown, Feat, Guesser, Help, Honour, Place, Podium, SittingView, Stage,
    Votes,
};
pub use identity::{PersonId, Token};
pub use name::Name;
pub use notice::{BrowserId, EarlierPerson, IceServer, Notice, VoiceEnding};
pub use reading::{CommandId, Message};
pub use refusal::Refusal;
pub use slow::{RivalryView, SlowGameView, SlowTurn, Turns};
pub use snapshot::{
    ClaimView, DoorView, GameRecord, GameResult, PersonView, Phase, Reason, RoomView, SeatView,
    Settings, TableView, TimeRequest, VoiceView,
};
pub use tournament::{Order, Pairing, Score};

/// The `v` of `hello`. Adding messages or fields does not change it.
pub const VERSION: u32 = 1;

/// Usual values stay off the wire, which keeps a game cheap on a data plan.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
