//! WebSocket close codes. Those that follow a refusal are in [`super::Refusal::close_code`].

pub const NORMAL: u16 = 1000;
pub const RECONNECT: u16 = 1012;
pub const SILENT: u16 = 4408;
pub const TRY_LATER: u16 = 4429;
