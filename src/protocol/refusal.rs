use serde::Serialize;

/// Why a command was not carried out. The codes are stable; pages turn them into sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    // Any message
    BadMessage,
    TooLarge,
    Binary,
    HelloFirst,
    RateLimited,
    Flooding,

    // Getting in
    NoSuchRoom,
    RoomUnreadable,
    Reload,
    BadToken,
    NameEmpty,
    NameTooLong,
    AlreadyJoined,
    RoomFull,
    Locked,
    Removed,
    TooManyTabs,
    BadPass,
    CameFirst,
    PutOut,
    TooManyDisplays,
    DisplayClosed,

    // The table
    AlreadyQueued,
    NotQueued,
    InGame,
    NotSeated,
    NoOpponent,
    AlreadyReady,
    Stale,
    NotYourTurn,
    IllegalMove,
    PlayStopped,
    AlreadyOffered,
    MoveFirst,
    NoOffer,

    // Around a game
    Seated,
    AlreadyGuessed,
    AlreadyGiven,
    TimeDeclined,
    CornersTaken,
    TooLateToHelp,
    AlreadyPaused,
    NoPausesLeft,
    NothingToTakeBack,
    AlreadyAsked,
    NoTakeBacksLeft,

    // Slow games
    AlreadyChallenged,
    TooManySlowGames,
    SlowGamesFull,
    NotOverdue,

    // A sitting
    NoSitting,
    Finishing,
    NotFinishing,
    TournamentOn,
    NoTournament,
    RoundOn,
    TooFewEntered,
    NotInATournament,

    // The host and the mandli
    NotHost,
    NotAllowed,
    NoSuchPerson,
    NoSuchBrowser,
    NotMaker,
    RoomNameTooLong,
    Quiet,
    NotClaimable,
    NotYourName,
    TooManyClaims,
    NoSuchClaim,
    ClaimDenied,
    ClaimLapsed,
    NoPlaceForThem,

    // Meeting and calling
    BadTime,
    NoPlan,
    CannotPush,
    PlayFirst,
    CalledLately,

    // Voice
    VoiceFull,
    NotInVoice,
    SignalTooLarge,
    NotHeard,
    SoundOnly,
    NoSuchSession,
}

impl Refusal {
    /// After one of these, a page must not reconnect unless its person asks.
    pub const FINAL: [Self; 11] = [
        Self::NoSuchRoom,
        Self::RoomUnreadable,
        Self::Reload,
        Self::RoomFull,
        Self::Locked,
        Self::Removed,
        Self::PutOut,
        Self::TooManyDisplays,
        Self::DisplayClosed,
        Self::TooManyTabs,
        Self::Flooding,
    ];

    /// The WebSocket close code, for the refusals that also end the connection.
    pub fn close_code(self) -> Option<u16> {
        match self {
            Self::Binary => Some(1003),
            Self::Flooding => Some(1008),
            Self::TooLarge => Some(1009),
            Self::Locked | Self::Removed | Self::PutOut | Self::DisplayClosed => Some(4403),
            Self::NoSuchRoom => Some(4404),
            Self::RoomFull | Self::TooManyTabs | Self::TooManyDisplays => Some(4409),
            Self::RoomUnreadable => Some(4500),
            _ => None,
        }
    }
}
