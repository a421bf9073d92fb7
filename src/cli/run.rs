//! `parlour run`.

use std::time::Duration;

use anyhow::anyhow;
use tokio::time::timeout;
use tracing::info;

use super::environment::{Environment, HOW_TO_GET_A_TOKEN};
use super::{lasting, shutdown};
use crate::discord::{Application, Bot, Rest, SignInError};
use crate::host::Host;
use crate::protocol::Pulse;
use crate::store::Store;

/// For each of pausing the games and saying goodbye, so that stopping takes under five seconds.
pub const PARTING_TIME: Duration = Duration::from_secs(2);

pub async fn run(environment: Environment) -> anyhow::Result<()> {
    let token = environment.token.clone().ok_or_else(|| lasting(anyhow!(HOW_TO_GET_A_TOKEN)))?;
    let config = environment.config().map_err(lasting)?;
    let shelf = environment.shelf(&config).map_err(lasting)?;
    let store = Store::open(&environment.database().map_err(lasting)?).await.map_err(lasting)?;

    let rest = Rest::new(token, config.discord.requests_per_second)?;
    let application = Application::fetch(&rest).await.map_err(refused)?;
    application.check().map_err(refused)?;
    application.register_commands(&rest).await.map_err(refused)?;
    info!("invite {} to a server: {}", application.name, application.invite_link());

    let stop = shutdown::requested()?;
    let pulse = Pulse::default();
    let (host, posts) = Host::new(store, config.describe, shelf, pulse.clone()).await?;
    let bot = Bot::start(application, rest, host.clone(), pulse, posts);
    tokio::spawn(host.clone().keep_house());
    let outcome = tokio::select! {
        Err(error) = bot.listen() => Err(refused(error)),
        () = stop => Ok(()),
    };

    info!("stopping; running turns are paused");
    let _ = timeout(PARTING_TIME, host.shut_down()).await;
    let _ = timeout(PARTING_TIME, bot.flush()).await;
    outcome
}

fn refused(error: SignInError) -> anyhow::Error {
    if error.is_lasting() { lasting(error) } else { error.into() }
}
