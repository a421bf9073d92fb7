//! Messages as Discord's JSON.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, CreateAttachment};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::timeline::Timeline;
use crate::protocol::{Button, Choice, File, Form, Menu, Message, Row, Tone};

/// Links that people typed get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
const EPHEMERAL: u32 = 1 << 6;

#[derive(Clone, Serialize)]
pub struct Payload {
    content: String,
    allowed_mentions: Mentions,
    components: Vec<Component>,
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
    #[serde(skip)]
    upload: Option<CreateAttachment>,
}

/// With nothing to `parse`, only these users are notified.
#[derive(Clone, Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Component {
    Row { r#type: ComponentType, components: Vec<Component> },
    Button { r#type: ComponentType, custom_id: String, label: String, style: ButtonStyle },
    Menu { r#type: ComponentType, custom_id: String, placeholder: String, options: Vec<Choice> },
}

pub fn request<'a>(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Request<'a> {
    Request::new(route, method).body(serde_json::to_vec(body).ok())
}

/// For a message that will not be sent again after a restart.
pub fn fresh_nonce() -> u64 {
    RandomState::new().hash_one(())
}

impl Payload {
    /// Serves as an edit too, replacing all that was there. Leaves out the picture and the file.
    pub fn new(message: &Message, timeline: &Timeline) -> Self {
        let mut content = message.text.clone();
        if let Some(until) = message.countdown {
            content += &format!("\n⏳ <t:{}:R>", timeline.to_discord_ms(until) / 1000);
        }
        if let Some((cut, _)) = content.char_indices().nth(Message::MAX_CHARS) {
            content.truncate(cut);
        }
        let users = message.pings.iter().map(ToString::to_string).collect();
        Self {
            content,
            allowed_mentions: Mentions { parse: [], users },
            components: message.rows.iter().take(Message::MAX_ROWS).cloned().map(row).collect(),
            attachments: vec![],
            flags: None,
            nonce: None,
            enforce_nonce: None,
            upload: None,
        }
    }

    pub fn public(self) -> Self {
        Self { flags: Some(SUPPRESS_EMBEDS), ..self }
    }

    pub fn ephemeral(self) -> Self {
        Self { flags: Some(SUPPRESS_EMBEDS | EPHEMERAL), ..self }
    }

    /// Discord posts one message for a nonce, however often it is sent within a few minutes.
    pub fn once(self, nonce: u64) -> Self {
        Self { nonce: Some(nonce.to_string()), enforce_nonce: Some(true), ..self.public() }
    }

    pub fn attach(self, File { name, bytes }: File, alt_text: Option<String>) -> Self {
        let attachments = vec![json!({ "id": 0, "filename": name, "description": alt_text })];
        Self { attachments, upload: Some(CreateAttachment::bytes(bytes, name)), ..self }
    }

    pub fn request<'a>(&self, method: LightMethod, route: Route<'a>) -> Request<'a> {
        let Some(upload) = self.upload.clone() else { return request(method, route, self) };
        Request::new(route, method).multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![upload]),
            fields: vec![],
            payload_json: serde_json::to_string(self).ok(),
        }))
    }
}

/// The first response to an interaction.
pub mod callback {
    use super::*;

    pub fn reply(payload: Payload) -> Value {
        json!({ "type": 4, "data": payload })
    }

    /// Always private: whatever comes next takes the deferred reply's audience, not its own.
    pub fn deferred_reply() -> Value {
        json!({ "type": 5, "data": { "flags": EPHEMERAL } })
    }

    pub fn acknowledgement() -> Value {
        json!({ "type": 6 })
    }

    pub fn suggestions(names: &[String]) -> Value {
        let choices: Vec<_> =
            names.iter().map(|name| json!({ "name": name, "value": name })).collect();
        json!({ "type": 8, "data": { "choices": choices } })
    }

    pub fn form(Form { id, title, label, placeholder }: &Form) -> Value {
        let input = json!({ "type": 4, "custom_id": "lines", "style": 2, "label": label, "placeholder": placeholder });
        json!({ "type": 9, "data": { "custom_id": id, "title": title, "components": [{ "type": 1, "components": [input] }] } })
    }
}

fn row(row: Row) -> Component {
    let components = match row {
        Row::Buttons(buttons) => buttons.into_iter().map(button).collect(),
        Row::Menu(Menu { id, placeholder, choices }) => vec![Component::Menu {
            r#type: ComponentType::StringSelect,
            custom_id: id,
            placeholder,
            options: choices,
        }],
    };
    Component::Row { r#type: ComponentType::ActionRow, components }
}

fn button(Button { id, label, tone }: Button) -> Component {
    let style = match tone {
        Tone::Primary => ButtonStyle::Primary,
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Success => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    Component::Button { r#type: ComponentType::Button, custom_id: id, label, style }
}
