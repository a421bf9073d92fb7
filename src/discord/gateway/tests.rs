//! A shard against a WebSocket on loopback. It only resumes, so it makes no request.

use std::num::NonZeroU32;

use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;
use twilight_gateway::Config;

use super::session::Session;
use super::*;
use crate::discord::Token;

/// Lets a shard resume, and gives each command that it sends up to a voice state update.
async fn commands_received(listener: TcpListener) -> Vec<Value> {
    let (stream, _) = listener.accept().await.unwrap();
    let mut socket = tokio_tungstenite::accept_async(stream).await.unwrap();
    let mut commands = vec![];
    for frame in [
        json!({ "op": Opcode::Hello, "d": { "heartbeat_interval": u32::MAX } }),
        json!({ "op": Opcode::Dispatch, "s": 8, "t": "RESUMED", "d": {} }),
    ] {
        socket.send(Message::Text(frame.to_string())).await.unwrap();
        let command = socket.next().await.unwrap().unwrap().into_data();
        commands.push(serde_json::from_slice(&command).unwrap());
    }
    commands
}

#[tokio::test]
async fn a_voice_state_update_waits_for_its_shard_and_is_then_sent() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = Address::parse(&format!("ws://{}/", listener.local_addr().unwrap())).unwrap();
    let endpoint = Endpoint { config: Config::new("token".into(), INTENTS), address };
    let rest = Rest::new(Token::from_pasted("token").unwrap(), NonZeroU32::MIN).unwrap();
    let gateway = Gateway::new(Arc::new(rest));
    let ((first, _), (second, commands)) = (ShardHandle::new(), ShardHandle::new());
    let second = Arc::new(second);
    *gateway.shards.lock() = vec![Arc::new(first), second.clone()];
    gateway.update_voice_state(ServerId(1 << 22), Some(ChannelId(5)));

    let Gateway { sign_ins, closing, .. } = &gateway;
    let on_event = |_: ShardId, _: Event| {};
    let shared = ShardContext { endpoint: &endpoint, sign_ins, closing, on_event: &on_event };
    let mut shard = Shard::new(ShardId::new(1, 2), &shared, &second, commands);
    let ready = serde_json::from_value(json!({ "session_id": "earlier" })).unwrap();
    shard.session = Session::begun_by(&ready, 7);
    let commands = tokio::select! {
        commands = commands_received(listener) => commands,
        _ = shard.run() => vec![],
    };

    assert_eq!((&commands[0]["op"], &commands[0]["d"]["seq"]), (&json!(6), &json!(7)));
    let state =
        json!({ "guild_id": "4194304", "channel_id": "5", "self_mute": false, "self_deaf": false });
    assert_eq!(commands[1], json!({ "op": 4, "d": state }));
}
