//! Moves in lists, chats, tables and prose.

use super::*;

#[test]
fn each_kind_of_paste_opens_as_the_right_game() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/pasted-games.json")).unwrap();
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
