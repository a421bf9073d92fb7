//! The Discord front end. It translates events in, delivers posts out, and decides nothing.
//!
//! Events go from the `gateway` through the `event_router` to the host. Posts go from the host through
//! the `outbox` to `rest`, which makes the requests.

mod application;
mod catch_up;
mod clock_offset;
mod commands;
mod coverage;
mod event_router;
mod gateway;
mod incoming;
mod installation;
mod interactions;
mod outbox;
mod payload;
mod pictures;
mod rest;
#[cfg_attr(not(feature = "voice"), allow(dead_code, reason = "no call is ever joined"))]
mod voice;

use std::convert::Infallible;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;

pub use application::{Application, SignInError, Token};
pub use installation::Adjustment;
pub use rest::Rest;
pub use voice::JOINS_CALLS;

use crate::attempts::Attempts;
use crate::clock;
use crate::host::Host;
use crate::models::Worker;
use crate::protocol::{HeardUntil, Post};
use crate::speech::Recogniser;
use catch_up::CatchUp;
use clock_offset::ClockOffset;
use coverage::Coverage;
use event_router::EventRouter;
use gateway::Gateway;
use interactions::{Interactions, Responder};
use outbox::Outbox;
use voice::Calls;

/// The parts of the front end, wired together.
pub struct Bot {
    rest: Arc<Rest>,
    gateway: Arc<Gateway>,
    event_router: EventRouter,
    outbox: Arc<Outbox>,
}

impl Bot {
    /// Starts delivering the host's posts. [`Self::listen`] is the other half.
    pub fn start(
        application: Application,
        rest: Rest,
        host: Arc<Host>,
        heard_until: HeardUntil,
        posts: UnboundedReceiver<Post>,
        recogniser: Worker<Recogniser>,
    ) -> Arc<Self> {
        let rest = Arc::new(rest);
        let offset = Arc::new(ClockOffset::default());
        let coverage = Arc::new(Coverage::new(heard_until));
        let gateway = Arc::new(Gateway::new(rest.clone()));
        let responder =
            Arc::new(Responder::new(application.id, rest.clone(), offset.clone(), host.clone()));
        let catch_up = CatchUp {
            rest: rest.clone(),
            gateway: gateway.clone(),
            coverage: coverage.clone(),
            offset: offset.clone(),
            host: host.clone(),
        };
        let calls = Arc::new(Calls::new(gateway.clone(), host.clone(), recogniser));
        let outbox = Arc::new(Outbox::new(&rest, &offset, &responder, catch_up, &calls, &host));
        let interactions = Arc::new(Interactions {
            rest: rest.clone(),
            responder,
            outbox: outbox.clone(),
            calls: calls.clone(),
            host: host.clone(),
        });
        let event_router =
            EventRouter::new(coverage, offset, interactions, outbox.clone(), calls, host);
        tokio::spawn(outbox.clone().deliver(posts));
        Arc::new(Self { rest, gateway, event_router, outbox })
    }

    /// Passes Discord's events to the host. Returns `Ok` after [`Self::disconnect`], and an error if
    /// Discord will not have the bot.
    pub async fn listen(&self) -> Result<(), SignInError> {
        tokio::select! {
            ended = self.gateway.run(|shard, event| self.event_router.handle(shard, event)) => ended,
            never = self.watch_for_sleep() => match never {},
        }
    }

    /// Waits until every public message has been delivered or given up on.
    pub async fn flush(&self) {
        self.outbox.flush().await;
    }

    /// Asks [`Self::listen`] to close its connections and return.
    pub fn disconnect(&self) {
        self.gateway.close();
    }

    pub fn is_connected(&self) -> bool {
        self.gateway.is_connected()
    }

    pub fn sign_ins(&self) -> u64 {
        self.gateway.sign_ins()
    }

    pub fn requests(&self) -> &Attempts {
        &self.rest.requests
    }

    async fn watch_for_sleep(&self) -> Infallible {
        loop {
            self.event_router.handle_wake(clock::next_wake().await);
            self.gateway.reconnect();
        }
    }
}
