//! Messages as Discord's JSON.

use std::hash::{BuildHasher, RandomState};

use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::timeline::Timeline;
use crate::protocol::{Button, File, Form, Menu, Message, Row, Tone};

/// Links that people typed get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
const EPHEMERAL: u32 = 1 << 6;

#[derive(Clone)]
pub struct Payload {
    body: Value,
    upload: Option<CreateAttachment>,
}

pub fn request<'a>(method: LightMethod, route: Route<'a>, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into_bytes()))
}

/// For a message that will not be sent again after a restart.
pub fn fresh_nonce() -> u64 {
    RandomState::new().hash_one(())
}

impl Payload {
    /// Serves as an edit too, replacing all that was there. Leaves out the picture and the file.
    pub fn new(message: &Message, timeline: &Timeline) -> Self {
        let countdown = message
            .countdown
            .map(|until| format!("\n⏳ <t:{}:R>", timeline.to_discord_ms(until) / 1000));
        let content = [message.text.as_str(), &countdown.unwrap_or_default()].concat();
        let pings: Vec<_> = message.pings.iter().map(ToString::to_string).collect();
        let body = json!({
            "content": content.chars().take(Message::MAX_CHARS).collect::<String>(),
            "allowed_mentions": { "parse": [], "users": pings },
            "components": message.rows.iter().take(Message::MAX_ROWS).map(row).collect::<Vec<_>>(),
            "attachments": [],
        });
        Self { body, upload: None }
    }

    pub fn public(self) -> Self {
        self.with("flags", json!(SUPPRESS_EMBEDS))
    }

    pub fn ephemeral(self) -> Self {
        self.with("flags", json!(SUPPRESS_EMBEDS | EPHEMERAL))
    }

    /// Discord posts one message for a nonce, however often it is sent within a few minutes.
    pub fn once(self, nonce: u64) -> Self {
        self.public().with("nonce", json!(nonce.to_string())).with("enforce_nonce", json!(true))
    }

    pub fn attach(mut self, File { name, bytes }: File, alt_text: Option<String>) -> Self {
        let described = json!([{ "id": 0, "filename": name, "description": alt_text }]);
        self.upload = Some(CreateAttachment::bytes(bytes, name));
        self.with("attachments", described)
    }

    pub fn into_json(self) -> Value {
        self.body
    }

    pub fn request<'a>(&self, method: LightMethod, route: Route<'a>) -> Request<'a> {
        let Some(upload) = self.upload.clone() else { return request(method, route, &self.body) };
        let upload = MultipartUpload::Attachments(vec![upload]);
        Request::new(route, method).multipart(Some(Multipart {
            upload,
            fields: vec![],
            payload_json: Some(self.body.to_string()),
        }))
    }

    fn with(mut self, field: &str, value: Value) -> Self {
        self.body[field] = value;
        self
    }
}

/// The first response to an interaction.
pub mod callback {
    use super::*;

    pub fn reply(payload: Payload) -> Value {
        json!({ "type": 4, "data": payload.into_json() })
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

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(Menu { id, placeholder, choices }) => {
            vec![
                json!({ "type": 3, "custom_id": id, "placeholder": placeholder, "options": choices }),
            ]
        }
    };
    json!({ "type": 1, "components": components })
}

fn button(Button { id, label, tone }: &Button) -> Value {
    let style = match tone {
        Tone::Primary => 1,
        Tone::Plain => 2,
        Tone::Success => 3,
        Tone::Danger => 4,
    };
    json!({ "type": 2, "custom_id": id, "label": label, "style": style })
}
