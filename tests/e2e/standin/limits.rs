//! Discord's limits on messages, forms and suggestions.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::Message;
use super::message::{embed_texts, items};

pub const FILE_BYTES: usize = 10 << 20;

/// `Err` names the limit that was broken.
pub type Checked = Result<(), String>;

pub fn ensure(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&found) { Ok(()) } else { Err(format!("{what}: {found}, not {allowed:?}")) }
}

/// An absent text has length 0.
pub fn length(what: &str, text: &Value, allowed: RangeInclusive<usize>) -> Checked {
    count(what, text.as_str().map_or(0, |text| text.chars().count()), allowed)
}

pub fn message(message: &Message) -> Checked {
    let blank = message.content.trim().is_empty() && message.embeds.is_empty();
    ensure(!blank || !message.files.is_empty() || !message.rows.is_empty(), "an empty message")?;
    count("content length", message.content.chars().count(), 0..=2000)?;
    count("files", message.files.len(), 0..=10)?;
    for (_, file) in &message.files {
        count("file size", file.bytes.len(), 0..=FILE_BYTES)?;
        let alt_text = file.description.as_deref().unwrap_or_default();
        count("alt text length", alt_text.chars().count(), 0..=1024)?;
    }
    embeds(message)?;
    count("rows", message.rows.len(), 0..=5)?;
    for row in &message.rows {
        let controls = items(&row["components"]);
        let most = if controls.iter().all(|control| control["type"] == 2) { 5 } else { 1 };
        count("controls in a row", controls.len(), 1..=most)?;
        controls.iter().try_for_each(control)?;
    }
    distinct("custom_id", message.controls().map(|control| &control["custom_id"]))
}

fn embeds(message: &Message) -> Checked {
    count("embeds", message.embeds.len(), 0..=10)?;
    let mut total = 0;
    for embed in &message.embeds {
        count("embed fields", items(&embed["fields"]).len(), 0..=25)?;
        for (text, most) in embed_texts(embed) {
            count("embed text length", text.chars().count(), 0..=most)?;
            total += text.chars().count();
        }
        let pictures = ["image", "thumbnail"].map(|part| embed[part]["url"].as_str());
        for name in pictures.iter().flatten().filter_map(|url| url.strip_prefix("attachment://")) {
            let attached = message.files.iter().any(|(_, file)| file.name == name);
            ensure(attached, "an embed shows a file that is not attached")?;
        }
    }
    count("length of all embeds", total, 0..=6000)
}

fn control(control: &Value) -> Checked {
    if control["url"].is_string() {
        length("button URL length", &control["url"], 1..=512)?;
    } else {
        length("custom_id length", &control["custom_id"], 1..=100)?;
    }
    if control["type"] == 2 {
        let least = usize::from(control["emoji"].is_null());
        return length("button label length", &control["label"], least..=80);
    }
    length("menu placeholder length", &control["placeholder"], 0..=150)?;
    if control["type"] != 3 {
        return Ok(());
    }
    let options = items(&control["options"]);
    count("menu options", options.len(), 1..=25)?;
    let most = control["max_values"].as_u64().unwrap_or(1) as usize;
    count("max_values", most, 1..=options.len())?;
    count(
        "preselected options",
        options.iter().filter(|it| it["default"] == true).count(),
        0..=most,
    )?;
    for option in options {
        length("option label length", &option["label"], 1..=100)?;
        length("option value length", &option["value"], 1..=100)?;
        length("option description length", &option["description"], 0..=100)?;
    }
    distinct("option value", options.iter().map(|option| &option["value"]))
}

pub fn form(form: &Value) -> Checked {
    length("form title length", &form["title"], 1..=45)?;
    length("custom_id length", &form["custom_id"], 1..=100)?;
    let rows = items(&form["components"]);
    count("form rows", rows.len(), 1..=5)?;
    rows.iter().flat_map(|row| items(&row["components"])).try_for_each(|input| {
        length("custom_id length", &input["custom_id"], 1..=100)?;
        length("input label length", &input["label"], 1..=45)?;
        length("input placeholder length", &input["placeholder"], 0..=100)?;
        count("max_length", input["max_length"].as_u64().unwrap_or(1) as usize, 1..=4000)?;
        length("input value length", &input["value"], 0..=4000)
    })
}

/// A command option's fixed choices, or an autocomplete's suggestions.
pub fn choices(choices: &Value) -> Checked {
    count("choices", items(choices).len(), 0..=25)?;
    items(choices).iter().try_for_each(|choice| {
        length("choice name length", &choice["name"], 1..=100)?;
        length("choice value length", &choice["value"], 0..=100)
    })
}

pub fn distinct<'a>(what: &str, values: impl Iterator<Item = &'a Value>) -> Checked {
    let mut seen = HashSet::new();
    let repeated = values.filter_map(Value::as_str).find(|value| !seen.insert(*value));
    repeated.map_or(Ok(()), |value| Err(format!("{what} {value:?} is used twice")))
}
