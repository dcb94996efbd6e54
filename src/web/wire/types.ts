// Generated from the Rust by `UPDATE_TYPES=1 cargo test --lib`.

export type Advice = { square: string, reason: AdviceReason, };

export type AdviceReason = { "code": "only_move" } | { "code": "wipes_out" } | { "code": "takes_corner" } | { "code": "forces_pass" } | { "code": "counted", margin: number, } | { "code": "wins_corner" } | { "code": "stays_forever" } | { "code": "guards_corners" } | { "code": "fewest_replies", replies: number, } | { "code": "flips_fewest", flips: number, } | { "code": "avoids_corner_side" } | { "code": "looks_best" };

export type Assessment = { 
/**
 * Kaala's final margin in gotis if both sides play their best from here.
 */
lead: number, 
/**
 * Whether the position was solved. If not, `lead` and `loss` are estimates.
 */
exact: boolean, 
/**
 * The best move, and among equals the one that was played. None once the game is over.
 */
best: string | null, 
/**
 * How many gotis worse than the best the move that was played is.
 */
loss: number, };

export type BoardView = { game: number, players: ByColour<PersonId>, 
/**
 * `None` until the game starts.
 */
gotis: ByColour<number> | null, 
/**
 * For a display alone.
 */
board?: string, };

export type BrowserId = { id: number, this: boolean, };

export type BrowserView = { id: number, this: boolean, online: boolean, 
/**
 * Milliseconds from the Unix epoch.
 */
added_at: number, 
/**
 * `None` for the first browser, and for one that came by a private link.
 */
approved_by: Name | null, 
/**
 * It was added after this one.
 */
may_put_out: boolean, 
/**
 * This browser has not yet said `keep_browsers` of it.
 */
is_new: boolean, };

export type ByColour<T> = { kaala: T, safed: T, };

export type Cheer = { reaction: Reaction, from: Array<PersonId>, };

export type ClaimView = { id: number, name: Name, person: PersonId, 
/**
 * The interim person, whose points and place would be added to `person`.
 */
asker?: PersonId | null, 
/**
 * The real host, while they are online.
 */
approvers: Array<PersonId>, };

export type Colour = "kaala" | "safed";

export type Command = { "type": "hello" } & Hello | { "type": "rename", name: string, } | { "type": "face", face: number, } | { "type": "leave" } | { "type": "look" } | { "type": "dismiss_news" } | { "type": "link", 
/**
 * A spare key, which lasts until it is used or replaced.
 */
lasting?: boolean, } | { "type": "decline_spare_key" } | { "type": "browsers" } | { "type": "put_out", browser: number, } | { "type": "keep_browsers" } | { "type": "queue", join: boolean, } | { "type": "ready", game: number, } | { "type": "move", game: number, ply: number, square: string, } | { "type": "resign", game: number, } | { "type": "draw" } & Request | { "type": "pause" } & Request | { "type": "take_back" } & Request | { "type": "help" } & HelpGiven | { "type": "ask_time", game: number, } | { "type": "play_again" } | { "type": "boards" } | { "type": "watch", game: number, } | { "type": "guess", game: number, ply: number, square: string, } | { "type": "react", reaction: Reaction, } | { "type": "history" } | { "type": "challenge", person?: PersonId, } | { "type": "accept_challenge", game: number, } | { "type": "stop_waiting", game: number, win: boolean, } | { "type": "slow_lobby" } | { "type": "slow_game", game: number, } | { "type": "rivalry", person: PersonId, } | { "type": "my_games" } | { "type": "settings" } & SettingsChange | { "type": "remove", person: PersonId, } | { "type": "remove_after", person: PersonId, } | { "type": "restore", person: PersonId, } | { "type": "remembered" } | { "type": "name_room", name: string, } | { "type": "plan", at: number | null, zone?: string, } | { "type": "coming", yes: boolean, } | { "type": "push", subscription: Subscription | null, language?: string, } | { "type": "hidden", hidden: boolean, } | { "type": "call" } | { "type": "take_host" } | { "type": "delete_room" } | { "type": "move_to_front", person: PersonId, } | { "type": "finish", final: boolean, } | { "type": "play_on" } | { "type": "tournament", minutes: number, rounds?: number, } | { "type": "next_round" } | { "type": "rounds" } | { "type": "podiums", 
/**
 * How many of the newest to leave out.
 */
skip?: number, } | { "type": "admit_display" } | { "type": "close_displays" } | { "type": "hand_over", person: PersonId, } | { "type": "claim", person: PersonId, } | { "type": "cancel_claim" } | { "type": "outside_claims", allow: boolean, } | { "type": "answer_claim", claim: number, approve: boolean, } | { "type": "voice_join", session: number, mic: boolean, resume: boolean, } | { "type": "voice_mic", on: boolean, } | { "type": "voice_leave" } | { "type": "mute", person: PersonId, } | { "type": "signal", to: PersonId, data: string, } | { "type": "ice" } | { "type": "spoke" } | { "type": "no_sound" } | { "type": "feed_offer", attempt: number, sdp: string, } | { "type": "feed", attempt: number, live: boolean, } | { "type": "listen", attempt: number, feeds: Array<[PersonId, number]>, fresh: boolean, } | { "type": "listen_answer", attempt: number, sdp: string, };

