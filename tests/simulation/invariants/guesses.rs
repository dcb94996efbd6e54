//! Guesses outlive hibernation, and reach no player before the move.

use std::collections::BTreeMap;

use palat_do::protocol::{Notice, PersonId, close};

use crate::referee::Taken;

/// Each person's game, ply and square.
#[derive(Default)]
pub struct GuessAudit(BTreeMap<PersonId, (u64, u64, String)>);

impl GuessAudit {
    pub fn check(&mut self, taken: &Taken) {
        for sent in &taken.effects.send {
            let people = || {
                sent.to.iter().map(|to| {
                    taken.after.tabs().find(|tab| tab.connection == *to).map(|tab| tab.person)
                })
            };
            let seat_in = |game, person: Option<PersonId>| {
                taken.after.seat_of(person?).filter(|(table, _)| table.number == game)
            };
            match &sent.notice {
                Notice::Guessed { game, ply, right } => {
                    self.check_verdict(taken, *game, *ply, right)
                }
                Notice::GuessCount { .. } => {
                    assert!(sent.to.iter().all(|&to| taken.after.is_display(to)))
                }
                Notice::Guessing { game, .. } => assert!(
                    people().all(|one| seat_in(*game, one).is_none()),
                    "a player was told a guess"
                ),
                Notice::Advice { game, .. } => {
                    for (table, seat) in
                        people().map(|one| seat_in(*game, one).expect("advice went to a watcher"))
                    {
                        let is_on_move =
                            table.seats[table.game.turn().unwrap()].unwrap().person == seat.person;
                        assert!(
                            seat.help.advice && is_on_move && !taken.after.hosting.settings.quiet,
                            "advice that was not given"
                        );
                    }
                }
                _ => {}
            }
        }
        for (table, was) in taken.after.tables.iter().zip(&taken.before.tables) {
            if table.game.moves().len() < was.game.moves().len() {
                self.0.retain(|_, guess| guess.0 != u64::from(was.number));
            }
        }
        // A guess lasts while one of its person's tabs does.
        let stayed = |person| {
            taken.before.tabs().any(|was| {
                was.person == person
                    && taken
                        .after
                        .tabs()
                        .any(|tab| (tab.connection, tab.person) == (was.connection, person))
            })
        };
        // An old tab may be closed for being one too many, or be put out, as a new one comes.
        let was_replaced = |person| {
            taken.after.is_online(person)
                && taken.before.tabs().any(|was| {
                    was.person == person
                        && taken
                            .effects
                            .close
                            .iter()
                            .any(|&(id, code)| id == was.connection && code != close::SILENT)
                })
        };
        self.0.retain(|&person, _| stayed(person) || was_replaced(person));
        if taken.after.people().count() < taken.before.people().count() {
            self.0.retain(|&person, _| {
                taken.after.seat_of(person).is_none()
                    || !taken.notices().any(|notice| *notice == Notice::Welcome { you: person })
            });
        }
        if taken.carried_out("guess") {
            let [game, ply] = ["game", "ply"].map(|field| taken.command[field].as_u64().unwrap());
            self.0.insert(
                taken.sender.unwrap(),
                (game, ply, taken.command["square"].as_str().unwrap().to_owned()),
            );
        }
    }

    fn check_verdict(&self, taken: &Taken, game: u32, ply: u32, right: &[PersonId]) {
        let before = taken.before.tables.iter().find(|table| table.number == game).unwrap();
        let is_chosen = taken.carried_out("move")
            && taken.command["game"] == game
            && taken.command["ply"] == ply
            && before.game.legal().len() > 1;
        let played = (
            u64::from(game),
            u64::from(ply),
            taken.command["square"].as_str().unwrap_or_default().to_owned(),
        );
        let due: Vec<_> = self
            .0
            .iter()
            .filter(|(_, guess)| is_chosen && **guess == played)
            .map(|(&person, _)| person)
            .collect();
        assert!(
            right.iter().all(|person| due.contains(person)),
            "someone was right who did not guess it"
        );
        assert!(
            due.iter().all(|&person| right.contains(&person) || !taken.after.is_online(person)),
            "a guess was lost"
        );
    }
}
