use palat_do::{
    protocol::Reason,
    room::points,
    rules::{
        ByColour,
        Colour::{Kaala, Safed},
    },
};
use serde_json::json;

use crate::{outside_data, scene::*};

#[test]
fn each_result_has_its_points() {
    for (reason, winner, gotis, expected) in [
        (Reason::Count, Some(Kaala), (33, 31), (20, 2)),
        (Reason::Count, Some(Safed), (22, 41), (2, 20)),
        (Reason::Count, Some(Safed), (22, 42), (2, 23)),
        (Reason::Wipeout, Some(Kaala), (13, 0), (25, 2)),
        (Reason::Wipeout, Some(Kaala), (64, 0), (25, 2)),
        (Reason::Count, None, (32, 32), (8, 8)),
        (Reason::Agreed, None, (40, 5), (8, 8)),
        (Reason::Resign, Some(Kaala), (5, 40), (20, 2)),
        (Reason::Resign, Some(Kaala), (25, 5), (23, 2)),
        (Reason::Timeouts, Some(Kaala), (24, 5), (20, 2)),
        (Reason::Timeouts, Some(Kaala), (25, 5), (23, 2)),
        (Reason::Dropped, Some(Safed), (5, 25), (2, 23)),
        (Reason::Void, None, (25, 5), (0, 0)),
    ] {
        let points = points(reason, winner, ByColour { kaala: gotis.0, safed: gotis.1 });
        assert_eq!((points.kaala, points.safed), expected, "{reason:?} at {gotis:?}");
    }
}

#[test]
fn empty_squares_go_to_nobody() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    scene.play("f5f4c3e6f7g6g4e8g8g5h5");
    assert_eq!((scene.result().reason, scene.points([kaala, safed])), (Reason::Count, [20, 2]));
}

#[test]
fn resigning_cannot_deny_a_bonus() {
    let (mut scene, _) = Scene::playing::<2>();
    let lead = |board: &str| board.matches('s').count() as i32 - board.matches('k').count() as i32;
    while lead(&scene.table().board).abs() < 20 {
        scene.play_any();
    }
    let leader = if lead(&scene.table().board) > 0 { Safed } else { Kaala };
    scene.resign(scene.seated(!leader));
    assert_eq!(scene.result().points[leader], 23);
}

#[test]
fn points_add_up_and_survive_leaving_coming_back_and_renaming() {
    let (mut scene, [asha, bela]) = Scene::playing();
    scene.play(WIPEOUT);
    scene.lose_next(bela);
    scene.send(bela, json!({"type": "leave"}));
    assert_eq!(scene.points([asha, bela]), [22, 27]);
    scene.wait(DAY);
    let bela = scene.rejoin(bela);
    scene.send(bela, json!({"type": "rename", "name": "बेला"}));
    let bela = scene.person(bela);
    assert_eq!((bela.name.as_str(), bela.points, bela.wins, bela.games), ("बेला", 27, 1, 2));
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs REVERSI_DATA")]
fn tournament_games_played_through_a_room_earn_the_right_points() {
    let rows = outside_data::rows("games.tsv");
    assert_eq!(rows.len(), 2_000);
    let earned = |mine: u32, theirs: u32| match () {
        _ if theirs == 0 => 25,
        _ if mine >= theirs + 20 => 23,
        _ if mine > theirs => 20,
        _ if mine == theirs => 8,
        _ => 2,
    };
    for row in rows {
        let (kaala, safed) = (row[1].parse().unwrap(), row[2].parse().unwrap());
        for moves in outside_data::orientations(&row[0]) {
            let (mut scene, players) = Scene::playing();
            scene.play(&moves);
            let expected = [earned(safed, kaala), earned(kaala, safed)];
            assert_eq!(scene.points(players), expected, "{moves}");
        }
    }
}
