//! One WebSocket to the gateway, from its opening to its end.
//!
//! twilight speaks the protocol: it identifies or resumes, and sends heartbeats. It would reconnect
//! too, but with waits that grow to minutes, so each of its shards is used for one connection only.

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use futures::StreamExt;
use serde::Deserialize;
use serenity::constants::Opcode;
use tokio::time::timeout;
use twilight_gateway::error::ReceiveMessageErrorType;
use twilight_gateway::{CloseFrame, Config, Message, Shard, ShardId, ShardState};

use crate::discord::incoming::Event;

/// An attempt that hangs holds up the next for this long.
const OPEN_TIMEOUT: Duration = Duration::from_secs(4);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// twilight's code for a connection that broke without a Close frame.
const ABNORMAL_CLOSURE: u16 = 1006;

pub struct Connection(Shard);

#[expect(clippy::large_enum_variant, reason = "nearly every frame is a dispatch")]
pub enum Frame {
    Hello,
    Dispatch {
        sequence: u64,
        event: Option<Event>,
    },
    /// The session cannot be resumed.
    SessionLost,
    Other,
}

/// Why a connection has ended.
#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error("cannot connect: {0}")]
    Unreachable(String),
    #[error("the connection broke")]
    Broken,
    #[error("Discord stopped answering")]
    Silent,
    #[error("Discord closed the connection with code {}: {:?}", .0.code, .0.reason)]
    Closed(CloseFrame<'static>),
    #[error("Discord closed the connection with no code")]
    ClosedWithoutCode,
    #[error("Discord asked for a new connection")]
    AskedToReconnect,
    #[error("the connection may have missed events")]
    Distrusted,
}

impl Connection {
    /// Connects and waits for Discord's Hello. Nothing is sent until [`Self::next`] is called.
    pub async fn open(id: ShardId, config: Config) -> Result<Self, Ended> {
        let mut shard = Shard::with_config(id, config);
        match timeout(OPEN_TIMEOUT, shard.next()).await {
            Ok(Some(Ok(Message::Text(_)))) => Ok(Self(shard)),
            Ok(Some(Ok(Message::Close(frame)))) => Err(Ended::by(frame)),
            Ok(Some(Err(error))) => {
                Err(Ended::Unreachable(format!("{:#}", anyhow::Error::from(error))))
            }
            Ok(None) => Err(Ended::Broken),
            Err(_) => Err(Ended::Unreachable("timed out".into())),
        }
    }

    /// Is safe to cancel. After an error the connection must be dropped.
    pub async fn next(&mut self) -> Result<Frame, Ended> {
        let was_told_to_close = self.is_closing();
        let received = poll_fn(|context| match self.0.poll_next_unpin(context) {
            Poll::Pending if self.is_closing() => Poll::Ready(None),
            polled => polled,
        });
        let text = match received.await {
            Some(Ok(Message::Text(text))) => text,
            _ if was_told_to_close => return Err(Ended::AskedToReconnect),
            Some(Ok(Message::Close(frame))) => return Err(Ended::by(frame)),
            // twilight cannot read the frame, but what Parlour needs of it may be sound.
            Some(Err(error)) => match error.into_parts().0 {
                ReceiveMessageErrorType::Deserializing { event } => event,
                _ => return Err(Ended::Broken),
            },
            None => return Err(Ended::Broken),
        };
        Ok(Frame::read(&text))
    }

    /// Whether twilight has a session, without which it holds back what [`Self::send`] is given.
    pub fn can_send(&self) -> bool {
        self.0.state().is_identified()
    }

    /// Queues a command, which goes during [`Self::next`].
    pub fn send(&self, json: String) {
        self.0.send(json);
    }

    /// Ends the session, so that the bot is shown as offline at once.
    pub async fn close(mut self) {
        self.0.close(CloseFrame::NORMAL);
        let _ = timeout(CLOSE_TIMEOUT, async {
            while let Some(Ok(Message::Text(text))) = self.0.next().await {
                if matches!(Frame::read(&text), Frame::Hello) {
                    break;
                }
            }
        })
        .await;
    }

    fn is_closing(&self) -> bool {
        matches!(self.0.state(), ShardState::Disconnected { .. })
    }
}

impl Frame {
    fn read(text: &str) -> Self {
        #[derive(Deserialize)]
        struct Header {
            op: Opcode,
            s: Option<u64>,
            t: Option<String>,
        }
        #[derive(Deserialize)]
        struct InvalidSession {
            #[serde(rename = "d")]
            is_resumable: bool,
        }

        match serde_json::from_str(text) {
            Ok(Header { op: Opcode::Dispatch, s: Some(sequence), t: Some(name) }) => {
                Self::Dispatch { sequence, event: Event::read(&name, text) }
            }
            Ok(Header { op: Opcode::Hello, .. }) => Self::Hello,
            Ok(Header { op: Opcode::InvalidSession, .. }) => match serde_json::from_str(text) {
                Ok(InvalidSession { is_resumable: true }) => Self::Other,
                _ => Self::SessionLost,
            },
            _ => Self::Other,
        }
    }
}

impl Ended {
    fn by(frame: Option<CloseFrame<'static>>) -> Self {
        match frame {
            Some(frame) if frame.code == ABNORMAL_CLOSURE => Self::Broken,
            Some(frame) => Self::Closed(frame),
            None => Self::ClosedWithoutCode,
        }
    }
}
