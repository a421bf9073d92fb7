//! The gateway's WebSocket. What travels on it is decided in `sessions`.

use std::future::pending;
use std::time::Instant;

use anyhow::{Result, bail};
use futures::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Ws;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::connections::{Address, Admission, Frame};
use super::proxy::IDENTITY;
use super::{Id, Shared, Wire};

/// How a connection ended.
enum End {
    Dropped,
    Reset,
    ClosedByBot(Option<u16>),
}

pub async fn serve(mut stream: TcpStream, world: Shared, address: Address) -> Result<()> {
    let (admission, is_tls) = {
        let mut world = world.lock();
        (world.admit(address), world.options.gateway_tls)
    };
    match admission {
        Admission::Accepted => {}
        Admission::Refused => bail!("the gateway is down"),
        Admission::Ignored => pending().await,
    }
    let end = if is_tls {
        upgrade(IDENTITY.acceptor.accept(&mut stream).await?, &world, address).await?
    } else {
        upgrade(&mut stream, &world, address).await?
    };
    if matches!(end, End::Reset) {
        stream.set_zero_linger()?;
    }
    Ok(())
}

async fn upgrade(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    world: &Shared,
    address: Address,
) -> Result<End> {
    let socket = tokio_tungstenite::accept_async(stream).await?;
    let (sender, frames) = mpsc::unbounded_channel();
    let connection = world.lock().connect(sender, address);
    let end = relay(socket, frames, connection, world).await;
    let close_code = if let Ok(End::ClosedByBot(code)) = end { code } else { None };
    world.lock().disconnect(connection, close_code);
    end
}

async fn relay(
    mut socket: tokio_tungstenite::WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>,
    mut frames: mpsc::UnboundedReceiver<Frame>,
    connection: Id,
    world: &Shared,
) -> Result<End> {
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
                    let frame = code.map(|code| CloseFrame { code: code.into(), reason: "".into() });
                    socket.close(frame).await?;
                }
                Some(Frame::Reset) => return Ok(End::Reset),
                None => return Ok(End::Dropped),
            },
            received = socket.next() => match received.transpose()? {
                Some(Ws::Text(text)) => world.lock().hear(connection, &serde_json::from_str(&text)?),
                Some(Ws::Close(frame)) => {
                    if world.lock().is_silent(connection) {
                        while frames.recv().await.is_some() {}
                    }
                    socket.flush().await.ok();
                    return Ok(End::ClosedByBot(frame.map(|frame| frame.code.into())));
                }
                Some(_) => {}
                None => return Ok(End::Dropped),
            },
        }
    }
}
