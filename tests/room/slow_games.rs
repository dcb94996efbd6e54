use palat_do::{
    protocol::{Notice, Reason, Refusal, RivalryView, SlowGameView, Token},
    rules::Colour::{Kaala, Safed},
};
use serde_json::{Value, json};

use crate::{scene::*, server::token, stored_rooms::stored};

fn challenge(opponent: Tab) -> Value {
    json!({"type": "challenge", "person": opponent.id})
}

fn tap(game: u32, ply: usize, square: &str) -> Value {
    json!({"type": "move", "game": game, "ply": ply, "square": square})
}

fn resign(game: u32) -> Value {
    json!({"type": "resign", "game": game})
}

impl Scene {
    fn slow(&self, tab: Tab) -> &[SlowGameView] {
        &self.page(tab).slow_games
    }

    fn challenge(&mut self, by: Tab, opponent: Tab) -> u32 {
        self.send(by, challenge(opponent));
        self.slow(by).last().unwrap().game
    }

    /// With one move from each.
    fn begin_slow(&mut self, kaala: Tab, safed: Tab) -> u32 {
        let game = self.challenge(kaala, safed);
        self.send(kaala, tap(game, 0, "f5"));
        self.send(safed, tap(game, 1, "d6"));
        game
    }

    fn ask(&mut self, tab: Tab, question: Value) -> Notice {
        self.send(tab, question);
        self.take_inbox(tab).pop().unwrap()
    }

    fn reason_of(&mut self, tab: Tab, game: u32) -> Option<Reason> {
        let Notice::History { games } = self.ask(tab, json!({"type": "history"})) else { panic!() };
        games.iter().find(|past| past.result.game == game).map(|past| past.result.reason)
    }

    fn rivalry(&mut self, tab: Tab, other: Tab) -> ([u32; 3], usize) {
        let answer = self.ask(tab, json!({"type": "rivalry", "person": other.id}));
        let Notice::Rivalry(RivalryView { wins, draws, losses, games, .. }) = answer else {
            panic!()
        };
        ([wins, draws, losses], games.len())
    }

    /// Everyone goes, and comes back later.
    fn part_for<const N: usize>(&mut self, days: u64, tabs: [Tab; N]) -> [Tab; N] {
        tabs.into_iter().for_each(|tab| self.close(tab));
        self.wait(days * DAY);
        tabs.map(|tab| self.rejoin(tab))
    }
}

#[test]
fn two_who_are_never_there_together_play_a_game_for_the_rooms_totals() {
    let (mut scene, players) = Scene::watching::<2>();
    scene.close(players[1]);
    let game = scene.challenge(players[0], players[1]);
    scene.close(players[0]);
    for ply in 0..WIPEOUT.len() / 2 {
        let mover = scene.rejoin(players[ply % 2]);
        assert_eq!(scene.slow(mover)[0].moves, WIPEOUT[..ply * 2]);
        scene.send(mover, tap(game, ply, &WIPEOUT[ply * 2..][..2]));
        scene.close(mover);
        scene.wait(if ply == 0 { DAY } else { 40 * DAY });
    }
    let safed = scene.rejoin(players[1]);
    assert_eq!((scene.points(players), scene.person(safed).sitting_points), ([25, 2], 0));
    assert_eq!((scene.slow(safed).len(), scene.you(safed).news.len()), (0, 1));
    assert_eq!(scene.reason_of(safed, game), Some(Reason::Wipeout));
    assert_eq!(scene.rivalry(safed, players[0]), ([0, 0, 1], 1));
}

#[test]
fn a_move_writes_one_row_tells_two_people_and_is_played_once() {
    let (mut scene, [kaala, safed, watcher]) = Scene::watching();
    let game = scene.begin_slow(kaala, safed);
    let rows = scene.rows_written();
    scene.take_inbox(watcher);
    scene.send(kaala, tap(game, 2, "c3"));
    assert_eq!((scene.rows_written() - rows, scene.take_inbox(watcher)), (1, vec![]));
    assert_eq!(scene.slow(safed)[0].turn, Some(Safed));
    scene.refuses(kaala, tap(game, 2, "c3"), Refusal::Stale);
    scene.refuses(kaala, tap(game, 3, "d3"), Refusal::NotYourTurn);
    scene.refuses(safed, tap(game, 3, "a1"), Refusal::IllegalMove);
    scene.refuses(watcher, tap(game, 3, "d3"), Refusal::NotSeated);

    let room = scene.load(scene.config).unwrap();
    let turns = |browser| room.turns(&Token::parse(&token(browser)).unwrap()).slow.len();
    assert_eq!([kaala.browser, safed.browser, 99].map(turns), [0, 1, 0]);
}

