//! Links to games, ours and other sites', and what we export.

use super::*;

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
