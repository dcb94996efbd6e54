//! What pages and rooms say to each other. `docs/protocol.md` is the manual.
//!
//! Most types here that derive `Deserialize` and are no command are also stored, so changing one
//! changes the stored format. The fixtures' test then fails.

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
mod you;

pub use calling::{Alert, PlanView, Subscription, SubscriptionKeys, Topic};
pub use changes::RoomChange;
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
pub use you::{BrowserView, News, OwnClaim, Rematch, YouView};

/// The `v` of `hello`. Adding messages or fields does not change it.
pub const VERSION: u32 = 1;

/// Usual values stay off the wire, which keeps a game cheap on a data plan.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