#[test]
fn its_players_play_at_the_live_board_meanwhile_and_no_number_is_used_twice() {
    let (mut scene, [safed, kaala]) = Scene::playing();
    let game = scene.begin_slow(kaala, safed);
    scene.play("f5");
    scene.send(kaala, resign(game));
    scene.evict();
    scene.resign(kaala);
    assert_eq!((game, scene.table().game, scene.challenge(kaala, safed)), (2, 3, 4));
    assert_eq!(scene.rivalry(safed, kaala), ([2, 0, 0], 2));
}

#[test]
fn a_challenge_is_void_if_either_calls_it_off_or_it_lapses() {
    let (mut scene, [kaala, safed]) = Scene::watching();
    for caller in [kaala, safed] {
        let game = scene.challenge(kaala, safed);
        scene.send(kaala, tap(game, 0, "f5"));
        scene.send(caller, resign(game));
        assert_eq!(scene.reason_of(kaala, game), Some(Reason::Void));
    }
    scene.challenge(kaala, safed);
    let [kaala, safed] = scene.part_for(13, [kaala, safed]);
    assert_eq!(scene.slow(safed).len(), 1);
    let [kaala, safed] = scene.part_for(1, [kaala, safed]);
    assert_eq!((scene.slow(safed).len(), scene.points([kaala, safed])), (0, [0, 0]));
}

#[test]
fn after_two_weeks_only_the_one_who_waits_may_end_it() {
    for (win, points) in [(true, [2, 20]), (false, [0, 0])] {
        let (mut scene, [kaala, safed]) = Scene::watching();
        let game = scene.begin_slow(kaala, safed);
        let stop = json!({"type": "stop_waiting", "game": game, "win": win});
        let [kaala, safed] = scene.part_for(13, [kaala, safed]);
        scene.refuses(safed, &stop, Refusal::NotOverdue);
        let [kaala, safed] = scene.part_for(300, [kaala, safed]);
        assert!(scene.slow(safed)[0].overdue);
        scene.refuses(kaala, &stop, Refusal::NotOverdue);
        scene.send(safed, stop);
        assert_eq!((scene.points([kaala, safed]), scene.slow(kaala).len()), (points, 0));
    }
}

#[test]
fn a_draw_is_offered_and_agreed_as_at_a_board() {
    let (mut scene, [kaala, safed]) = Scene::watching();
    let game = scene.begin_slow(kaala, safed);
    let draw = |agree| json!({"type": "draw", "game": game, "agree": agree});
    scene.send(kaala, draw(true));
    assert_eq!(scene.slow(safed)[0].offer, Some(Kaala));
    scene.send(safed, draw(false));
    scene.refuses(kaala, draw(true), Refusal::MoveFirst);
    scene.send(safed, draw(true));
    scene.send(kaala, draw(true));
    assert_eq!((scene.points([kaala, safed]), scene.rivalry(kaala, safed).0), ([8, 8], [0, 1, 0]));
}

#[test]
fn an_open_challenge_goes_to_whoever_replies_first() {
    let (mut scene, [kaala, first, second]) = Scene::watching();
    let open = json!({"type": "challenge"});
    scene.send(kaala, open.clone());
    scene.refuses(kaala, open, Refusal::AlreadyChallenged);
    scene.send(kaala, tap(2, 0, "f5"));
    scene.refuses(second, tap(2, 1, "a1"), Refusal::IllegalMove);
    scene.send(first, tap(2, 1, "d6"));
    assert_eq!(scene.slow(kaala)[0].safed, Some(first.id));
    scene.refuses(second, tap(2, 1, "d6"), Refusal::NotSeated);
}

#[test]
fn a_person_has_five_and_a_challenge_counts_only_against_its_sender() {
    let (mut scene, [me, others @ ..]) = Scene::watching::<8>();
    let unanswered = scene.challenge(others[6], me);
    scene.send(others[6], tap(unanswered, 0, "f5"));
    scene.refuses(me, challenge(others[6]), Refusal::AlreadyChallenged);
    scene.refuses(me, challenge(me), Refusal::NotAllowed);
    others[..5].iter().for_each(|&other| _ = scene.challenge(me, other));
    scene.refuses(me, challenge(others[5]), Refusal::TooManySlowGames);
    scene.refuses(me, tap(unanswered, 1, "d6"), Refusal::TooManySlowGames);
}

