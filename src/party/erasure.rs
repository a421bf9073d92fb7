//! Forgetting a person without spoiling the game they were in.

use serde_json::Value;

use super::{Party, PartyEvent};
use crate::games::Context;
use crate::ids::UserId;

impl Party {
    /// Unseats `person` and puts a nameless stand-in wherever they are mentioned. Works on the saved
    /// form, so that no game can overlook a field.
    pub fn forget(
        &mut self,
        person: UserId,
        context: &mut Context<'_>,
    ) -> serde_json::Result<Vec<PartyEvent>> {
        let is_playing = !self.is_finished() && self.players().contains(&person);
        let mut events = vec![];
        if is_playing {
            events = self.remove(person, person, context).unwrap_or_default();
        }
        self.names.remove(&person);
        let mut saved = serde_json::to_value(&*self)?;
        let stand_in = UserId::erased(context.rng.next_u32());
        replace(&mut saved, &String::from(person), &String::from(stand_in));
        *self = serde_json::from_value(saved)?;
        Ok(events)
    }
}

fn replace(value: &mut Value, old: &str, new: &str) {
    match value {
        Value::String(text) if text == old => new.clone_into(text),
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, old, new)),
        Value::Object(fields) => {
            if let Some(keyed) = fields.remove(old) {
                fields.insert(new.to_owned(), keyed);
            }
            fields.values_mut().for_each(|field| replace(field, old, new));
        }
        _ => {}
    }
}
