use crate::{
    limits::{
        BIG_WIN_MARGIN, BIG_WIN_POINTS, DRAW_POINTS, LOSS_POINTS, WIN_POINTS, WIPEOUT_POINTS,
    },
    protocol::Reason,
    rules::{ByColour, Colour},
};

/// What each side earns. The big win counts however the game ended, so resigning cannot deny it.
pub fn points(reason: Reason, winner: Option<Colour>, gotis: ByColour<u32>) -> ByColour<u32> {
    ByColour::from_fn(|colour| match winner {
        None if reason == Reason::Void => 0,
        None => DRAW_POINTS,
        Some(winner) if winner != colour => LOSS_POINTS,
        Some(_) if reason == Reason::Wipeout => WIPEOUT_POINTS,
        Some(_) if gotis[colour] >= gotis[!colour] + BIG_WIN_MARGIN => BIG_WIN_POINTS,
        Some(_) => WIN_POINTS,
    })
}
