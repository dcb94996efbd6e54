//! What the runtime calls for a room's sockets. The `worker` crate's own handlers copy a whole
//! frame into the module's memory, which rooms share and which never shrinks. A frame may be 32 MiB.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use worker::{WebSocket, js_sys::Promise, wasm_bindgen_futures::future_to_promise, web_sys};

use super::{driver::Driver, js, log, object::RoomObject, sockets};
use crate::{limits::MESSAGE_BYTES, protocol::close, room::Input};

#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(js_name = webSocketMessage)]
    pub fn on_frame(&self, socket: web_sys::WebSocket, frame: JsValue) -> Promise {
        promise(take_frame(self.driver.clone(), socket.into(), frame))
    }

    #[wasm_bindgen(js_name = webSocketClose)]
    pub fn on_close(&self, socket: web_sys::WebSocket) -> Promise {
        promise(take_close(self.driver.clone(), socket.into()))
    }

    #[wasm_bindgen(js_name = webSocketError)]
    pub fn on_error(&self, socket: web_sys::WebSocket) -> Promise {
        self.on_close(socket)
    }
}

fn promise(handler: impl Future<Output = ()> + 'static) -> Promise {
    future_to_promise(async {
        handler.await;
        Ok(JsValue::UNDEFINED)
    })
}

async fn take_frame(driver: Rc<Driver>, socket: WebSocket, frame: JsValue) {
    // One character over the limit is enough for the room to refuse the frame.
    let text = js::start_of_text(&frame, MESSAGE_BYTES + 1);
    let outcome = match sockets::id_of(&socket) {
        Some(id) => {
            let input = text.as_ref().map_or(Input::Binary(id), |text| Input::Text(id, text));
            driver.handle(input, Some(&socket)).await
        }
        None => driver.wake(None).await,
    };
    if let Err(error) = outcome {
        log::error("message", error);
        // The command is lost. Reconnecting shows its sender what is true.
        sockets::close(&socket, close::RECONNECT);
        driver.forget_after_failure();
    }
}

async fn take_close(driver: Rc<Driver>, socket: WebSocket) {
    if let Some(id) = sockets::id_of(&socket)
        && let Err(error) = driver.handle(Input::Closed(id), Some(&socket)).await
    {
        log::error("close", error);
    }
    sockets::close(&socket, close::NORMAL);
}