export type CommandId = number;

export type Countdown = number;

export type DoorView = { name: Name | null, host: Name | null, present: number, plan_at?: number, plan_zone?: string | null, };

export type EarlierPerson = { id: PersonId, name: Name, };

export type Ending = { reason: EndingReason, winner: Colour | null, };

export type EndingReason = "resign" | "agreed" | "timeouts" | "dropped" | "void" | "recorded";

export type Feat = "guesses" | "flip" | "comeback";

export type FoundGame = { 
/**
 * Up to the fault, if there is one.
 */
record: PlayedGame, 
/**
 * Empty where the text names nobody.
 */
names: ByColour<string>, 
/**
 * The text numbers rows from the bottom, so the game was turned to our way up.
 */
turned: boolean, fault: TranscriptError | null, };

export type Frame = { 
/**
 * The 64 squares from a1 to h8, each `k`, `s` or `.`.
 */
board: string, 
/**
 * `None` once the game is over.
 */
turn: Colour | null, legal: string[], 
/**
 * The move that led here.
 */
last: string | null, flipped: string[], 
/**
 * Who had no reply to that move.
 */
passed: Colour | null, counts: ByColour<number>, };

export type GameRecord = { result: GameResult, names: ByColour<Name>, gotis: ByColour<number>, 
/**
 * As in `table`.
 */
start?: string, moves: string, 
/**
 * The plies, from 0, that the app played.
 */
auto_plies?: Array<number>, };

export type GameResult = { game: number, reason: Reason, winner: Colour | null, players: ByColour<PersonId>, points: ByColour<number>, };

export type Grade = "slip" | "mistake" | "blunder";

export type Guesser = { person: PersonId, right: number, };

export type Hello = { v: number, token: string, 
/**
 * A person whom the room knows keeps their name if this is empty.
 */
name: string, face?: number, 
/**
 * From `link`: adds this browser to the person who asked for it.
 */
pass?: string, 
/**
 * With an unknown token: wait outside, asking to be this earlier person.
 */
claim?: PersonId, 
/**
 * Asks for `room_change` and `you` in place of whole `room` snapshots.
 */
lean?: boolean, 
/**
 * While this person has no seat, the connection may be silent for longer.
 */
pings_seldom?: boolean, 
/**
 * A screen for everyone to watch, and no person.
 */
display?: boolean, };

export type Help = { time: boolean, corners: number, advice: boolean, };

export type HelpGiven = { game: number, time?: boolean, corners?: number, advice?: boolean, };

export type Honour = { feat: Feat, person: PersonId, name: Name, count: number, };

export type IceServer = { urls: Array<string>, username?: string, credential?: string, };

export type Mistake = { 
/**
 * How many moves came before this one.
 */
ply: number, by: Colour, played: string, better: string, 
/**
 * What the move cost, in gotis of the final margin.
 */
loss: number, exact: boolean, grade: Grade, reason: MistakeReason, };

export type MistakeReason = { "code": "allowed_wipe_out" } | { "code": "missed_corner" } | { "code": "gave_corner", corner: string, } | { "code": "missed_pass" } | { "code": "endgame_count" } | { "code": "endgame_margin" } | { "code": "beside_corner", corner: string, } | { "code": "opened_moves", after_played: number, after_better: number, } | { "code": "flipped_too_many", by_played: number, by_better: number, } | { "code": "weaker_position" };

export type Name = string;

