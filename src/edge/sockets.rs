//! A room's hibernatable WebSockets.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use worker::{Request, Response, Result, State, WebSocket, WebSocketPair};

use super::{
    entropy,
    js::{self, ObjectState},
};
use crate::{
    limits::Ms,
    protocol::{Notice, Refusal, close},
    room::{Attachments, ConnectionId, Delivery, Socket},
};

const ATTACHMENT_VERSION: u32 = 1;

/// What a socket remembers through hibernation, and through a deploy. A closed one has none.
#[derive(Serialize, Deserialize)]
struct Attachment {
    v: u32,
    id: ConnectionId,
    opened_at: Ms,
    spoke_at: Ms,
    /// The room's own part, which has its own version. It is JSON text since format 3.
    #[serde(default, rename = "memo")]
    for_room: Value,
}

fn attachment(socket: &WebSocket) -> Option<Attachment> {
    let attachment: Attachment = socket.deserialize_attachment().ok()??;
    (attachment.v == ATTACHMENT_VERSION).then_some(attachment)
}

pub fn id_of(socket: &WebSocket) -> Option<ConnectionId> {
    attachment(socket).map(|attachment| attachment.id)
}

/// The open sockets, each with a copy of its attachment.
pub struct Sockets(BTreeMap<ConnectionId, (WebSocket, Attachment)>);

impl Sockets {
    /// The sockets that outlived hibernation. One that this release cannot read must reconnect.
    /// `waker` is the one whose event woke the room, which is no longer listed if it has closed.
    pub fn recover(state: &State, waker: Option<&WebSocket>) -> Self {
        let mut open = Self(BTreeMap::new());
        for socket in state.get_websockets().into_iter().chain(waker.cloned()) {
            match attachment(&socket) {
                Some(attachment) => open.insert(socket, attachment),
                None => close(&socket, close::RECONNECT),
            }
        }
        open
    }

    fn insert(&mut self, socket: WebSocket, attachment: Attachment) {
        self.0.insert(attachment.id, (socket, attachment));
    }

    /// Returns the new connection and the client's end of it.
    pub fn accept(&mut self, state: &State, now: Ms) -> Result<(ConnectionId, WebSocket)> {
        let WebSocketPair { client, server } = WebSocketPair::new()?;
        let id = ConnectionId(u32::from_le_bytes(entropy()?));
        let attachment = Attachment {
            v: ATTACHMENT_VERSION,
            id,
            opened_at: now,
            spoke_at: now,
            for_room: Value::Null,
        };
        state.accept_web_socket(&server);
        server.serialize_attachment(&attachment)?;
        self.insert(server, attachment);
        Ok((id, client))
    }

    pub fn list(&self, state: &State) -> Vec<Socket> {
        let describe = |(socket, attachment): &(WebSocket, Attachment)| {
            let Attachment { id, opened_at, spoke_at, .. } = *attachment;
            let pinged_at = ObjectState::of(state).last_ping(socket).unwrap_or(0);
            Socket { id, opened_at, spoke_at, pinged_at }
        };
        self.0.values().map(describe).collect()
    }

    pub fn attachments(&self) -> Attachments {
        let read = |part: &Value| match part {
            Value::String(json) => serde_json::from_str(json).unwrap_or_default(),
            older => older.clone(),
        };
        self.0.iter().map(|(&id, (_, attachment))| (id, read(&attachment.for_room))).collect()
    }

    /// A burst of frames is attached once, so after hibernation this can be under a second early.
    pub fn note_spoke(&mut self, id: ConnectionId, now: Ms) {
        let Some((socket, attachment)) = self.0.get_mut(&id) else { return };
        let is_new_second = attachment.spoke_at / 1000 != now / 1000;
        attachment.spoke_at = now;
        if is_new_second {
            let _ = socket.serialize_attachment(attachment);
        }
    }

    pub fn attach(&mut self, id: ConnectionId, for_room: &Value) {
        let Some((socket, attachment)) = self.0.get_mut(&id) else { return };
        attachment.for_room = for_room.to_string().into();
        let _ = socket.serialize_attachment(attachment);
    }

    pub fn deliver(&self, delivery: &Delivery) {
        let sockets = delivery.to.iter().filter_map(|id| self.0.get(id)).map(|(socket, _)| socket);
        js::broadcast(&delivery.notice.to_json(), sockets);
    }

    pub fn close(&mut self, id: ConnectionId, code: u16) {
        if let Some((socket, _)) = self.0.remove(&id) {
            close(&socket, code);
        }
    }
}

/// A closed socket can still be listed and still deliver messages; with no attachment, it is ignored.
pub fn close(socket: &WebSocket, code: u16) {
    let _ = socket.serialize_attachment(None::<Attachment>);
    let _ = socket.close(Some(code), Some(""));
}

/// The reason goes as a message first, since a close can take seconds to arrive.
pub fn refuse(socket: &WebSocket, reason: Refusal) {
    let _ = socket.send_with_str(Notice::refused(reason).to_json());
    close(socket, reason.close_code().unwrap_or(close::RECONNECT));
}

/// Answers an upgrade with a socket that says why it is closing.
pub fn turn_away(reason: Refusal) -> Result<Response> {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    refuse(&server, reason);
    Response::from_websocket(client)
}

pub fn is_upgrade(request: &Request) -> Result<bool> {
    Ok(request.headers().get("Upgrade")?.is_some_and(|to| to.eq_ignore_ascii_case("websocket")))
}
