//! A message as any front end can show it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::picture::Scene;
use crate::time::Moment;

/// `text` is Discord's Markdown, with everything that people typed already escaped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    /// The only mentions in `text` that notify.
    pub pings: Vec<UserId>,
    pub rows: Vec<Row>,
    /// The text gives the same facts, so a picture is never saved, and may be left out.
    #[serde(skip)]
    pub picture: Option<Scene>,
    #[serde(skip)]
    pub countdown: Option<Moment>,
    #[serde(skip)]
    pub file: Option<File>,
}

impl Message {
    pub const MAX_CHARS: usize = 2000;
    pub const MAX_ROWS: usize = 5;
}

impl<Text: Into<String>> From<Text> for Message {
    fn from(text: Text) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// A message that holds an entry in play. No public post accepts one, and no log can show one.
#[derive(Clone, PartialEq)]
pub struct Secret(Message);

impl Secret {
    pub fn new(message: Message) -> Self {
        Self(message)
    }

    /// For a front end, at the point of showing it to its one reader.
    pub fn unseal(self) -> Message {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Row {
    pub const MAX_BUTTONS: usize = 5;

    pub fn ids(&self) -> Vec<&str> {
        match self {
            Self::Buttons(buttons) => buttons.iter().map(|button| button.id.as_str()).collect(),
            Self::Menu(menu) => vec![&menu.id],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Primary,
    Plain,
    Success,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<MenuOption>,
}

impl Menu {
    pub const MAX_CHOICES: usize = 25;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MenuOption {
    pub value: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}