export type News = { "game_ended": GameResult } | { "slow_game_ended": number } | "seat_freed" | "sent_to_back" | "left_queue" | "place_taken" | "missed_round" | "sitting_out" | "called_to_final" | "replaced_in_final";

export type Notice = { "type": "welcome", you: PersonId, } | { "type": "room" } & RoomView | { "type": "room_change" } & RoomChange | { "type": "you" } & YouView | { "type": "table" } & TableView | { "type": "reaction", from: PersonId, reaction: Reaction, } | { "type": "cheers", cheers: Array<Cheer>, } | { "type": "guessing", game: number, ply: number, square: string, right: number, } | { "type": "guess_count", game: number, ply: number, count: number, } | { "type": "guessed", game: number, ply: number, right: Array<PersonId>, } | { "type": "advice", game: number, ply: number, votes: Votes, } | { "type": "boards", boards: Array<BoardView>, } | { "type": "moved_to_front", person: PersonId, } | { "type": "rounds", rounds: Array<Array<Pairing>>, } | { "type": "lot", among: Array<PersonId>, drawn: Array<PersonId>, } | { "type": "podium" } & Podium | { "type": "podiums", podiums: Array<Podium>, 
/**
 * There are older ones.
 */
more?: boolean, } | { "type": "refused", reason: Refusal, 
/**
 * At a locked or full room: absent people of the same name, who may be claimed.
 */
earlier?: Array<EarlierPerson>, id?: CommandId | null, } | { "type": "history", games: Array<GameRecord>, } | { "type": "slow_games", games: Array<SlowGameView>, } | { "type": "open_challenges", games: Array<SlowGameView>, } | { "type": "slow_lobby", games: Array<SlowGameView>, people: Array<PersonView>, } | { "type": "slow_game", game: number, playing: SlowGameView | null, ended: GameRecord | null, 
/**
 * The last board of the game that has ended.
 */
board?: string, } | { "type": "rivalry" } & RivalryView | { "type": "my_games", games: Array<GameRecord>, } | { "type": "link", pass: string, } | { "type": "browsers", browsers: Array<BrowserId>, } | { "type": "remembered", people: Array<PersonView>, removable: Array<PersonId>, restorable: Array<PersonId>, } | { "type": "called", people: number, } | { "type": "claim_waiting", person: PersonId, } | { "type": "bye" } | { "type": "voice", members: Array<VoiceView>, 
/**
 * The sound goes through the forwarding server, and not from browser to browser.
 */
forwarded?: boolean, } | { "type": "voice_change", members: Array<VoiceView>, gone: Array<PersonId>, } | { "type": "mic_gave_way" } | { "type": "negotiated", attempt: number, sdp: string | null, 
/**
 * Whose sound each new `mid` carries.
 */
tracks: Array<[PersonId, string]>, } | { "type": "session_ended", attempt: number, } | { "type": "voice_ended", why: VoiceEnding, } | { "type": "signal", from: PersonId, data: string, } | { "type": "ice", servers: Array<IceServer>, relay_only: boolean, 
/**
 * When to ask again, well before the credentials expire.
 */
refresh_ms: number, 
/**
 * A relay is set up, and could not be had.
 */
relay_failed?: boolean, };

export type Order = { best_first: Array<PersonId>, 
/**
 * Those who share the place of the one before them.
 */
level: Array<PersonId>, };

export type OwnClaim = { id: number, person: PersonId, 
/**
 * 1 while the host is here to be asked, and otherwise 0.
 */
asked: number, };

export type Pairing = { kaala: PersonId, 
/**
 * `None` for a bye.
 */
safed: PersonId | null, 
/**
 * `None` until it has a result.
 */
score: ByColour<Score> | null, 
/**
 * Kaala's, in gotis.
 */
margin: number, };

export type PersonId = number;

export type PersonView = { id: PersonId, name: Name, 
/**
 * The one that they chose, if they did.
 */
face?: number | null, points: number, sitting_points?: number, 
/**
 * In the tournament, once they have been in a round.
 */
score?: Score | null, 
/**
 * The game that they are seated for, while there can be more than one board.
 */
game?: number | null, online: boolean, wins: number, games: number, removed?: boolean, 
/**
 * Someone in another browser may ask to be them.
 */
claimable?: boolean, 
/**
 * They have a place in the queue, but seats go to those behind them for now.
 */
passed_over?: boolean, };

export type Phase = "waiting" | "ready" | "playing";

