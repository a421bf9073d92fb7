//! The slash commands that the bot registers.

use serde_json::{Value, json};

use super::World;
use super::limits::{self, Checked, count, distinct, ensure, length};
use super::message::items;
use super::rest::Outcome;

impl World {
    pub fn commands(&self) -> &[Value] {
        &self.commands
    }

    pub(super) fn register(&mut self, body: &Value) -> Outcome {
        let mut commands = items(body).to_vec();
        count("commands", commands.len(), 0..=100)?;
        distinct("command", commands.iter().map(|command| &command["name"]))?;
        for command in &mut commands {
            check(command).map_err(|limit| format!("/{}: {limit}", command["name"]))?;
            count("a command's characters", characters(command), 0..=8000)?;
            command["id"] = json!(self.ids.fresh());
            command["version"] = json!(self.ids.fresh());
            command["application_id"] = json!(self.bot);
            command["type"] = json!(1);
        }
        self.commands = commands;
        Ok(json!(self.commands))
    }
}

pub fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

/// Checks a command or an option, and all beneath it.
fn check(node: &Value) -> Checked {
    length("name length", &node["name"], 1..=32)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_".contains(c);
    ensure(node["name"].as_str().unwrap_or_default().chars().all(allowed), "a malformed name")?;
    length("description length", &node["description"], 1..=100)?;
    for translation in
        node["description_localizations"].as_object().iter().flat_map(|it| it.values())
    {
        length("translated description length", translation, 1..=100)?;
    }
    limits::choices(&node["choices"])?;
    let fixed = !items(&node["choices"]).is_empty();
    ensure(!(fixed && node["autocomplete"] == true), "autocomplete beside fixed choices")?;

    let options = items(&node["options"]);
    count("options", options.len(), 0..=25)?;
    distinct("option", options.iter().map(|option| &option["name"]))?;
    let in_order = options.is_sorted_by_key(|option| option["required"] != true);
    ensure(in_order, "a required option after an optional one")?;
    let mixed = options.iter().any(is_subcommand) && !options.iter().all(is_subcommand);
    ensure(!mixed, "subcommands beside options")?;
    options.iter().try_for_each(check)
}

fn characters(node: &Value) -> usize {
    let texts = ["name", "description", "value"].into_iter().filter_map(|key| node[key].as_str());
    let beneath = items(&node["options"]).iter().chain(items(&node["choices"]));
    texts.map(|text| text.chars().count()).chain(beneath.map(characters)).sum()
}
