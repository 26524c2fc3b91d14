//! The WebSocket that pushes each change to a caller's sight.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{
    CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use parlour_framework::{Seat, phrase};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::app::App;
use super::request::{Caller, Reply, parse};
use super::throttle::Address;
use crate::hall::{Attendance, Moment};
use crate::ids::{PlayerId, TableId};
use crate::presence::Present;
use crate::protocol::limits::MESSAGE_BYTES;
use crate::protocol::{ErrorCode, Hello, Ping, Push, Refusal, Status};
use crate::refuse::{check_protocol_version, fault, malformed};
use crate::table::{Since, Table, WireSight};

const HELLO_LIMIT: Duration = Duration::from_secs(10);
const SEND_LIMIT: Duration = Duration::from_secs(30);
const PING_PERIOD: Duration = Duration::from_secs(20);
const SILENCE_LIMIT: Duration = Duration::from_secs(60);
const MESSAGES_IN_A_PERIOD: usize = 200;

pub async fn open(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    Caller(caller): Caller,
    id: TableId,
    request: Request,
) -> Reply {
    app.hall.peek(&app.hall.slots.get(&id), |_, _| ()).await?;
    let accept = accept_key(request.headers());
    let accept = accept.ok_or_else(|| malformed("This route takes only a WebSocket"))?;
    let place = app.throttle.sockets.admit(Some(address))?;

    let upgrade = hyper::upgrade::on(request);
    app.tasks.clone().spawn(async move {
        let Ok(stream) = upgrade.await else { return };
        let mut socket = Socket::new(stream).await;
        app.hall.metrics.sockets.inc();
        let end = app.stop.run_until_cancelled(converse(&app, &mut socket, &id, caller)).await;
        app.hall.metrics.sockets.dec();

        let stopping =
            || Refusal::phrased(ErrorCode::Unavailable, phrase!("The server is stopping")).into();
        let close = Box::pin(socket.close(end.unwrap_or_else(stopping)));
        let _ = timeout(Duration::from_secs(1), close).await;
        drop(place);
    });
    let headers =
        [(CONNECTION, "upgrade"), (UPGRADE, "websocket"), (SEC_WEBSOCKET_ACCEPT, &accept)];
    Ok((StatusCode::SWITCHING_PROTOCOLS, headers).into_response())
}

fn accept_key(headers: &HeaderMap) -> Option<String> {
    let is_websocket = headers.get(UPGRADE)?.as_bytes().eq_ignore_ascii_case(b"websocket")
        && headers.get(SEC_WEBSOCKET_VERSION)? == "13";
    let key = headers.get(SEC_WEBSOCKET_KEY).filter(|_| is_websocket)?;
    Some(derive_accept_key(key.as_bytes()))
}

/// Why a conversation ended.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

async fn converse(app: &App, socket: &mut Socket, id: &TableId, caller: Option<PlayerId>) -> End {
    // Boxed, so that what it needs is not kept for as long as the socket is open.
    let attendance = match Box::pin(greet(app, socket, id, caller)).await {
        Ok(attendance) => attendance,
        Err(end) => return end,
    };
    let mut changes = attendance.slot.changed.subscribe();
    changes.mark_changed();
    let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
    let mut sent = None;
    loop {
        let outcome = tokio::select! {
            _ = changes.changed() => Box::pin(push(app, socket, &attendance, &mut sent)).await,
            _ = pings.tick() => socket.ping().await,
            text = socket.hear() => match text.and_then(|text| Ok(parse(text.as_bytes())?)) {
                Ok(Ping::Ping) => socket.send(&Push::Pong).await,
                Err(end) => Err(end),
            },
        };
        if let Err(end) = outcome {
            return end;
        }
    }
}

async fn greet(
    app: &App,
    socket: &mut Socket,
    id: &TableId,
    caller: Option<PlayerId>,
) -> Result<Attendance, End> {
    let late = |_| Refusal::new(ErrorCode::Timeout, "The first message did not come. It may be {}");
    let text = timeout(HELLO_LIMIT, socket.hear()).await.map_err(late)??;
    let hello: Hello = parse(text.as_bytes())?;
    check_protocol_version(hello.protocol)?;
    let caller = match hello.token {
        Some(token) => Some(app.player(&token).await?),
        None => caller,
    };
    Ok(app.hall.attend(id, caller).await?)
}

