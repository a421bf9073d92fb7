//! The gateway's WebSocket. What travels on it is decided in `sessions`.

use std::time::Instant;

use anyhow::{Result, ensure};
use futures::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Ws;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::sessions::Frame;
use super::{Id, Shared, Wire};

pub async fn serve(stream: TcpStream, world: Shared) -> Result<()> {
    ensure!(!world.lock().sessions.is_refusing, "the gateway is down");
    let socket = tokio_tungstenite::accept_async(stream).await?;
    let (sender, frames) = mpsc::unbounded_channel();
    let link = world.lock().connect(sender);
    let ended = relay(socket, frames, link, &world).await;
    world.lock().disconnect(link, ended.as_ref().ok().copied().flatten());
    ended.map(drop)
}

/// Runs until the connection ends, and gives the close code if the bot sent one.
async fn relay(
    mut socket: WebSocketStream<TcpStream>,
    mut frames: mpsc::UnboundedReceiver<Frame>,
    link: Id,
    world: &Shared,
) -> Result<Option<u16>> {
    loop {
        tokio::select! {
            frame = frames.recv() => match frame {
                Some(Frame::Control(json)) => socket.send(Ws::Text(json.to_string())).await?,
                Some(Frame::Event { name, subject, text }) => {
                    if let Some(tap) = &world.lock().tap {
                        tap.send(Wire::Event { name, subject, at: Instant::now() }).ok();
                    }
                    socket.send(Ws::Text(text)).await?;
                }
                Some(Frame::Close(code)) => {
                    socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await?;
                }
                None => return Ok(None),
            },
            received = socket.next() => match received.transpose()? {
                Some(Ws::Text(text)) => world.lock().hear(link, &serde_json::from_str(&text)?),
                Some(Ws::Close(frame)) => {
                    if world.lock().is_silent(link) {
                        while frames.recv().await.is_some() {}
                    }
                    socket.flush().await.ok();
                    return Ok(frame.map(|frame| frame.code.into()));
                }
                Some(_) => {}
                None => return Ok(None),
            },
        }
    }
}
