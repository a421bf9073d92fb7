//! Discord's objects as JSON.

use serde_json::{Value, json};

use super::servers::Place;
use super::{File, Id, Message, World};

const JOINED: &str = "2024-01-01T00:00:00.000Z";

pub fn attachment_json(channel: Id, id: Id, file: &File) -> Value {
    let url = format!("https://cdn.discordapp.com/attachments/{channel}/{id}/{}", file.name);
    json!({
        "id": id, "filename": file.name, "description": file.description, "size": file.bytes.len(),
        "url": url, "proxy_url": url,
    })
}

impl World {
    pub(super) fn user_json(&self, id: Id) -> Value {
        let user = &self.users[&id];
        let handle: String = user.name.chars().filter(char::is_ascii_alphanumeric).collect();
        let mut json = json!({
            "id": id, "username": handle.to_lowercase(), "global_name": user.name,
            "discriminator": "0", "avatar": null, "bot": user.is_bot,
        });
        if self.options.odd_payloads {
            json["avatar_decoration_data"] = json!({ "asset": "a_00", "sku_id": null });
        }
        json
    }

    pub(super) fn member_json(&self, user: Id) -> Value {
        json!({
            "nick": null, "roles": [], "joined_at": user.timestamp(), "deaf": false, "mute": false,
            "flags": 0,
        })
    }

    pub(super) fn message_json(&self, message: &Message) -> Value {
        let files = message.files.iter().map(|(id, it)| attachment_json(message.channel, *id, it));
        let mut json = json!({
            "id": message.id, "channel_id": message.channel, "type": 0, "content": message.content,
            "timestamp": message.id.timestamp(), "edited_timestamp": message.edited.map(Id::timestamp),
            "tts": false, "pinned": false, "mention_everyone": false, "mention_roles": [],
            "embeds": message.embeds, "components": message.rows, "flags": message.flags,
        });
        json["author"] = self.user_json(message.author);
        json["mentions"] = message.pinged.iter().map(|user| self.user_json(*user)).collect();
        json["attachments"] = files.collect();
        if let Some(webhook) = message.webhook {
            json["webhook_id"] = json!(webhook);
        }
        if let Some(id) = message.reply_to {
            json["type"] = json!(19);
            json["message_reference"] = json!({ "message_id": id, "channel_id": message.channel });
            json["referenced_message"] = json!(self.message(id).map(|it| self.message_json(it)));
        }
        if !message.nonce.is_null() {
            json["nonce"] = message.nonce.clone();
        }
        json
    }

    pub(super) fn channel_json(&self, id: Id) -> Value {
        let channel = &self.channels[&id];
        let mut json = match channel.place {
            Place::Dm(user) => json!({ "id": id, "type": 1, "recipients": [self.user_json(user)] }),
            Place::Server(server) => json!({
                "id": id, "type": if channel.is_voice { 2 } else { 0 }, "guild_id": server, "name": channel.name.trim_start_matches('#'),
                "position": 0, "permission_overwrites": [], "rate_limit_per_user": channel.slowmode,
            }),
        };
        if let Some(thread) = &channel.thread {
            json["type"] = json!(if thread.is_private { 12 } else { 11 });
            json["parent_id"] = json!(thread.parent);
            json["thread_metadata"] = json!({
                "archived": thread.archived, "locked": thread.locked, "auto_archive_duration": 60,
                "archive_timestamp": JOINED,
            });
        }
        json
    }

    pub(super) fn server_json(&self, id: Id) -> Value {
        let listed = |threads: bool| -> Vec<Value> {
            let ids = self.servers[&id].channels.iter().filter(|id| !self.channels[id].deleted);
            let ids = ids.filter(|id| self.channels[id].thread.is_some() == threads);
            ids.map(|id| self.channel_json(*id)).collect()
        };
        json!({
            "id": id, "name": "Friday Club", "owner_id": id, "joined_at": JOINED, "large": false,
            "member_count": self.servers[&id].members.len(), "preferred_locale": "en-GB",
            "verification_level": 0, "default_message_notifications": 1, "mfa_level": 0,
            "explicit_content_filter": 0, "system_channel_flags": 0, "premium_tier": 0,
            "nsfw_level": 0, "premium_progress_bar_enabled": false, "roles": [], "emojis": [],
            "features": [], "stickers": [], "members": [], "presences": [],
            "voice_states": self.voice_states_json(id),
            "stage_instances": [], "guild_scheduled_events": [],
            "channels": listed(false), "threads": listed(true),
        })
    }

    pub(super) fn gateway_json(&self) -> Value {
        json!({
            "url": self.gateway_url, "shards": self.options.shards,
            "session_start_limit": {
                "total": 1000, "remaining": self.options.sign_ins_left.saturating_sub(self.identifies()),
                "reset_after": 86_400_000, "max_concurrency": 1,
            },
        })
    }

    pub(super) fn ready_json(&self, session: Id, shard: u64) -> Value {
        let joined =
            self.servers.iter().filter(|(id, it)| it.has_bot && self.shard_of(**id) == shard);
        let servers: Vec<_> =
            joined.map(|(id, _)| json!({ "id": id, "unavailable": true })).collect();
        let mut json = json!({
            "v": 10, "user": self.user_json(self.bot), "guilds": servers, "session_id": session,
            "resume_gateway_url": self.resume_url, "shard": [shard, self.options.shards],
            "application": self.application_json(),
        });
        let fields = json.as_object_mut().expect("an object");
        fields.extend(self.options.ready_changes.as_object().cloned().unwrap_or_default());
        fields.retain(|_, value| !value.is_null());
        json
    }
}
