//! A message as its readers see it.

use hyper::body::Bytes;
use serde_json::Value;

use super::Id;

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
const SILENT: u64 = 1 << 12;

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
    /// Alt text.
    pub description: Option<String>,
}

impl File {
    pub fn new(name: &str, bytes: impl Into<Bytes>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into(), description: None }
    }
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    /// The one reader of an ephemeral message.
    pub only_for: Option<Id>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub files: Vec<(Id, File)>,
    pub reactions: Vec<String>,
    /// Those whom it notified when it was posted. Edits notify nobody.
    pub pinged: Vec<Id>,
    /// The world's revision when it was posted or last edited.
    pub revision: u64,
    pub(super) flags: u64,
    pub(super) edited: Option<Id>,
    pub(super) webhook: Option<Id>,
    pub(super) reply_to: Option<Id>,
    pub(super) nonce: Value,
}

impl Message {
    pub(super) fn blank(id: Id, channel: Id, author: Id) -> Self {
        Self {
            id,
            channel,
            author,
            only_for: None,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            files: Vec::new(),
            reactions: Vec::new(),
            pinged: Vec::new(),
            revision: 0,
            flags: 0,
            edited: None,
            webhook: None,
            reply_to: None,
            nonce: Value::Null,
        }
    }

    /// The content, then the words of each embed.
    pub fn text(&self) -> String {
        let embedded = self.embeds.iter().flat_map(embed_texts).map(|(text, _)| text);
        let parts = [self.content.as_str()].into_iter().chain(embedded);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "expected {words:?} in {:?}", self.text());
        self
    }

    /// Buttons and menus, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| items(&row["components"]))
    }

    /// The labels and `custom_id`s of the buttons that can be pressed.
    pub fn buttons(&self) -> impl Iterator<Item = (&str, &str)> {
        self.controls().filter(|it| it["type"] == 2 && it["disabled"] != true).filter_map(|it| {
            Some((
                it["label"].as_str().or(it["emoji"]["name"].as_str())?,
                it["custom_id"].as_str()?,
            ))
        })
    }

    /// The `custom_id` of the button with this label.
    pub fn button(&self, label: &str) -> Option<&str> {
        self.buttons().find(|(shown, _)| *shown == label).map(|(_, id)| id)
    }

    /// The label, the menu's `custom_id` and the value of each option that can be picked.
    pub fn options(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.controls().filter(|menu| menu["disabled"] != true).flat_map(|menu| {
            items(&menu["options"]).iter().filter_map(|it| {
                Some((it["label"].as_str()?, menu["custom_id"].as_str()?, it["value"].as_str()?))
            })
        })
    }

    /// What each menu shows until it is opened.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.controls().filter_map(|menu| menu["placeholder"].as_str())
    }

    /// Whether it is a deferred reply that still says "thinking".
    pub fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }

    pub(super) fn is_silent(&self) -> bool {
        self.flags & SILENT != 0
    }
}

/// The elements of a JSON array; none if it is absent.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Each text of an embed, with its greatest length.
pub(super) fn embed_texts(embed: &Value) -> impl Iterator<Item = (&str, usize)> {
    let fields = items(&embed["fields"]).iter();
    [(&embed["author"]["name"], 256), (&embed["title"], 256), (&embed["description"], 4096)]
        .into_iter()
        .chain(fields.flat_map(|field| [(&field["name"], 256), (&field["value"], 1024)]))
        .chain([(&embed["footer"]["text"], 2048)])
        .filter_map(|(text, most)| Some((text.as_str()?, most)))
}
