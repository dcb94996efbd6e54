//! Games as people and other programs hand them over.

use palat_do::rules::{
    Colour::{self, *},
    Ending,
    EndingReason::*,
    FoundGame, Game, Record, Start,
    TranscriptFault::*,
    export, link_path, read_games,
};
use serde_json::Value;

const GAME: &str = "f5d6c3d3c4f4";
const OTHER_GAME: &str = "c4e3f6e6f5c5";
const USUAL_BOARD: &str = "---------------------------O*------*O---------------------------";

/// After `GAME`.
const POSITION: &str = "------------------XO------XXXO-----OOX-----O--------------------";
const SHEET: &str = ",,,,,,,\n,,,,,,,\n,,3,4,,,,\n,,5,,,6,,\n,,,,,1,,\n,,,2,,,,\n,,,,,,,\n,,,,,,,";
/// Kaala wins 13-0.
const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

fn only(text: &str) -> FoundGame {
    let mut games = read_games(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).games;
    assert_eq!(games.len(), 1, "{text}: {games:?}");
    games.remove(0)
}

fn transcripts(text: &str) -> Vec<String> {
    let games = read_games(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).games;
    games.iter().map(|found| found.record.game.transcript()).collect()
}

#[test]
fn each_kind_of_paste_opens_as_the_right_game() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/pasted-games.json")).unwrap();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let (text, also) = (case["text"].as_str().unwrap(), case["and"].as_str().unwrap_or(""));
        let Some(moves) = case["moves"].as_str() else {
            assert_eq!(also, format!("offers a choice of {} games", transcripts(text).len()));
            continue;
        };
        let FoundGame { record, turned, .. } = only(text);
        let start = if also.contains("Kaala also holds a1") { "k1-" } else { "" };
        assert_eq!(record.game.to_string(), format!("{start}{moves}"));
        assert_eq!(turned, also.contains("is turned"), "{text}");
    }
}

#[test]
fn each_kind_of_position_and_result_is_read_truly() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/pasted-positions.json")).unwrap();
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

fn assert_is_position(text: &str, turn: Colour) {
    let (game, played) = (only(text).record.game, GAME.parse::<Game>().unwrap());
    assert_eq!((game.board(), game.turn()), (played.board(), Some(turn)), "{text}");
    assert_eq!(game.moves(), [], "{text}");
}

