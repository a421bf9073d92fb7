//! Keeps a gateway connection up, replacing serenity's client when it stalls or goes deaf.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ClientBuilder, ConnectionStage, Gateway, GatewayError, GatewayIntents, ShardManager,
};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep, sleep_until};
use tracing::warn;

use super::listener::Listener;
use super::pacer::Priority;
use super::rest::retry;
use super::{Bot, SignInError};

const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES)
    .union(GatewayIntents::MESSAGE_CONTENT);

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// serenity reconnects by itself, but can hang for good while it does.
const STALLED_AFTER: Duration = Duration::from_secs(60);
/// Discord resets the token at 1,000 sign-ins a day, which is one every 86 seconds.
const SIGN_IN_GAP: Duration = Duration::from_secs(90);
/// serenity signs in again unasked, and heeds no allowance, so its client is replaced after this many.
const SIGN_INS_PER_CLIENT: u64 = 10;

impl Bot {
    /// Returns only if Discord will not have the bot.
    pub async fn listen(self: &Arc<Self>) -> Result<Infallible, SignInError> {
        let mut may_sign_in = Instant::now();
        loop {
            self.connect().await?;
            sleep_until(may_sign_in).await;
            may_sign_in = Instant::now() + SIGN_IN_GAP;
        }
    }

    /// Returns `Ok` when the connection needs replacing.
    async fn connect(self: &Arc<Self>) -> Result<(), SignInError> {
        // Left to itself, serenity falls back to a fixed address, and goes there past any proxy.
        let request = Request::new(Route::Gateway, LightMethod::Get);
        let gateway: Gateway =
            retry(u32::MAX, || self.rest.fetch(Priority::Entry, request.clone())).await?;
        self.await_allowance().await;
        let builder = ClientBuilder::new_with_http(self.rest.spare_http(), INTENTS)
            .raw_event_handler(Listener(self.clone()));
        let mut client = builder.await.map_err(|error| SignInError::Unreachable(error.into()))?;
        *client.ws_url.lock().await = gateway.url;

        let shards = client.shard_manager.clone();
        let ended = tokio::select! {
            ended = client.start() => ended,
            () = self.watch(&shards) => Ok(()),
        };
        self.session.note_connected(false);
        // A client that is between connections ignores a shutdown, and would sign in beside the next.
        client.ws_url.lock().await.clear();
        // This can hang on a dead line, so nothing waits for it.
        tokio::spawn(async move { shards.shutdown_all().await });
        match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                Err(SignInError::BadToken)
            }
            Err(serenity::Error::Gateway(
                GatewayError::DisallowedGatewayIntents | GatewayError::InvalidGatewayIntents,
            )) => Err(SignInError::NoIntent),
            _ => Ok(()),
        }
    }

    async fn watch(&self, shards: &ShardManager) {
        let mut last_connected = Instant::now();
        let last_sign_in = self.sign_ins() + SIGN_INS_PER_CLIENT;
        self.hearing.forget_echoes();
        loop {
            sleep(CHECK_EVERY).await;
            let is_connected = (shards.runners.lock().await.values())
                .any(|runner| runner.stage == ConnectionStage::Connected);
            self.session.note_connected(is_connected);
            if is_connected {
                last_connected = Instant::now();
            }
            if self.hearing.has_gone_dead() || last_connected.elapsed() >= STALLED_AFTER {
                return warn!("the gateway has gone quiet; connecting afresh");
            }
            if self.sign_ins() >= last_sign_in {
                return;
            }
        }
    }
}
