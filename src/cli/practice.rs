//! `parlour practice`.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tracing::info;

use super::doctor::unopened;
use super::environment::{Environment, missing_token_advice};
use super::run::PARTING_TIME;
use super::{lasting, run, shutdown};
use crate::host::Host;
use crate::models::ModelFolder;
use crate::practice::{Practice, Seats};
use crate::protocol::HeardUntil;
use crate::speech::Recogniser;
use crate::store::Store;

pub const DEFAULT_PORT: u16 = 7275;

/// `parlour` with no subcommand.
pub async fn unless_token(environment: Environment) -> anyhow::Result<()> {
    if environment.token.is_some() {
        return run::run(environment).await;
    }
    println!("{}\n\nMeanwhile, you can play without one.", missing_token_advice());
    practice(environment, DEFAULT_PORT).await
}

pub async fn practice(environment: Environment, port: u16) -> anyhow::Result<()> {
    let config = environment.config().map_err(lasting)?;
    let library = environment.library(&config).map_err(lasting)?;
    let listener = listen(port).await.map_err(lasting)?;
    let database = environment.database().map_err(lasting)?.beside("practice");
    let store = Store::open(&database).await.map_err(unopened)?;
    let seats = database.path().with_extension("seats");
    let seats = Seats::load(&seats)
        .with_context(|| format!("cannot read {}", seats.display()))
        .map_err(lasting)?;

    let stop = shutdown::requested()?;
    let (host, posts) = Host::new(store, &config, library, HeardUntil::unfailing(), true).await?;
    let recogniser = Recogniser::worker(ModelFolder::from_env());
    let practice = Practice::open(host.clone(), seats, posts, recogniser).await;
    tokio::spawn(host.clone().run_upkeep());
    println!("The practice table is open at http://{}/ (Ctrl-C closes it)", listener.local_addr()?);
    let outcome = tokio::select! {
        outcome = practice.serve(listener) => outcome,
        () = stop => Ok(()),
    };

    info!("stopping; a running turn is paused");
    let _ = timeout(PARTING_TIME, host.shut_down()).await;
    Ok(outcome?)
}

async fn listen(port: u16) -> anyhow::Result<TcpListener> {
    const WAY_OUT: &str = "`parlour practice --port 0` picks a free one";
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use, perhaps by another practice table. {WAY_OUT}")
        }
        _ => anyhow!("cannot listen on port {port}: {error}. {WAY_OUT}"),
    })
}
