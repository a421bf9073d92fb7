//! The voice gateway's WebSocket. What travels on it is decided in `room`.

use anyhow::Result;
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};
use tokio_tungstenite::tungstenite::Message as Ws;

use super::dave;
use super::room::{Room, close, op, text};
use crate::standin::proxy::IDENTITY;
use crate::standin::{Id, Shared};

const SESSION_INVALID: u16 = 4006;
const DAVE_REQUIRED: u16 = 4017;

pub async fn serve(
    stream: TcpStream,
    world: Shared,
    channel: Id,
    room: watch::Sender<Room>,
) -> Result<()> {
    let mut socket =
        tokio_tungstenite::accept_async(IDENTITY.acceptor.accept(stream).await?).await?;
    let (sender, mut frames) = mpsc::unbounded_channel();
    sender.send(text(op::HELLO, json!({ "heartbeat_interval": 13_750.0 })))?;
    loop {
        let received = tokio::select! {
            Some(frame) = frames.recv() => {
                socket.send(frame).await?;
                continue;
            }
            received = socket.next() => received.transpose()?,
        };
        let mut outcome = Ok(());
        match received {
            Some(Ws::Text(frame)) => {
                let frame: Value = serde_json::from_str(&frame)?;
                let (op, data) = (serde_json::from_value(frame["op"].clone())?, &frame["d"]);
                match op {
                    op::IDENTIFY | op::RESUME if !world.lock().admits_to_call(channel, data) => {
                        sender.send(close(SESSION_INVALID))?
                    }
                    op::IDENTIFY if data["max_dave_protocol_version"] != dave::VERSION.get() => {
                        sender.send(close(DAVE_REQUIRED))?
                    }
                    op::IDENTIFY => room.send_modify(|room| room.begin_session(sender.clone())),
                    op::RESUME => room.send_modify(|room| room.resume_session(sender.clone())),
                    _ => room.send_modify(|room| outcome = room.take(op, data)),
                }
            }
            Some(Ws::Binary(frame)) => room.send_modify(|room| outcome = room.take_binary(&frame)),
            Some(_) => {}
            None => return Ok(()),
        }
        if let Err(rule) = outcome {
            world.lock().violate(rule);
        }
    }
}
