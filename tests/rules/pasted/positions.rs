//! Boards and scoresheets, however they are drawn.

use super::*;

fn assert_is_position(text: &str, turn: Colour) {
    let (game, played) = (only(text).record.game, GAME.parse::<Game>().unwrap());
    assert_eq!((game.board(), game.turn()), (played.board(), Some(turn)), "{text}");
    assert_eq!(game.moves(), [], "{text}");
}

#[test]
fn each_kind_of_position_and_result_is_read_truly() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/pasted-positions.json")).unwrap();
    let texts: Vec<&str> = cases.iter().map(|case| case["text"].as_str().unwrap()).collect();
    let [sheet, line, rows, problem, resigned, on_time, chess] = texts[..] else { panic!() };
    assert_eq!(only(sheet).record.game.to_string(), GAME);
    for text in [line, rows, problem] {
        assert_is_position(text, Kaala);
    }
    assert_eq!(only(resigned).record.ending, Some(Ending { reason: Resign, winner: Some(Safed) }));
    assert_eq!(only(on_time).record.ending, Some(Ending { reason: Timeouts, winner: Some(Safed) }));
    assert_eq!(read_games(chess).unwrap_err().cause, OtherGame);
}

#[test]
fn a_position_opens_alone_however_it_is_drawn() {
    let bare = in_rows(|_, marks| marks.to_owned());
    let labelled = in_rows(|number, marks| format!("{number} {} {number}", marks.replace("", " ")));
    let ruled = in_rows(|_, marks| format!("{}\n+-+-+-+-+-+-+-+-+", marks.replace("", "|")));
    for (text, turn) in [
        (POSITION.to_owned(), Kaala),
        (format!("{POSITION}O"), Safed),
        (format!("{POSITION} White"), Safed),
        (format!("{POSITION} X\nSolution: c2 d2"), Kaala),
        (format!("https://example.org/?board={POSITION}+O"), Safed),
        (format!("[FEN \"{POSITION} O\"]"), Safed),
        (format!("(;GM[Othello]BO[8 {POSITION} O];)"), Safed),
        (format!("White to move\n  A B C D E F G H\n{labelled}"), Safed),
        (format!("{ruled}Safed's turn"), Safed),
        (bare.replace('X', "⚫").replace('O', "⚪").replace('-', "🟩"), Kaala),
    ] {
        assert_is_position(&text, turn);
    }
    assert_eq!(transcripts(&format!("{bare}Black to play\nc5 b3")), ["c5b3"]);
    assert_eq!(transcripts(&format!("{POSITION} X; c2:+2;\n{POSITION} O; c2:-4;")), ["", ""]);
    for illustrated in [format!("{GAME}\n{bare}"), format!("{bare}{GAME}")] {
        assert_eq!(only(&illustrated).record.game.to_string(), GAME, "{illustrated}");
    }
}

#[test]
fn a_scoresheet_may_come_from_a_spreadsheet() {
    let quoted = format!("\"{}\"", SHEET.replace(',', "\",\"").replace('\n', "\"\n\""));
    for text in [SHEET.to_owned(), quoted, format!("Asha and Ravi\n{}", SHEET.replace(',', "\t"))] {
        assert_eq!(transcripts(&text), [GAME], "{text}");
    }
}

#[test]
fn a_scoresheet_is_read_however_a_spreadsheet_saves_it() {
    let rows = |row: &dyn Fn(usize, &str) -> String| -> String {
        (1..).zip(SHEET.lines()).map(|(number, cells)| row(number, cells) + "\n").collect()
    };
    let reversed = |cells: &str| cells.rsplit(',').collect::<Vec<_>>().join(",");
    let labelled = rows(&|number, cells| format!("{number},{cells}"));
    let pointed = |text: &str, zero: &str| {
        (1..=8)
            .fold(text.to_owned(), |text, n| text.replace(&format!("{n}"), &format!("{n}{zero}")))
    };
    for text in [
        format!("h,g,f,e,d,c,b,a,row\n{}", rows(&|n, cells| format!("{},{n}", reversed(cells)))),
        format!("H,G,F,E,D,C,B,A\n{}", rows(&|_, cells| reversed(cells))),
        format!("a,b,c,d,e,f,g,h,row\n{}", rows(&|n, cells| format!("{cells},{n}"))),
        format!("row,a,b,c,d,e,f,g,h\n{labelled},,,,,,,,\n,,,,,,,,"),
        labelled.replace('\n', "\n,,,,,,,,\n"),
        format!("Club night,,,,,,,\n,,,,,,,\n{SHEET}\n,,,,,,,\n,,,,,,,"),
        SHEET.replace('\n', "\n===============\n"),
        pointed(&labelled, ".0"),
        pointed(&SHEET.replace(',', ";"), ",00"),
    ] {
        let found = only(&text);
        assert_eq!((&*found.record.game.transcript(), found.turned), (GAME, false), "{text}");
    }
    assert!(read_games(&SHEET.replace('3', "3.5")).is_err());
}