export type Place = { person: PersonId, place: number, points: number, 
/**
 * In a tournament.
 */
score?: Score | null, 
/**
 * A podium that format 2 stored has none of these three.
 */
wins?: number | null, draws?: number | null, losses?: number | null, };

export type PlanView = { 
/**
 * Milliseconds from the Unix epoch.
 */
at: number, 
/**
 * The host's time zone, such as `Asia/Kolkata`.
 */
zone?: string | null, coming: Array<PersonId>, };

export type PlayedGame = { 
/**
 * Any unusual start and then the moves, as in `f5d6` or `k2-f5d6`.
 */
moves: string, 
/**
 * Left out if the board decided the game, or if nobody said how it ended.
 */
ending?: Ending, 
/**
 * The moves, from 0, that the app played for someone whose time ran out.
 */
auto_plies?: Array<number>, };

export type Podium = { 
/**
 * Everyone who played, best first.
 */
places: Array<Place>, 
/**
 * Of `places`, in the same order, as they were then.
 */
names: Array<Name>, honours: Array<Honour>, 
/**
 * A tournament's.
 */
rounds?: Array<Array<Pairing>>, 
/**
 * Milliseconds from the Unix epoch.
 */
ended_at: number, };

export type Reaction = "clap" | "laugh" | "wow" | "fire" | "heart" | "think" | "wah" | "shabash" | "arre" | "kya_chaal" | "palat_do" | "koi_nahi";

export type Reading = { 
/**
 * At least one of them has no fault.
 */
games: Array<FoundGame>, 
/**
 * The beginning of each piece that looks like moves and is in no game.
 */
left_out: Array<string>, };

export type Reason = "count" | "wipeout" | "resign" | "agreed" | "timeouts" | "dropped" | "void";

export type Refusal = "bad_message" | "too_large" | "binary" | "hello_first" | "rate_limited" | "flooding" | "no_such_room" | "room_unreadable" | "reload" | "bad_token" | "name_empty" | "name_too_long" | "already_joined" | "room_full" | "locked" | "removed" | "too_many_tabs" | "bad_pass" | "came_first" | "put_out" | "too_many_displays" | "display_closed" | "already_queued" | "not_queued" | "in_game" | "not_seated" | "no_opponent" | "already_ready" | "stale" | "not_your_turn" | "illegal_move" | "play_stopped" | "already_offered" | "move_first" | "no_offer" | "seated" | "already_guessed" | "already_given" | "time_declined" | "corners_taken" | "too_late_to_help" | "already_paused" | "no_pauses_left" | "nothing_to_take_back" | "already_asked" | "no_take_backs_left" | "already_challenged" | "too_many_slow_games" | "slow_games_full" | "not_overdue" | "no_sitting" | "finishing" | "not_finishing" | "tournament_on" | "no_tournament" | "round_on" | "too_few_entered" | "not_in_a_tournament" | "not_host" | "not_allowed" | "no_such_person" | "no_such_browser" | "not_maker" | "room_name_too_long" | "quiet" | "not_claimable" | "not_your_name" | "too_many_claims" | "no_such_claim" | "claim_denied" | "claim_lapsed" | "no_place_for_them" | "bad_time" | "no_plan" | "cannot_push" | "play_first" | "called_lately" | "voice_full" | "not_in_voice" | "signal_too_large" | "not_heard" | "sound_only" | "no_such_session";

export type Rematch = { opponent: PersonId, ms_left: Countdown, you_asked: boolean, they_asked: boolean, };

export type Request = { game: number, agree: boolean, 
/**
 * It answers the other's request, and must not become a new one if that has ended.
 */
answer?: boolean, };

export type RivalryView = { person: PersonId, wins: number, draws: number, losses: number, 
/**
 * Newest first.
 */
games: Array<GameRecord>, };

export type RoomChange = { 
/**
 * Those who were added or have changed.
 */
people?: Array<PersonView>, gone?: Array<PersonId>, order?: Order | null, totals_order?: Order | null, 
/**
 * Every other field, if any of them changed. It has no people and no orders.
 */
rest?: RoomView | null, };

export type RoomView = { name?: Name | null, 
/**
 * Whoever acts as host now.
 */
host: PersonId | null, 
/**
 * The real host, while someone else stands in.
 */
absent_host?: PersonId | null, queue: Array<PersonId>, people: Array<PersonView>, settings: Settings, claims: Array<ClaimView>, refuses_outside_claims?: boolean, 
/**
 * How many have a pair at them, while there can be more than one.
 */
boards?: number, displays?: number, 
/**
 * One new display may pass the lock.
 */
admits_display?: boolean, plan?: PlanView | null, sitting?: SittingView, 
/**
 * Of this sitting, or of the tournament.
 */
order?: Order, totals_order?: Order, };

