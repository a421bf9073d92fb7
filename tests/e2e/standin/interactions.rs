//! Interactions: one answer within three seconds, then a token that lasts fifteen minutes.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::limits::{self, FILE_BYTES};
use super::message::{EPHEMERAL, LOADING, items};
use super::request::ApiError;
use super::rest::Outcome;
use super::{Activity, Id, Message, Request, World};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// On a busy machine, a bot may give up on our reply to its answer, and send that again.
const RETRY_AFTER: Duration = Duration::from_secs(1);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Form = 5,
}

/// The bot's first response.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A new message, which may still be loading.
    Reply(Id),
    /// A silent acknowledgement of a press.
    Acknowledged,
    /// An edit of the message that was pressed.
    Updated(Id),
    /// The name and value of each.
    Suggestions(Vec<(String, Value)>),
    Form(Value),
}

pub(super) struct Interaction {
    pub user: Id,
    pub channel: Id,
    /// The message that was pressed.
    pub source: Option<Id>,
    pub answer: Option<Answer>,
    /// A fault came between it and the bot, so a late, missing or second answer is no violation.
    pub excused: bool,
    /// The body that gave the answer, if the audit is on.
    response: Value,
    kind: Kind,
    action: String,
    at: Instant,
    expired: bool,
    follow_ups: Vec<Id>,
}

impl Interaction {
    fn original(&self) -> Option<Id> {
        match self.answer {
            Some(Answer::Reply(id)) => Some(id),
            _ => self.source,
        }
    }
}

impl World {
    /// What every interaction token starts with, for searching logs.
    pub const TOKEN_PREFIX: &str = TOKEN_PREFIX;

    pub fn answer_to(&self, interaction: Id) -> Option<&Answer> {
        self.interactions[&interaction].answer.as_ref()
    }

    /// Ages every token given out so far past its fifteen minutes.
    pub fn expire_tokens(&mut self) {
        self.note("interaction tokens expire");
        self.interactions.values_mut().for_each(|it| (it.expired, it.excused) = (true, true));
    }

    /// Whether every interaction that reached the bot has had its whole answer.
    pub fn is_settled(&self) -> bool {
        self.interactions.values().all(|it| it.excused || !self.is_owed(it))
    }

    fn is_owed(&self, interaction: &Interaction) -> bool {
        match &interaction.answer {
            Some(Answer::Reply(id)) => self.messages.get(id).is_some_and(Message::is_loading),
            answer => answer.is_none(),
        }
    }

    pub(super) fn neglected(&self) -> impl Iterator<Item = String> {
        let due = self.interactions.values().filter(|it| it.at.elapsed() > ANSWER_WITHIN);
        due.filter(|it| !it.excused && self.is_owed(it))
            .map(|it| format!("no answer: {}", it.action))
    }

