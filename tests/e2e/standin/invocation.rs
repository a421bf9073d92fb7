//! Discord's client: it sends only the commands, presses and forms that the bot has offered.

use serde_json::{Value, json};

use super::commands::is_subcommand;
use super::interactions::Kind;
use super::limits::{FILE_BYTES, ensure, length};
use super::message::items;
use super::payloads::attachment_json;
use super::{Answer, File, Id, Message, World};

/// The interaction's ID, or why the client would not send it.
type Sent = Result<Id, String>;

impl World {
    /// Sends a line such as `/deck import name:In jokes file:jokes.csv`. An attachment option names
    /// one of `files`, and a user option holds an ID.
    pub fn command(&mut self, user: Id, channel: Id, line: &str, files: &[File]) -> Sent {
        let data = self.command_data(user, channel, line, files, Kind::Command)?;
        Ok(self.interact(Kind::Command, user, channel, data, None, line))
    }

    /// Asks for suggestions for the last option of `line`.
    pub fn autocomplete(&mut self, user: Id, channel: Id, line: &str) -> Sent {
        let data = self.command_data(user, channel, line, &[], Kind::Autocomplete)?;
        Ok(self.interact(Kind::Autocomplete, user, channel, data, None, &format!("{line}…")))
    }

    /// `message` may be an old copy, as on a screen that has yet to catch up with an edit.
    pub fn press(&mut self, user: Id, message: &Message, label: &str) -> Sent {
        ensure(self.can_see(user, message), "that message is not on this user's screen")?;
        let id = message.button(label).ok_or_else(|| format!("no button {label:?}"))?;
        let data = json!({ "component_type": 2, "custom_id": id });
        let action = format!("presses [{label}]");
        Ok(self.interact(Kind::Component, user, message.channel, data, Some(message), &action))
    }

    pub fn pick(&mut self, user: Id, message: &Message, label: &str) -> Sent {
        ensure(self.can_see(user, message), "that message is not on this user's screen")?;
        let option = message.options().find(|(shown, ..)| *shown == label);
        let (_, id, value) = option.ok_or_else(|| format!("no option {label:?}"))?;
        let data = json!({ "component_type": 3, "custom_id": id, "values": [value] });
        let action = format!("picks <{label}>");
        Ok(self.interact(Kind::Component, user, message.channel, data, Some(message), &action))
    }

    /// Fills in, from the top, the form that answered the interaction `opened_by`.
    pub fn submit(&mut self, opened_by: Id, values: &[&str]) -> Sent {
        let opener = &self.interactions[&opened_by];
        let Some(Answer::Form(form)) = &opener.answer else { return Err("no form".into()) };
        let mut rows = Vec::new();
        for (index, row) in items(&form["components"]).iter().enumerate() {
            let input = &row["components"][0];
            let value = values.get(index).map_or(input["value"].as_str().unwrap_or(""), |it| it);
            let most = input["max_length"].as_u64().unwrap_or(4000) as usize;
            length("input length", &json!(value), usize::from(input["required"] != false)..=most)?;
            let filled = json!({ "type": 4, "custom_id": input["custom_id"], "value": value });
            rows.push(json!({ "type": 1, "components": [filled] }));
        }
        let data = json!({ "custom_id": form["custom_id"], "components": rows });
        let (user, channel) = (opener.user, opener.channel);
        let source = opener.source.and_then(|id| self.messages.get(&id)).cloned();
        Ok(self.interact(Kind::Form, user, channel, data, source.as_ref(), "submits the form"))
    }

    fn command_data(
        &mut self,
        user: Id,
        channel: Id,
        line: &str,
        files: &[File],
        kind: Kind,
    ) -> Result<Value, String> {
        let (name, rest) = first_word(line.trim_start_matches('/'));
        let command = named(&self.commands, name)?.clone();
        let context = u8::from(self.server_of(channel).is_none());
        let offered = command["contexts"].as_array().is_none_or(|it| it.contains(&json!(context)));
        ensure(offered, "the command is not offered here")?;
        let needs = Id::from_json(&command["default_member_permissions"]).map(|bits| bits.0);
        let held = self.users[&user].permissions;
        ensure(needs.is_none_or(|bits| bits != 0 && held & bits == bits), "the command is hidden")?;

        let mut typing = Typing { world: self, channel, files, kind, resolved: json!({}) };
        let options = typing.options(&command, rest)?;
        let resolved = typing.resolved;
        Ok(
            json!({ "id": command["id"], "name": name, "type": 1, "options": options, "resolved": resolved }),
        )
    }
}

