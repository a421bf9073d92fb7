//! Someone at a screen that shows one channel and their DMs.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::{entry_in, soon};
use crate::standin::{Answer, Discord, File, Id, Message, World};

/// The bot takes presses that are closer than 400 ms for a double tap. On a busy machine its first
/// readings of Discord's clock can be out by 200 ms.
pub const BETWEEN_PRESSES: Duration = Duration::from_millis(650);
/// The bot takes a tap or a clue in a card's first second to be meant for the card before.
const READING_A_CARD: Duration = Duration::from_millis(1350);

#[derive(Clone)]
pub struct Player {
    pub id: Id,
    pub name: String,
    pub channel: Id,
    discord: Discord,
    /// The versions of the messages that they have read.
    read: Arc<Mutex<HashSet<u64>>>,
    last_press: Arc<Mutex<Option<Instant>>>,
}

fn version(message: &Message) -> u64 {
    if entry_in(message).is_some() { message.id.0 } else { message.revision }
}

/// The bot's answer to a command, a press or a form.
#[derive(Debug)]
pub struct Response {
    pub interaction: Id,
    pub answer: Answer,
    /// The reply once it has loaded, or the pressed message if the answer changed it.
    pub message: Option<Message>,
}

impl Response {
    pub fn text(&self) -> String {
        self.message.as_ref().map(Message::text).unwrap_or_default()
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Message {
        let message = self.message.expect("an answer with a message");
        message.assert_says(words);
        message
    }

    #[track_caller]
    pub fn says_privately(self, words: &str) -> Message {
        let message = self.says(words);
        assert!(message.only_for.is_some(), "everyone can see {:?}", message.text());
        message
    }
}

impl Player {
    /// A new member of the channel's server.
    pub fn new(discord: &Discord, channel: Id, name: &str) -> Self {
        let mut world = discord.world();
        let server = world.server_of(channel).expect("a server's channel");
        let id = world.add_member(server, name);
        let (read, last_press) = Default::default();
        Self { id, name: name.into(), channel, discord: discord.clone(), read, last_press }
    }

    /// The same person, looking at another channel.
    pub fn at(&self, channel: Id) -> Self {
        Self { channel, ..self.clone() }
    }

    /// The same person, typing in their DM with the bot.
    pub fn in_dm(&self) -> Self {
        self.at(self.discord.world().open_dm(self.id))
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn say(&self, text: &str) -> Id {
        self.discord.world().say(self.id, self.channel, text)
    }

    /// Types a slash command, such as `/start seconds:5`.
    pub async fn command(&self, line: &str) -> Response {
        self.command_with(line, &[]).await
    }

    pub async fn command_with(&self, line: &str, files: &[File]) -> Response {
        self.act(line, |world| world.command(self.id, self.channel, line, files)).await
    }

    /// The names that autocomplete offers for the last option of `line`.
    pub async fn suggestions(&self, line: &str) -> Vec<String> {
        match self.act(line, |world| world.autocomplete(self.id, self.channel, line)).await.answer {
            Answer::Suggestions(all) => all.into_iter().map(|(name, _)| name).collect(),
            other => panic!("expected suggestions, not {other:?}"),
        }
    }

    /// Presses the newest button with this label, waiting for one if need be.
    pub async fn press(&self, label: &str) -> Response {
        let message = self.finds(&format!("[{label}]"), |it| it.button(label).is_some()).await;
        self.press_on(&message, label).await
    }

    /// Presses a button on a copy of a message, however old.
    pub async fn press_on(&self, message: &Message, label: &str) -> Response {
        self.get_ready_to_press().await;
        if label == "Go" {
            self.put_cards_aside();
        }
        self.press_at_once(message, label).await
    }

    /// Presses faster than a person means to.
    pub async fn press_at_once(&self, message: &Message, label: &str) -> Response {
        self.act(label, |world| world.press(self.id, message, label)).await
    }

    /// Waits out whatever is left of a person's pause between two presses, which is mostly nothing.
    pub async fn get_ready_to_press(&self) {
        let last = *self.last_press.lock().unwrap();
        if let Some(last) = last {
            sleep_until(last + BETWEEN_PRESSES).await;
        }
        *self.last_press.lock().unwrap() = Some(Instant::now());
    }

    /// Picks something from the lobby's Options.
    pub async fn set_option(&self, label: &str) -> Response {
        let menus = self.press("Options").await.says_privately("Pick as many");
        self.act(label, |world| world.pick(self.id, &menus, label)).await
    }

    /// Picks from the newest menu that has this option, waiting for one if need be.
    pub async fn pick(&self, label: &str) -> Response {
        let offers = |it: &Message| it.options().any(|(shown, ..)| shown == label);
        let message = self.finds(&format!("<{label}>"), offers).await;
        self.act(label, |world| world.pick(self.id, &message, label)).await
    }

    pub async fn submit(&self, form: &Response, values: &[&str]) -> Response {
        self.act("the form", |world| world.submit(form.interaction, values)).await
    }

    async fn act(
        &self,
        action: &str,
        send: impl FnOnce(&mut World) -> Result<Id, String>,
    ) -> Response {
        let sent = send(&mut self.discord.world());
        let interaction =
            sent.unwrap_or_else(|why| panic!("Discord would not send {action}: {why}"));
        let answered = self.discord.until_shown(self.id, |world| {
            let answer = world.answer_to(interaction)?.clone();
            let message = match answer {
                Answer::Reply(id) | Answer::Updated(id) => world.message(id).cloned(),
                _ => None,
            };
            let loading = message.as_ref().is_some_and(Message::is_loading);
            (!loading).then_some(Response { interaction, answer, message })
        });
        soon(&format!("an answer to {}'s {action}", self.name), answered).await
    }

    /// The bot's messages on this screen, oldest first.
    pub fn screen(&self) -> Vec<Message> {
        self.visible(&self.discord.world()).into_iter().cloned().collect()
    }

    fn visible<'a>(&self, world: &'a World) -> Vec<&'a Message> {
        let dm = world.dm_of(self.id).filter(|dm| *dm != self.channel);
        let all =
            dm.into_iter().chain([self.channel]).flat_map(|channel| world.messages_in(channel));
        let mut shown: Vec<_> =
            all.filter(|it| it.author == world.bot && world.can_see(self.id, it)).collect();
        shown.sort_by_key(|message| message.id);
        shown
    }

