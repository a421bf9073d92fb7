//! Who is in which call, and where the bot's own call is served.

use serde::Deserialize;
use serenity::all::GenericId;

use super::{User, or_default};
use crate::ids::{ChannelId, ServerId, UserId};

#[derive(Deserialize)]
pub struct VoiceState {
    guild_id: Option<GenericId>,
    channel_id: Option<GenericId>,
    user_id: GenericId,
    #[serde(default, deserialize_with = "or_default")]
    member: Option<VoiceMember>,
    #[serde(default, deserialize_with = "or_default")]
    pub session_id: String,
    /// By a moderator.
    #[serde(default, deserialize_with = "or_default", rename = "deaf")]
    pub is_deafened: bool,
    /// It lacks the Speak permission, or is in a stage's audience.
    #[serde(default, deserialize_with = "or_default", rename = "suppress")]
    pub is_suppressed: bool,
}

#[derive(Deserialize)]
pub struct VoiceServer {
    guild_id: GenericId,
    /// `None` while Discord looks for another.
    pub endpoint: Option<String>,
    pub token: String,
}

/// What a server's first event says about its calls.
#[derive(Deserialize)]
pub struct ServerCalls {
    id: GenericId,
    #[serde(default, deserialize_with = "or_default")]
    voice_states: Vec<VoiceState>,
    /// Those who are in a call, and the bot.
    #[serde(default, deserialize_with = "or_default")]
    members: Vec<VoiceMember>,
}

#[derive(Deserialize)]
struct VoiceMember {
    user: User,
}

impl VoiceState {
    pub fn server(&self) -> Option<ServerId> {
        self.guild_id.map(|id| ServerId(id.get()))
    }

    pub fn call(&self) -> Option<ChannelId> {
        self.channel_id.map(|id| ChannelId(id.get()))
    }

    pub fn user(&self) -> UserId {
        UserId(self.user_id.get())
    }

    pub fn is_bot(&self) -> bool {
        self.member.as_ref().is_some_and(|member| member.user.bot)
    }
}

impl VoiceServer {
    pub fn server(&self) -> ServerId {
        ServerId(self.guild_id.get())
    }
}

impl ServerCalls {
    pub fn server(&self) -> ServerId {
        ServerId(self.id.get())
    }

    /// Each person who is in a call, with that call. Bots are left out.
    pub fn people(&self) -> impl Iterator<Item = (UserId, ChannelId)> {
        let is_bot = |id| self.members.iter().any(|it| it.user.bot && it.user.id == id);
        let people = self.voice_states.iter().filter(move |state| !is_bot(state.user_id));
        people.filter_map(|state| Some((state.user(), state.call()?)))
    }
}
