//! Every duration, cap and score. `docs/limits.md` explains them to hosts.

use std::ops::RangeInclusive;

/// Milliseconds: a length of time, or a moment counted from the Unix epoch.
pub type Ms = u64;

const DAY_MS: Ms = 24 * 60 * 60 * 1000;

// The defaults of the Worker variables with the same names.
pub const MOVE_MS: Ms = 20_000;
pub const HOLD_MS: Ms = 60_000;
pub const READY_MS: Ms = 30_000;
pub const CONFIGURABLE_MS: RangeInclusive<Ms> = 100..=600_000;

/// Aaram se stretches the move clock by this factor.
pub const RELAXED_FACTOR: Ms = 3;
pub const TIMEOUTS_TO_LOSE: u8 = 3;
pub const WINS_BEFORE_BREAK: u32 = 3;

/// Sab khelo is offered to the host when this many are waiting for one board.
pub const WAITING_TO_OFFER_BOARDS: usize = 4;
/// How long two who have just played each other wait for someone else.
pub const REMATCH_WAIT_MS: Ms = 2 * 60 * 1000;
pub const SITTING_LAPSES_MS: Ms = 6 * 60 * 60 * 1000;
/// In Sab khelo, a game that is resigned or agreed before this move is void.
pub const CALL_OFF_BEFORE_MOVE: u32 = 10;
/// A finalist who does not come is replaced by the next, down to this place.
pub const FINAL_CANDIDATES: usize = 4;
pub const GUESSERS_NAMED: usize = 3;

pub struct TournamentLength {
    pub minutes: u32,
    /// The number that the host is offered first.
    pub rounds: u32,
    pub most_rounds: u32,
}

pub const TOURNAMENTS: [TournamentLength; 3] = [
    TournamentLength { minutes: 20, rounds: 2, most_rounds: 3 },
    TournamentLength { minutes: 40, rounds: 4, most_rounds: 5 },
    TournamentLength { minutes: 60, rounds: 6, most_rounds: 8 },
];
/// A tournament whose first round is not started in this long is called off.
pub const ENTRY_LAPSES_MS: Ms = 60 * 60 * 1000;
pub const ROUND_BREAK_MS: Ms = 15_000;
/// In a round, each move has this long before it draws on its player's reserve.
pub const QUICK_MOVE_MS: Ms = 3_000;
pub const MOST_MOVES: Ms = 60;
/// A game with no reserves, and a little for alarms that ring late.
pub const QUICKEST_GAME_MS: Ms = MOST_MOVES * QUICK_MOVE_MS + 5_000;
/// The margin of a wipe-out or a resignation, in gotis.
pub const WHOLE_MARGIN: i32 = 64;

/// Each round gets an equal part of the time that the breaks leave.
pub fn round_ms(time_left: Ms, rounds_left: u32) -> Ms {
    let rounds = Ms::from(rounds_left.max(1));
    time_left.saturating_sub((rounds - 1) * ROUND_BREAK_MS) / rounds
}

/// Each player's reserve of time, in a game that must end within `time_left`.
pub fn reserve_ms(time_left: Ms) -> Ms {
    time_left.saturating_sub(QUICKEST_GAME_MS) / 2
}

/// Madad with time stretches the move clock by this factor.
pub const HELP_TIME_FACTOR: Ms = 3;
/// Someone is a beginner until they have played this many games to the end.
pub const GAMES_AS_A_BEGINNER: u32 = 2;
/// Madad cannot change once less than the time to tap Taiyaar divided by this is left.
pub const HELP_DEADLINE_DIVISOR: Ms = 3;
pub const BIG_WINS_TO_OFFER_HELP: u32 = 2;
pub const PAUSE_MS: Ms = 5 * 60 * 1000;
pub const PAUSE_WITH_QUEUE_MS: Ms = 2 * 60 * 1000;
/// A pause that someone's arrival cuts short still has this long.
pub const PAUSE_NOTICE_MS: Ms = 10_000;
pub const PAUSES_A_GAME: u8 = 3;
pub const TAKE_BACKS_A_GAME: u8 = 3;

/// A challenge lapses after this long, and a slow game's waiting player may then end it.
pub const SLOW_WAIT_MS: Ms = 14 * DAY_MS;
pub const SLOW_GAMES_A_PERSON: usize = 5;
pub const SLOW_GAMES: usize = 100;
/// Home lists this many rooms, and asks them all whose turn it is.
pub const ROOMS_ON_HOME: usize = 30;

pub const WIN_POINTS: u32 = 20;
/// Palat diya poora: a win while this many gotis ahead.
pub const BIG_WIN_MARGIN: u32 = 20;
pub const BIG_WIN_POINTS: u32 = 23;
pub const WIPEOUT_POINTS: u32 = 25;
pub const DRAW_POINTS: u32 = 8;
pub const LOSS_POINTS: u32 = 2;

