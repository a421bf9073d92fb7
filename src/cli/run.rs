//! `parlour run`.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tracing::info;

use super::doctor::{self, CheckedSetup, refused, unopened};
use super::environment::Environment;
use super::shutdown;
use crate::discord::{Bot, JOINS_CALLS};
use crate::host::Host;
use crate::models::ModelFolder;
use crate::monitor::Monitor;
use crate::protocol::HeardUntil;
use crate::speech::Recogniser;
use crate::store::Store;

/// The time allowed for pausing the games, and again for telling their channels. With
/// [`DISCONNECT_TIME`], stopping takes under five seconds.
pub const PARTING_TIME: Duration = Duration::from_secs(2);
const DISCONNECT_TIME: Duration = Duration::from_millis(600);

pub async fn run(environment: Environment) -> anyhow::Result<()> {
    let mut stop = pin!(shutdown::requested()?);
    let (host, bot) = tokio::select! {
        started = start(&environment) => started?,
        () = &mut stop => {
            info!("stopping before any game was taken up");
            return Ok(());
        }
    };
    let mut listening = pin!(bot.listen());
    let ended = tokio::select! {
        ended = &mut listening => Some(ended),
        () = stop => None,
    };

    info!("stopping; running turns are paused");
    let _ = timeout(PARTING_TIME, host.shut_down()).await;
    let _ = timeout(PARTING_TIME, bot.flush()).await;
    if let Some(ended) = ended {
        return ended.map_err(refused);
    }
    bot.disconnect();
    let _ = timeout(DISCONNECT_TIME, listening).await;
    Ok(())
}

/// Is safe to abandon, since no game is woken until the gateway is up.
async fn start(environment: &Environment) -> anyhow::Result<(Arc<Host>, Arc<Bot>)> {
    let CheckedSetup { config, library, database, rest, application } =
        doctor::require(environment).await?;
    let store = Store::open(&database).await.map_err(unopened)?;
    let monitor = config.monitor.listen.map(Monitor::bind).transpose()?;
    application.register_commands(&rest).await.map_err(refused)?;
    info!("invite {} to a server: {}", application.name, application.invite_link());

    let heard_until = HeardUntil::default();
    let (host, posts) =
        Host::new(store, &config, library, heard_until.clone(), JOINS_CALLS).await?;
    let recogniser = Recogniser::worker(ModelFolder::from_env());
    let bot = Bot::start(application, rest, host.clone(), heard_until, posts, recogniser);

    if let Some(monitor) = monitor {
        tokio::spawn(monitor.serve(host.clone(), bot.clone()));
    }
    Ok((host, bot))
}
