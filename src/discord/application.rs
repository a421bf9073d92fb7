//! Who the bot is, and whether Discord will let it play.

use serde::Deserialize;
use serenity::all::{ApplicationFlags, ApplicationId, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::installation::Installation;
use super::rest::{Failure, Priority, Rest, json_request, retry};
use super::{JOINS_CALLS, commands};

/// What the invite link asks for. Connect lets the bot catch up on a voice channel's chat,
/// and join a call. Speak is for its sounds there.
pub(super) const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CONNECT)
    .union(if JOINS_CALLS { Permissions::SPEAK } else { Permissions::empty() });

/// Has no `Debug` or `Display`, so it cannot reach the log.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

#[derive(Clone, Debug, Deserialize)]
pub struct Application {
    pub(super) id: ApplicationId,
    pub name: String,
    pub(super) flags: Option<ApplicationFlags>,
    #[serde(flatten)]
    pub installation: Installation,
    interactions_endpoint_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SignInError {
    #[error(
        "Discord does not accept DISCORD_TOKEN. At https://discord.com/developers/applications open your application, choose Bot, press Reset Token, and give the new token to `parlour setup`, or put it in .env"
    )]
    BadToken,
    #[error(
        "the Message Content intent is off, so the bot cannot read guesses. `parlour setup` switches it on. Or at https://discord.com/developers/applications open your application, choose Bot, switch on Message Content Intent, and save"
    )]
    NoIntent,
    #[error(
        "an Interactions Endpoint URL is set, so commands never reach the bot. At https://discord.com/developers/applications open your application and clear it under General Information"
    )]
    CommandsGoElsewhere,
    #[error(
        "Discord refuses Parlour's slash commands. Upgrade Parlour, and report this if it is still so. {0}"
    )]
    CommandsRefused(Failure),
    #[error("Discord's gateway refuses this version of Parlour ({0}). Upgrade it")]
    GatewayRefused(String),
    #[error("cannot reach Discord ({0}). Check the network, and HTTPS_PROXY if you use one")]
    Unreachable(Failure),
}

impl SignInError {
    /// Whether somebody has to change something before starting again can help.
    pub fn is_lasting(&self) -> bool {
        !matches!(self, Self::Unreachable(_))
    }
}

impl From<Failure> for SignInError {
    fn from(failure: Failure) -> Self {
        if failure.is_unauthorised() { Self::BadToken } else { Self::Unreachable(failure) }
    }
}

impl Token {
    /// Takes a token as people paste it: in quotes, with spaces, or after "Bot". `None` if it is blank.
    pub fn from_pasted(pasted: &str) -> Option<Self> {
        let is_wrapping = |c: char| !c.is_ascii_graphic() || "\"'`<>".contains(c);
        let words = pasted.split(is_wrapping).filter(|word| !word.is_empty());
        let token: String = words.skip_while(|word| word.eq_ignore_ascii_case("bot")).collect();
        (!token.is_empty()).then_some(Self(token))
    }

    /// For `.env`, and nowhere else.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub(super) fn header(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl Application {
    /// Proves the token, without spending one of the day's sign-ins.
    pub async fn fetch(rest: &Rest) -> Result<Self, SignInError> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        Ok(retry(3, || rest.fetch(Priority::Urgent, request.clone())).await?)
    }

    pub fn check_intent(&self) -> Result<(), SignInError> {
        let may_read = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        if self.flags.is_some_and(|flags| !flags.intersects(may_read)) {
            return Err(SignInError::NoIntent);
        }
        Ok(())
    }

    pub fn check_endpoint(&self) -> Result<(), SignInError> {
        match self.interactions_endpoint_url.as_deref() {
            None | Some("") => Ok(()),
            Some(_) => Err(SignInError::CommandsGoElsewhere),
        }
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot%20applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }

    /// The names of the servers, among the first 200, whose roles keep the bot out of calls or
    /// silent in them. A channel's own settings may still allow it, or forbid it.
    pub async fn servers_without_voice(rest: &Rest) -> Result<Vec<String>, SignInError> {
        #[derive(Deserialize)]
        struct Server {
            name: String,
            permissions: Permissions,
        }
        let request = Request::new(Route::UserMeGuilds, LightMethod::Get);
        let servers: Vec<Server> =
            retry(3, || rest.fetch(Priority::Urgent, request.clone())).await?;
        let lacks = |granted: Permissions| {
            !(granted.administrator() || granted.connect() && granted.speak())
        };
        Ok(servers.into_iter().filter(|it| lacks(it.permissions)).map(|it| it.name).collect())
    }

    pub async fn register_commands(&self, rest: &Rest) -> Result<(), SignInError> {
        let request = json_request(
            LightMethod::Put,
            Route::Commands { application_id: self.id },
            &commands::definitions(),
        );
        match retry(5, || rest.send(Priority::Urgent, request.clone())).await {
            Ok(_) => Ok(()),
            Err(failure) if failure.is_temporary() || failure.is_unauthorised() => {
                Err(failure.into())
            }
            Err(failure) => Err(SignInError::CommandsRefused(failure)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_the_same_however_it_was_pasted() {
        for pasted in [
            "a.B-c_d",
            " a.B-c_d\r",
            "\"a.B-c_d\"",
            "“a.B-c_d”",
            "Bot a.B-c_d",
            "'bot  a.B-c_d '",
            "<a.B-c_d>",
        ] {
            assert_eq!(Token::from_pasted(pasted).unwrap().header(), "Bot a.B-c_d");
        }
        assert!(Token::from_pasted(" \"\" ").is_none());
    }
}
