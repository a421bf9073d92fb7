//! `parlour doctor`, whose checks `parlour run` makes too.

use std::fmt::{self, Display};
use std::io::Write;

use anyhow::anyhow;

use super::environment::{Environment, missing_token_advice};
use super::{Lasting, lasting};
use crate::config::{Config, DeckName};
use crate::deck::BuiltIn;
use crate::discord::{Application, JOINS_CALLS, Rest, SignInError, Token};
use crate::models::{self, Model, ModelFolder, ModelStatus};
use crate::store::{Condition, Location, OpenError};
use crate::table::DeckLibrary;

const BUTTON_OMITS_BOT: &str = "the Add App button on the bot's profile would install its commands \
    without the bot.\n`parlour setup` mends that. The invite link below works in any case";
const ANYBODY_MAY_ADD: &str = "anybody may add the bot to a server, and play on your machine.\n\
    To keep it to yourself, open it at https://discord.com/developers/applications,\n\
    set Installation > Install Link to None, and switch off Bot > Public Bot";
const HOW_TO_GET_VOICE: &str = "this build cannot listen in Discord calls. Install libopus and pkg-config, \
    or cmake,\nand build with `--features voice`; or use the Docker image. See docs/voice.md";

/// A set-up that has passed every check.
pub struct CheckedSetup {
    pub config: Config,
    pub library: DeckLibrary,
    pub database: Location,
    pub rest: Rest,
    pub application: Application,
}