    pub(super) fn excuse_unanswered(&mut self) {
        let owed = self.interactions.iter().filter(|(_, it)| self.is_owed(it));
        for id in owed.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.interaction_mut(id).excused = true;
        }
    }

    pub(super) fn interact(
        &mut self,
        kind: Kind,
        user: Id,
        channel: Id,
        data: Value,
        source: Option<&Message>,
        action: &str,
    ) -> Id {
        let id = self.ids.fresh();
        let mut payload = json!({
            "id": id, "application_id": self.bot, "type": kind as u8, "version": 1,
            "token": format!("{TOKEN_PREFIX}{id}"), "channel_id": channel,
            "app_permissions": self.channels[&channel].bot_permissions.to_string(),
            "locale": self.users[&user].locale, "entitlements": [],
            "attachment_size_limit": FILE_BYTES, "context": 1,
        });
        payload["data"] = data;
        payload["channel"] = self.channel_json(channel);
        if let Some(server) = self.server_of(channel) {
            payload["guild_id"] = json!(server);
            payload["context"] = json!(0);
            payload["member"] = self.member_json(user);
            payload["member"]["user"] = self.user_json(user);
            payload["member"]["permissions"] = json!(self.users[&user].permissions.to_string());
        } else {
            payload["user"] = self.user_json(user);
        }
        if let Some(message) = source {
            payload["message"] = self.message_json(message);
        }
        self.record(|| Activity::Acted { user, channel, action: action.to_owned() });
        let interaction = Interaction {
            user,
            channel,
            source: source.map(|message| message.id),
            answer: None,
            response: Value::Null,
            excused: !self.is_prompt(),
            kind,
            action: action.to_owned(),
            at: Instant::now(),
            expired: false,
            follow_ups: Vec::new(),
        };
        self.interactions.insert(id, interaction);
        self.dispatch("INTERACTION_CREATE", id, 0, &payload);
        id
    }

    /// The interaction whose token the request bears.
    pub(super) fn interaction_of(&self, request: &Request) -> Option<Id> {
        let id = Id::parse(request.token()?.strip_prefix(TOKEN_PREFIX)?)?;
        self.interactions.contains_key(&id).then_some(id)
    }

    pub(super) fn interaction_mut(&mut self, id: Id) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("a known interaction")
    }

    pub(super) fn callback(&mut self, request: &Request) -> Outcome {
        let id =
            self.interaction_of(request).filter(|id| request.id("interaction_id") == Some(*id));
        let id = id.ok_or(ApiError::UNKNOWN_INTERACTION.violation(true))?;
        let interaction = &self.interactions[&id];
        if interaction.answer.is_some() {
            let is_retry =
                interaction.response == request.body && interaction.at.elapsed() > RETRY_AFTER;
            return Err(ApiError::ALREADY_ANSWERED.violation(!interaction.excused && !is_retry));
        }
        if interaction.expired || interaction.at.elapsed() > ANSWER_WITHIN {
            return Err(ApiError::UNKNOWN_INTERACTION.violation(!interaction.excused));
        }
        let (kind, channel, data) = (interaction.kind, interaction.channel, &request.body["data"]);
        let response = request.body["type"].as_u64().unwrap_or(0);
        let answer = match (response, kind, interaction.source) {
            (8, Kind::Autocomplete, _) => {
                limits::choices(&data["choices"])?;
                let pair =
                    |it: &Value| (it["name"].as_str().unwrap_or("").into(), it["value"].clone());
                Answer::Suggestions(items(&data["choices"]).iter().map(pair).collect())
            }
            (4, Kind::Command | Kind::Component | Kind::Form, _) => {
                Answer::Reply(self.reply(id, data, request)?)
            }
            (5, Kind::Command | Kind::Component | Kind::Form, _) => {
                let blank = self.blank_reply(id, data);
                Answer::Reply(self.publish(Message { flags: blank.flags | LOADING, ..blank }))
            }
            (6, _, Some(_)) => Answer::Acknowledged,
            (7, _, Some(source)) => {
                // The user pressed a message that has gone since, which is not the bot's doing.
                if !self.messages.contains_key(&source) {
                    self.interaction_mut(id).excused = true;
                }
                self.revise(source, data, request).map(|_| Answer::Updated(source))?
            }
            (9, Kind::Command | Kind::Component, _) => {
                limits::form(data).map(|()| Answer::Form(data.clone()))?
            }
            _ => {
                return Err(format!("response type {response} does not fit the interaction").into());
            }
        };
        let message = match &answer {
            Answer::Reply(message) | Answer::Updated(message) => self.messages.get(message),
            _ => None,
        };
        let receipt = (request.param("with_response") == Some("true")).then(|| json!({
            "interaction": { "id": id, "type": kind as u8 },
            "resource": { "type": response, "message": message.map(|it| self.message_json(it)) },
        }));
        self.interaction_mut(id).answer = Some(answer);
        if self.options.audit {
            self.interaction_mut(id).response = request.body.clone();
        }
        self.refresh_screens(channel);
        Ok(receipt.unwrap_or_default())
    }

    fn blank_reply(&mut self, interaction: Id, body: &Value) -> Message {
        let Interaction { user, channel, .. } = self.interactions[&interaction];
        let flags = body["flags"].as_u64().unwrap_or(0);
        let only_for = (flags & EPHEMERAL != 0).then_some(user);
        let blank = Message::blank(self.ids.fresh(), channel, self.bot);
        Message { flags, only_for, webhook: Some(self.bot), ..blank }
    }

    fn reply(&mut self, interaction: Id, body: &Value, request: &Request) -> Result<Id, ApiError> {
        let blank = self.blank_reply(interaction, body);
        if self.channels[&blank.channel].deleted {
            self.interaction_mut(interaction).excused = true;
            return Err(ApiError::UNKNOWN_CHANNEL);
        }
        let message = self.compose(blank, body, request)?;
        Ok(self.publish(message))
    }

    /// The interaction behind a webhook route, if its token is in force.
    fn webhook(&self, request: &Request) -> Result<Id, ApiError> {
        let id = self.interaction_of(request).ok_or(ApiError::UNKNOWN_WEBHOOK.violation(true))?;
        let interaction = &self.interactions[&id];
        if interaction.expired || interaction.at.elapsed() > TOKEN_LIFE {
            return Err(ApiError::EXPIRED_TOKEN);
        }
        let unanswered = ApiError::UNKNOWN_WEBHOOK.violation(!interaction.excused);
        interaction.answer.as_ref().map(|_| id).ok_or(unanswered)
    }

    pub(super) fn follow_up(&mut self, request: &Request) -> Outcome {
        let id = self.webhook(request)?;
        let original = self.interactions[&id].original().and_then(|it| self.messages.get(&it));
        // The first follow-up to a deferred reply becomes that reply, and keeps its audience.
        if let Some(deferred) = original.filter(|message| message.is_loading()) {
            let meant_private = request.body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
            let (deferred, exposed) = (deferred.id, meant_private && self.is_public(deferred));
            if exposed {
                self.violate("a private follow-up filled a public deferred reply".into());
            }
            return self.revise(deferred, &request.body, request);
        }
        let message = self.reply(id, &request.body, request)?;
        self.interaction_mut(id).follow_ups.push(message);
        Ok(self.message_json(&self.messages[&message]))
    }

    pub(super) fn find_answer(&self, request: &Request) -> Result<&Message, ApiError> {
        let interaction = &self.interactions[&self.webhook(request)?];
        let id = request.id("message_id").or(interaction.original());
        let own = id.filter(|id| {
            interaction.original() == Some(*id) || interaction.follow_ups.contains(id)
        });
        let own = own.ok_or(ApiError::UNKNOWN_MESSAGE.violation(true))?;
        self.messages.get(&own).ok_or(ApiError::UNKNOWN_MESSAGE)
    }
}