fn in_rows(row: impl Fn(usize, &str) -> String) -> String {
    (0..8).map(|at| row(at + 1, &POSITION[8 * at..][..8]) + "\n").collect()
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

#[test]
fn games_beside_a_link_of_ours_are_found_too() {
    let board = USUAL_BOARD.replace('*', "X");
    for link in [
        format!("[our game](https://example.org/g/{GAME})"),
        format!("[our game](https://example.org/g/{GAME}?end=resign&winner=safed)"),
        format!("https://example.org/g/{GAME}?end=resign&winner=safed"),
    ] {
        for (other, moves) in [
            (OTHER_GAME, OTHER_GAME),
            ("1. c4 e3 2. f6", "c4e3f6"),
            ("Then we played c4 e3 f6 e6 f5 c5", OTHER_GAME),
            ("[theirs](https://example.com/?moves=c4e3)", "c4e3"),
            (&format!("{board} X c4e3"), "c4e3"),
            ("[Black \"Asha\"]\n1. c4 {as in\nhttps://example.org/g/c4c3\n} e3", "c4e3"),
        ] {
            assert_eq!(transcripts(&format!("{link}\n{other}")), [GAME, moves]);
            assert_eq!(transcripts(&format!("{other}\n{link}")), [moves, GAME]);
        }
        for remark in ["f5 f6 was better", "It began f5 d6 c3 d3", POSITION] {
            assert_eq!(transcripts(&format!("{link}\n{remark}")), [GAME], "{remark}");
        }
    }
}

#[test]
fn another_sites_wrapped_link_goes_on_below_a_remark() {
    for cut in 4..GAME.len() {
        for (remark, left_out) in [("Passes: 0", &[][..]), ("c5 was my plan", &["c5"])] {
            let (front, back) = GAME.split_at(cut);
            let text = format!("https://example.org/?moves={front}\n{remark}\n{back}");
            assert_eq!(transcripts(&text), [GAME], "{text}");
            assert_eq!(read_games(&text).unwrap().left_out, left_out, "{text}");
        }
    }
    let unrelated = only(&format!("https://example.org/?moves={GAME}\nThe corners:\na1 h8"));
    assert_eq!((unrelated.record.game, unrelated.fault), (GAME.parse().unwrap(), None));
}

#[test]
fn a_stray_resignation_goes_to_its_own_game() {
    let winners = |text: &str| -> Vec<Option<Colour>> {
        let games = read_games(text).unwrap().games;
        games.iter().map(|found| found.record.ending?.winner).collect()
    };
    let both = |form: &dyn Fn(&str) -> String| [GAME, OTHER_GAME].map(form);
    let (board, bare) = (USUAL_BOARD.replace('*', "X"), in_rows(|_, marks| marks.to_owned()));
    let links = [
        both(&|moves| format!("https://example.org/g/{moves}")),
        both(&|moves| format!("[game](https://example.org/g/{moves})")),
        both(&|moves| format!("https://example.org/?moves={moves}")),
        [format!("https://example.org/g/{GAME}"), OTHER_GAME.to_owned()],
    ];
    let others = [
        both(&|moves| format!("{board} X {moves}")),
        both(&|moves| format!("{moves}\n{bare}")),
        both(&|moves| format!("[Event \"club\"]\n{moves}")),
        [format!("{POSITION} X"), format!("{POSITION} O")],
        [SHEET.to_owned(), format!("Next\n{}", SHEET.replace('6', ""))],
    ];
    for [first, second] in links.iter().chain(&others) {
        for (text, expected) in [
            (format!("White resigned\n{first}\n{second}"), [Some(Kaala), None]),
            (format!("{first}\nWhite resigned\n{second}"), [Some(Kaala), None]),
            (format!("{first}\n{second}\nWhite resigned"), [None, Some(Kaala)]),
        ] {
            assert_eq!(winners(&text), expected, "{text}");
        }
    }
    for [first, second] in &links[..3] {
        let text = format!("{first} White resigned\nBlack resigned: {second}");
        assert_eq!(winners(&text), [Some(Kaala), Some(Safed)], "{text}");
    }
}

#[test]
fn a_records_result_is_kept_unless_the_board_shows_it() {
    let pgn = |tags: &str, moves: &str| format!("[Event \"club\"]{tags}\n{moves}");
    for (text, ending) in [
        (pgn("[Result \"40-24\"]", GAME), Some((Recorded, Some(Kaala)))),
        (pgn("[Result \"1/2-1/2\"]", GAME), Some((Recorded, None))),
        (pgn("[Result \"*\"]", GAME), None),
        (pgn("[Termination \"White resigns\"]", GAME), Some((Resign, Some(Kaala)))),
        (
            pgn("[Result \"0-1\"][Termination \"time forfeit\"]", WIPE_OUT),
            Some((Timeouts, Some(Safed))),
        ),
        (pgn("[Result \"64-0\"]", WIPE_OUT), None),
        ("1. f5 d6 2. c3 d3 0-1".to_owned(), Some((Recorded, Some(Safed)))),
        (format!("{GAME}\nBlack resigned"), Some((Resign, Some(Safed)))),
        ("(;GM[Othello]RE[-8.00]B[f5];)".to_owned(), Some((Recorded, Some(Safed)))),
        ("(;GM[Othello]RE[0.00]B[f5];)".to_owned(), None),
        ("(;GM[2]RE[B+12];B[fe])".to_owned(), Some((Recorded, Some(Kaala)))),
    ] {
        let ending = ending.map(|(reason, winner)| Ending { reason, winner });
        assert_eq!(only(&text).record.ending, ending, "{text}");
    }
}

#[test]
fn whatever_is_exported_opens_as_the_same_game() {
    let position = only(POSITION).record.game.to_string();
    let reasons = [Resign, Agreed, Timeouts, Dropped, Void, Recorded];
    let endings = reasons.into_iter().flat_map(|reason| {
        [Some(Kaala), Some(Safed), None].map(|winner| Some(Ending { reason, winner }))
    });
    for ending in endings.chain([None]) {
        for game in [GAME, "k4-f5d6", "s1-", "d3c3b3b2f5a3a1c1e3", &position] {
            let record = Record { ending, ..game.parse::<Game>().unwrap().into() };
            for text in [export(&record), format!("See https://example.org{}.", link_path(&record))]
            {
                assert_eq!(only(&text).record, record, "{text}");
            }
        }
    }
    assert_eq!(export(&GAME.parse::<Game>().unwrap().into()), GAME);
    assert_eq!(
        export(&only("/g/k1-f5d6?end=resign&winner=safed").record),
        format!(
            "(;GM[Othello]TY[8]RE[-64.00:r]PD[end=resign&winner=safed]BO[8 *{} *]B[f5]W[d6];)",
            &USUAL_BOARD[1..]
        )
    );
}

#[test]
fn whatever_looks_like_a_move_and_is_not_played_is_reported() {
    for (text, left_out) in [
        ("Club night R3, Group C4\nf5 d6 c3 d3 c4 f4", &["r3", "c4"][..]),
        ("D3\nf5 d6 c3 d3 c4 f4", &["d3"]),
        ("f5 d6 c3 d3 c4 f4\nc5 was my plan next\nand b3 would follow", &["c5", "b3"]),
        ("f5 d6 c3 d3 c4 f4\nBetter: c5 b3", &["c5 b3"]),
        ("f5 d6 c3 d3 c4 f4, and now I wanted c5", &["c5"]),
        ("f5 d6\nhere c5 is the other way\nc3 d3 c4 f4", &["c5"]),
        ("f5 d6 (f6 e6) c3 {not c5} d3 c4 f4 # e3 next", &["f6 e6", "c5", "e3 next"]),
        ("f5 d6 c3 d3 c4 f4 cc5", &["cc5"]),
        ("f5 d6 c3 d3 c4 f4 cS", &["cs"]),
        ("f5 d6 c3 d3 c4 f4 pass", &["pass"]),
        ("g1,f5d6c3d3c4f4", &["g1"]),
        ("f5 d6 was fine: https://example.org/g/f5d6c3d3c4f4 but c5?", &["f5 d6 was fine", "c5"]),
        ("(;GM[2];B[fe](;W[df];B[cc];W[dc];B[cd];W[fd])(;W[ff];B[ef])) e3!", &["f6", "e3"]),
        ("Asha won 40-24 :(\nf5 d6 c3 d3 c4 f4\nI had to pass twice\nPasses: 2", &[]),
    ] {
        assert_eq!(transcripts(text), [GAME], "{text}");
        assert_eq!(read_games(text).unwrap().left_out, left_out, "{text}");
    }
}

#[test]
fn moves_among_other_things_are_still_the_game() {
    for text in [
        "Asha: f5\nRavi: d6\nAsha: c3\nRavi: d3\nAsha: c4\nRavi: f4\nc5 next?  maybe",
        "Asha: f5 d6 c3\nRavi: d3 c4 f4",
        "1. f5 the only move\n2. d6\n3. c3 Tiger\n4. d3\n5. c4\n6. f4 and so on",
        "Black opens f5\nd6 c3 then d3 c4 f4",
        "04/01/26, 21:15 - Flat B2: f5 d6 c3\n04/01/26, 21:16 - Flat A1: d3\nc4 f4",
        "move,player,square,time\n1,Asha,f5,1.5s\n2,Ravi,d6,2s\n3,Asha,c3,1s\n4,Ravi,d3,9s\n\
         5,Asha,c4,1s\n6,Ravi,f4,3s",
        r#"{"id": "9c2e", "moves": ["f5", "d6", "c3", "d3", "c4", "f4"], "score": 12}"#,
        r#"{"moves": [{"m": "f5"}, {"m": "d6"}, {"m": "c3"}, {"m": "d3"}, {"m": "c4"}, {"m": "f4"}]}"#,
        "1,black,f5\n2,Zoë,d6\n3,black,c3\n4,Zoë,d3\n5,black,c4\n6,Zoë,f4",
        "| Black | White |\n| -- | -- |\n| f5 | d6 |\n| c3 | d3 |\n| c4 | f4 |",
        "1. f5 d6 -- the usual\n2. c3 d3 3. c4 f4",
        "Group C4 (f5 d6 c3 d3 c4 f4)",
        "(f5 d6 c3 d3 c4 f4)",
        "f5 d6 [the usual] c3 d3 c4 f4",
        "+f5-d6+c3-d3+c4-f4: -02 10",
        "Bf5 Wd6 Bc3 Wd3 Bc4 Wf4",
        "f\x005\0d\x006\0c\x003\0d\x003\0c\x004\0f\x004\0",
        "f5d6c3d\r\n\r\n3c4f4",
        "https://example.org/play/a1b2#moves=F5%2CD6%2CC3%2CD3%2CC4%2CF4",
        "https://example.org/?moves=f5d6c\n3d3c4f\n4",
        "https://example.org/g/f5d6c3d3c4f\n4",
        "https://example.org/g/f\n5d6c3d3c4f4?auto=1\nf5 f6 was better",
        "[Event \"club\"]\n% table e6\n[Round \"1\"]\nf5 d6 c3 d3 c4 f4",
        "[the game](https://example.org/g/f5d6c3d3c4f4)",
        "f5 d6 c3\nhttps://example.org/club\nd3 c4 f4",
        "/g/1.%20f5%20d6%202.%20c3%20d3%20c4%20f4",
        &format!("{} X\n{GAME}", USUAL_BOARD.replace('*', "X")),
    ] {
        let found = only(text);
        assert_eq!((found.record.game, found.fault), (GAME.parse().unwrap(), None), "{text}");
    }
}

#[test]
fn several_games_are_all_found() {
    for text in [
        "f5d6c3d3c4f4 c4e3f6e6f5c5",
        "Game 1: f5 d6 c3 d3 c4 f4\nGame 2: c4 e3 f6 e6 f5 c5",
        "1. f5 d6\n2. c3 d3\n3. c4 f4\n\n1. c4 e3\n2. f6 e6\n3. f5 c5",
        "g1;f5d6c3d3c4f4\ng2;c4e3f6e6f5c5",
        r#"[["f5","d6","c3","d3","c4","f4"],["c4","e3","f6","e6","f5","c5"]]"#,
        "[Round \"1\"]\nf5 d6 c3 d3 c4 f4\n[Round \"2\"]\nc4 e3 f6 e6 f5 c5",
        "[Round \"1\"]\nf5 d6 c3 d3 c4 f4\nhttps://example.org/?moves=c4e3f6e6f5c5",
        "https://example.org/g/f5d6c3d3c4f4 or https://example.org/g/c4e3f6e6f5c5",
        "2 (;GM[Othello]B[f5]W[d6]B[c3]W[d3]B[c4]W[f4];)(;GM[Othello]B[c4]W[e3]B[f6]W[e6]B[f5]W[c5];)",
    ] {
        assert_eq!(transcripts(text), [GAME, "c4e3f6e6f5c5"], "{text}");
    }
}

#[test]
fn a_faulty_game_is_listed_with_its_fault_and_spoils_no_other() {
    let games = read_games("f5d6c3d3c9f4\nf5f6e6f4e3c5").unwrap().games;
    let faults: Vec<_> = games.iter().map(|game| Some(game.fault.as_ref()?.cause)).collect();
    assert_eq!(faults, [Some(NotASquare), None]);
}

#[test]
fn sgf_is_read_by_its_grammar() {
    let found = only(
        "( ; FF[4] GM[2] SZ[8] PlayerBlack[Asha \\] R] PW[रवि] RE[W+Resign]
         C[B[aa\\] is (no move)] AB[de][ed] AW[dd][ee] PL[B]
         (;B[F5] BL[59] ;W[df]C[;)] ;B[cc] ;W[dc] ;B[cd] ;W[fd]))",
    );
    assert_eq!(found.record.game, GAME.parse().unwrap());
    assert_eq!((&*found.names.kaala, &*found.names.safed), ("Asha ] R", "रवि"));
    assert_eq!(found.record.ending, Some(Ending { reason: Resign, winner: Some(Safed) }));

    let set_up = only("(;GM[2]AB[aa:bb]AE[ba][ab][bb];B[fe])").record.game;
    assert_eq!(set_up.start().corners(), Some((Kaala, 1)));
    for pass in ["B[]", "B[tt]", ""] {
        let text = format!("(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];{pass};W[ec])");
        assert_eq!(transcripts(&text), ["d3c3b3b2f5a3a1c1e3"]);
    }
}