export type Score = number;

export type SeatView = { ready?: boolean, streak?: number, timeouts?: number, 
/**
 * Time left of an away player's hold.
 */
held_ms?: number | null, 
/**
 * Their draw offer ended, and they must move before making another.
 */
offer_spent?: boolean, 
/**
 * With `offer_spent`: the opponent ended it, by saying no or by moving.
 */
offer_declined?: boolean, 
/**
 * The moves that the app has made for them since their own last one.
 */
app_moves?: number, 
/**
 * What they were given.
 */
help?: Help, 
/**
 * They said "I am new" before this game.
 */
time_request?: TimeRequest | null, };

export type Settings = { dots: boolean, 
/**
 * Chup-chaap dekho.
 */
quiet: boolean, champion_break: boolean, 
/**
 * Aaram se.
 */
relaxed: boolean, locked: boolean, 
/**
 * Sab khelo.
 */
everyone_plays: boolean, };

export type SettingsChange = { dots?: boolean, quiet?: boolean, champion_break?: boolean, relaxed?: boolean, locked?: boolean, everyone_plays?: boolean, };

export type SittingView = { 
/**
 * This sitting's points lead the scoreboard, and not the room's totals.
 */
leads?: boolean, stage?: Stage, 
/**
 * From a tournament's entry until its podium: its length.
 */
minutes?: number | null, rounds?: number | null, 
/**
 * The latest to be paired, from 1.
 */
round?: number | null, 
/**
 * Who has that round's bye.
 */
bye?: PersonId | null, 
/**
 * Time left of the break between two rounds.
 */
next_round_ms?: Countdown | null, 
/**
 * Time left of a tournament.
 */
tournament_ms?: Countdown | null, 
/**
 * Best first.
 */
guessers?: Array<Guesser>, 
/**
 * How many the room has kept.
 */
podiums?: number, 
/**
 * The newest is on show, since no game has begun after it.
 */
shows_podium?: boolean, };

export type SlowGameView = { game: number, 
/**
 * The challenger.
 */
kaala: PersonId, 
/**
 * Nobody, while the challenge is open.
 */
safed: PersonId | null, moves: string, turn: Colour | null, board: string, legal: string[], flipped: string[], accepted?: boolean, 
/**
 * This colour had no reply to the last move.
 */
passed?: Colour | null, 
/**
 * This colour offers a draw.
 */
offer?: Colour | null, 
/**
 * The player who is waiting may take the win, or call the game off.
 */
overdue?: boolean, };

export type SlowTurn = { game: number, opponent: Name | null, };

export type Stage = "open" | "finishing" | "final_next" | "final";

export type Subscription = { endpoint: string, keys: SubscriptionKeys, };

export type SubscriptionKeys = { p256dh: string, auth: string, };

export type TableView = { game: number, phase: Phase, kaala: PersonId | null, safed: PersonId | null, board: string, 
/**
 * What goes before `moves` in a game that began with corners, as in `k2-`.
 */
start?: string, moves: string, turn: Colour | null, legal: string[], flipped: string[], 
/**
 * Of the move clock in a game, else of the time to tap Taiyaar.
 */
ms_left: number | null, 
/**
 * What `ms_left` started from.
 */
ms_total: number | null, result: GameResult | null, seats: ByColour<SeatView>, 
/**
 * The app played the last move, for this colour.
 */
auto?: Colour | null, 
/**
 * With a `result`: the plies, from 0, that the app played.
 */
auto_plies?: Array<number>, 
/**
 * This colour had no reply to the last move.
 */
passed?: Colour | null, 
/**
 * This colour offers a draw.
 */
offer?: Colour | null, 
/**
 * This colour's hold ran out with the opponent away too, so play has stopped.
 */
forfeited?: Colour | null, 
/**
 * The winner in `result` is taking the champion's break, after this many wins.
 */
break_after?: number | null, 
/**
 * If this colour wins with someone waiting, the champion's break will free both seats.
 */
break_due?: Colour | null, 
/**
 * The wins of these two against each other in this sitting.
 */
series?: ByColour<number>, paused?: boolean, 
/**
 * Time left of the pause.
 */
pause_ms?: number | null, 
/**
 * The player on move asks for a pause.
 */
pause_asked?: boolean, pauses_used?: number, 
/**
 * This colour may ask for their last move back.
 */
undo?: Colour | null, 
/**
 * This colour asks for their last move back.
 */
undo_asked?: Colour | null, 
/**
 * It is a tournament's game, with no pause, take-back or Madad.
 */
in_round?: boolean, 
/**
 * To resign or agree a draw now would call the game off.
 */
calls_off?: boolean, 
/**
 * With a `result`: its best guessers, best first.
 */
guessers?: Array<Guesser>, };