    /// Waits for a message of the bot's that fits, read or not, and gives the newest.
    pub async fn finds(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        let found = self.discord.until_shown(self.id, |world| {
            self.visible(world).into_iter().rfind(|message| fits(message)).cloned()
        });
        soon(&format!("{} to see {what}", self.name), found).await
    }

    /// Waits for an unread message that fits, and reads the newest. An edit makes one unread again,
    /// unless it is a card, which would then seem to have been dealt twice.
    pub async fn reads(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        let is_unread = |message: &Message| !self.read.lock().unwrap().contains(&version(message));
        let message = self.finds(what, |message| is_unread(message) && fits(message)).await;
        self.read.lock().unwrap().insert(version(&message));
        message
    }

    /// Waits for an unread message with these words.
    pub async fn sees(&self, words: &str) -> Message {
        self.reads(&format!("{words:?}"), |message| message.text().contains(words)).await
    }

    /// Marks all that is on the screen as read.
    pub fn catch_up(&self) {
        let screen = self.screen();
        self.read.lock().unwrap().extend(screen.iter().map(version));
    }

    /// Marks the cards on the screen as read, so that none is taken for one that is on its way.
    fn put_cards_aside(&self) {
        let cards = self.screen().into_iter().filter(|message| entry_in(message).is_some());
        self.read.lock().unwrap().extend(cards.map(|card| version(&card)));
    }

    /// Waits to be dealt an entry.
    pub async fn dealt(&self) -> Message {
        self.reads("an entry", |message| entry_in(message).is_some()).await
    }

    /// Waits to be dealt an entry, and then for as long as it takes a person to read it.
    pub async fn studies_card(&self) -> Message {
        let card = self.dealt().await;
        self.reads_card().await;
        card
    }

    /// A tap or a clue that came any sooner would be taken for the last card's.
    pub async fn reads_card(&self) {
        sleep(READING_A_CARD).await;
    }

    /// Waits for these words to be on a card, and gives it.
    pub async fn sees_on_card(&self, words: &str) -> Message {
        self.finds(words, |it| entry_in(it).is_some() && it.content.contains(words)).await
    }

    /// Like [`Self::dealt`], for the entry alone.
    pub async fn entry(&self) -> String {
        entry_in(&self.dealt().await).expect("an entry")
    }

    /// Waits for a message's file, which may be added after its words.
    pub async fn downloads(&self, message: &Message) -> Vec<u8> {
        let whole = self.finds("a file", |it| it.id == message.id && !it.files.is_empty()).await;
        whole.files[0].1.bytes.to_vec()
    }

    /// The entries on this screen, oldest first.
    pub fn entries(&self) -> Vec<String> {
        self.screen().iter().filter_map(entry_in).collect()
    }

    /// Waits for the bot to react to a message.
    pub async fn sees_reaction(&self, message: Id, emoji: &str) {
        let reacted = self.discord.until_shown(self.id, |world| {
            world.message(message)?.reactions.iter().any(|it| it == emoji).then_some(())
        });
        soon(&format!("a {emoji}"), reacted).await;
    }
}
