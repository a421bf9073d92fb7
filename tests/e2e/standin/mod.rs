//! A strict stand-in for Discord, on loopback.
//!
//! A bot reaches it unmodified: `HTTPS_PROXY` names the proxy, which forwards nothing and answers
//! as `discord.com` itself, and `SSL_CERT_FILE` holds the throwaway authority that vouches for it.
//! All state is one [`World`], through which a test plays the users and injects faults. Whatever
//! real Discord would refuse as the bot's mistake is refused here too, and kept as a violation.

mod application;
#[cfg_attr(not(feature = "voice"), allow(dead_code, reason = "the bot joins no call"))]
mod calls;
mod channels;
mod commands;
mod connections;
mod faults;
mod gateway;
mod interactions;
mod invocation;
mod journal;
mod limits;
mod mentions;
mod message;
mod openapi;
mod payloads;
mod people;
mod proxy;
mod rate_limits;
mod request;
mod rest;
mod servers;
mod sessions;
mod snowflake;
#[cfg(feature = "voice")]
pub mod voice;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::task::JoinSet;

pub use connections::{Address, Admission};
pub use faults::{Effect, Fault};
pub use interactions::Answer;
pub use journal::{Activity, Record, Wire};
pub use message::{File, Message};
pub use request::{Request, Route};
pub use servers::permission;
pub use sessions::Delivery;
pub use snowflake::Id;
pub use world::World;

/// The one token that the stand-in accepts.
pub const TOKEN: &str = "c3RhbmQtaW4tb25seQ.Gloop0.not-a-real-token-it-only-opens-the-stand-in";

#[derive(Clone, Debug)]
pub struct Options {
    /// Discord's limits for each channel and webhook, with their headers.
    pub route_limits: bool,
    /// Requests a second; Discord allows 50.
    pub global_limit: Option<u32>,
    /// The developer portal's Message Content switch.
    pub message_content: bool,
    /// The portal's Public Bot switch.
    pub public_bot: bool,
    /// What the Add App button installs, as Discord's `integration_types_config`.
    pub installs: Value,
    /// What remained of the day's 1,000 when the stand-in started.
    pub sign_ins_left: usize,
    /// New gateway connections open, and then carry nothing.
    pub gateway_hangs: bool,
    /// The gateway is `wss://`, as Discord's is, and has an address of its own for resuming.
    pub gateway_tls: bool,
    pub shards: u64,
    /// The gateway delivers the bot's own messages back to it.
    pub echoes: bool,
    /// Users have a null where serenity needs an ID, and each history holds a message of no known
    /// shape.
    pub odd_payloads: bool,
    /// Replaces fields of READY. A null removes one.
    pub ready_changes: Value,
    pub heartbeat: Duration,
    /// How far Discord's clock is ahead of this machine's.
    pub clock_skew_ms: i64,
    /// Keep a journal, uploads and requests, and check each event against serenity's models.
    /// Benchmarks turn this off.
    pub audit: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            route_limits: false,
            global_limit: None,
            message_content: true,
            public_bot: true,
            installs: application::first_installs(),
            sign_ins_left: 1000,
            gateway_hangs: false,
            gateway_tls: false,
            shards: 1,
            echoes: true,
            odd_payloads: false,
            ready_changes: Value::Null,
            heartbeat: Duration::from_millis(41_250),
            clock_skew_ms: 0,
            audit: true,
        }
    }
}

#[derive(Clone)]
struct Shared(Arc<Mutex<World>>);

impl Shared {
    /// A failed assertion poisons the lock, which is just when the transcript is wanted.
    fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A running stand-in. It stops when its last clone is dropped.
#[derive(Clone)]
pub struct Discord {
    world: Shared,
    proxy: SocketAddr,
    _listeners: Arc<JoinSet<()>>,
}

impl Discord {
    pub async fn start(options: Options) -> Self {
        let (proxy_listener, proxy) = listen().await;
        let (gateway_listener, gateway) = listen().await;
        let (resume_listener, resume) = listen().await;
        let (gateway_url, resume_url) = if options.gateway_tls {
            (format!("wss://{gateway}"), format!("wss://{resume}"))
        } else {
            (format!("ws://{gateway}"), format!("ws://{gateway}"))
        };
        let world = Shared(Arc::new(Mutex::new(World::new(options, gateway_url, resume_url))));
        let mut listeners = JoinSet::new();
        listeners.spawn(accept(proxy_listener, world.clone(), proxy::serve));
        for (listener, address) in
            [(gateway_listener, Address::General), (resume_listener, Address::Resume)]
        {
            let serve = move |stream, world| gateway::serve(stream, world, address);
            listeners.spawn(accept(listener, world.clone(), serve));
        }
        Self { world, proxy, _listeners: Arc::new(listeners) }
    }

    /// The value for `HTTPS_PROXY`.
    pub fn proxy_url(&self) -> String {
        format!("http://{}", self.proxy)
    }

    /// The contents for `SSL_CERT_FILE`.
    pub fn authority_pem(&self) -> &'static str {
        &proxy::IDENTITY.authority_pem
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    /// Waits, without limit, until `look` finds something. It looks again after every change.
    pub async fn until<T>(&self, look: impl FnMut(&World) -> Option<T>) -> T {
        let changed = self.world().changed.clone();
        self.watch(&changed, look).await
    }

    /// Like [`Self::until`], but looks again only when something changes on this user's screen, so
    /// that thousands can wait at once.
    pub async fn until_shown<T>(&self, user: Id, look: impl FnMut(&World) -> Option<T>) -> T {
        let changed = self.world().users[&user].screen.clone();
        self.watch(&changed, look).await
    }

    async fn watch<T>(&self, changed: &Notify, mut look: impl FnMut(&World) -> Option<T>) -> T {
        loop {
            let change = pin!(changed.notified());
            if let Some(found) = look(&self.world()) {
                return found;
            }
            change.await;
        }
    }

    /// Every rule that the bot has broken so far.
    pub fn violations(&self) -> Vec<String> {
        let (mut found, requests) = {
            let world = self.world();
            let found: Vec<_> = world.violations.iter().cloned().chain(world.neglected()).collect();
            (found, world.requests.clone())
        };
        found.extend(requests.iter().filter_map(|request| openapi::check(request).err()));
        found
    }
}

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("a loopback port");
    let address = listener.local_addr().expect("a bound address");
    (listener, address)
}

/// Serves each connection in a task that ends with this one. A connection's error is only the bot
/// going away, which tests cause on purpose.
async fn accept<F>(listener: TcpListener, world: Shared, serve: impl Fn(TcpStream, Shared) -> F)
where
    F: Future<Output = anyhow::Result<()>> + Send + 'static,
{
    let mut connections = JoinSet::new();
    loop {
        let (stream, _) = listener.accept().await.expect("a connection");
        stream.set_nodelay(true).ok();
        connections.spawn(serve(stream, world.clone()));
        while let Some(ended) = connections.try_join_next() {
            if let Err(panic) = ended {
                world.lock().violate(format!("the stand-in itself failed: {panic}"));
            }
        }
    }
}
