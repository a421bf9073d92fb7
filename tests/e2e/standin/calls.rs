//! Who is in which voice channel, as the main gateway tells it. `voice` carries the sound.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::servers::permission;
use super::sessions::intent;
use super::{Id, World};

#[derive(Default)]
pub struct Calls {
    /// The voice channel of each user who is in one, by server and user.
    channels: BTreeMap<(Id, Id), Id>,
    /// The voice server of each channel that has one.
    endpoints: HashMap<Id, String>,
    /// The last token that the bot was given for each channel.
    tokens: HashMap<Id, String>,
}

impl World {
    pub fn call_of(&self, server: Id, user: Id) -> Option<Id> {
        self.calls.channels.get(&(server, user)).copied()
    }

    /// Puts a user in a voice channel, or takes them out. For the bot, this is a moderator's doing.
    pub fn set_call(&mut self, server: Id, user: Id, channel: Option<Id>) {
        self.note(format!("{}'s call becomes {channel:?}", self.users[&user].name));
        let before = self.calls.channels.remove(&(server, user));
        self.calls.channels.extend(channel.map(|channel| ((server, user), channel)));
        let mut state = self.voice_state_json(user, channel);
        state["guild_id"] = json!(server);
        state["member"] = self.member_json(user);
        state["member"]["user"] = self.user_json(user);
        self.dispatch("VOICE_STATE_UPDATE", user, intent::GUILD_VOICE_STATES, &state);

        // Discord names no voice server to a bot that it believes to be in the call already.
        if let Some(channel) = channel.filter(|_| user == self.bot && channel != before) {
            let token = format!("{}voice-{}", Self::TOKEN_PREFIX, self.ids.fresh());
            let endpoint = self.calls.endpoints.get(&channel);
            let update = json!({ "guild_id": server, "token": token, "endpoint": endpoint });
            self.calls.tokens.insert(channel, token);
            self.dispatch("VOICE_SERVER_UPDATE", channel, 0, &update);
        }
        self.changed.notify_waiters();
    }

    pub(super) fn serve_call(&mut self, channel: Id, endpoint: String) {
        self.calls.endpoints.insert(channel, endpoint);
    }

    /// Whether a voice server should accept this Identify or Resume.
    pub(super) fn admits_to_call(&self, channel: Id, claim: &Value) -> bool {
        let server = Id::from_json(&claim["server_id"]);
        server.and_then(|server| self.call_of(server, self.bot)) == Some(channel)
            && claim["session_id"] == session_of(self.bot)
            && claim["token"].as_str() == self.calls.tokens.get(&channel).map(String::as_str)
    }

    /// The gateway's opcode 4. A request that is not allowed gets no answer.
    pub(super) fn request_call(&mut self, request: &Value) {
        let Some(server) = Id::from_json(&request["guild_id"]) else {
            return self.violate("a voice state update for no server".into());
        };
        let channel = Id::from_json(&request["channel_id"]);
        let is_allowed = match channel {
            Some(channel) => self.reach(channel).is_ok_and(|channel| {
                channel.is_voice && channel.bot_permissions & permission::CONNECT != 0
            }),
            None => self.call_of(server, self.bot).is_some(),
        };
        if is_allowed {
            self.set_call(server, self.bot, channel);
        }
    }

    pub(super) fn voice_states_json(&self, server: Id) -> Value {
        let theirs = self.calls.channels.iter().filter(|((of, _), _)| *of == server);
        theirs.map(|(&(_, user), &channel)| self.voice_state_json(user, Some(channel))).collect()
    }

    /// The bot's roles are taken to grant whatever all of a server's channels do.
    pub(super) fn own_servers_json(&self) -> Value {
        let joined = self.servers.iter().filter(|(_, server)| server.has_bot);
        let listed = joined.map(|(id, server)| {
            let each = server.channels.iter().map(|channel| self.channels[channel].bot_permissions);
            let granted = each.fold(permission::ORDINARY, |all, one| all & one);
            json!({ "id": id, "name": "Friday Club", "permissions": granted.to_string() })
        });
        listed.collect()
    }

    fn voice_state_json(&self, user: Id, channel: Option<Id>) -> Value {
        let may_not_speak = |id| self.channels[&id].bot_permissions & permission::SPEAK == 0;
        json!({
            "user_id": user, "channel_id": channel, "session_id": session_of(user), "deaf": false,
            "mute": false, "self_deaf": false, "self_mute": false, "self_video": false,
            "suppress": user == self.bot && channel.is_some_and(may_not_speak),
        })
    }
}

fn session_of(user: Id) -> String {
    format!("voice-session-{user}")
}
