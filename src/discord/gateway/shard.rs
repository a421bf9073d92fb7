//! One shard: a connection that is replaced whenever it ends, resuming if that is possible.

use std::pin::pin;
use std::time::Duration;

use serde_json::json;
use serenity::constants::{Opcode, close_codes};
use tokio::sync::{SetOnce, mpsc};
use tokio::time::{Instant, sleep_until};
use tracing::{debug, warn};
use twilight_gateway::ShardId;

use super::connection::{Connection, Ended, Frame};
use super::handle::ShardHandle;
use super::liveness::{Check, Liveness};
use super::session::{Endpoint, Session};
use super::sign_ins::SignIns;
use crate::discord::SignInError;
use crate::discord::incoming::Event;

/// The least time from one attempt to the next. It doubles with each failure, up to the longest.
const SHORTEST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(2);
/// The longest silence while a session starts or resumes. It doubles each time that it runs out,
/// since a large replay on a slow line looks the same as silence.
const FIRST_START_TIMEOUT: Duration = Duration::from_secs(4);
const LONGEST_START_TIMEOUT: Duration = Duration::from_secs(60);
/// The one close code that serenity has no name for.
const INVALID_API_VERSION: u16 = 4012;

/// What all the shards share.
pub struct ShardContext<'a, OnEvent> {
    pub endpoint: &'a Endpoint,
    pub sign_ins: &'a SignIns,
    pub closing: &'a SetOnce<()>,
    pub on_event: &'a OnEvent,
}

/// Why a shard cannot go on.
pub enum Fatal {
    WrongShardCount,
    Refused(SignInError),
}

pub struct Shard<'a, OnEvent> {
    id: ShardId,
    shared: &'a ShardContext<'a, OnEvent>,
    handle: &'a ShardHandle,
    commands: mpsc::UnboundedReceiver<String>,
    pub(super) session: Option<Session>,
    start_timeout: Duration,
}

impl<'a, OnEvent: Fn(ShardId, Event)> Shard<'a, OnEvent> {
    pub fn new(
        id: ShardId,
        shared: &'a ShardContext<'a, OnEvent>,
        handle: &'a ShardHandle,
        commands: mpsc::UnboundedReceiver<String>,
    ) -> Self {
        Self { id, shared, handle, commands, session: None, start_timeout: FIRST_START_TIMEOUT }
    }

    /// Returns `Ok` once the gateway is closing.
    pub async fn run(mut self) -> Result<(), Fatal> {
        let (mut next_attempt, mut retry_after) = (Instant::now(), SHORTEST_RETRY);
        let mut last_logged = String::new();
        loop {
            let began = next_attempt.max(Instant::now());
            let opened = tokio::select! {
                opened = self.open_at(began) => opened,
                _ = self.shared.closing.wait() => return Ok(()),
            };
            let ended = match opened {
                Ok(connection) => self.serve(connection).await,
                Err(ended) => Err(ended),
            };
            let Err(ended) = ended else { return Ok(()) };

            if self.handle.is_connected() {
                (retry_after, self.start_timeout) = (SHORTEST_RETRY, FIRST_START_TIMEOUT);
                last_logged.clear();
            } else {
                retry_after = LONGEST_RETRY.min(retry_after * 2);
            }
            next_attempt = began + retry_after;
            self.handle.note_disconnected();

            // A long outage is logged once.
            let (shard, reason) = (self.id.number(), ended.to_string());
            if reason == last_logged {
                debug!(shard, "still no gateway: {reason}");
            } else {
                warn!(shard, "no gateway: {reason}");
                last_logged = reason;
            }
            self.heed_close_code(&ended)?;
        }
    }

    async fn open_at(&self, at: Instant) -> Result<Connection, Ended> {
        sleep_until(at).await;
        let ShardContext { endpoint, sign_ins, .. } = self.shared;
        match &self.session {
            Some(session) => endpoint.reopen(self.id, session).await,
            None => sign_ins.spend_on(endpoint.open(self.id)).await,
        }
    }

    /// Returns `Ok` once the gateway is closing.
    async fn serve(&mut self, mut connection: Connection) -> Result<(), Ended> {
        let (handle, closing) = (self.handle, self.shared.closing);
        let mut liveness = Liveness::new(Instant::now());
        let mut reconnect_wanted = pin!(handle.reconnect_wanted.notified());
        loop {
            let is_connected = handle.is_connected();
            let (check, check_at) = if is_connected {
                liveness.next_check()
            } else {
                (Check::GiveUp, liveness.last_frame() + self.start_timeout)
            };
            let can_check = connection.can_send() || !is_connected;
            tokio::select! {
                biased;
                _ = closing.wait() => break,
                frame = connection.next() => {
                    self.take(frame?)?;
                    liveness.note_frame(Instant::now());
                }
                () = &mut reconnect_wanted => return Err(Ended::Distrusted),
                () = handle.heartbeat_wanted.notified() => liveness.want_heartbeat(),
                Some(command) = self.commands.recv(), if is_connected => connection.send(command),
                () = sleep_until(check_at), if can_check => {
                    if check == Check::GiveUp {
                        self.start_timeout = LONGEST_START_TIMEOUT.min(self.start_timeout * 2);
                        return Err(Ended::Silent);
                    }
                    let sequence = self.session.as_ref().map(|session| session.sequence);
                    connection.send(json!({ "op": Opcode::Heartbeat, "d": sequence }).to_string());
                    liveness.note_heartbeat(Instant::now());
                }
            }
        }
        connection.close().await;
        Ok(())
    }

    fn take(&mut self, frame: Frame) -> Result<(), Ended> {
        let mut is_connected = self.handle.is_connected();
        match frame {
            Frame::Dispatch { sequence, event } => {
                if let Some(Event::Ready(ready)) = &event {
                    self.session = Session::begun_by(ready, sequence);
                } else if let Some(session) = &mut self.session {
                    session.sequence = sequence;
                }
                if let Some(event) = event {
                    is_connected |= matches!(event, Event::Ready(_) | Event::Resumed);
                    (self.shared.on_event)(self.id, event);
                }
            }
            Frame::SessionLost => self.session = None,
            // twilight has reconnected by itself, and must not sign in uncounted.
            Frame::Hello => return Err(Ended::Broken),
            Frame::Other => {}
        }
        if is_connected {
            self.handle.note_frame();
        }
        Ok(())
    }

    fn heed_close_code(&mut self, ended: &Ended) -> Result<(), Fatal> {
        let Ended::Closed(frame) = ended else { return Ok(()) };
        let refusal = match frame.code {
            close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT => {
                self.session = None;
                return Ok(());
            }
            close_codes::INVALID_SHARD | close_codes::SHARDING_REQUIRED => {
                return Err(Fatal::WrongShardCount);
            }
            close_codes::AUTHENTICATION_FAILED => SignInError::BadToken,
            close_codes::INVALID_GATEWAY_INTENTS | close_codes::DISALLOWED_GATEWAY_INTENTS => {
                SignInError::NoIntent
            }
            INVALID_API_VERSION => SignInError::GatewayRefused(ended.to_string()),
            _ => return Ok(()),
        };
        Err(Fatal::Refused(refusal))
    }
}
