//! `parlour run`.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tracing::info;

use super::doctor::{self, Setup, refused, unopened};
use super::environment::Environment;
use super::shutdown;
use crate::discord::Bot;
use crate::host::Host;
use crate::monitor::Monitor;
use crate::protocol::HeardUntil;
use crate::store::Store;

/// For each of pausing the games and saying goodbye, so that stopping takes under five seconds.
pub const PARTING_TIME: Duration = Duration::from_secs(2);

pub async fn run(environment: Environment) -> anyhow::Result<()> {
    let mut stop = pin!(shutdown::requested()?);
    let (host, bot) = tokio::select! {
        started = start(&environment) => started?,
        () = &mut stop => {
            info!("stopping before any game was taken up");
            return Ok(());
        }
    };
    let outcome = tokio::select! {
        Err(error) = bot.listen() => Err(refused(error)),
        () = stop => Ok(()),
    };

    info!("stopping; running turns are paused");
    let _ = timeout(PARTING_TIME, host.shut_down()).await;
    let _ = timeout(PARTING_TIME, bot.flush()).await;
    outcome
}

/// Safe to abandon: no game is woken until the gateway is up.
async fn start(environment: &Environment) -> anyhow::Result<(Arc<Host>, Arc<Bot>)> {
    let Setup { config, library, database, rest, application } =
        doctor::require(environment).await?;
    let store = Store::open(&database).await.map_err(unopened)?;
    let monitor = config.monitor.listen.map(Monitor::bind).transpose()?;
    application.register_commands(&rest).await.map_err(refused)?;
    info!("invite {} to a server: {}", application.name, application.invite_link());

    let heard_until = HeardUntil::default();
    let (host, posts) = Host::new(store, config.describe, library, heard_until.clone()).await?;
    let bot = Bot::start(application, rest, host.clone(), heard_until, posts);

    if let Some(monitor) = monitor {
        tokio::spawn(monitor.serve(host.clone(), bot.clone()));
    }
    Ok((host, bot))
}
