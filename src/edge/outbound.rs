//! A room's requests to other services. Cloudflare lets six wait for an answer at once, and holds
//! the rest in a queue of its own, in which a deadline would run out. So they are queued here.
//!
//! ```ignore
//! let mut turn = outbound.turn(Urgency::Bulk).await;
//! let Answer { status, text } = turn.send(request, wait_ms).await?;
//! ```

use std::{cell::RefCell, rc::Rc};

use futures_channel::oneshot;
use worker::{AbortController, Fetch, Request, Result};

use super::js::Timeout;
use crate::limits::{REQUESTS_AT_ONCE, REQUESTS_OF_ONE_URGENCY};

/// The most urgent is listed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Harm goes on until it is done.
    Urgent,
    /// One person is waiting for it.
    Prompt,
    /// There may be one for each person in a crowd.
    Bulk,
}

pub struct Answer {
    pub status: u16,
    pub text: String,
}

/// Each room has one, and its clones share the queue.
#[derive(Clone, Default)]
pub struct Outbound(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    running: Vec<Urgency>,
    /// In order of asking.
    waiting: Vec<(Urgency, oneshot::Sender<Turn>)>,
}

/// One of the six places, until it is dropped.
pub struct Turn {
    outbound: Outbound,
    urgency: Urgency,
}

impl Outbound {
    pub async fn turn(&self, urgency: Urgency) -> Turn {
        let (sender, turn) = oneshot::channel();
        self.0.borrow_mut().waiting.push((urgency, sender));
        self.hand_out_a_turn();
        turn.await.expect("the queue keeps a sender until it has sent its turn")
    }

    fn hand_out_a_turn(&self) {
        let next = self.0.borrow_mut().start_next();
        if let Some((urgency, sender)) = next {
            // A turn that nobody awaits any more is dropped here, and so passed on.
            let _ = sender.send(Turn { outbound: self.clone(), urgency });
        }
    }
}

impl Queue {
    fn start_next(&mut self) -> Option<(Urgency, oneshot::Sender<Turn>)> {
        let urgencies = self.waiting.iter().map(|&(urgency, _)| urgency).enumerate();
        let startable = urgencies.filter(|&(_, urgency)| self.has_place_for(urgency));
        let (index, urgency) = startable.min_by_key(|&(_, urgency)| urgency)?;
        self.running.push(urgency);
        Some(self.waiting.remove(index))
    }

    fn has_place_for(&self, urgency: Urgency) -> bool {
        let alike = self.running.iter().filter(|&&running| running == urgency).count();
        self.running.len() < REQUESTS_AT_ONCE && alike < REQUESTS_OF_ONE_URGENCY
    }
}

impl Turn {
    /// The whole answer must come within `wait_ms` from now. A turn may send several in a row.
    pub async fn send(&mut self, request: Request, wait_ms: u32) -> Result<Answer> {
        let controller = AbortController::default();
        let signal = controller.signal();
        // `AbortSignal.timeout` cannot be cancelled, and would keep the room awake.
        let mut controller = Some(controller);
        let _deadline = Timeout::after(wait_ms.into(), move || {
            if let Some(controller) = controller.take() {
                controller.abort();
            }
        });
        let answer = async {
            let mut response = Fetch::Request(request).send_with_signal(&signal).await?;
            Ok(Answer { status: response.status_code(), text: response.text().await? })
        };
        answer.await.map_err(|error| match signal.aborted() {
            true => format!("the service gave no answer within {wait_ms} ms").into(),
            false => error,
        })
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut queue = self.outbound.0.borrow_mut();
        if let Some(index) = queue.running.iter().position(|&running| running == self.urgency) {
            queue.running.swap_remove(index);
        }
        drop(queue);
        self.outbound.hand_out_a_turn();
    }
}
