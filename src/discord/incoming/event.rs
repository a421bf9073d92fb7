//! The gateway's events.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tracing::warn;

use super::{
    ChatMessage, Identified, Interaction, ServerCalls, User, VoiceServer, VoiceState, or_default,
};
use crate::ids::{ChannelId, ServerId, UserId};

pub enum Event {
    /// A new session has begun, and nothing from before it will be replayed.
    Ready(Ready),
    /// A session has been resumed, and all that it missed has been replayed.
    Resumed,
    MessageCreated(ChatMessage),
    MessageUpdated(ChatMessage),
    Interaction(Box<Interaction>),
    ChannelDeleted(ChannelId),
    VoiceState(VoiceState),
    VoiceServer(VoiceServer),
    ServerAvailable(ServerCalls),
    ServerUnavailable(ServerId),
    ServerLeft(ServerId),
}

#[derive(Default, Deserialize)]
pub struct Ready {
    pub session_id: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    pub resume_gateway_url: Option<String>,
    user: Option<User>,
    guilds: Option<Vec<Identified>>,
}

#[derive(Deserialize)]
struct DeletedServer {
    #[serde(flatten)]
    server: Identified,
    unavailable: Option<bool>,
}

impl Event {
    /// Reads the event called `name` from its whole frame. Gives `None` if Parlour has no use for
    /// it, or cannot read it.
    pub fn read(name: &str, frame: &str) -> Option<Self> {
        let id = || data::<Identified>(name, frame).map(|object| object.id());
        Some(match name {
            // The session has begun, whether or not its details can be read.
            "READY" => Self::Ready(data(name, frame).unwrap_or_default()),
            "RESUMED" => Self::Resumed,
            "MESSAGE_CREATE" => Self::MessageCreated(data(name, frame)?),
            "MESSAGE_UPDATE" => Self::MessageUpdated(data(name, frame)?),
            "INTERACTION_CREATE" => Self::Interaction(data(name, frame)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Self::ChannelDeleted(ChannelId(id()?)),
            "VOICE_STATE_UPDATE" => Self::VoiceState(data(name, frame)?),
            "VOICE_SERVER_UPDATE" => Self::VoiceServer(data(name, frame)?),
            "GUILD_CREATE" => Self::ServerAvailable(data(name, frame)?),
            "GUILD_DELETE" => match data(name, frame)? {
                DeletedServer { server, unavailable: Some(true) } => {
                    Self::ServerUnavailable(ServerId(server.id()))
                }
                DeletedServer { server, .. } => Self::ServerLeft(ServerId(server.id())),
            },
            _ => return None,
        })
    }
}

impl Ready {
    pub fn bot_id(&self) -> Option<UserId> {
        self.user.as_ref().map(|user| UserId(user.id.get()))
    }

    pub fn bot_name(&self) -> &str {
        self.user.as_ref().map_or("the bot", |user| &user.username)
    }

    /// The servers on this shard, unless the list could not be read.
    pub fn servers<Servers: FromIterator<ServerId>>(&self) -> Option<Servers> {
        Some(self.guilds.as_ref()?.iter().map(|guild| ServerId(guild.id())).collect())
    }
}

fn data<Data: DeserializeOwned>(name: &str, frame: &str) -> Option<Data> {
    #[derive(Deserialize)]
    struct Frame<Data> {
        d: Data,
    }
    let frame = serde_json::from_str::<Frame<Data>>(frame).inspect_err(|error| {
        warn!(%error, "cannot read a {name} event from Discord; Parlour may need upgrading");
    });
    Some(frame.ok()?.d)
}
