//! Users, and what they say.

use std::sync::Arc;

use tokio::sync::Notify;

use super::servers::{Channel, Place, permission};
use super::{Id, Message, World};

pub(super) struct User {
    pub name: String,
    pub is_bot: bool,
    pub permissions: u64,
    pub locale: &'static str,
    pub dm: Option<Id>,
    /// The error code that a DM to this user meets.
    pub dm_refusal: Option<u32>,
    pub screen: Arc<Notify>,
}

impl User {
    pub fn new(name: &str, is_bot: bool) -> Self {
        Self {
            name: name.to_owned(),
            is_bot,
            permissions: permission::ORDINARY,
            locale: "en-GB",
            dm: None,
            dm_refusal: None,
            screen: Arc::default(),
        }
    }
}

impl World {
    pub fn add_member(&mut self, server: Id, name: &str) -> Id {
        let id = self.ids.lasting();
        self.users.insert(id, User::new(name, false));
        self.server_mut(server).members.push(id);
        id
    }

    pub fn add_other_bot(&mut self, server: Id, name: &str) -> Id {
        let id = self.add_member(server, name);
        self.user_mut(id).is_bot = true;
        id
    }

    /// Sets the language of the user's app.
    pub fn set_locale(&mut self, user: Id, locale: &'static str) {
        self.user_mut(user).locale = locale;
    }

    pub fn make_manager(&mut self, user: Id) {
        self.user_mut(user).permissions = permission::MANAGER;
    }

    /// Discord answers 50007 or 50278, and only when the message is sent.
    pub fn close_dms(&mut self, user: Id, code: u32) {
        self.note(format!("{} closes their DMs", self.users[&user].name));
        self.user_mut(user).dm_refusal = Some(code);
    }

    /// The user's DM channel with the bot, if either has opened it.
    pub fn dm_of(&self, user: Id) -> Option<Id> {
        self.users.get(&user)?.dm
    }

    pub fn open_dm(&mut self, user: Id) -> Id {
        self.dm_of(user).unwrap_or_else(|| {
            let id = self.ids.fresh();
            let name = format!("DM {}", self.users[&user].name);
            self.channels.insert(id, Channel::new(name, Place::Dm(user)));
            self.user_mut(user).dm = Some(id);
            id
        })
    }

    pub fn say(&mut self, user: Id, channel: Id, text: &str) -> Id {
        self.say_stamped(user, channel, text, self.now_ms())
    }

    /// A message that Discord stamped at `unix_ms` and delivers only now.
    pub fn say_stamped(&mut self, user: Id, channel: Id, text: &str, unix_ms: i64) -> Id {
        self.reopen_thread(channel);
        if text.contains(&format!("<@{}>", self.bot)) {
            self.add_bot_to_thread(channel);
        }
        let id = self.ids.stamped(unix_ms);
        self.publish(Message { content: text.to_owned(), ..Message::blank(id, channel, user) })
    }

    pub fn reply_to(&mut self, user: Id, message: &Message, text: &str) -> Id {
        let blank = Message::blank(self.ids.fresh(), message.channel, user);
        self.publish(Message { content: text.to_owned(), reply_to: Some(message.id), ..blank })
    }

    /// A webhook's message that bears a member's ID, so that only `webhook_id` gives it away.
    pub fn say_by_webhook(&mut self, posing_as: Id, channel: Id, text: &str) -> Id {
        let blank = Message::blank(self.ids.fresh(), channel, posing_as);
        let webhook = Some(self.ids.fresh());
        self.publish(Message { content: text.to_owned(), webhook, ..blank })
    }

    /// Edits a user's own message.
    pub fn reword(&mut self, message: Id, text: &str) {
        self.republish(Message { content: text.to_owned(), ..self.messages[&message].clone() });
    }

    fn user_mut(&mut self, id: Id) -> &mut User {
        self.users.get_mut(&id).expect("a known user")
    }
}