pub const PING_EVERY_MS: Ms = 4_000;
/// The longest gap between pings for a page that has said `pings_seldom`, while it has no seat.
pub const SELDOM_PING_EVERY_MS: Ms = 44_000;
/// A connection that says nothing for this long is closed when the room next checks.
pub const SILENCE_MS: Ms = 15_000;
/// The same, for one that pings seldom.
pub const LONG_SILENCE_MS: Ms = 60_000;
/// A timeout counts only if the player was heard this close to the deadline.
pub const HEARD_BEFORE_DEADLINE_MS: Ms = 7_000;
/// A room that finds a deadline more overdue than this was itself absent.
pub const ROOM_LATE_MS: Ms = 2_000;
/// Such a deadline is put off by this long, once.
pub const EXTENSION_MS: Ms = 15_000;
/// How long a private link for another browser works.
pub const PASS_LIFE_MS: Ms = 10 * 60 * 1000;
/// How long a claim waits for the host.
pub const CLAIM_LIFE_MS: Ms = 7 * DAY_MS;
/// How long the host's leave for a new display to pass the lock lasts.
pub const DISPLAY_ADMISSION_MS: Ms = 10 * 60 * 1000;
/// After this long without the host, the role goes to someone else for good.
pub const HOST_ABSENCE_MS: Ms = 14 * DAY_MS;
pub const HELLO_WITHIN_MS: Ms = 15_000;
pub const VOICE_HOLD_MS: Ms = 30_000;
/// From a room's last use, once a move has been played in it.
pub const ROOM_LIFE_MS: Ms = 400 * DAY_MS;
pub const UNPLAYED_ROOM_LIFE_MS: Ms = 30 * DAY_MS;
/// A guest's browser is noted as used at most this often, so that coming and going write nothing.
pub const NOTE_USE_EVERY_MS: Ms = DAY_MS;

/// With more connections than this, `room` snapshots go out at most once in the interval.
pub const CROWD_CONNECTIONS: usize = 16;
pub const CROWD_SNAPSHOT_INTERVAL_MS: Ms = 1_000;

/// Cheers and votes that come closer together than this go out as one message.
pub const AUDIENCE_BATCH_MS: Ms = 200;
/// More cheers than this at once are a roar.
pub const CHEERS_SENT_SINGLY: usize = 3;

/// Cloudflare lets a room wait for this many outbound requests at once.
pub const REQUESTS_AT_ONCE: usize = 6;
/// Slow requests of one kind must leave places for the other kinds.
pub const REQUESTS_OF_ONE_URGENCY: usize = 4;

/// How long a relay's credentials last: the default of `TURN_TTL_S`, and its range.
pub const RELAY_LIFE_S: u32 = 3 * 60 * 60;
pub const RELAY_LIFE_S_CONFIGURABLE: RangeInclusive<u64> = 10..=48 * 60 * 60;
pub const TURN_API_WAIT_MS: u32 = 2_000;
/// A page that was given no relay because of a failure asks again after this long.
pub const RELAY_RETRY_MS: u32 = 120_000;

/// How long the forwarding server has to open a session.
pub const OPEN_SESSION_WAIT_MS: u32 = 3_000;
/// And for a step of a negotiation, in which it may itself wait five seconds for a page to connect.
pub const NEGOTIATION_WAIT_MS: u32 = 7_000;
/// And for each request of a cut, which is slowest when its page has gone.
pub const CUT_WAIT_MS: u32 = 15_000;
/// A page waits this long for a step, its time in the room's queue included.
pub const NEGOTIATION_STEP_MS: Ms = 15_000;
/// This many failures of the forwarding server in a row change voice to direct calls.
pub const FAILURES_TO_FALL_BACK: usize = 2;
pub const FAILURES_TO_FALL_BACK_IN_A_CROWD: usize = 5;
/// The wait before a failed cut is tried again, which doubles each time.
pub const CUT_RETRY_MS: RangeInclusive<Ms> = 500..=30_000;
/// A page that has got no sound from the server for this long tells the room, and then so often.
pub const NO_SOUND_MS: Ms = 8_000;
pub const NO_SOUND_EVERY_MS: Ms = 4_000;
/// After falling back, the server is not tried again for this long.
pub const FORWARDING_RETRY_MS: Ms = 60_000;
/// A listener's session keeps the tracks that have ended, so in time it must be replaced.
pub const TRACKS_A_SESSION: usize = 32;
/// A cut takes two requests, every feed may need one too, and the free plan allows an event 50.
pub const LISTENERS_CUT_AT_ONCE: usize = 12;