#[test]
fn in_a_full_room_the_latest_pair_gives_way_to_an_earlier_one() {
    let (mut scene, [host, regular, flood @ .., late, later]) = Scene::watching::<24>();
    for (at, &one) in flood.iter().enumerate() {
        (1..=5).for_each(|on| _ = scene.challenge(one, flood[(at + on) % flood.len()]));
    }
    scene.refuses(late, challenge(later), Refusal::SlowGamesFull);
    scene.challenge(host, regular);
    assert_eq!((scene.slow(flood[0]).len(), scene.slow(flood[19]).len()), (10, 9));
}

#[test]
fn challenges_come_no_faster_than_a_boards_games_even_across_hibernation() {
    let (mut scene, [kaala, safed]) = Scene::watching();
    for _ in 0..20 {
        let game = scene.challenge(kaala, safed);
        scene.send(kaala, resign(game));
        scene.evict();
    }
    scene.refuses(kaala, challenge(safed), Refusal::RateLimited);
}

#[test]
fn a_removal_voids_a_game_and_undoing_it_brings_the_game_back() {
    let (mut scene, [host, kaala, safed]) = Scene::watching();
    let game = scene.begin_slow(kaala, safed);
    scene.send(host, json!({"type": "remove", "person": safed.id}));
    assert_eq!((scene.slow(kaala).len(), scene.reason_of(host, game)), (0, Some(Reason::Void)));
    scene.refuses(kaala, tap(game, 2, "c3"), Refusal::Stale);
    scene.evict();
    scene.send(host, json!({"type": "restore", "person": safed.id}));
    assert_eq!((scene.reason_of(host, game), scene.you(kaala).news.len()), (None, 0));
    assert_eq!(scene.slow(kaala)[0].moves, "f5d6");
}

#[test]
fn two_people_who_turn_out_to_be_one_keep_their_games_and_records() {
    let (mut scene, [host, earlier, interim]) = Scene::watching();
    for (winner, loser) in [(host, earlier), (interim, host), (interim, earlier)] {
        let game = scene.begin_slow(winner, loser);
        scene.send(loser, resign(game));
    }
    let kept = scene.begin_slow(interim, host);
    scene.begin_slow(interim, earlier);
    scene.close(earlier);
    scene.send(interim, json!({"type": "rename", "name": "Guest 2"}));
    scene.send(interim, json!({"type": "claim", "person": earlier.id}));
    scene.send(host, json!({"type": "answer_claim", "claim": 1, "approve": true}));
    let games: Vec<_> = scene.slow(interim).iter().map(|one| (one.game, one.kaala)).collect();
    assert_eq!((games, scene.rivalry(host, earlier)), (vec![(kept, earlier.id)], ([1, 0, 1], 2)));
}

#[test]
fn someone_with_a_slow_game_is_not_forgotten() {
    let (mut scene, [host]) = Scene::watching();
    let pass_by = |scene: &mut Scene| {
        let visitor = scene.join();
        scene.close(visitor);
        visitor
    };
    let opponent = (0..101).map(|_| pass_by(&mut scene)).last().unwrap();
    scene.challenge(host, opponent);
    (0..3).for_each(|_| _ = pass_by(&mut scene));
    assert_eq!(scene.rejoin(opponent).id, opponent.id);
}

#[test]
fn a_rivalry_keeps_its_last_games_after_the_history_has_moved_on() {
    let (mut scene, [a, b, c]) = Scene::watching();
    for loser in [b; 7].into_iter().chain([c; 21]) {
        let game = scene.begin_slow(a, loser);
        scene.send(loser, resign(game));
        scene.wait(10 * SECOND);
    }
    assert_eq!(scene.rivalry(b, a), ([0, 0, 7], 5));
}

#[test]
fn a_rivalry_begins_from_a_stored_rooms_history() {
    for fixture in ["v1-ready", "v2-ready"] {
        let (mut scene, _) = stored(fixture);
        (0..100).for_each(|_| _ = scene.new_connection());
        let [loser, winner] = [scene.join(), scene.join()];
        assert_eq!(scene.rivalry(winner, loser), ([1, 0, 0], 1));
    }
}
