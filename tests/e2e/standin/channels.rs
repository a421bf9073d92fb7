//! The bot's messages in channels and DMs.

use serde_json::Value;

use super::limits::{self, count, ensure};
use super::message::{EPHEMERAL, LOADING, items};
use super::request::ApiError;
use super::rest::Outcome;
use super::servers::{Place, permission};
use super::{Activity, Id, Message, Request, World, mentions};

/// Discord promises to remember a nonce for "a few minutes".
const NONCE_MS: i64 = 120_000;

impl World {
    pub(super) fn send(&mut self, id: Id, request: &Request) -> Outcome {
        let body = &request.body;
        self.may_send(id, request)?;
        limits::length("nonce length", &body["nonce"], 0..=25)?;
        let nonce = (!body["nonce"].is_null()).then(|| body["nonce"].to_string());
        let earlier = nonce.as_ref().and_then(|nonce| self.messages.get(self.nonces.get(nonce)?));
        if let Some(earlier) = earlier.filter(|it| self.now_ms() - it.id.unix_ms() < NONCE_MS)
            && body["enforce_nonce"] == true
        {
            let elsewhere = earlier.channel != id;
            ensure(!elsewhere, "a nonce is reused in another channel, which loses the message")?;
            return Ok(self.message_json(earlier));
        }
        let flags = body["flags"].as_u64().unwrap_or(0);
        ensure(flags & EPHEMERAL == 0, "only an interaction's answer can be ephemeral")?;
        let blank = Message::blank(self.ids.fresh(), id, self.bot);
        let message = Message { flags, nonce: body["nonce"].clone(), ..blank };
        let message = self.compose(message, body, request)?;
        self.reopen_thread(id);
        self.nonces.extend(nonce.map(|nonce| (nonce, message.id)));
        let id = self.publish(message);
        Ok(self.message_json(&self.messages[&id]))
    }

    fn may_send(&self, id: Id, request: &Request) -> Result<(), ApiError> {
        let channel = self.reach(id)?;
        if let Place::Dm(user) = channel.place
            && let Some(code) = self.users[&user].dm_refusal
        {
            return Err(ApiError::new(403, code, "Cannot send messages to this user"));
        }
        let needs = [
            (channel.thread.is_none(), permission::SEND_MESSAGES),
            (channel.thread.is_some(), permission::SEND_IN_THREADS),
            (!items(&request.body["embeds"]).is_empty(), permission::EMBED_LINKS),
            (!request.files.is_empty(), permission::ATTACH_FILES),
            (request.body["message_reference"].is_object(), permission::READ_HISTORY),
        ];
        self.permit(id, needs.iter().filter(|(applies, _)| *applies).map(|(_, bit)| bit).sum())?;
        if channel.thread.as_ref().is_some_and(|it| it.locked) {
            Err(ApiError::LOCKED)
        } else {
            Ok(())
        }
    }

    fn permit(&self, channel: Id, needs: u64) -> Result<(), ApiError> {
        let granted = self.reach(channel)?.bot_permissions & needs == needs;
        if granted { Ok(()) } else { Err(ApiError::MISSING_PERMISSIONS) }
    }

