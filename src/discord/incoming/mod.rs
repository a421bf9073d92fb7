//! What Discord sends, with only the fields that Parlour uses.
//!
//! serenity's models refuse a whole event over one odd field, even a field that nothing here reads.

mod event;
mod interaction;
mod message;
mod voice;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::GenericId;

pub use event::{Event, Ready};
pub use interaction::{Attachment, CommandData, CommandOption, Interaction, InteractionData};
pub use message::{ChatMessage, MessagePage};
pub use voice::{ServerCalls, VoiceServer, VoiceState};

/// Any object of which only the ID matters.
#[derive(Debug, Deserialize)]
pub struct Identified {
    id: GenericId,
}

impl Identified {
    pub fn id(&self) -> u64 {
        self.id.get()
    }
}

#[derive(Deserialize)]
struct User {
    id: GenericId,
    #[serde(default, deserialize_with = "or_default")]
    username: String,
    #[serde(default, deserialize_with = "or_default")]
    global_name: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    bot: bool,
}

impl User {
    /// What a server in which they have this nickname shows them as.
    fn display_name(self, nick: Option<String>) -> String {
        nick.or(self.global_name).unwrap_or(self.username)
    }
}

/// Reads a field that Parlour can do without, and gives the default if it is null or malformed.
fn or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    Ok(serde_json::from_value(Value::deserialize(deserializer)?).unwrap_or_default())
}