/// How far ahead a time to meet may be, and how long it shows once it has passed.
pub const PLAN_AHEAD_MS: Ms = 366 * DAY_MS;
pub const PLAN_SHOWN_MS: Ms = 3 * 60 * 60 * 1000;
/// How often one person may call everyone, and be called by anyone but the host.
pub const CALL_EVERY_MS: Ms = 3 * 60 * 60 * 1000;
// How long each kind of alert is of use.
pub const TIME_ALERT_MS: Ms = 60 * 60 * 1000;
pub const COME_ALERT_MS: Ms = 30 * 60 * 1000;
pub const SLOW_ALERT_MS: Ms = 7 * DAY_MS;
/// The free plan allows an event 50 requests, and voice may need some.
pub const PUSHES_A_BATCH: usize = 20;
pub const BETWEEN_BATCHES_MS: Ms = 1_000;
pub const PUSH_WAIT_MS: u32 = 5_000;
/// The wait before a push is tried again. It outlasts a batch in which every request runs out of time.
pub const PUSH_RETRY_MS: Ms = 30_000;
pub const PUSH_TRIES: u8 = 3;
/// Browsers that have asked to be told.
pub const PHONES: usize = 600;
pub const PHONES_A_RECORD: usize = 40;
pub const ALERTS_A_PHONE: usize = 8;
pub const ENDPOINT_BYTES: usize = 2_048;
pub const ZONE_BYTES: usize = 64;
pub const LANGUAGE_BYTES: usize = 16;

pub const CODE_LENGTH: usize = 8;
pub const MESSAGE_BYTES: usize = 16 * 1024;
pub const SIGNAL_BYTES: usize = 8 * 1024;
pub const NAME_GRAPHEMES: usize = 24;
pub const NAME_BYTES: usize = 200;
pub const ROOM_NAME_GRAPHEMES: usize = 40;
pub const ROOM_NAME_BYTES: usize = 400;
/// Longer text is refused before it is tidied, since tidying can take time with the square of it.
pub const TYPED_BYTES: usize = 1_000;
pub const FACES: u8 = 24;

pub const PEOPLE_PRESENT: usize = 100;
pub const BOARDS: usize = 50;
pub const DISPLAYS: usize = 5;
/// With direct calls. A forwarding server holds everyone.
pub const PEOPLE_IN_VOICE: usize = 12;
pub const OPEN_MICROPHONES: usize = 12;
pub const CONNECTIONS_A_PERSON: usize = 5;
pub const CONNECTIONS_WITHOUT_HELLO: usize = 120;
pub const BROWSERS_A_PERSON: usize = 5;
pub const PASSES_A_BROWSER: usize = 5;
pub const OPEN_CLAIMS_INSIDE: usize = 20;
pub const OPEN_CLAIMS_OUTSIDE: usize = 5;
/// An answer to `podiums` holds as many as have this many places between them, or else one.
pub const PLACES_AN_ANSWER: usize = 500;
/// How many items of a person's news are kept.
pub const NEWS_A_PERSON: usize = 3;

// Absent people are remembered in two pools, so passers-by never push out anyone with points.
pub const REMEMBERED_WITH_POINTS: usize = 300;
pub const REMEMBERED_WITHOUT_POINTS: usize = 100;
pub const REMEMBERED_REMOVALS: usize = 500;
pub const REMEMBERED_GAMES: usize = 20;
pub const REMEMBERED_RIVALRIES: usize = 1_000;
/// A pair's last games outlast the history, while the room has no more than `OLDER_GAMES` such.
pub const GAMES_A_RIVALRY: usize = 5;
pub const OLDER_GAMES: usize = 100;
pub const REMEMBERED_PODIUMS: usize = 20;
pub const REMEMBERED_SERIES: usize = 100;

/// So many at once, then one more each `refill_ms`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u64,
    pub refill_ms: Ms,
}

// For each person. `room/rates/meter.rs` says what counts against each, and how much.
pub const PLAY_RATE: Rate = Rate { burst: 400, refill_ms: 1_000 };
pub const CHANGE_RATE: Rate = Rate { burst: 60, refill_ms: 5_000 };
pub const RETURN_RATE: Rate = Rate { burst: 60, refill_ms: 5_000 };
pub const MESSAGE_RATE: Rate = Rate { burst: 400, refill_ms: 100 };
pub const CHEER_RATE: Rate = Rate { burst: 5, refill_ms: 1_500 };
pub const RELAY_RATE: Rate = Rate { burst: 10, refill_ms: 5_000 };
pub const SERVICE_RATE: Rate = Rate { burst: 40, refill_ms: 5_000 };
/// For each connection, which is closed once it has earned more refusals than this.
pub const REFUSAL_RATE: Rate = Rate { burst: 200, refill_ms: 200 };
// For the whole room: new tokens, and claims from outside.
pub const NEWCOMER_RATE: Rate = Rate { burst: 300, refill_ms: 10_000 };
pub const KNOCK_RATE: Rate = Rate { burst: 5, refill_ms: 60_000 };
/// For each board. A game beyond it is not refused, but waits to start. Also for the challenges
/// of each person, which are refused.
pub const GAME_RATE: Rate = Rate { burst: 20, refill_ms: 10_000 };