/// What the last push held.
struct Sent {
    revision: u64,
    present: Present,
    moves: usize,
    seat: Option<Seat>,
    status: Status,
}

async fn push(
    app: &App,
    socket: &mut Socket,
    attendance: &Attendance,
    sent: &mut Option<Sent>,
) -> Result<(), End> {
    let look = |table: &Table, Moment { present, now }: &Moment| {
        let (revision, caller) = (table.revision(), attendance.caller);
        let seat = caller.and_then(|player| table.seat_of(player));
        let since = match sent {
            Some(sent) if sent.revision == revision && sent.present == *present => return None,
            // A database that was put back from a backup goes backwards.
            Some(sent)
                if sent.seat == seat
                    && sent.status != Status::Waiting
                    && sent.revision <= revision =>
            {
                Since { move_number: sent.moves + 1, revision: sent.revision }
            }
            _ => Since::default(),
        };
        let sight = table.sight(caller, since, present, *now);
        let (moves, status) = (sight.moves, sight.status);
        *sent = Some(Sent { revision, present: present.clone(), moves, seat, status });
        Some(sight)
    };
    match app.hall.peek(&attendance.slot, look).await? {
        Some(sight) => socket.send(&Push::Sight(sight)).await,
        None => Ok(()),
    }
}

struct Socket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    last_heard: Instant,
    /// How many messages have come since the last ping.
    heard: usize,
    /// Whether a message was left half sent, so that nothing more can be.
    is_cut: bool,
}

impl Socket {
    async fn new(stream: Upgraded) -> Self {
        // The defaults would cost each socket 128 KiB, and let it send 64 MiB at once.
        let config = WebSocketConfig::default()
            .read_buffer_size(MESSAGE_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(4 * MESSAGE_BYTES)
            .max_message_size(Some(MESSAGE_BYTES))
            .max_frame_size(Some(MESSAGE_BYTES));
        let stream =
            WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config));
        Self { stream: stream.await, last_heard: Instant::now(), heard: 0, is_cut: false }
    }

    /// The next text. It can be cancelled without loss.
    async fn hear(&mut self) -> Result<String, End> {
        loop {
            let message = self.stream.next().await;
            self.last_heard = Instant::now();
            self.heard += 1;
            if self.heard > MESSAGES_IN_A_PERIOD {
                return Err(Refusal::new(ErrorCode::TooFast, "Too many messages").into());
            }
            return Err(match message {
                Some(Ok(Message::Text(text))) => return Ok(text.as_str().to_owned()),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
                Some(Ok(Message::Binary(_))) => malformed("A message must be text").into(),
                Some(Err(Error::Capacity(_))) => {
                    let reason = format!("A message can have at most {MESSAGE_BYTES} bytes");
                    Refusal::new(ErrorCode::TooLarge, reason).into()
                }
                _ => End::Gone,
            });
        }
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.heard = 0;
        if self.last_heard.elapsed() > SILENCE_LIMIT {
            return Err(End::Gone);
        }
        let sent = timeout(SEND_LIMIT, self.stream.send(Message::Ping(Default::default()))).await;
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(End::Gone) }
    }

    /// Writes past the library's buffer, which would stay as large as the largest message for as
    /// long as the socket is open: a whole sight, for each of thousands.
    async fn send(&mut self, push: &Push<WireSight>) -> Result<(), End> {
        let json = serde_json::to_vec(push).map_err(|_| fault())?;
        let mut bytes = Vec::with_capacity(json.len() + 10);
        Frame::message(json, OpCode::Data(Data::Text), true)
            .format(&mut bytes)
            .map_err(|_| fault())?;

        self.is_cut = true;
        let write = async {
            self.stream.flush().await.ok()?;
            self.stream.get_mut().write_all(&bytes).await.ok()
        };
        timeout(SEND_LIMIT, write).await.ok().flatten().ok_or(End::Gone)?;
        self.is_cut = false;
        Ok(())
    }

    async fn close(mut self, end: End) {
        if self.is_cut {
            return;
        }
        if let End::Refused(error) = end {
            let _ = self.send(&Push::Error { error }).await;
        }
        let _ = self.stream.close(None).await;
        // Closing with something unread would reset the connection, and lose the error.
        let _ = self.stream.get_mut().shutdown().await;
        let _ = tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await;
    }
}
