//! The Discord front end: translates events in, delivers posts out, and decides nothing.

mod application;
mod catch_up;
mod commands;
mod easel;
mod exchanges;
mod gateway;
mod hearing;
mod interaction;
mod listener;
mod outbox;
mod pacer;
mod payload;
mod recent;
mod rest;
mod session;
mod timeline;

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;

pub use application::{Application, SignInError, Token};
pub use rest::Rest;

use crate::attempts::Attempts;
use crate::host::Host;
use crate::protocol::{HeardUntil, Post};
use exchanges::Exchanges;
use hearing::Hearing;
use outbox::Outbox;
use session::Session;

pub struct Bot {
    application: Application,
    rest: Rest,
    host: Arc<Host>,
    session: Session,
    hearing: Hearing,
    exchanges: Exchanges,
    outbox: Outbox,
}

impl Bot {
    /// Starts delivering the host's posts. [`Self::listen`] is the other half.
    pub fn start(
        application: Application,
        rest: Rest,
        host: Arc<Host>,
        heard_until: HeardUntil,
        posts: UnboundedReceiver<Post>,
    ) -> Arc<Self> {
        let hearing = Hearing::new(heard_until);
        let bot = Arc::new(Self {
            application,
            rest,
            host,
            session: Session::default(),
            hearing,
            exchanges: Exchanges::default(),
            outbox: Outbox::default(),
        });
        tokio::spawn(bot.clone().deliver(posts));
        bot
    }

    pub fn requests(&self) -> &Attempts {
        &self.rest.requests
    }
}
