//! A message in a channel or a DM.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{GenericId, MessageType, Timestamp};

use super::{User, or_default};
use crate::ids::{ChannelId, MessageId, PlayerId, SaidId, ServerId, UserId};
use crate::said::{Said, Way};
use crate::time::Moment;

#[derive(Deserialize)]
pub struct ChatMessage {
    id: GenericId,
    channel_id: GenericId,
    /// Absent in a DM, and in a channel's history.
    #[serde(default, deserialize_with = "or_default")]
    guild_id: Option<GenericId>,
    author: User,
    /// Absent in a DM, and in a channel's history.
    #[serde(default, deserialize_with = "or_default")]
    member: Membership,
    #[serde(default, deserialize_with = "or_default")]
    pub content: String,
    #[serde(default, deserialize_with = "or_default", rename = "type")]
    kind: MessageType,
    webhook_id: Option<IgnoredAny>,
    #[serde(default, deserialize_with = "or_default")]
    edited_timestamp: Option<Timestamp>,
    #[serde(default, deserialize_with = "or_default")]
    message_reference: Option<Reference>,
    #[serde(default, deserialize_with = "or_default")]
    nonce: Option<String>,
}

#[derive(Default, Deserialize)]
struct Membership {
    nick: Option<String>,
}

#[derive(Deserialize)]
struct Reference {
    message_id: GenericId,
}

/// A page of a channel's messages, in which one that cannot be read spoils no other.
#[derive(Default, Deserialize)]
pub struct MessagePage(Vec<IfReadable>);

#[derive(Deserialize)]
struct IfReadable(#[serde(deserialize_with = "or_default")] Option<ChatMessage>);

impl ChatMessage {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub fn channel(&self) -> ChannelId {
        ChannelId(self.channel_id.get())
    }

    pub fn author(&self) -> UserId {
        UserId(self.author.id.get())
    }

    pub fn server(&self) -> Option<ServerId> {
        self.guild_id.map(|id| ServerId(id.get()))
    }

    /// Everybody whom the text names. A reply that only notifies somebody does not count.
    pub fn mentions(&self) -> impl Iterator<Item = UserId> {
        self.content.split("<@").skip(1).filter_map(|rest| {
            Some(UserId(rest.split_once('>')?.0.trim_start_matches('!').parse().ok()?))
        })
    }

    pub fn is_in_server(&self) -> bool {
        self.guild_id.is_some()
    }

    pub fn is_from_person(&self) -> bool {
        !self.author.bot && self.webhook_id.is_none()
    }

    /// When it was last edited, in Unix milliseconds on Discord's clock.
    pub fn edited_ms(&self) -> Option<i64> {
        (self.edited_timestamp?.unix_timestamp_nanos() / 1_000_000).try_into().ok()
    }

    pub fn replies_to(&self) -> Option<MessageId> {
        self.message_reference.as_ref().map(|reference| MessageId(reference.message_id.get()))
    }

    /// The nonce that it was sent with, if that has the form of Parlour's own.
    pub fn nonce(&self) -> Option<u64> {
        self.nonce.as_ref()?.parse().ok()
    }

    /// Gives `None` unless a person typed it.
    pub fn into_said(self, way: Way, at: Moment) -> Option<Said> {
        let is_typed = matches!(self.kind, MessageType::Regular | MessageType::InlineReply)
            && !self.content.is_empty()
            && self.is_from_person();
        let (id, author) = (SaidId(self.id.get()), PlayerId::Person(self.author()));
        let name = Some(self.author.display_name(self.member.nick)).filter(|it| !it.is_empty());
        is_typed.then_some(Said { id, author, name, text: self.content, way, at })
    }
}

impl MessagePage {
    pub fn oldest_first(self) -> Vec<ChatMessage> {
        let mut messages: Vec<_> = self.0.into_iter().filter_map(|message| message.0).collect();
        messages.sort_by_key(ChatMessage::id);
        messages
    }
}