    /// Lays the parts that `body` gives over `message`, and checks the result.
    pub(super) fn compose(
        &mut self,
        mut message: Message,
        body: &Value,
        request: &Request,
    ) -> Result<Message, ApiError> {
        if let Some(content) = body.get("content") {
            message.content = content.as_str().unwrap_or_default().trim().to_owned();
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(rows) = body.get("components") {
            message.rows = items(rows).to_vec();
        }
        let listed =
            |id| items(&body["attachments"]).iter().find(|it| Id::from_json(&it["id"]) == Some(id));
        let keeps = |id| body["attachments"].is_null() || listed(id).is_some();
        message.files.retain(|(id, _)| keeps(*id));
        for (index, file) in &request.files {
            ensure(keeps(Id(*index)), "an upload is missing from `attachments`")?;
            let mut file = file.clone();
            file.description =
                listed(Id(*index)).and_then(|it| it["description"].as_str()).map(Into::into);
            message.files.push((self.ids.fresh(), file));
        }
        limits::message(&message)?;
        if self.options.audit {
            self.files.extend(message.files.iter().cloned());
        } else {
            message.files.iter_mut().for_each(|(_, file)| file.bytes = Default::default());
        }

        let by_interaction = request.route.is_interaction();
        let written = body["content"].as_str().unwrap_or_default();
        let pinged = mentions::pinged(written, &body["allowed_mentions"], by_interaction)?;
        if !self.messages.contains_key(&message.id) && !message.is_silent() {
            message.pinged = pinged.into_iter().filter(|it| self.can_see(*it, &message)).collect();
        }
        message.flags &= !LOADING;
        Ok(message)
    }

    pub(super) fn revise(&mut self, id: Id, body: &Value, request: &Request) -> Outcome {
        let message = self.messages.get(&id).ok_or(ApiError::UNKNOWN_MESSAGE)?.clone();
        let message = self.compose(message, body, request)?;
        self.republish(message);
        Ok(self.message_json(&self.messages[&id]))
    }

    /// The message that the path names. No channel route finds an ephemeral one.
    pub(super) fn find(&self, channel: Id, request: &Request) -> Result<&Message, ApiError> {
        self.reach(channel)?;
        match request.id("message_id").and_then(|id| self.messages.get(&id)) {
            Some(message) if message.channel == channel && message.only_for.is_none() => {
                Ok(message)
            }
            found => Err(ApiError::UNKNOWN_MESSAGE.violation(found.is_some())),
        }
    }

    fn find_to_change(&self, channel: Id, request: &Request) -> Result<&Message, ApiError> {
        let archived = self.reach(channel)?.thread.as_ref().is_some_and(|it| it.archived);
        if archived { Err(ApiError::ARCHIVED) } else { self.find(channel, request) }
    }

    pub(super) fn edit(&mut self, channel: Id, request: &Request) -> Outcome {
        let message = self.find_to_change(channel, request)?;
        if message.author != self.bot {
            return Err(ApiError::NOT_THE_AUTHOR.violation(true));
        }
        if !request.files.is_empty() {
            self.permit(channel, permission::ATTACH_FILES)?;
        }
        self.revise(message.id, &request.body, request)
    }

    pub(super) fn delete(&mut self, channel: Id, request: &Request) -> Outcome {
        let message = self.find_to_change(channel, request)?;
        if message.author != self.bot {
            self.permit(channel, permission::MANAGE_MESSAGES)?;
        }
        self.delete_message(message.id);
        Ok(Value::Null)
    }

    pub(super) fn react(&mut self, channel: Id, request: &Request) -> Outcome {
        let id = self.find_to_change(channel, request)?.id;
        self.permit(channel, permission::ADD_REACTIONS | permission::READ_HISTORY)?;
        let emoji = request.param("emoji_name").unwrap_or_default().to_owned();
        ensure(!emoji.is_ascii() || emoji.contains(':'), "a reaction that is not an emoji")?;
        self.record(|| Activity::Reacted(id, emoji.clone()));
        if let Some(message) =
            self.messages.get_mut(&id).filter(|it| !it.reactions.contains(&emoji))
        {
            message.reactions.push(emoji);
        }
        self.refresh_screens(channel);
        Ok(Value::Null)
    }

    /// Newest first, as Discord gives them, even when `after` picks the oldest.
    pub(super) fn history(&self, channel: Id, request: &Request) -> Outcome {
        if self.reach(channel)?.is_voice {
            self.permit(channel, permission::CONNECT)?;
        }
        let readable = self.reach(channel)?.bot_permissions & permission::READ_HISTORY != 0;
        let limit = request.param("limit").map_or(50, |limit| limit.parse().unwrap_or(0));
        count("history limit", limit, 1..=100)?;
        let all = self.messages_in(channel).filter(|it| readable && it.only_for.is_none());
        let mut page: Vec<_> = match (request.id("after"), request.id("before")) {
            (Some(after), _) => all.filter(|it| it.id > after).take(limit).collect(),
            (_, before) => {
                all.rev().filter(|it| before.is_none_or(|end| it.id < end)).take(limit).collect()
            }
        };
        page.sort_by_key(|message| std::cmp::Reverse(message.id));
        let odd =
            self.options.odd_payloads.then(|| serde_json::json!({ "id": channel, "type": 99 }));
        Ok(page.into_iter().map(|message| self.message_json(message)).chain(odd).collect())
    }
}
