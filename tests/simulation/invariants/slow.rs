//! No move of a slow game is lost, and every page shows its person's games as they are stored.

use crate::referee::Taken;

pub fn check(taken: &Taken) {
    let Taken { before, after, .. } = taken;
    for (number, game) in &after.slow {
        assert!(after.tables.iter().all(|table| table.number != *number), "a number is used twice");
        let players = [game.kaala].into_iter().chain(game.safed);
        let has_lost_a_player = players.map(|id| after.person(id)).any(|one| one.is_removed());
        assert_eq!(game.is_set_aside, has_lost_a_player, "a removal and its games disagree");
        assert_ne!(Some(game.kaala), game.safed, "someone plays themselves");
        let was = before.slow.get(number).map_or("", |was| &was.game);
        let has_moved = taken.carried_out("move") && taken.command["game"] == *number;
        let expected = if has_moved { taken.command["square"].as_str().unwrap() } else { "" };
        assert_eq!(game.game.strip_prefix(was), Some(expected), "a slow move was lost or made up");
    }
    for tab in after.tabs() {
        let theirs = after.slow.iter().filter(|(_, game)| {
            !game.is_set_aside && [Some(game.kaala), game.safed].contains(&Some(tab.person))
        });
        let shown = &taken.server.open[&tab.connection].slow_games;
        assert_eq!(
            Vec::from_iter(shown.iter().map(|view| (view.game, &view.moves))),
            Vec::from_iter(theirs.map(|(&number, game)| (number, &game.game))),
            "a page's slow games"
        );
    }
}