/// One command line on its way to becoming options.
struct Typing<'a> {
    world: &'a mut World,
    channel: Id,
    files: &'a [File],
    kind: Kind,
    resolved: Value,
}

impl Typing<'_> {
    fn options(&mut self, node: &Value, line: &str) -> Result<Vec<Value>, String> {
        let declared = items(&node["options"]);
        if declared.iter().any(is_subcommand) {
            let (name, rest) = first_word(line);
            let sub = named(declared, name)?;
            return Ok(vec![
                json!({ "name": name, "type": sub["type"], "options": self.options(sub, rest)? }),
            ]);
        }
        let mut typed: Vec<(&Value, String)> = Vec::new();
        for word in line.split(' ').filter(|word| !word.is_empty()) {
            let start = word.split_once(':').map(|(name, text)| (named(declared, name), text));
            match (start, typed.last_mut()) {
                (Some((Ok(option), text)), _) => typed.push((option, text.to_owned())),
                (_, Some((_, text))) => *text = format!("{text} {word}"),
                (_, None) => return Err(format!("no option for {word:?}")),
            }
        }
        let mut options = Vec::new();
        for (option, text) in &typed {
            let mut given =
                json!({ "name": option["name"], "type": option["type"], "value": text });
            if self.kind == Kind::Autocomplete && options.len() + 1 == typed.len() {
                ensure(option["autocomplete"] == true, "the option has no autocomplete")?;
                given["focused"] = json!(true);
            } else {
                let value = self.value(option, text);
                given["value"] = value.ok_or(format!("{} cannot be {text:?}", option["name"]))?;
            }
            options.push(given);
        }
        let mut required = declared.iter().filter(|option| option["required"] == true);
        let complete = required.all(|option| typed.iter().any(|(given, _)| *given == option));
        ensure(complete || self.kind == Kind::Autocomplete, "a required option is missing")?;
        Ok(options)
    }

    fn value(&mut self, option: &Value, text: &str) -> Option<Value> {
        let choices = items(&option["choices"]);
        if !choices.is_empty() {
            let number = text.parse::<i64>().ok();
            let is_it = |it: &&Value| {
                it["name"] == text
                    || it["value"] == text
                    || number.is_some_and(|n| it["value"] == n)
            };
            return choices.iter().find(is_it).map(|choice| choice["value"].clone());
        }
        let within = |least: &str, most: &str, found: f64| {
            option[least].as_f64().is_none_or(|least| found >= least)
                && option[most].as_f64().is_none_or(|most| found <= most)
        };
        match option["type"].as_u64()? {
            3 => {
                within("min_length", "max_length", text.chars().count() as f64).then(|| json!(text))
            }
            4 => text
                .parse()
                .ok()
                .filter(|n: &i64| within("min_value", "max_value", *n as f64))
                .map(Value::from),
            5 => text.parse::<bool>().ok().map(Value::from),
            6 => {
                let user = Id::parse(text).filter(|user| self.world.users.contains_key(user))?;
                self.resolved["users"][text] = self.world.user_json(user);
                self.resolved["members"][text] = self.world.member_json(user);
                Some(json!(text))
            }
            11 => {
                let file =
                    self.files.iter().find(|it| it.name == text && it.bytes.len() <= FILE_BYTES)?;
                let id = self.world.ids.fresh();
                self.world.files.insert(id, file.clone());
                self.resolved["attachments"][id.to_string()] =
                    attachment_json(self.channel, id, file);
                Some(json!(id))
            }
            _ => None,
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn named<'a>(nodes: &'a [Value], name: &str) -> Result<&'a Value, String> {
    nodes
        .iter()
        .find(|node| node["name"] == name)
        .ok_or_else(|| format!("{name:?} is not registered"))
}
