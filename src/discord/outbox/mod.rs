//! Delivers posts: their priorities, their pacing, their retries and their message IDs.
//!
//! Each destination has a lane of its own, so one that is slow or flooded holds up no other.

mod channel;
mod dms;
mod entries;
mod lanes;
mod lines;
mod reactions;
mod words;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc::UnboundedReceiver;

use super::Bot;
use super::pacer::Priority;
use super::payload::Payload;
use super::recent::Recent;
use super::rest::{Created, Failure};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::protocol::{Audience, Delivery, Input, Permission, Post};
use crate::time::Moment;
use channel::ChannelLane;
use dms::Dms;
use entries::EntryLane;
use lanes::Lanes;
use reactions::ReactionLane;
use words::{Word, WordLane};

const TIDY_EVERY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Outbox {
    channels: Lanes<ChannelLane>,
    entries: Lanes<EntryLane>,
    words: Lanes<WordLane>,
    reactions: Lanes<ReactionLane>,
    dms: Dms,
    /// The game that each entry sent by DM came from.
    entry_games: Mutex<Recent<MessageId, ChannelId, 2048>>,
    /// Whose DMs each game has lines waiting for.
    mirrors: Mutex<Recent<ChannelId, Vec<UserId>, 2048>>,
}

impl Outbox {
    pub fn note_message(&self, channel: ChannelId, id: MessageId) {
        self.channels.visit(channel, |lane| lane.note_message(id));
    }

    pub fn note_permissions(&self, channel: ChannelId, missing: &[Permission]) {
        self.channels
            .set(channel, |lane| lane.is_text_only = missing.contains(&Permission::AttachFiles));
        let cannot_react = missing.contains(&Permission::AddReactions)
            || missing.contains(&Permission::ReadHistory);
        self.reactions.set(channel, |lane| lane.is_forbidden = cannot_react);
    }

    pub fn game_of_entry(&self, entry: MessageId) -> Option<ChannelId> {
        self.entry_games.lock().get(&entry).copied()
    }
}

impl Bot {
    pub(super) async fn deliver(self: Arc<Self>, mut posts: UnboundedReceiver<Post>) {
        let mut tidying = tokio::time::interval(TIDY_EVERY);
        loop {
            tokio::select! {
                Some(post) = posts.recv() => self.enqueue(post),
                _ = tidying.tick() => self.tidy().await,
            }
        }
    }

    /// Waits until every public message has gone, or been given up on.
    pub async fn flush(&self) {
        loop {
            tokio::time::sleep(Duration::from_millis(50)).await;
            if self.outbox.channels.are_idle() {
                return;
            }
        }
    }

    fn enqueue(self: &Arc<Self>, post: Post) {
        let outbox = &self.outbox;
        match post {
            Post::Reply(request, answer) => self.exchanges.answer(request, answer),
            Post::Announce(channel, notice) => {
                outbox.channels.push(self, channel, |lane| lane.announce(notice))
            }
            Post::Remark(channel, message) => {
                outbox.channels.push(self, channel, |lane| lane.remark(message))
            }
            Post::Entry { channel, to, by, ticket, secret } => {
                outbox.entries.push(self, (to, channel), |lane| lane.replace(by, ticket, secret));
                outbox.words.visit(to, |lane| lane.overtake(channel));
            }
            Post::Whisper { channel, to, by, message } => {
                outbox.words.push(self, to, |lane| lane.say(Word::new(Some(channel), by, message)));
            }
            Post::Direct(to, message) => {
                outbox.words.push(self, to, |lane| lane.say(Word::new(None, Delivery::Dm, message)))
            }
            Post::React(channel, message, mark) => {
                outbox.reactions.push(self, channel, |lane| lane.add(MessageId(message.0), mark))
            }
            Post::Line(channel, Audience::Channel, line) => {
                outbox.channels.push(self, channel, |lane| lane.lines.add(channel, line))
            }
            Post::Line(channel, Audience::Dm(to), line) => {
                let mut mirrors = outbox.mirrors.lock();
                let mut readers = mirrors.get(&channel).cloned().unwrap_or_default();
                if !readers.contains(&to) {
                    readers.push(to);
                    mirrors.insert(channel, readers);
                }
                outbox.words.push(self, to, |lane| lane.lines.add(channel, line));
            }
            Post::Hush(channel) => {
                outbox.channels.visit(channel, |lane| lane.lines.drop_from(channel));
                for reader in outbox.mirrors.lock().remove(&channel).into_iter().flatten() {
                    outbox.words.visit(reader, |lane| lane.lines.drop_from(channel));
                }
            }
            Post::CatchUp { channel, since } => {
                let bot = self.clone();
                tokio::spawn(async move {
                    bot.host.send(Input::Receipt(channel, bot.catch_up(channel, since).await))
                });
            }
        }
    }

    async fn tidy(&self) {
        let Outbox { channels, entries, words, reactions, .. } = &self.outbox;
        channels.tidy();
        entries.tidy();
        words.tidy();
        reactions.tidy();
        self.rest.drop_idle_buckets().await;
    }

    /// One attempt. Gives the new message's ID, and when Discord made it.
    async fn create_message(
        &self,
        channel: ChannelId,
        priority: Priority,
        payload: &Payload,
    ) -> Result<(MessageId, Moment), Failure> {
        let request = payload
            .request(LightMethod::Post, Route::ChannelMessages { channel_id: channel.0.into() });
        let id = self.rest.fetch::<Created>(priority, request).await?.id();
        self.outbox.note_message(channel, MessageId(id));
        Ok((MessageId(id), self.hearing.expect_echo(id)))
    }
}
