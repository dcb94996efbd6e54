//! A room's hibernatable WebSockets.

use serde::{Deserialize, Serialize};
use worker::{Request, Response, Result, State, WebSocket, WebSocketPair};

use super::{
    entropy,
    js::{self, ObjectState},
};
use crate::{
    limits::Ms,
    protocol::{Json, Notice, Refusal, close, to_json},
    room::{ConnectionId, Delivery, Memo, Socket},
};

const ATTACHMENT_VERSION: u32 = 1;

/// What a socket remembers through hibernation, and through a deploy. A closed one has none.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Attachment {
    v: u32,
    id: ConnectionId,
    opened_at: Ms,
    spoke_at: Ms,
    #[serde(default)]
    memo: Memo,
}

fn attachment(socket: &WebSocket) -> Option<Attachment> {
    let attachment: Attachment = Json::parse(&js::attachment(socket)?)?.read()?;
    (attachment.v == ATTACHMENT_VERSION).then_some(attachment)
}

pub fn id_of(socket: &WebSocket) -> Option<ConnectionId> {
    js::label(socket).map(ConnectionId).or_else(|| Some(attachment(socket)?.id))
}

/// In the order of their ids.
pub struct Sockets(Vec<(WebSocket, Attachment)>);

impl Sockets {
    /// The sockets that outlived hibernation. One that this release cannot read must reconnect.
    pub fn recover(state: &State) -> Self {
        let mut open = Self(Vec::new());
        for socket in state.get_websockets() {
            match attachment(&socket) {
                Some(attachment) => open.insert(socket, attachment),
                None => close(&socket, close::RECONNECT),
            }
        }
        open
    }

    fn insert(&mut self, socket: WebSocket, attachment: Attachment) {
        js::set_label(&socket, Some(attachment.id.0));
        let index = self.0.partition_point(|(_, other)| other.id < attachment.id);
        self.0.insert(index, (socket, attachment));
    }

    fn index_of(&self, id: ConnectionId) -> Option<usize> {
        self.0.binary_search_by_key(&id, |(_, attachment)| attachment.id).ok()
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
            memo: Memo::default(),
        };
        state.accept_web_socket(&server);
        js::attach(&server, &to_json(&attachment))?;
        self.insert(server, attachment);
        Ok((id, client))
    }

    pub fn list(&self, state: &State) -> Vec<Socket> {
        let describe = |(socket, attachment): &(WebSocket, Attachment)| {
            let Attachment { id, opened_at, spoke_at, .. } = *attachment;
            let pinged_at = ObjectState::of(state).last_ping(socket).unwrap_or(0);
            Socket { id, opened_at, spoke_at, pinged_at }
        };
        self.0.iter().map(describe).collect()
    }

    pub fn memos(&self) -> impl Iterator<Item = (ConnectionId, Memo)> {
        self.0.iter().map(|(_, attachment)| (attachment.id, attachment.memo))
    }

    /// A burst of frames is attached once, so after hibernation this can be under a second early.
    pub fn note_spoke(&mut self, id: ConnectionId, now: Ms) {
        let Some(index) = self.index_of(id) else { return };
        if std::mem::replace(&mut self.0[index].1.spoke_at, now) / 1000 != now / 1000 {
            self.attach(id, &|_| {});
        }
    }

    pub fn remember(&mut self, id: ConnectionId, memo: Memo) {
        self.attach(id, &|attachment| attachment.memo = memo);
    }

    fn attach(&mut self, id: ConnectionId, change: &dyn Fn(&mut Attachment)) {
        if let Some(index) = self.index_of(id) {
            let (socket, attachment) = &mut self.0[index];
            change(attachment);
            let _ = js::attach(socket, &to_json(attachment));
        }
    }

    pub fn deliver(&self, delivery: &Delivery) {
        let sockets = delivery.to.iter().filter_map(|&id| Some(&self.0[self.index_of(id)?].0));
        js::broadcast(&delivery.notice.to_json(), sockets);
    }

    pub fn close(&mut self, id: ConnectionId, code: u16) {
        if let Some(index) = self.index_of(id) {
            close(&self.0.remove(index).0, code);
        }
    }
}

/// A closed socket can still be listed and still deliver messages; with no attachment, it is ignored.
pub fn close(socket: &WebSocket, code: u16) {
    js::set_label(socket, None);
    let _ = js::attach(socket, "null");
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
