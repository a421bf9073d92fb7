//! Gateway events, as inputs for the host.

use std::sync::Arc;

use serenity::all::{
    Context, Event, Message, MessageType, MessageUpdateEvent, RawEventHandler, Ready,
};
use tracing::{info, warn};

use super::Bot;
use crate::clock;
use crate::ids::{ChannelId, MessageId, SaidId, ServerId, UserId};
use crate::protocol::Input;
use crate::said::{Said, Way};
use crate::time::Moment;

/// serenity gives each event a task. On one thread those run in order, and none of them waits.
pub struct Listener(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.take_event(event);
    }
}

impl Bot {
    fn take_event(self: &Arc<Self>, event: Event) {
        match event {
            Event::MessageCreate(event) => self.take_message(event.message),
            Event::MessageUpdate(event) => self.take_edit(event),
            Event::InteractionCreate(event) => self.take_interaction(event.interaction),
            Event::Ready(event) => self.take_session(&event.ready),
            Event::Resumed(_) => {
                info!("reconnected to Discord, with nothing missed");
                self.hearing.heard_until.beat(clock::now());
            }
            Event::ChannelDelete(event) => {
                self.host.send(Input::ChannelGone(ChannelId(event.channel.id.get())))
            }
            Event::ThreadDelete(event) => {
                self.host.send(Input::ChannelGone(ChannelId(event.thread.id.get())))
            }
            Event::GuildCreate(event) => {
                self.host.send(Input::ServerJoined(ServerId(event.guild.id.get())))
            }
            Event::GuildDelete(event) => {
                let input =
                    if event.guild.unavailable { Input::ServerDown } else { Input::ServerGone };
                self.host.send(input(ServerId(event.guild.id.get())))
            }
            Event::Unknown(event)
                if matches!(event.kind.as_str(), "MESSAGE_CREATE" | "INTERACTION_CREATE") =>
            {
                warn!(
                    "cannot read a {} event from Discord; Parlour may need upgrading",
                    event.kind
                );
            }
            _ => {}
        }
    }

    /// A new session replays nothing.
    fn take_session(&self, ready: &Ready) {
        info!("connected to Discord as {}; servers: {}", ready.user.name, ready.guilds.len());
        self.session.note_sign_in();
        self.host.send(Input::Gap { since: self.hearing.heard_until.last() });
        self.hearing.note_session(ready.user.id.get());
        // Not before now, or players would be called to press buttons that nothing could hear.
        if self.sign_ins() == 1 {
            tokio::spawn(self.host.clone().run_upkeep());
        }
        self.host.send(Input::Servers(
            ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect(),
        ));
    }

    fn take_message(&self, message: Message) {
        let (channel, at) =
            (ChannelId(message.channel_id.get()), self.hearing.stamp(message.id.get()));
        self.outbox.note_message(channel, MessageId(message.id.get()));
        if !self.hearing.is_news(message.id.get(), &message.content) {
            return;
        }
        self.hearing.note_author(message.author.id.get());
        if message.guild_id.is_some() {
            if let Some(chat) = chat(message, Way::Typed, at) {
                self.host.send(Input::Chat(channel, chat));
            }
            return;
        }
        let replied_to =
            message.message_reference.as_ref().and_then(|reference| reference.message_id);
        let game = replied_to.and_then(|entry| self.outbox.game_of_entry(MessageId(entry.get())));
        if let Some(chat) = chat(message, Way::Whispered, at) {
            self.host.send(Input::Direct(game, chat));
        }
    }

    /// Link previews and pins come this way too, with the text unchanged.
    fn take_edit(&self, edit: MessageUpdateEvent) {
        let (Some(author), Some(text), Some(edited), Some(_)) =
            (edit.author, edit.content, edit.edited_timestamp, edit.guild_id)
        else {
            return;
        };
        if author.bot || !self.hearing.is_news(edit.id.get(), &text) {
            return;
        }
        let edited_ms =
            i64::try_from(edited.unix_timestamp_nanos() / 1_000_000).unwrap_or_default();
        let at = self.hearing.timeline.lock().to_ours(edited_ms);
        let chat = Said {
            id: SaidId(edit.id.get()),
            author: UserId(author.id.get()),
            text,
            way: Way::Edited,
            at,
        };
        self.host.send(Input::Chat(ChannelId(edit.channel_id.get()), chat));
    }
}

/// `None` unless a person typed it.
pub fn chat(message: Message, way: Way, at: Moment) -> Option<Said> {
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply)
        && !message.content.is_empty();
    let is_a_persons = !message.author.bot && message.webhook_id.is_none();
    let (id, author) = (SaidId(message.id.get()), UserId(message.author.id.get()));
    (is_typed && is_a_persons).then_some(Said { id, author, text: message.content, way, at })
}
