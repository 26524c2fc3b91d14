//! The sizes that every server refuses to exceed.

/// Bytes in the body of `POST /tables`, which may hold a record or a map.
pub const UPLOAD_BYTES: usize = 256 * 1024;
/// Bytes in any other body.
pub const BODY_BYTES: usize = 16 * 1024;
/// Bytes in a message to a socket.
pub const MESSAGE_BYTES: usize = 1024;
/// Characters in a player's name.
pub const NAME_CHARS: usize = 40;
/// Characters in a line of chat.
pub const CHAT_CHARS: usize = 500;
/// Moves in one submission.
pub const SUBMISSION_MOVES: usize = 32;
/// Moves in an uploaded record.
pub const RECORD_MOVES: usize = 5_000;
/// How many of the latest chat lines, and of the latest notices, a sight holds.
pub const LINES_SHOWN: usize = 100;
/// Milliseconds that a table may have its bots take over each move.
pub const PACE_MS: u32 = 10_000;
