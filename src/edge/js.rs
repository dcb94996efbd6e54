//! Every call into JavaScript that the `worker` crate does not make for us.

use std::task::{Context, Waker};

use wasm_bindgen::prelude::*;
use worker::{
    Env, Error, Request, State, WebSocket,
    js_sys::{self, Array, Date, Function, JsString, Object, Promise, Reflect},
    wasm_bindgen_futures::{JsFuture, future_to_promise},
    web_sys,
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

    type RateLimiter;
    #[wasm_bindgen(method, catch)]
    fn limit(this: &RateLimiter, options: &Object) -> Thrown<Promise>;

    type Socket;
    #[wasm_bindgen(method, catch)]
    fn send(this: &Socket, text: &JsValue) -> Thrown<()>;
    #[wasm_bindgen(method, catch, js_name = serializeAttachment)]
    fn attach(this: &Socket, value: &JsValue) -> Thrown<()>;
    #[wasm_bindgen(method, catch, js_name = deserializeAttachment)]
    fn attachment(this: &Socket) -> Thrown<Option<Object>>;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Socket) -> Option<u32>;
    #[wasm_bindgen(method, setter)]
    fn set_label(this: &Socket, label: Option<u32>);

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

    /// When the runtime last answered this socket's `ping`.
    pub fn last_ping(&self, socket: &WebSocket) -> Option<Ms> {
        Some(self.auto_response_time(socket.as_ref()).ok()??.get_time() as Ms)
    }

    /// Resets the object as soon as the code that is running has returned or trapped.
    pub fn reset_soon(&self, reason: &str) {
        queue_microtask(&self.abort().bind1(self, &reason.into()).unchecked_into());
    }
}

/// Dropping it cancels it.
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
    pub fn entries(&self) -> Thrown<Vec<[String; 2]>> {
        let as_text = |entry: Array| [0, 1].map(|at| entry.get(at).as_string().unwrap_or_default());
        let entries = js_sys::try_iter(&self.list()?)?.into_iter().flatten();
        entries.map(|entry| Ok(as_text(entry?.unchecked_into()))).collect()
    }
}

/// Runs a handler at once. Most never wait, and those are spared a promise and its tasks.
pub fn promise_if_waiting(handler: impl Future<Output = ()> + 'static) -> Option<Promise> {
    let mut handler = Box::pin(handler);
    let waits = handler.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending();
    waits.then(|| {
        future_to_promise(async {
            handler.await;
            Ok(JsValue::UNDEFINED)
        })
    })
}

/// In production the clock stands still between I/O, so one reading serves a whole event.
pub fn now() -> Ms {
    Date::now() as Ms
}

/// Converts the text only once, however many sockets there are.
pub fn broadcast<'a>(text: &str, sockets: impl Iterator<Item = &'a WebSocket>) {
    let text = JsValue::from(text);
    for socket in sockets {
        // A dead socket throws, and its close event follows. The others must still be told.
        let _ = socket.as_ref().unchecked_ref::<Socket>().send(&text);
    }
}

/// As JSON. The `worker` crate's own way would bring a second reader into the module.
pub fn attachment(socket: &WebSocket) -> Option<String> {
    let value = socket.as_ref().unchecked_ref::<Socket>().attachment().ok()??;
    js_sys::JSON::stringify(&value).ok()?.as_string()
}

/// A number on the socket's JavaScript object. It is lost in hibernation, but unlike an attachment
/// it need not be deserialised for every frame.
pub fn label(socket: &WebSocket) -> Option<u32> {
    socket.as_ref().unchecked_ref::<Socket>().label()
}

pub fn set_label(socket: &WebSocket, label: Option<u32>) {
    socket.as_ref().unchecked_ref::<Socket>().set_label(label);
}

pub fn attach(socket: &WebSocket, json: &str) -> Thrown<()> {
    socket.as_ref().unchecked_ref::<Socket>().attach(&js_sys::JSON::parse(json)?)
}

/// No more than the first `length` characters of a frame, or `None` if it is binary.
pub fn start_of_text(frame: &JsValue, length: usize) -> Option<String> {
    Some(frame.dyn_ref::<JsString>()?.slice(0, length as u32).into())
}

/// A variable or secret. An empty one counts as unset; a TOML number reads as its digits.
pub fn variable(env: &Env, name: &str) -> Option<String> {
    let value = Reflect::get(env, &name.into()).ok()?;
    let text = value.as_string().or_else(|| js_sys::JSON::stringify(&value).ok()?.as_string())?;
    (!text.trim().is_empty()).then_some(text)
}

/// Counts one request. The crate's own call would link a second JSON library.
pub async fn is_within_limit(env: &Env, limiter: &str, key: &str) -> Result<bool, Error> {
    let limiter: RateLimiter = Reflect::get(env, &limiter.into())?.unchecked_into();
    let options = Object::new();
    Reflect::set(&options, &"key".into(), &key.into())?;
    let outcome = JsFuture::from(limiter.limit(&options)?).await?;
    Ok(Reflect::get(&outcome, &"success".into())? != JsValue::FALSE)
}

/// Cloudflare marks a stub's error if another try may work, and if another would do harm.
pub fn is_worth_retrying(error: &Error) -> bool {
    let Error::UnknownJsError { original, .. } = error else { return false };
    let is = |mark: &str| Reflect::get(original, &mark.into()) == Ok(JsValue::TRUE);
    is("retryable") && !is("overloaded")
}

pub fn percent_decoded(text: &str) -> Option<String> {
    js_sys::decode_uri_component(text).ok().map(String::from)
}

/// `None` if the URL is not one.
pub fn json_request(
    method: &str,
    url: &str,
    bearer_token: &str,
    json: Option<&str>,
) -> Option<Request> {
    let init = web_sys::RequestInit::new();
    init.set_method(method);
    init.set_body(&json.into());
    let request = web_sys::Request::new_with_str_and_init(url, &init).ok()?;
    request.headers().set("Authorization", &format!("Bearer {bearer_token}")).ok()?;
    if json.is_some() {
        request.headers().set("Content-Type", "application/json").ok()?;
    }
    Some(request.into())
}
