//! A panic stops its handler without ever failing it, and an alarm that never finishes is never
//! followed by another. So the room that panicked is reset: its pages reconnect, as after any
//! restart of the server, and no player is penalised. Other rooms only lose their cache.

use std::{cell::Cell, future::poll_fn, pin::pin};

use wasm_bindgen::prelude::*;
use worker::{State, js_sys::Object};

use super::js::ObjectState;

thread_local! {
    /// The room whose code is running now.
    static RUNNING: Cell<Option<ObjectState>> = const { Cell::new(None) };
    static INSTANCE: Object = Object::new();
}

/// The same object until a panic has the module renewed. `entry.js` tells by it which rooms are gone.
#[wasm_bindgen(js_name = currentInstance)]
pub fn current_instance() -> Object {
    INSTANCE.with(Object::clone)
}

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        if let Some(state) = RUNNING.take() {
            // The reset waits for the trap that follows a panic, which renews the module.
            state.reset_soon("panic");
        }
    }));
}

/// Runs a handler so that a panic in it resets this room.
pub async fn contain<T>(state: &State, handler: impl Future<Output = T>) -> T {
    let mut handler = pin!(handler);
    poll_fn(|context| {
        RUNNING.set(Some(ObjectState::of(state).clone()));
        let poll = handler.as_mut().poll(context);
        RUNNING.set(None);
        poll
    })
    .await
}
