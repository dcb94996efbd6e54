//! Cloudflare: the Worker and the Durable Object. It makes no game decision.

mod allowances;
mod calendar;
mod cookie;
mod driver;
mod forwarding;
mod ice;
mod idle;
mod invitation;
mod js;
mod log;
mod my_rooms;
mod object;
mod origin;
mod outbound;
mod owner;
mod page;
mod panics;
mod push;
mod realtime;
mod rooms;
mod router;
mod socket_events;
mod sockets;
mod storage;

use worker::{Context, Date, Env, Request, Response, Result, event};

use crate::{limits::Ms, room::Config};
use js::variable;

#[event(start)]
fn start() {
    panics::install_hook();
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, _: Context) -> Result<Response> {
    let config = match Config::from_variables(|name| variable(&env, name)) {
        Ok(config) => config,
        Err(problem) => {
            log::error("configuration", &problem);
            return Response::error(problem, 500);
        }
    };
    router::route(request, &env, config).await.or_else(|error| {
        log::error("request", error);
        router::failure(503, "unavailable")
    })
}

/// In production the clock stands still between I/O, so one reading serves a whole event.
fn now() -> Ms {
    Date::now().as_millis()
}

fn entropy<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// Reads two variables that must be set together.
fn variable_pair(env: &Env, names: [&str; 2]) -> Result<Option<[String; 2]>> {
    match names.map(|name| variable(env, name).map(|text| text.trim().to_owned())) {
        [Some(first), Some(second)] => Ok(Some([first, second])),
        [None, None] => Ok(None),
        _ => Err(format!("{} and {} must be set together", names[0], names[1]).into()),
    }
}
