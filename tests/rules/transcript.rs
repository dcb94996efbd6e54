use fastrand::Rng;
use palat_do::rules::{
    Game, TRANSCRIPT_MAX_BYTES, TranscriptError, TranscriptFault::*, link_path, read_games,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";
/// Kaala has no move after these eight.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";

fn only_game(text: &str) -> Result<Game, TranscriptError> {
    let mut games = read_games(text)?.games;
    assert_eq!(games.len(), 1, "{text}");
    Ok(games.remove(0).record.game)
}

#[test]
fn every_usual_way_of_writing_gives_the_same_game() {
    for text in [
        "F5d6C3d3",
        "\u{feff} f5, d6;c3\r\n\td3\n",
        "f5-d6-c3-d3",
        "f5%20d6/c3 #4 d3 // then c4",
        "f 5, d 6, c-3, D-3",
        "1. f5 d6 2. c3 d3 *",
        "1.f52.d63.c34.d3",
        "1) f5!\n2) d6?!\n3) c3\n4) d3",
        "1. B f5 2. W d6 3. Kaala: c3 4. Safed: d3",
        "move;colour;square\n1;black;f5\n2;white;d6\n3;black;c3\n4;white;d3",
        r#"["f5", "d6", "c3", "d3"]"#,
        "[Event \"Group [A1]\"]\n[Site \"https://example.com/g/f5\"]\n\n1. F5 D6\n2. C3 D3\n1/2-1/2",
        "f5 {not e6 :( } d6 (f6 (f4) e6) c3 ; better than c5\nd3 # then c4",
        "Pallavi vs Ravi, 25/12/2026\nMoves: f5d6c3d3\nBlack resigns at 4-4",
        "Ｆ５\u{3000}ｄ６，Ｃ３\u{a0}ｄ３",
        "१. f५ d६ २. c३ d৩",
        "\u{200e}f5\u{200b}d6c\u{ad}3d3",
        "https://example.com/g/f5d6c3d3",
        "[25/12, 9:41 pm] Asha: see a1 :( https://example.com/g/F5D6C3D3?from=chat#4.",
    ] {
        let read = only_game(text).map(|game| game.transcript());
        assert_eq!(read.as_deref(), Ok("f5d6c3d3"), "{text}");
    }
}

#[test]
fn a_forced_pass_may_be_written_or_left_out() {
    for pass in
        ["", "pass", " PASS ", "PA", "ps", " -- ", "--", " (pass) ", " Black passes ", "पास"]
    {
        let read = only_game(&format!("{BEFORE_PASS}{pass}e3")).map(String::from);
        assert_eq!(read, Ok(format!("{BEFORE_PASS}e3")), "{pass}");
    }
    assert_eq!(only_game(&format!("{WIPE_OUT}papa 64-0 gg")).unwrap().transcript(), WIPE_OUT);
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (text, cause, move_number, quoted) in [
        ("", NoMoves, 1, ""),
        ("namaste 56 64", NoMoves, 1, ""),
        (&" ".repeat(TRANSCRIPT_MAX_BYTES + 1), TooLong, 1, ""),
        ("f5 d6 C9 d3", NotASquare, 3, "c9"),
        ("f5d6i3d3", NotASquare, 3, "i3"),
        ("f5 d6 c30", NotASquare, 3, "c30"),
        ("f5d6c", NotASquare, 3, "c"),
        ("f5 d6 3c", NotASquare, 3, "3c"),
        ("f5 d6 \u{441}3", NotASquare, 3, "\u{441}3"),
        ("f5 d6 or f6", NotASquare, 3, "or"),
        ("f5;d6;oops;d3", NotASquare, 3, "oops"),
        ("f5 d6 f5", Occupied, 3, "f5"),
        ("f5 a1", TrapsNothing, 2, "a1"),
        ("f5 -- c3", PassNotAllowed, 2, "--"),
        ("f5 pass c3", PassNotAllowed, 2, "pass"),
        ("f4 a1", OtherStart, 1, "f4"),
        (&format!("{WIPE_OUT} a1"), GameOver, 10, "a1"),
        ("f5 {oops d6", UnclosedComment, 2, "{oops d6"),
    ] {
        let error = only_game(text).unwrap_err();
        assert_eq!((error.cause, error.move_number, &*error.text), (cause, move_number, quoted));
    }
}

#[test]
fn a_new_heading_or_link_begins_a_new_game() {
    for text in [
        "[Round \"1\"] f5 d6\n[Round \"2\"] c4",
        "https://example.com/g/f5d6 https://example.com/g/c4",
    ] {
        let games = read_games(text).unwrap().games;
        let moves: Vec<_> = games.iter().map(|found| found.record.game.transcript()).collect();
        assert_eq!(moves, ["f5d6", "c4"], "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_in_any_style_reads_back(
        seed: u64,
        length in 1..=60usize,
        separator in select(&["", " ", ", ", ";", "\r\n", "\t", "-", " {a1?} "]),
        pass in select(&["", "pass", "PA"]),
        numbered: bool,
    ) {
        let mut rng = Rng::with_seed(seed);
        let (mut game, mut text) = (Game::default(), String::new());
        for number in 1..=length {
            let Some(square) = rng.choice(game.legal().iter().collect::<Vec<_>>()) else { break };
            let number = if numbered { format!("{number}.") } else { String::new() };
            let written = format!("{number}{square}{separator}");
            text += &if rng.bool() { written.to_uppercase() } else { written };
            if game.play(square).unwrap().forced_pass {
                text += &format!("{pass}{separator}");
            }
        }
        prop_assert_eq!(only_game(&text), Ok(game), "{}", text);
    }

    #[test]
    fn any_text_gives_legal_games_or_a_short_refusal(
        text in r#"(f5|d6|c3|f5d6c3d3|pa|/g/|http://|k2-|\?(end|auto)=|%[2e][0f]|\(;GM\[(2|Othello)\]|A?[BW]\[|--|[a-i0-9 \n;:#\\"(){}\[\]-]|[५é５]|\PC){0,40}"#,
    ) {
        check_reading(&text)?;
    }

    #[test]
    fn a_damaged_paste_gives_legal_games_or_a_short_refusal(seed: u64) {
        let files = [
            include_str!("../fixtures/pasted-games.json"),
            include_str!("../fixtures/pasted-positions.json"),
        ];
        let cases = files.map(|file| serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap());
        let cases = cases.concat();
        let mut rng = Rng::with_seed(seed);
        let mut pick = || rng.choice(&cases).unwrap()["text"].as_str().unwrap().chars().collect();
        let (mut text, other): (Vec<char>, Vec<char>) = (pick(), pick());
        for _ in 0..rng.usize(1..4) {
            let (at, from) = (rng.usize(..=text.len()), rng.usize(..other.len()));
            let graft = other[from..].iter().take(rng.usize(..12)).chain(rng.choice(&['é', '\n']));
            text.splice(at..text.len().min(at + rng.usize(..4)), graft.copied());
        }
        check_reading(&String::from_iter(text))?;
    }

    #[test]
    fn a_square_in_a_remark_is_never_played_or_dropped_in_silence(
        length in 4..=20usize,
        square in "[a-h][1-8]",
        remark in select(&["Table @", "@ was my plan", "why not @?", "(@)", "Best: @", "@ or so"]),
        line in 0..=5usize,
    ) {
        let moves = &"f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6"[..2 * length];
        let mut lines: Vec<_> = moves.as_bytes().chunks(8).map(String::from_utf8_lossy).collect();
        lines.insert(line.min(lines.len()), remark.replace('@', &square).into());
        let reading = read_games(&lines.join("\n")).unwrap();
        prop_assert_eq!(reading.games.len(), 1);
        prop_assert_eq!(reading.games[0].record.game.transcript(), moves);
        prop_assert_eq!(reading.left_out, [square]);
    }
}

/// Every game that is found reads back from its own link, and every quotation is short.
fn check_reading(text: &str) -> Result<(), TestCaseError> {
    let quotations = match read_games(text) {
        Ok(reading) => {
            for found in reading.games.iter().filter(|found| found.fault.is_none()) {
                let again = read_games(&link_path(&found.record)).unwrap();
                prop_assert_eq!(&again.games[0].record, &found.record);
            }
            reading.left_out
        }
        Err(error) => vec![error.text],
    };
    prop_assert!(quotations.iter().all(|text| text.chars().count() <= 20), "{quotations:?}");
    Ok(())
}
