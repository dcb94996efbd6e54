//! GGF, SGF and PGN, and the results that records give.

use super::*;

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