#[test]
fn ggf_is_read_by_its_grammar() {
    let rows = "-------- -------- --------\n---O*--- ---*O--- -------- -------- --------";
    let found = only(&format!(
        "(;GM[Othello]PB[back\\]PW[two]TY[8k]RE[-64.000:t]KB[1.5/0/2]BO[8 {rows} O]W[F4/1.5/]B[f5];)"
    ));
    assert_eq!(found.record.game.start(), Start::USUAL.with_mover(Safed));
    assert_eq!((&*found.record.game.transcript(), &*found.names.kaala), ("f4f5", "back\\"));
    assert_eq!(found.record.ending, Some(Ending { reason: Timeouts, winner: Some(Safed) }));
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (text, cause, move_number) in [
        ("(;GM[1]SZ[19];B[pd];W[dp])", OtherGame, 1),
        ("(;GM[Amazons]TY[10]B[D1-D7-G7];)", OtherGame, 1),
        ("(;GM[Othello]TY[8a]B[f5];)", OtherGame, 1),
        ("(;GM[Othello]TY[10]B[g6];)", OtherSize, 1),
        ("(;GM[2]SZ[8:6];B[fe])", OtherSize, 1),
        ("(;GM[Othello]BO[8 ---O*--- *]B[f5];)", BadBoard, 1),
        ("(;GM[2];B[fe];AW[aa];W[df])", BadBoard, 2),
        ("(;GM[2];B[fe];B[df])", OutOfTurn, 2),
        ("(;GM[2];B[fe];W[];B[df])", PassNotAllowed, 2),
        ("(;GM[2];B[fe];W[aa])", TrapsNothing, 2),
        ("(;GM[2];B[fe];W[d", CutShort, 2),
        ("(;GM[2]SZ[8])", NoMoves, 1),
        ("https://example.org/game/48213", LinkWithoutMoves, 1),
        ("https://example.org/g/f5d6?end=resign&winner=ka", BrokenLink, 1),
        ("d6 c3 d3 c4 f4", OtherStart, 1),
        ("[FEN \"8/8/8/2PpP3/3pP3/8/8/8 w\"]\n1. b5 a1", OtherStart, 1),
        ("Moves: f5 a1", TrapsNothing, 2),
        ("1. f5 d6\n2. c3 d3\n3. f5 f4", Occupied, 5),
        ("Asha: f5\nRavi: d6\nAsha: c9\nRavi: d3", NotASquare, 3),
        ("Round R3\nf5 d6 c3 d3 c4 f9", NotASquare, 6),
        ("1. d3 c5 2. Nf3 Nc6", OtherGame, 1),
        ("\u{fffd}PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01h\0\0\x02\x08\x06 f5 n4", NotText, 1),
        (&SHEET.replace('5', "7"), Misnumbered, 5),
        (&format!("{POSITION} X\nc2 a1"), TrapsNothing, 2),
        ("See you at gate B2", NoMoves, 1),
    ] {
        let error = read_games(text).map(drop).expect_err(text);
        assert_eq!((error.cause, error.move_number), (cause, move_number), "{text}");
    }
}

