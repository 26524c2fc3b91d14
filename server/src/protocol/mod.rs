//! Every request, reply and socket message, as `docs/protocol.md` describes them.
//!
//! Routes are under [`API`]. `Authorization: Bearer TOKEN` names the player. Seats count from 1.
//! Any status but 200 comes with an [`ErrorReply`]. A route with no body takes none, or `{}`.
//!
//! | Route | Who | Body | Reply |
//! |---|---|---|---|
//! | `GET /health` | anyone | | `{}` |
//! | `GET /server` | anyone | | [`About`] |
//! | `POST /players` | anyone | [`Name`] | [`Token`] |
//! | `GET /me` | a player | | [`Name`] |
//! | `POST /me` | a player | [`Name`] | [`Name`] |
//! | `GET /me/tables` | a player | | [`Tables`], those that wait for the caller first |
//! | `GET /tables` | anyone | | [`Tables`], the listed ones |
//! | `POST /tables` | a player | [`NewTable`] | [`Made`]. The maker has no seat until they join |
//! | `GET /tables/ID` | anyone | | [`Sight`] |
//! | `DELETE /tables/ID` | the maker, before the start | | `{}` |
//! | `POST /tables/ID/join` | a player | [`Join`] | [`Joined`] |
//! | `POST /tables/ID/leave` | a seat, before the start | | [`Sight`] |
//! | `POST /tables/ID/moves` | a seat | [`Submission`] | [`Sight`] |
//! | `POST /tables/ID/chat` | a seat or the maker | [`Say`] | [`Sight`] |
//! | `POST /tables/ID/resign` | a seat | | [`Sight`]. A bot stands in |
//! | `POST /tables/ID/return` | a seat that a bot stands in for | | [`Sight`] |
//! | `POST /tables/ID/rematch` | a seat, after the end | | [`Made`], with the caller seated there |
//! | `POST /tables/ID/webhook` | the maker | [`SetWebhook`] | [`Sight`] |
//! | `POST /tables/ID/seats/N/remove` | the maker, before the start | | [`Sight`] |
//! | `POST /tables/ID/seats/N/bot` | the maker | | [`Sight`]. A bot takes a free seat, or stands in for someone absent |
//! | `POST /tables/ID/seats/N/link` | the maker | | [`SeatKey`] |
//! | `GET /tables/ID/record` | anyone, after the end | | The record |
//! | `GET /tables/ID/socket` | anyone | [`Hello`], then [`Ping`]s | [`Push`]es |
//!
//! A route that replies with a [`Sight`] takes `?since=N`, for only what is [new](Sight::since).
//!
//! A table's link is `ORIGIN/t/TABLE`, a seat's is `ORIGIN/t/TABLE#seat=KEY`, and the link that
//! carries an identity to another device is `ORIGIN/me#token=TOKEN`.

pub mod limits;

mod error;
mod replies;
mod requests;
mod sight;
mod socket;

pub use error::{ErrorCode, ErrorReply, Refusal};
pub use replies::{About, GameOffer, Joined, Made, SeatKey, Summary, Tables, Token};
pub use requests::{
    Clock, Join, Name, NewSeat, NewTable, Say, SetWebhook, Submission, Webhook, WebhookStyle,
};
pub use sight::{
    Absence, ChatLine, FinalStanding, Happening, Notice, SeatSight, Sight, StandIn, Status,
};
pub use socket::{Hello, Ping, Push};

/// The path that all routes are under.
pub const API: &str = "/api/v1";

/// The version of the protocol that this crate speaks. Added keys and routes do not change it.
pub const VERSION: u32 = 1;

/// The oldest version that a server of this release still answers.
pub const OLDEST_VERSION: u32 = 1;

/// The request header in which a client may give its [`VERSION`].
pub const VERSION_HEADER: &str = "parlour-protocol";
