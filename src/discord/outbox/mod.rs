//! Delivers posts, with their priorities, their pacing and their retries.
//!
//! Each destination has a lane of its own, so one that is slow or flooded holds up no other.

mod dms;
mod lanes;
mod private;
mod public;
mod reactions;
mod relay;
mod secret_edits;
mod secrets;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;

use super::catch_up::CatchUp;
use super::clock_offset::ClockOffset;
use super::interactions::Responder;
use super::rest::Rest;
use super::voice::Calls;
use crate::host::Host;
use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Audience, Delivery, Permission, Post};
use crate::time::Moment;
use dms::{Dms, Sent};
use lanes::LaneWorker;
use private::{PrivateMessage, PrivateMessages};
use public::PublicMessages;
use reactions::Reactions;
use secrets::{Dealt, Secrets};

const CLEAN_UP_EVERY: Duration = Duration::from_secs(60);
const FLUSH_CHECK_EVERY: Duration = Duration::from_millis(50);

pub struct Outbox {
    rest: Arc<Rest>,
    responder: Arc<Responder>,
    catch_up: Arc<CatchUp>,
    calls: Arc<Calls>,
    public: Arc<PublicMessages>,
    private: Arc<PrivateMessages>,
    secrets: Arc<Secrets>,
    reactions: Arc<Reactions>,
}

impl Outbox {
    pub fn new(
        rest: &Arc<Rest>,
        offset: &Arc<ClockOffset>,
        responder: &Arc<Responder>,
        catch_up: CatchUp,
        calls: &Arc<Calls>,
        host: &Arc<Host>,
    ) -> Self {
        let dms = Dms::new(rest.clone(), offset.clone());
        let private = Arc::new(PrivateMessages::new(dms, responder.clone(), offset.clone()));
        let secrets = Secrets::new(
            private.clone(),
            responder.clone(),
            rest.clone(),
            offset.clone(),
            host.clone(),
        );
        Self {
            rest: rest.clone(),
            responder: responder.clone(),
            catch_up: Arc::new(catch_up),
            calls: calls.clone(),
            public: Arc::new(PublicMessages::new(rest.clone(), offset.clone(), host.clone())),
            private,
            secrets: Arc::new(secrets),
            reactions: Arc::new(Reactions::new(rest.clone())),
        }
    }

    pub async fn deliver(self: Arc<Self>, mut posts: UnboundedReceiver<Post>) {
        let mut clean_up = tokio::time::interval(CLEAN_UP_EVERY);
        loop {
            tokio::select! {
                Some(post) = posts.recv() => self.enqueue(post),
                _ = clean_up.tick() => self.clean_up(),
            }
        }
    }

    /// Waits until every public message has been delivered or given up on.
    pub async fn flush(&self) {
        loop {
            tokio::time::sleep(FLUSH_CHECK_EVERY).await;
            if self.public.lanes().are_idle() {
                return;
            }
        }
    }

    /// Records that somebody has posted in a channel.
    pub fn note_message(&self, channel: ChannelId, id: MessageId) {
        self.public.lanes().visit(channel, |lane| lane.note_message(id));
    }

    /// Records that the gateway has delivered one of the bot's own messages.
    pub fn note_echo(&self, nonce: u64, id: MessageId, at: Moment) {
        self.secrets.note_echo(nonce, Sent { id, at });
    }

    pub fn note_permissions(&self, channel: ChannelId, missing: &[Permission]) {
        let lacks = |permission| missing.contains(&permission);
        let cannot_react = lacks(Permission::AddReactions) || lacks(Permission::ReadHistory);
        self.public
            .lanes()
            .update(channel, |lane| lane.is_text_only = lacks(Permission::AttachFiles));
        self.reactions.lanes().update(channel, |lane| lane.is_forbidden = cannot_react);
    }

    /// The channel of the game that sent this DM, if it was a recent secret.
    pub fn game_of_secret(&self, message: MessageId) -> Option<ChannelId> {
        self.secrets.game_of(message)
    }

    fn enqueue(&self, post: Post) {
        match post {
            Post::Reply(request, reply) => self.responder.deliver(request, reply),
            Post::Announce(channel, notice) => self.public.push(channel, |it| it.announce(notice)),
            Post::Remark(channel, message) => self.public.push(channel, |it| it.remark(message)),
            Post::Entry { channel, to, by, ticket, secret } => {
                self.secrets.push((to, channel), |lane| lane.replace(Dealt { by, ticket, secret }));
                self.secrets.edits.lanes().visit((to, channel), |lane| lane.waiting = None);
                self.private.lanes().visit(to, |lane| lane.drop_messages_from(channel));
            }
            Post::EntryUpdate { channel, to, ticket, secret } => {
                self.secrets
                    .edits
                    .push((to, channel), |lane| lane.waiting = Some((ticket, secret)));
            }
            Post::Whisper { channel, to, by, message } => {
                let message = PrivateMessage { game: Some(channel), by, message };
                self.private.push(to, |lane| lane.add(message));
            }
            Post::Direct(to, message) => {
                let message = PrivateMessage { game: None, by: Delivery::Dm, message };
                self.private.push(to, |lane| lane.add(message));
            }
            Post::React(channel, said, mark) => {
                self.reactions.push(channel, |lane| lane.add(MessageId(said.0), mark));
            }
            Post::Line(channel, Audience::Channel, line) => {
                self.public.push(channel, |lane| lane.relay.add(channel, line));
            }
            Post::Line(channel, Audience::Dm(to), line) => self.private.relay(channel, to, line),
            Post::Hush(channel) => {
                self.public.lanes().visit(channel, |lane| lane.relay.drop_from(channel));
                self.private.drop_relayed_from(channel);
            }
            Post::Call(channel, order) => self.calls.obey(channel, order),
            Post::CatchUp { channel, since } => {
                let catch_up = self.catch_up.clone();
                tokio::spawn(async move { catch_up.run(channel, since).await });
            }
        }
    }

    fn clean_up(&self) {
        self.public.lanes().drop_unused();
        self.private.lanes().drop_unused();
        self.secrets.lanes().drop_unused();
        self.secrets.edits.lanes().drop_unused();
        self.reactions.lanes().drop_unused();
        self.rest.drop_expired_limits();
    }
}