#[derive(Default)]
struct Checklist {
    findings: Vec<(&'static str, Finding)>,
    invitation: Option<String>,
}

enum Finding {
    Sound(String),
    /// The bot will run, but perhaps not as its host expects.
    Warning(&'static str),
    Faulty(anyhow::Error),
    /// Worth knowing, but no reason not to play.
    Remark(String),
    /// Cannot be checked until this other check has passed.
    Awaits(&'static str),
}

pub async fn doctor(environment: Environment) -> anyhow::Result<()> {
    let mut checklist = Checklist::default();
    let setup = checklist.examine(&environment).await;
    let folder = ModelFolder::from_env();
    checklist.findings.extend(models::ALL.map(|model| ("model", inspect_model(&folder, model))));
    checklist.findings.push(("voice", inspect_voice(setup.as_ref()).await));
    // The exit code still tells, should nobody be reading.
    let _ = write!(std::io::stdout(), "{checklist}");
    setup.map(drop).ok_or_else(|| checklist.failure("not ready to play; see FAIL above".into()))
}

/// The same checks, with nothing to say unless one fails.
pub async fn require(environment: &Environment) -> anyhow::Result<CheckedSetup> {
    let mut checklist = Checklist::default();
    let setup = checklist.examine(environment).await;
    setup.ok_or_else(|| {
        checklist.failure(format!("cannot start.\n{}", checklist.to_string().trim_end()))
    })
}

impl Checklist {
    /// Changes nothing, and spends none of the day's sign-ins.
    async fn examine(&mut self, environment: &Environment) -> Option<CheckedSetup> {
        let config = self.note("config", environment.config().map_err(lasting), |_| {
            let file = environment.config_file.as_ref();
            file.map_or("the built-in defaults".into(), |file| file.display().to_string())
        });
        let library = match &config {
            Some(config) => {
                self.note("decks", environment.library(config).map_err(lasting), |_| decks(config))
            }
            None => self.skip("decks", "config"),
        };

        let database = inspect(environment).await.map_err(unopened);
        let database = self.note("database", database, |(location, condition)| {
            format!("{location}, {}", describe(*condition))
        });

        let discord = identify(environment, config.as_ref()).await;
        let discord = self.note("token", discord, |(_, application)| {
            format!("Discord knows it as {}", application.name)
        });
        let portal = match &discord {
            Some((_, application)) => {
                self.invitation = Some(application.invite_link());
                let intent = application.check_intent().map_err(refused);
                let intent = self.note("intent", intent, |()| "Message Content is on".into());
                let commands = application.check_endpoint().map_err(refused);
                let commands =
                    self.note("commands", commands, |()| "Discord sends them here".into());
                self.warn_if(application.installation.can_omit_bot(), "install", BUTTON_OMITS_BOT);
                self.warn_if(application.installation.is_public(), "public", ANYBODY_MAY_ADD);
                intent.and(commands)
            }
            None => self.skip("intent", "token"),
        };

        let ((database, _), (rest, application), ()) = (database?, discord?, portal?);
        Some(CheckedSetup { config: config?, library: library?, database, rest, application })
    }

    fn note<T>(
        &mut self,
        subject: &'static str,
        outcome: anyhow::Result<T>,
        summary: impl FnOnce(&T) -> String,
    ) -> Option<T> {
        let (finding, found) = match outcome {
            Ok(found) => (Finding::Sound(summary(&found)), Some(found)),
            Err(error) => (Finding::Faulty(error), None),
        };
        self.findings.push((subject, finding));
        found
    }

    fn warn_if(&mut self, applies: bool, subject: &'static str, warning: &'static str) {
        self.findings.extend(applies.then_some((subject, Finding::Warning(warning))));
    }

    fn skip<T>(&mut self, subject: &'static str, awaited: &'static str) -> Option<T> {
        self.findings.push((subject, Finding::Awaits(awaited)));
        None
    }

    /// Lasting if any fault is.
    fn failure(&self, words: String) -> anyhow::Error {
        let is_lasting = (self.findings.iter())
            .any(|(_, finding)| matches!(finding, Finding::Faulty(error) if error.is::<Lasting>()));
        if is_lasting { lasting(anyhow!(words)) } else { anyhow!(words) }
    }
}

impl Display for Checklist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (subject, finding) in &self.findings {
            let (mark, words) = match finding {
                Finding::Sound(summary) => ("ok", summary.clone()),
                Finding::Warning(warning) => ("warn", (*warning).into()),
                Finding::Faulty(error) => ("FAIL", format!("{error:#}")),
                Finding::Remark(remark) => ("-", remark.clone()),
                Finding::Awaits(other) => {
                    ("-", format!("not checked, since that needs the {other}"))
                }
            };
            let heading = format!("{mark:<6}{subject:<10}");
            let new_line = format!("\n{}", " ".repeat(heading.len()));
            writeln!(f, "{heading}{}", words.replace('\n', &new_line))?;
        }
        match &self.invitation {
            Some(link) => writeln!(f, "\nInvite the bot to a server:\n{link}"),
            None => Ok(()),
        }
    }
}

fn decks(config: &Config) -> String {
    let built_in = BuiltIn::all().iter().map(DeckName::from);
    let mut names: Vec<_> = built_in.chain(config.decks.keys().cloned()).collect();
    names.sort_by_key(|name| (!name.is_standard(), name.clone()));
    names.dedup();
    names.iter().map(DeckName::as_str).collect::<Vec<_>>().join(", ")
}

/// Typed games need no model, so the lack of one is no fault.
fn inspect_model(folder: &ModelFolder, model: &Model) -> Finding {
    let (path, purpose) = (folder.path_of(model), model.purpose);
    let remark = |state| {
        Finding::Remark(format!(
            "for {purpose}, {state} {}.\nParlour fetches it ({} MB) when it is first needed, or `parlour models` does so now",
            path.display(),
            model.megabytes()
        ))
    };
    match folder.status(model) {
        ModelStatus::Ready => Finding::Sound(format!("for {purpose}, in {}", path.display())),
        ModelStatus::Missing => remark("not yet in"),
        ModelStatus::Broken => remark("damaged in"),
    }
}

/// Every game can be played without listening, so nothing here is a fault.
async fn inspect_voice(setup: Option<&CheckedSetup>) -> Finding {
    if !JOINS_CALLS {
        return Finding::Remark(HOW_TO_GET_VOICE.to_owned());
    }
    let Some(setup) = setup else { return Finding::Awaits("rest to pass") };
    match Application::servers_without_voice(&setup.rest).await {
        Ok(servers) if servers.is_empty() => {
            Finding::Sound("built in, and no server withholds Connect or Speak".to_owned())
        }
        Ok(servers) => Finding::Remark(format!(
            "built in, but the bot lacks Connect or Speak in {servers:?}.\nGrant them to its role, or open the link below again"
        )),
        Err(error) => Finding::Remark(format!("built in; permissions not checked: {error}")),
    }
}

async fn inspect(environment: &Environment) -> Result<(Location, Condition), OpenError> {
    let location = environment.database()?;
    let condition = location.inspect().await?;
    Ok((location, condition))
}

fn describe(condition: Condition) -> &'static str {
    match condition {
        Condition::Absent => "to be created when the bot starts",
        Condition::Outdated => "to be upgraded when the bot starts",
        Condition::Current => "sound and writable",
        Condition::InUse => "sound, and in use by a running Parlour",
    }
}

/// A faulty config file is no reason not to check the token.
async fn identify(
    environment: &Environment,
    config: Option<&Config>,
) -> anyhow::Result<(Rest, Application)> {
    let token =
        environment.token.clone().ok_or_else(|| lasting(anyhow!(missing_token_advice())))?;
    let rest = client(token, config.unwrap_or(&Config::parse("")?))?;
    let application = Application::fetch(&rest).await.map_err(refused)?;
    Ok((rest, application))
}

pub fn client(token: Token, config: &Config) -> anyhow::Result<Rest> {
    Rest::new(token, config.discord.requests_per_second).map_err(|error| {
        lasting(anyhow!(error).context("cannot set up HTTPS. Check SSL_CERT_FILE"))
    })
}

pub fn refused(error: SignInError) -> anyhow::Error {
    if error.is_lasting() { lasting(error) } else { error.into() }
}

pub fn unopened(error: OpenError) -> anyhow::Error {
    if error.is_lasting() { lasting(error) } else { error.into() }
}
