//! How the application can be added to a server, and the settings that Parlour can put right itself.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::ApplicationFlags;

use super::application::{Application, PERMISSIONS};
use super::rest::{Failure, Rest, retry};

/// Discord's key for installing to a server rather than to a person's account.
const TO_SERVER: &str = "0";

/// The only flags that an application may set for itself.
const OWN_FLAGS: ApplicationFlags = ApplicationFlags::GATEWAY_PRESENCE_LIMITED
    .union(ApplicationFlags::GATEWAY_GUILD_MEMBERS_LIMITED)
    .union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Installation {
    bot_public: Option<bool>,
    custom_install_url: Option<String>,
    /// Applies to servers, unless `integration_types_config` says otherwise.
    install_params: Option<InstallParams>,
    integration_types_config: Option<BTreeMap<String, Option<IntegrationType>>>,
}

#[derive(Clone, Debug, Deserialize)]
struct IntegrationType {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Clone, Debug, Deserialize)]
struct InstallParams {
    scopes: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    SwitchOnIntent,
    /// Makes the Add App button do what the invite link does, and nothing else.
    InstallWithBot,
}

impl Installation {
    /// Whether people other than the application's owner may add the bot to their servers.
    pub fn is_public(&self) -> bool {
        self.bot_public == Some(true)
    }

    /// Whether the Add App button offers the commands with no bot to answer them.
    pub fn can_omit_bot(&self) -> bool {
        self.is_left_to_discord() && self.offers().any(|params| !params.has_bot())
    }

    /// Discord allows a private application no install settings, and a host's own link overrides them.
    fn is_left_to_discord(&self) -> bool {
        self.is_public() && self.custom_install_url.as_deref().is_none_or(str::is_empty)
    }

    fn offers(&self) -> impl Iterator<Item = &InstallParams> {
        let by_type =
            self.integration_types_config.iter().flatten().filter_map(|(kind, config)| {
                Some((kind.as_str(), config.as_ref()?.oauth2_install_params.as_ref()?))
            });
        let usual = self.install_params.iter().map(|params| (TO_SERVER, params));
        usual.chain(by_type).collect::<BTreeMap<_, _>>().into_values()
    }
}

impl InstallParams {
    fn has_bot(&self) -> bool {
        self.scopes.iter().flatten().any(|scope| scope == "bot")
    }
}

impl Application {
    pub fn adjustments_needed(&self) -> Vec<Adjustment> {
        let installation = &self.installation;
        let has_no_button =
            installation.is_left_to_discord() && installation.offers().next().is_none();
        let needed = [
            self.check_intent().is_err().then_some(Adjustment::SwitchOnIntent),
            (has_no_button || installation.can_omit_bot()).then_some(Adjustment::InstallWithBot),
        ];
        needed.into_iter().flatten().collect()
    }

    pub async fn adjust(&self, rest: &Rest, adjustment: Adjustment) -> Result<(), Failure> {
        let changes = self.changes(adjustment);
        retry(3, || rest.edit_application(&changes)).await
    }

    fn changes(&self, adjustment: Adjustment) -> Value {
        match adjustment {
            Adjustment::SwitchOnIntent => {
                let kept = self.flags.unwrap_or_default() & OWN_FLAGS;
                json!({ "flags": (kept | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED).bits() })
            }
            Adjustment::InstallWithBot => {
                let scopes = ["applications.commands", "bot"];
                let params = json!({ "scopes": scopes, "permissions": PERMISSIONS.bits() });
                json!({
                    "install_params": params,
                    "integration_types_config": { TO_SERVER: { "oauth2_install_params": params } },
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn application(mut fields: Value) -> Application {
        (fields["id"], fields["name"]) = ("1".into(), "Parlour".into());
        serde_json::from_value(fields).unwrap()
    }

    #[test]
    fn the_button_omits_the_bot_if_any_way_of_installing_does() {
        let (bare, whole) =
            (json!({ "scopes": ["applications.commands"] }), json!({ "scopes": ["bot"] }));
        let config = |params: &Value| json!({ "oauth2_install_params": params });
        for (mut fields, omits_bot, is_adjusted) in [
            (json!({}), false, true),
            (json!({ "install_params": bare }), true, true),
            (
                json!({ "install_params": whole, "integration_types_config": { "0": {} } }),
                false,
                false,
            ),
            (
                json!({ "install_params": bare, "integration_types_config": { "0": config(&whole) } }),
                false,
                false,
            ),
            (
                json!({ "integration_types_config": { "0": config(&whole), "1": config(&bare) } }),
                true,
                true,
            ),
            (
                json!({ "install_params": bare, "custom_install_url": "https://example.com" }),
                false,
                false,
            ),
        ] {
            assert_eq!(application(fields.clone()).adjustments_needed(), [], "private: {fields}");
            fields["bot_public"] = true.into();
            let public = application(fields.clone());
            assert_eq!(public.installation.can_omit_bot(), omits_bot, "{fields}");
            assert_eq!(!public.adjustments_needed().is_empty(), is_adjusted, "{fields}");
        }
    }

    #[test]
    fn switching_the_intent_on_keeps_the_others() {
        let (members, badge, content) = (1 << 15, 1 << 23, 1 << 19);
        let changes =
            application(json!({ "flags": members | badge })).changes(Adjustment::SwitchOnIntent);
        assert_eq!(changes, json!({ "flags": members | content }));
    }
}
