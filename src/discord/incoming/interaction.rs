//! A use of a slash command, a button, a menu or a form.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelType, CommandOptionType, GenericId, InteractionType, Permissions};

use super::{User, or_default};
use crate::ids::{ChannelId, RequestId, ServerId, UserId};
use crate::language::Language;
use crate::party::Caller;

const MANAGER: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);
const MODERATOR: Permissions = MANAGER
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::KICK_MEMBERS);

#[derive(Deserialize)]
#[serde(try_from = "RawInteraction")]
pub struct Interaction {
    pub id: RequestId,
    pub token: String,
    pub caller: Caller,
    /// The language of the caller's app, if Parlour speaks it.
    pub locale: Option<Language>,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub channel_kind: ChannelType,
    /// What the bot may do in the channel, if that is a server's.
    pub granted: Option<Permissions>,
    pub data: InteractionData,
}

pub enum InteractionData {
    Command(CommandData),
    Autocomplete(CommandData),
    /// A button or a menu.
    Component(ControlData),
    Form(ControlData),
}

#[derive(Deserialize)]
pub struct CommandData {
    pub name: String,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "or_default")]
    resolved: Resolved,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    /// A subcommand's own options.
    #[serde(default)]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "or_default")]
    pub focused: bool,
}

#[derive(Default, Deserialize)]
struct Resolved {
    attachments: HashMap<GenericId, Attachment>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
    pub size: usize,
}

#[derive(Deserialize)]
pub struct ControlData {
    pub custom_id: String,
    /// What was picked from a menu.
    #[serde(default, deserialize_with = "or_default")]
    values: Vec<String>,
    #[serde(default, deserialize_with = "or_default")]
    components: Vec<FormPart>,
}

/// A row of a form, or a box of text in a row.
#[derive(Deserialize)]
struct FormPart {
    value: Option<String>,
    #[serde(default)]
    components: Vec<FormPart>,
}

#[derive(Deserialize)]
struct RawInteraction {
    id: GenericId,
    #[serde(rename = "type")]
    kind: InteractionType,
    token: String,
    guild_id: Option<GenericId>,
    channel_id: GenericId,
    #[serde(default, deserialize_with = "or_default")]
    channel: Channel,
    #[serde(default, deserialize_with = "or_default")]
    app_permissions: Option<Permissions>,
    /// Who used it in a server.
    member: Option<InteractionMember>,
    /// Who used it in a DM.
    user: Option<User>,
    #[serde(default, deserialize_with = "or_default")]
    locale: String,
    data: Value,
}

#[derive(Default, Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
}

#[derive(Deserialize)]
struct InteractionMember {
    user: User,
    #[serde(default, deserialize_with = "or_default")]
    nick: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    permissions: Permissions,
}

impl TryFrom<RawInteraction> for Interaction {
    type Error = anyhow::Error;

    fn try_from(raw: RawInteraction) -> anyhow::Result<Self> {
        use serde_json::from_value;

        let data = match raw.kind {
            InteractionType::Command => InteractionData::Command(from_value(raw.data)?),
            InteractionType::Autocomplete => InteractionData::Autocomplete(from_value(raw.data)?),
            InteractionType::Component => InteractionData::Component(from_value(raw.data)?),
            InteractionType::Modal => InteractionData::Form(from_value(raw.data)?),
            kind => anyhow::bail!("its type is {kind:?}"),
        };
        let InteractionMember { user, nick, permissions } = match (raw.member, raw.user) {
            (Some(member), _) => member,
            (None, Some(user)) => {
                InteractionMember { user, nick: None, permissions: Permissions::empty() }
            }
            (None, None) => anyhow::bail!("it names no user"),
        };
        Ok(Self {
            id: RequestId(raw.id.get()),
            token: raw.token,
            caller: Caller {
                id: UserId(user.id.get()),
                name: user.display_name(nick),
                is_moderator: permissions.intersects(MODERATOR),
                is_manager: permissions.intersects(MANAGER),
            },
            locale: Language::from_locale(&raw.locale),
            server: raw.guild_id.map(|guild| ServerId(guild.get())),
            channel: ChannelId(raw.channel_id.get()),
            channel_kind: raw.channel.kind,
            granted: raw.guild_id.and(raw.app_permissions),
            data,
        })
    }
}

impl CommandData {
    pub fn attachment(&self, id: GenericId) -> Option<&Attachment> {
        self.resolved.attachments.get(&id)
    }
}

impl CommandOption {
    /// The value of an option that names a user or an attachment.
    pub fn id(&self) -> Option<GenericId> {
        GenericId::deserialize(&self.value).ok()
    }
}

impl ControlData {
    /// What was picked from the menu or typed into the form.
    pub fn value(&self) -> Option<&str> {
        let mut boxes = self.components.iter().flat_map(|row| &row.components);
        self.values.first().or_else(|| boxes.find_map(|it| it.value.as_ref())).map(String::as_str)
    }
}
