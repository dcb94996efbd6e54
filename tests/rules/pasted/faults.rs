//! What is said of a text that cannot be read.

use super::*;

#[test]
fn a_faulty_game_is_listed_with_its_fault_and_spoils_no_other() {
    let games = read_games("f5d6c3d3c9f4\nf5f6e6f4e3c5").unwrap().games;
    let faults: Vec<_> = games.iter().map(|game| Some(game.fault.as_ref()?.cause)).collect();
    assert_eq!(faults, [Some(NotASquare), None]);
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
