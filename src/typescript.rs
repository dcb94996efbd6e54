//! Generates the page's types and limits from the Rust ones, and fails if the committed copies
//! have drifted.

use std::collections::BTreeMap;

use ts_rs::{TS, TypeVisitor};

use crate::{engine, limits, protocol, rules};

const UPDATE: &str = "UPDATE_TYPES=1 cargo test --lib";

/// The declarations, by name, of the types that were visited and of every type inside them.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let is_ours = T::output_path().is_some();
        if is_ours && self.0.insert(T::ident(), T::decl()).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_match_the_rust_ones() {
    let mut found = Declarations::default();
    found.visit::<protocol::Command>();
    found.visit::<protocol::Notice>();
    found.visit::<protocol::Turns>();
    found.visit::<protocol::DoorView>();

    found.visit::<engine::Frame>();
    found.visit::<engine::Assessment>();
    found.visit::<engine::Verdict>();
    found.visit::<engine::Worths>();
    found.visit::<engine::Advice>();
    found.visit::<rules::Reading>();
    assert_committed("types.ts", found.0.values().map(|one| format!("\nexport {one}\n")));
}

macro_rules! constants {
    ($($name:ident),* $(,)?) => {
        [$(format!("export const {} = {};\n", stringify!($name), $name)),*]
    };
}

#[test]
fn the_pages_limits_match_the_rust_ones() {
    use limits::*;
    use protocol::VERSION as PROTOCOL_VERSION;
    use rules::TRANSCRIPT_MAX_BYTES;
    const LEVELS: usize = engine::Level::COUNT;
    const MOST_CORNERS: u8 = rules::Start::MOST_CORNERS;
    let constants = constants![
        LEVELS,
        TRANSCRIPT_MAX_BYTES,
        PROTOCOL_VERSION,
        MOVE_MS,
        HOLD_MS,
        RELAXED_FACTOR,
        TIMEOUTS_TO_LOSE,
        WINS_BEFORE_BREAK,
        WIN_POINTS,
        BIG_WIN_MARGIN,
        BIG_WIN_POINTS,
        WIPEOUT_POINTS,
        DRAW_POINTS,
        LOSS_POINTS,
        ROOM_LIFE_MS,
        UNPLAYED_ROOM_LIFE_MS,
        PLAN_SHOWN_MS,
        CALL_EVERY_MS,
        CODE_LENGTH,
        NAME_GRAPHEMES,
        ROOM_NAME_GRAPHEMES,
        FACES,
        PASS_LIFE_MS,
        PING_EVERY_MS,
        SELDOM_PING_EVERY_MS,
        SILENCE_MS,
        DISPLAYS,
        SLOW_WAIT_MS,
        SLOW_GAMES_A_PERSON,
        ROOMS_ON_HOME,
        HELP_TIME_FACTOR,
        GAMES_AS_A_BEGINNER,
        MOST_CORNERS,
        PAUSES_A_GAME,
        TAKE_BACKS_A_GAME,
        PEOPLE_PRESENT,
        PEOPLE_IN_VOICE,
        OPEN_MICROPHONES,
        TRACKS_A_SESSION,
        NEGOTIATION_STEP_MS,
        NO_SOUND_MS,
        NO_SOUND_EVERY_MS,
        MESSAGE_BYTES,
    ];
    let refusals = serde_json::json!(protocol::Refusal::FINAL);
    let refusals = format!("export const FINAL_REFUSALS: readonly string[] = {refusals};\n");
    let tournaments = serde_json::json!(TOURNAMENTS.map(offer));
    let tournaments = format!("export const TOURNAMENTS = {tournaments} as const;\n");
    assert_committed("limits.ts", constants.into_iter().chain([refusals, tournaments]));
}

/// `move_seconds` is the time for an average move, with one round, with two, and so on.
fn offer(length: limits::TournamentLength) -> serde_json::Value {
    use limits::*;
    let TournamentLength { minutes, rounds, most_rounds } = length;
    let move_seconds = Vec::from_iter((1..=most_rounds).map(|rounds| {
        let reserve = reserve_ms(round_ms(Ms::from(minutes) * 60_000, rounds));
        (QUICK_MOVE_MS + reserve / (MOST_MOVES / 2)).min(MOVE_MS) / 1_000
    }));
    serde_json::json!({"minutes": minutes, "rounds": rounds, "most_rounds": most_rounds, "move_seconds": move_seconds})
}

fn assert_committed(file: &str, parts: impl IntoIterator<Item = String>) {
    let path = format!("{}/src/web/wire/{file}", env!("CARGO_MANIFEST_DIR"));
    let mut generated = format!("// Generated from the Rust by `{UPDATE}`.\n");
    generated.extend(parts);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap();
    assert!(committed == generated, "{file} is stale: run `{UPDATE}`");
}