export type TimeRequest = "asked" | "declined";

export type TranscriptError = { cause: TranscriptFault, 
/**
 * The move at fault, from 1. Passes are not counted.
 */
move_number: number, 
/**
 * What stood there, in lower case. Empty if the fault is with the whole text.
 */
text: string, };

export type TranscriptFault = "too_long" | "not_text" | "no_moves" | "unclosed_comment" | "not_a_square" | "occupied" | "traps_nothing" | "game_over" | "pass_not_allowed" | "other_start" | "out_of_turn" | "misnumbered" | "other_game" | "other_size" | "bad_board" | "cut_short" | "broken_link" | "link_without_moves";

export type Turns = { 
/**
 * They have a seat at a live board, and an opponent.
 */
live: boolean, slow: Array<SlowTurn>, };

export type Verdict = { 
/**
 * In the order of play.
 */
mistakes: Array<Mistake>, 
/**
 * The ply of the palat moment, which is one of the mistakes.
 */
moment: number | null, };

export type VoiceEnding = "other_tab" | "gave_way" | "server_failed";

export type VoiceView = { id: PersonId, 
/**
 * Chosen by the page on joining. When it changes, peers connect afresh.
 */
session: number, mic: boolean, 
/**
 * Every listener must silence a member for whom this is false.
 */
heard: boolean, muted_by_host?: boolean, 
/**
 * Their socket is down, so signals cannot reach them; their sound may well go on.
 */
away?: boolean, 
/**
 * Names their sound at the forwarding server. When it changes, listeners ask for it again.
 */
feed?: number | null, };

export type Votes = Record<string, number>;

export type Worth = { square: string, 
/**
 * The mover's final margin in gotis, if both sides play their best after this move.
 */
margin: number, };

export type Worths = { 
/**
 * Best first.
 */
moves: Array<Worth>, exact: boolean, 
/**
 * Whether these are estimates that [`worths`] would solve.
 */
solvable: boolean, };

export type YouView = { 
/**
 * For someone who has not yet played: earlier, absent people of the same name.
 */
namesakes?: Array<PersonId>, 
/**
 * The same, of those who cannot be claimed: they are online, or the host or the maker.
 */
namesakes_elsewhere?: Array<PersonId>, removable?: Array<PersonId>, 
/**
 * Those to whom they may hand the host's role.
 */
successors?: Array<PersonId>, 
/**
 * Chup-chaap dekho stops their cheers just now.
 */
silenced?: boolean, 
/**
 * They made the room, and someone else is its host.
 */
may_take_host?: boolean, is_maker?: boolean, has_spare_key?: boolean, 
/**
 * They are the maker, a game has been played, and they have not yet said yes or no.
 */
offered_spare_key?: boolean, 
/**
 * This browser has asked to be told while its page is closed.
 */
is_told?: boolean, may_call?: boolean, 
/**
 * For the host: a time to meet that is over, until they set another or clear it.
 */
past_plan_at?: number, claim?: OwnClaim | null, 
/**
 * Earliest first, if there is more than one.
 */
browsers?: Array<BrowserView>, 
/**
 * Oldest first, until they dismiss it or get in line again.
 */
news?: Array<News>, 
/**
 * They are host and many are waiting. Setting `everyone_plays`, on or off, answers it.
 */
offered_boards?: boolean, rematch?: Rematch | null, 
/**
 * What they gave this opponent last time, while they could give it again.
 */
help_again?: Help | null, 
/**
 * They keep winning by a lot, and could give this opponent Madad.
 */
offered_help?: boolean, 
/**
 * They have played enough games to the end, in this room, to be no beginner.
 */
experienced?: boolean, 
/**
 * In this sitting's finished games.
 */
guessed_right?: number, };
