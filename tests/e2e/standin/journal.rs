//! What happened and when: the journal, its transcript, and a tap on the wire for benchmarks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::message::items;
use super::{File, Id, Message, Request, World};

#[derive(Clone, Debug)]
pub enum Activity {
    Posted(Message),
    Edited(Message),
    Deleted(Message),
    Reacted(Id, String),
    /// A command, a press or a form.
    Acted {
        user: Id,
        channel: Id,
        action: String,
    },
    Disconnected,
    Note(String),
}

#[derive(Clone, Debug)]
pub struct Record {
    /// Since the stand-in started.
    pub after: Duration,
    pub unix_ms: i64,
    pub what: Activity,
}

#[derive(Debug)]
pub enum Wire {
    /// A gateway event, timed just before it is written. `subject` is its message or interaction.
    Event { name: &'static str, subject: Id, at: Instant },
    /// A request and the status it got; `global` marks a global 429.
    Request { request: Arc<Request>, status: u16, global: bool },
}

impl World {
    pub fn journal(&self) -> &[Record] {
        &self.journal
    }

    /// Every request that has arrived, whatever became of it.
    pub fn requests(&self) -> &[Arc<Request>] {
        &self.requests
    }

    /// Reports traffic from now on, in order, whether or not the audit is on.
    pub fn tap(&mut self) -> mpsc::UnboundedReceiver<Wire> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.tap = Some(sender);
        receiver
    }

    /// Adds a line to the transcript.
    pub fn note(&mut self, text: impl Into<String>) {
        self.record(|| Activity::Note(text.into()));
    }

    /// Every picture that was posted, oldest first.
    pub fn pictures(&self) -> impl Iterator<Item = &File> {
        let posted = self.journal().iter().filter_map(|record| match &record.what {
            Activity::Posted(message) => message.files.first(),
            _ => None,
        });
        posted.map(|(_, file)| file).filter(|file| file.description.is_some())
    }

    pub(super) fn record(&mut self, what: impl FnOnce() -> Activity) {
        if self.options.audit {
            self.journal.push(Record {
                after: self.started.elapsed(),
                unix_ms: self.now_ms(),
                what: what(),
            });
            self.changed.notify_waiters();
        }
    }

    pub fn transcript(&self) -> String {
        let line = |record: &Record| {
            let text = self.narrate(&record.what).replace('\n', "\n           | ");
            format!("{:7.2}  {text}\n", record.after.as_secs_f64())
        };
        let mut transcript: String = self.journal.iter().map(line).collect();
        for (id, user) in &self.users {
            transcript = transcript.replace(&format!("<@{id}>"), &format!("@{}", user.name));
        }
        for (id, channel) in &self.channels {
            transcript = transcript.replace(&format!("<#{id}>"), &channel.name);
        }
        transcript
    }

    fn narrate(&self, what: &Activity) -> String {
        match what {
            Activity::Posted(message) if message.author != self.bot => {
                format!("{}: {}", self.byline(message), message.content)
            }
            Activity::Posted(message) => {
                let pings =
                    message.pinged.iter().map(|user| format!(" 🔔{}", self.users[user].name));
                format!("{}{}\n{}", self.byline(message), pings.collect::<String>(), body(message))
            }
            Activity::Edited(message) => {
                format!("{} edits\n{}", self.byline(message), body(message))
            }
            Activity::Deleted(message) => format!("{} is deleted", self.byline(message)),
            Activity::Reacted(id, emoji) => {
                format!("{emoji} on {:?}", self.messages.get(id).map_or("", |it| &it.content))
            }
            Activity::Acted { user, channel, action } => {
                format!("{} {} {action}", self.channels[channel].name, self.users[user].name)
            }
            Activity::Disconnected => "-- the bot is disconnected".to_owned(),
            Activity::Note(text) => format!("-- {text}"),
        }
    }

    /// Where and by whom, with a short number that ties an edit to its message.
    fn byline(&self, message: &Message) -> String {
        let (channel, author) = (&self.channels[&message.channel], &self.users[&message.author]);
        let mut byline = format!("{} {}", channel.name, author.name);
        if message.author == self.bot {
            byline += &format!(" ({})", message.id.0 & 0xfff);
        }
        if let Some(reader) = message.only_for {
            byline += &format!(" to {} alone", self.users[&reader].name);
        }
        byline
    }
}

fn body(message: &Message) -> String {
    let text = if message.is_loading() { "is thinking…".to_owned() } else { message.text() };
    let files = message.files.iter().map(|(_, file)| {
        format!("📎 {}: {}", file.name, file.description.as_deref().unwrap_or("no alt text"))
    });
    let label = |it: &serde_json::Value| it["label"].as_str().unwrap_or("?").to_owned();
    let rows = message.rows.iter().map(|row| {
        let controls = items(&row["components"]).iter().map(|it| match items(&it["options"]) {
            [] if it["disabled"] == true => format!("({})", label(it)),
            [] => format!("[{}]", label(it)),
            options => format!(
                "<{} ▾ {}>",
                it["placeholder"].as_str().unwrap_or_default(),
                options.iter().map(label).collect::<Vec<_>>().join(" / ")
            ),
        });
        controls.collect::<Vec<_>>().join(" ")
    });
    [text].into_iter().chain(files).chain(rows).collect::<Vec<_>>().join("\n")
}
