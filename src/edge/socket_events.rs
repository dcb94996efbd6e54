//! What the runtime calls for a room's sockets. The `worker` crate's own handlers copy a whole
//! frame into the module's memory, which rooms share and which never shrinks. A frame may be 32 MiB.

use wasm_bindgen::prelude::*;
use worker::{WebSocket, web_sys};

use super::{js, log, object::RoomObject, sockets};
use crate::{limits::MESSAGE_BYTES, protocol::close, room::Input};

#[wasm_bindgen(js_sys = worker::js_sys, wasm_bindgen_futures = worker::wasm_bindgen_futures)]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub async fn on_frame(&self, socket: web_sys::WebSocket, frame: JsValue) {
        let socket = WebSocket::from(socket);
        // Just enough for the room to see that it is too large.
        let text = js::start_of_text(&frame, MESSAGE_BYTES + 1);
        let outcome = match (sockets::id_of(&socket), text) {
            (Some(id), Some(text)) => self.driver.handle(Input::Text(id, &text)).await,
            (Some(id), None) => self.driver.handle(Input::Binary(id)).await,
            (None, _) => self.driver.wake().await,
        };
        if let Err(error) = outcome {
            log::error("message", &error);
            // The command is lost. Reconnecting shows its sender what is true.
            sockets::close(&socket, close::RECONNECT);
            self.driver.drop_cache();
        }
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub async fn on_close(&self, socket: web_sys::WebSocket) {
        let socket = WebSocket::from(socket);
        if let Some(id) = sockets::id_of(&socket)
            && let Err(error) = self.driver.handle(Input::Closed(id)).await
        {
            log::error("close", &error);
        }
        sockets::close(&socket, close::NORMAL);
    }

    #[wasm_bindgen(js_name = webSocketError)]
    pub async fn on_error(&self, socket: web_sys::WebSocket) {
        self.on_close(socket).await;
    }
}
