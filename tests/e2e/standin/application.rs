//! The application's settings, which the portal or the bot itself can change.

use serde_json::{Value, json};

use super::World;
use super::request::ApiError;
use super::rest::Outcome;

/// The application flag that the portal's Message Content switch sets.
const MESSAGE_CONTENT_LIMITED: u64 = 1 << 19;

/// A new application installs its commands alone, to servers and to accounts.
pub(super) fn first_installs() -> Value {
    let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    json!({ "0": { "oauth2_install_params": params }, "1": { "oauth2_install_params": params } })
}

impl World {
    pub(super) fn application_json(&self) -> Value {
        let options = &self.options;
        json!({
            "id": self.bot, "name": "Parlour", "description": "", "icon": null, "verify_key": "00",
            "bot_public": options.public_bot, "bot_require_code_grant": false,
            "bot": self.user_json(self.bot),
            "flags": if options.message_content { MESSAGE_CONTENT_LIMITED } else { 0 },
            "integration_types_config": if options.public_bot { options.installs.clone() } else { json!({}) },
            "approximate_guild_count": self.servers.values().filter(|it| it.has_bot).count(),
        })
    }

    pub(super) fn edit_application(&mut self, changes: &Value) -> Outcome {
        if let Some(installs) = changes.get("integration_types_config") {
            if !self.options.public_bot {
                return Err(ApiError::from("install settings on a private application".to_owned()));
            }
            self.options.installs = installs.clone();
        }
        if let Some(flags) = changes["flags"].as_u64() {
            self.options.message_content = flags & MESSAGE_CONTENT_LIMITED != 0;
        }
        Ok(self.application_json())
    }
}
