//! Where a shard connects, and the session that it resumes there.

use reqwest::Url;
use twilight_gateway::{Config, ConfigBuilder, ShardId};

use super::connection::{Connection, Ended};
use crate::discord::incoming::Ready;

/// A WebSocket address with no path or query. twilight panics on a malformed one.
#[derive(Clone, PartialEq, Eq)]
pub struct Address(String);

/// All that is needed to open a connection.
pub struct Endpoint {
    pub config: Config,
    pub address: Address,
}

pub struct Session {
    id: String,
    resume_address: Option<Address>,
    /// The number of the last event received.
    pub sequence: u64,
}

impl Address {
    pub fn parse(text: &str) -> Option<Self> {
        let mut url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"))?;
        url.set_query(None);
        Some(Self(url.as_str().trim_end_matches('/').to_owned()))
    }
}

impl Session {
    pub fn begun_by(ready: &Ready, sequence: u64) -> Option<Self> {
        let resume_address = ready.resume_gateway_url.as_deref().and_then(Address::parse);
        Some(Self { id: ready.session_id.clone()?, resume_address, sequence })
    }
}

impl Endpoint {
    /// Opens a connection that will start a new session.
    pub async fn open(&self, id: ShardId) -> Result<Connection, Ended> {
        Connection::open(id, self.config_for(&self.address).build()).await
    }

    /// Opens a connection that will resume `session`. That is at the session's own address, unless
    /// it is down while the general one is up.
    pub async fn reopen(&self, id: ShardId, session: &Session) -> Result<Connection, Ended> {
        let open = |address| {
            let resumed = twilight_gateway::Session::new(session.sequence, session.id.clone());
            Connection::open(id, self.config_for(address).session(resumed).build())
        };
        let Some(own) = session.resume_address.as_ref().filter(|own| **own != self.address) else {
            return open(&self.address).await;
        };
        if let Ok(connection) = open(own).await {
            return Ok(connection);
        }
        let general = open(&self.address).await?;
        // The network may have come back between those two attempts.
        Ok(open(own).await.unwrap_or(general))
    }

    fn config_for(&self, address: &Address) -> ConfigBuilder {
        ConfigBuilder::from(self.config.clone()).proxy_url(address.0.clone())
    }
}
