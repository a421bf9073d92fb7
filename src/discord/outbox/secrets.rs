//! Secret cards. They have lanes to themselves, so nothing else ever stands in front of one.

use std::collections::HashMap;
use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::dms::{Dm, Sent, Undelivered};
use super::lanes::{Lane, LaneWorker, Lanes, Next};
use super::private::PrivateMessages;
use super::secret_edits::SecretEdits;
use crate::discord::clock_offset::ClockOffset;
use crate::discord::coverage::digest;
use crate::discord::interactions::Responder;
use crate::discord::payload::Payload;
use crate::discord::rest::{Priority, Rest, TIMEOUT};
use crate::host::Host;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::protocol::{Delivery, Input, Receipt, Secret, Ticket};
use crate::time::Moment;

const DM_ATTEMPTS: usize = 5;
const SECRETS_KEPT: usize = 4096;

pub struct Secrets {
    lanes: Lanes<SecretLane>,
    pub edits: Arc<SecretEdits>,
    private: Arc<PrivateMessages>,
    responder: Arc<Responder>,
    rest: Arc<Rest>,
    offset: Arc<ClockOffset>,
    host: Arc<Host>,
    /// The DMs on their way, by nonce.
    awaiting_echo: Mutex<HashMap<u64, oneshot::Sender<Sent>>>,
    /// The game that each secret sent by DM came from.
    games: Mutex<LruCache<MessageId, ChannelId>>,
}

/// Holds only the newest secret, since no other is worth sending.
#[derive(Default)]
pub struct SecretLane(Option<Box<Dealt>>);

pub struct Dealt {
    pub by: Delivery,
    pub ticket: Ticket,
    pub secret: Secret,
}

impl Secrets {
    pub fn new(
        private: Arc<PrivateMessages>,
        responder: Arc<Responder>,
        rest: Arc<Rest>,
        offset: Arc<ClockOffset>,
        host: Arc<Host>,
    ) -> Self {
        let (lanes, awaiting_echo) = Default::default();
        let games = Mutex::new(LruCache::new(SECRETS_KEPT));
        let edits = Arc::new(SecretEdits::new(private.clone(), offset.clone()));
        Self { lanes, edits, private, responder, rest, offset, host, awaiting_echo, games }
    }

    pub fn note_echo(&self, nonce: u64, sent: Sent) {
        if let Some(waiting) = self.awaiting_echo.lock().remove(&nonce) {
            let _ = waiting.send(sent);
        }
    }

    pub fn game_of(&self, message: MessageId) -> Option<ChannelId> {
        self.games.lock().get(&message).copied()
    }

    /// Tries a DM and then the game's channel, and gives the moment at which the secret appeared.
    async fn show(
        &self,
        by: Delivery,
        game: ChannelId,
        ticket: Ticket,
        dm: &Dm,
    ) -> Result<Moment, Undelivered> {
        let by_dm = match by {
            Delivery::Dm => self.send_dm(dm).await,
            Delivery::Here => Err(Undelivered::Closed),
        };
        let by_dm = match by_dm {
            Ok(Sent { id, at }) => {
                self.games.lock().insert(id, game);
                self.edits.push((dm.to, game), |lane| lane.sent = Some((ticket, id)));
                return Ok(at);
            }
            Err(undelivered) => undelivered,
        };
        match self.responder.show_in_channel(dm.to, game, &dm.payload).await {
            Some(Ok(at)) => Ok(at),
            Some(Err(failure)) if failure.is_outage() && failure.had_no_effect() => {
                Err(Undelivered::Outage)
            }
            _ => Err(by_dm),
        }
    }

    /// Returns at Discord's answer or at the gateway's echo of the DM, whichever comes first. An
    /// answer can be lost, and the referee must know at once that the describer has the secret.
    async fn send_dm(&self, dm: &Dm) -> Result<Sent, Undelivered> {
        let (sender, echo) = oneshot::channel();
        self.awaiting_echo.lock().insert(dm.nonce, sender);
        let (private, owned) = (self.private.clone(), dm.clone());
        let mut sending = Box::pin(async move { private.send_dm(&owned).await });
        let sent = tokio::select! {
            sent = &mut sending => sent,
            Ok(sent) = echo => {
                // Dropping the request would lose its connection, and what its answer says of limits.
                tokio::spawn(timeout(TIMEOUT, sending));
                Ok(sent)
            }
        };
        self.awaiting_echo.lock().remove(&dm.nonce);
        sent
    }
}

impl LaneWorker<SecretLane> for Secrets {
    fn lanes(&self) -> &Lanes<SecretLane> {
        &self.lanes
    }

    async fn run(&self, (to, game): (UserId, ChannelId), dealt: Box<Dealt>) {
        let Dealt { by, ticket, secret } = *dealt;
        let message = secret.unseal();
        // A restored backup, or a power cut, brings a ticket round again with another card.
        let nonce = digest((game, ticket, to, &message.text));
        let payload = Payload::new(&message, &self.offset);
        let dm = Dm { to, payload, nonce, priority: Priority::Urgent, attempts: DM_ATTEMPTS };

        let mut shown = self.show(by, game, ticket, &dm).await;
        // An outage says nothing about the player's DMs, so they are not blamed until it is over.
        if shown == Err(Undelivered::Outage) {
            self.rest.until_reachable().await;
            if self.lanes.visit((to, game), |lane| lane.0.is_some()) == Some(true) {
                return;
            }
            shown = self.show(by, game, ticket, &dm).await;
        }
        let receipt = match shown {
            Ok(at) => Receipt::Shown { ticket, at },
            Err(_) => Receipt::Unreachable { ticket, player: to },
        };
        self.host.send(Input::Receipt(game, receipt));
    }
}

impl SecretLane {
    pub fn replace(&mut self, dealt: Dealt) {
        self.0 = Some(Box::new(dealt));
    }
}

impl Lane for SecretLane {
    type Key = (UserId, ChannelId);
    type Job = Box<Dealt>;

    fn next(&mut self) -> Next<Self::Job> {
        self.0.take().into()
    }
}
