//! A message, as the requests that post it, edit it or answer an interaction with it.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;
use serenity::all::{
    ApplicationId, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateInputText, CreateInteractionResponse, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditMessage, InputTextStyle,
    InteractionResponseFlags, MessageFlags, Nonce,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::clock_offset::ClockOffset;
use super::rest::json_request;
use crate::ids::{ChannelId, MessageId};
use crate::protocol::{Button, File, Form, Menu, Message, Row, Tone};
use crate::view::text::clip;

/// Every form of it suppresses embeds, so that links that people typed get no preview.
#[derive(Clone)]
pub struct Payload {
    content: String,
    mentions: CreateAllowedMentions,
    rows: Vec<CreateActionRow>,
    upload: Option<CreateAttachment>,
}

/// A nonce for a message that will not be sent again after a restart.
pub fn random_nonce() -> u64 {
    RandomState::new().hash_one(())
}

impl Payload {
    /// Leaves out the message's picture and file.
    pub fn new(message: &Message, offset: &ClockOffset) -> Self {
        let mut content = message.text.clone();
        if let Some(until) = message.countdown {
            content += &format!("\n⏳ <t:{}:R>", offset.to_discord_ms(until) / 1000);
        }
        Self {
            content: clip(&content, Message::MAX_CHARS),
            mentions: CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.0)),
            rows: message.rows.iter().take(Message::MAX_ROWS).cloned().map(row).collect(),
            upload: None,
        }
    }

    pub fn with_file(self, File { name, bytes }: File, alt_text: Option<String>) -> Self {
        let mut upload = CreateAttachment::bytes(bytes, name);
        upload.description = alt_text;
        Self { upload: Some(upload), ..self }
    }

    /// Discord posts one message for a nonce, however often it is sent within a few minutes.
    pub fn create(&self, channel: ChannelId, nonce: u64) -> Request<'static> {
        let body = CreateMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.rows.clone())
            .files(self.upload.clone())
            .flags(MessageFlags::SUPPRESS_EMBEDS)
            .nonce(Nonce::String(nonce.to_string()))
            .enforce_nonce(true);
        self.request(
            LightMethod::Post,
            Route::ChannelMessages { channel_id: channel.0.into() },
            &body,
        )
    }

    pub fn edit(&self, channel: ChannelId, message: MessageId) -> Request<'static> {
        self.replace(message_route(channel, message))
    }

    /// The first response to an interaction. It cannot carry a file.
    pub fn reply(&self, is_private: bool) -> CreateInteractionResponse {
        let message = CreateInteractionResponseMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.rows.clone())
            .flags(InteractionResponseFlags::SUPPRESS_EMBEDS)
            .ephemeral(is_private);
        CreateInteractionResponse::Message(message)
    }

    pub fn edit_reply<'a>(&self, application_id: ApplicationId, token: &'a str) -> Request<'a> {
        self.replace(Route::WebhookOriginalInteractionResponse { application_id, token })
    }

    /// A further message for the interaction's user alone. It cannot carry a file.
    pub fn follow_up<'a>(&self, application_id: ApplicationId, token: &'a str) -> Request<'a> {
        let body = CreateInteractionResponseFollowup::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.rows.clone())
            .flags(MessageFlags::SUPPRESS_EMBEDS | MessageFlags::EPHEMERAL);
        let route = Route::WebhookFollowupMessages { application_id, token };
        json_request(LightMethod::Post, route, &body)
    }

    /// An edit that replaces all that was there.
    fn replace<'a>(&self, route: Route<'a>) -> Request<'a> {
        let files = self.upload.iter().cloned().fold(EditAttachments::new(), EditAttachments::add);
        let body = EditMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.rows.clone())
            .attachments(files);
        self.request(LightMethod::Patch, route, &body)
    }

    fn request<'a>(
        &self,
        method: LightMethod,
        route: Route<'a>,
        body: &impl Serialize,
    ) -> Request<'a> {
        let Some(upload) = self.upload.clone() else { return json_request(method, route, body) };
        Request::new(route, method).multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![upload]),
            fields: vec![],
            payload_json: serde_json::to_string(body).ok(),
        }))
    }
}

pub fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
}

pub fn modal(Form { id, title, label, placeholder }: Form) -> CreateModal {
    let input =
        CreateInputText::new(InputTextStyle::Paragraph, label, "lines").placeholder(placeholder);
    CreateModal::new(id, title).components(vec![CreateActionRow::InputText(input)])
}

fn row(row: Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.into_iter().map(button).collect())
        }
        Row::Menu(menu) => CreateActionRow::SelectMenu(select_menu(menu)),
    }
}

fn button(Button { id, label, tone }: Button) -> CreateButton {
    CreateButton::new(id).label(label).style(match tone {
        Tone::Primary => ButtonStyle::Primary,
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Success => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    })
}

fn select_menu(Menu { id, placeholder, choices }: Menu) -> CreateSelectMenu {
    let options = choices.into_iter().map(|it| CreateSelectMenuOption::new(it.label, it.value));
    CreateSelectMenu::new(id, CreateSelectMenuKind::String { options: options.collect() })
        .placeholder(placeholder)
}
