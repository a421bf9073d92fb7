//! The optional listener, with `/health` for a supervisor and `/metrics` for Prometheus.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tracing::{error, info};

use crate::discord::Bot;
use crate::host::Host;

pub struct Monitor(TcpListener);

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {0}: {1}. Free that address, or change listen under [monitor]")]
pub struct BindError(SocketAddr, io::Error);

type Watched = State<(Arc<Host>, Arc<Bot>)>;

impl Monitor {
    pub fn bind(address: SocketAddr) -> Result<Self, BindError> {
        let bound = std::net::TcpListener::bind(address).and_then(|listener| {
            listener.set_nonblocking(true)?;
            info!("serving /health and /metrics at http://{}", listener.local_addr()?);
            TcpListener::from_std(listener)
        });
        bound.map(Self).map_err(|error| BindError(address, error))
    }

    pub async fn serve(self, host: Arc<Host>, bot: Arc<Bot>) {
        let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics));
        if let Err(error) = axum::serve(self.0, routes.with_state((host, bot))).await {
            error!(%error, "no longer serving /health and /metrics");
        }
    }
}

async fn health(State((host, bot)): Watched) -> impl IntoResponse {
    let (can_save, is_connected) = (host.can_save().await, bot.is_connected());
    let gateway = if is_connected { "connected" } else { "disconnected" };
    let database = if can_save { "writable" } else { "unwritable" };
    let status =
        if is_connected && can_save { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway}\ndatabase: {database}\n"))
}

async fn metrics(State((host, bot)): Watched) -> impl IntoResponse {
    let can_save = host.can_save().await;
    let (saves, requests) = (host.saves(), bot.requests());
    let series: [(&str, &str, u64); 8] = [
        ("gateway_connected", "1 while connected to Discord.", bot.is_connected().into()),
        ("database_writable", "1 if a trial write succeeded.", can_save.into()),
        ("games_awake", "Lobbies and games in play.", host.tables_awake() as u64),
        ("sign_ins_total", "New gateway sessions; Discord allows 1,000 a day.", bot.sign_ins()),
        ("saves_total", "Attempts to save a change to a game.", saves.attempts()),
        ("save_failures_total", "Attempts to save that failed.", saves.failures()),
        ("discord_requests_total", "Requests to Discord.", requests.attempts()),
        ("discord_request_failures_total", "Requests refused or unanswered.", requests.failures()),
    ];
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], series.map(exposition).concat())
}

fn exposition((name, help, value): (&str, &str, u64)) -> String {
    let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
    format!("# HELP parlour_{name} {help}\n# TYPE parlour_{name} {kind}\nparlour_{name} {value}\n")
}
