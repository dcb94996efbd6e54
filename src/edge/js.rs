//! Bindings to the parts of the runtime that the `worker` crate does not offer.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use worker::{
    Env, State, WebSocket,
    js_sys::{self, Array, Date, Function, JsString, Promise, Reflect},
    wasm_bindgen_futures::JsFuture,
};

use crate::limits::Ms;

type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// A Durable Object's `ctx`.
    #[derive(Clone)]
    pub type ObjectState;
    #[wasm_bindgen(method, getter)]
    fn abort(this: &ObjectState) -> Function;
    #[wasm_bindgen(method, catch, js_name = getWebSocketAutoResponseTimestamp)]
    fn auto_response_time(this: &ObjectState, socket: &JsValue) -> Thrown<Option<Date>>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &ObjectState) -> Storage;

    #[wasm_bindgen(method, getter)]
    fn id(this: &ObjectState) -> ObjectId;

    type ObjectId;
    #[wasm_bindgen(method, getter)]
    fn name(this: &ObjectId) -> Option<String>;

    #[wasm_bindgen(js_name = Date)]
    type Moment;
    #[wasm_bindgen(method, catch, js_class = "Date", js_name = toLocaleString)]
    fn in_words(this: &Moment, locale: &str, options: &JsValue) -> Thrown<String>;

    pub type Storage;
    /// The synchronous key-value API.
    #[wasm_bindgen(method, getter)]
    pub fn kv(this: &Storage) -> Kv;
    #[wasm_bindgen(method, catch, js_name = setAlarm)]
    fn set_alarm_at(this: &Storage, at: f64) -> Thrown<Promise>;
    #[wasm_bindgen(method, catch, js_name = transactionSync)]
    pub fn transaction(this: &Storage, writes: &mut dyn FnMut() -> Thrown<()>) -> Thrown<()>;

    pub type Kv;
    #[wasm_bindgen(method, catch)]
    fn list(this: &Kv) -> Thrown<JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn put(this: &Kv, key: &str, json: &str) -> Thrown<()>;
    #[wasm_bindgen(method, catch)]
    pub fn delete(this: &Kv, key: &str) -> Thrown<()>;

    type Socket;
    #[wasm_bindgen(method, catch)]
    fn send(this: &Socket, text: &JsValue) -> Thrown<()>;

    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(task: &Function);
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(task: &Closure<dyn FnMut()>, ms: f64) -> JsValue;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: &JsValue);
}

impl ObjectState {
    pub fn of(state: &State) -> &Self {
        state.as_raw().unchecked_ref()
    }

    /// The name that the router asked for, which is the room's code.
    pub fn name(&self) -> Option<String> {
        self.id().name()
    }

    /// When the runtime last answered this socket's `ping`.
    pub fn last_ping(&self, socket: &WebSocket) -> Option<Ms> {
        Some(self.auto_response_time(socket.as_ref()).ok()??.get_time() as Ms)
    }

    /// Resets the object as soon as the code that is running has returned or trapped.
    pub fn reset_soon(&self, reason: &str) {
        queue_microtask(&self.abort().bind1(self, &reason.into()).unchecked_into());
    }
}

/// A `setTimeout` that is cancelled when it is dropped.
pub struct Timeout {
    id: JsValue,
    _task: Closure<dyn FnMut()>,
}

impl Timeout {
    pub fn after(ms: Ms, task: impl FnMut() + 'static) -> Self {
        let task = Closure::new(task);
        Self { id: set_timeout(&task, ms as f64), _task: task }
    }
}

impl Drop for Timeout {
    fn drop(&mut self) {
        clear_timeout(&self.id);
    }
}

impl Storage {
    pub fn set_alarm(&self, at: Ms) -> Thrown<JsFuture> {
        Ok(self.set_alarm_at(at as f64)?.into())
    }
}

impl Kv {
    /// Each key with its value. A value that is not text reads as empty.
    pub fn entries(&self) -> Thrown<BTreeMap<String, String>> {
        let mut entries = BTreeMap::new();
        for entry in js_sys::try_iter(&self.list()?)?.into_iter().flatten() {
            let entry: Array = entry?.unchecked_into();
            let text = |index| entry.get(index).as_string().unwrap_or_default();
            entries.insert(text(0), text(1));
        }
        Ok(entries)
    }
}

/// Sends one text to many sockets, and converts it to a JavaScript string only once.
pub fn broadcast<'a>(text: &str, sockets: impl Iterator<Item = &'a WebSocket>) {
    let text = JsValue::from(text);
    for socket in sockets {
        // A dead socket throws, and its close event follows. The others must still be told.
        let _ = socket.as_ref().unchecked_ref::<Socket>().send(&text);
    }
}

/// No more than the first `length` characters of a frame, or `None` if it is binary.
pub fn start_of_text(frame: &JsValue, length: usize) -> Option<String> {
    Some(frame.dyn_ref::<JsString>()?.slice(0, length as u32).into())
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON. It throws for an unknown zone.
pub fn format_time(at: Ms, locale: &str, options: &str) -> Thrown<String> {
    let moment: Moment = Date::new(&(at as f64).into()).unchecked_into();
    moment.in_words(locale, &js_sys::JSON::parse(options)?)
}

/// A variable or secret, unless it is empty. A TOML number or array, which `Env::var` would
/// refuse, reads as its JSON.
pub fn variable(env: &Env, name: &str) -> Option<String> {
    let value = Reflect::get(env, &name.into()).ok()?;
    let text = value.as_string().or_else(|| js_sys::JSON::stringify(&value).ok()?.as_string())?;
    (!text.trim().is_empty()).then_some(text)
}