#[test]
fn a_link_carries_the_start_the_ending_and_the_apps_moves() {
    let game = format!("s2-{GAME}").parse().unwrap();
    let ending = Some(Ending { reason: Resign, winner: Some(Kaala) });
    let record = Record { game, ending, auto_plies: vec![1, 5] };
    let path = link_path(&record);
    assert_eq!(path, "/g/s2-f5d6c3d3c4f4?end=resign&winner=kaala&auto=1-5");
    for text in [
        path.clone(),
        format!("Look: https://example.org{path}&later=1."),
        format!("https://example.org{}", path.replace("c4f4", "\nc4f4").replace("sign", "\nsign")),
    ] {
        assert_eq!(only(&text).record, record, "{text}");
    }
    assert_eq!(link_path(&GAME.parse::<Game>().unwrap().into()), format!("/g/{GAME}"));

    let odd = only(&format!("(;GM[Othello]BO[8 -*{} *]B[f5];)", &USUAL_BOARD[2..])).record;
    assert_eq!(only(&link_path(&odd)).record, odd);
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs REVERSI_DATA")]
fn a_file_of_tournament_games_reads_whole_however_it_is_laid_out() {
    let rows = crate::outside_data::rows("games.tsv");
    let games: Vec<&str> =
        rows.iter().flatten().filter(|cell| cell.starts_with("f5")).map(|cell| &**cell).collect();
    assert_eq!(games.len(), 2000);
    for (width, gap) in [(120, ""), (2, " "), (4, "\n"), (37, "\n")] {
        let pieces = |game: &&str| -> String {
            game.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap)
        };
        let text = games.iter().map(pieces).collect::<Vec<_>>().join("\n");
        assert!(transcripts(&text) == games, "{width} to a piece");
    }
}
