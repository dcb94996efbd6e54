//! Scenarios for a room on a fake clock. Whenever one leaves the room idle for ten seconds,
//! `server` also checks that hibernating made no difference.

mod being_new;
mod boards;
mod calls;
#[path = "../outside_data/mod.rs"]
mod outside_data;
mod scene;
mod server;
mod sfu;

mod a_crowd;
mod a_flooder;
mod a_game;
mod a_paused_server;
mod a_sitting;
mod a_tournament;
mod another_browser;
mod bad_commands;
mod bad_variables;
mod calling_people;
mod claiming_a_place;
mod coming_and_going;
mod draw_offers;
mod dropping_out;
mod everyone_plays;
mod falling_back;
mod forwarded_voice;
mod giving_a_hand;
mod guessing;
mod hosting;
mod pausing_and_taking_back;
mod pinging_seldom;
mod released_rooms;
mod running_out_of_time;
mod scoring;
mod slow_games;
mod stored_rooms;
mod taiyaar;
mod taking_turns_at_the_table;
mod talking;
mod whole_snapshots;
