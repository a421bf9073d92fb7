//! The floor: a bot on the same libraries that answers a message with a DM, and does nothing else.

use std::sync::Arc;
use std::{env, fs};

use futures::StreamExt;
use serde_json::Value;
use serenity::all::{ChannelId, Http};
use tempfile::NamedTempFile;
use tokio::process::{Child, Command};
use twilight_gateway::{ConfigBuilder, Intents, Message, Shard, ShardId};

use crate::harness::soon;
use crate::standin::{Discord, Id, TOKEN};

/// Names the DM to answer in, which spares the bot even a look-up.
pub fn cue(dm: Id) -> String {
    dm.to_string()
}

/// Runs this program again as the bare bot, able to reach nothing but the stand-in.
pub async fn start(discord: &Discord) -> Child {
    let authority = NamedTempFile::new().unwrap();
    fs::write(&authority, discord.authority_pem()).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("--bare-bot").kill_on_drop(true).env_clear();
    command.env("HTTPS_PROXY", discord.proxy_url()).env("SSL_CERT_FILE", authority.path());
    let process = command.spawn().unwrap();
    soon("the bare bot to connect", discord.until(|world| world.is_connected().then_some(())))
        .await;
    process
}

#[tokio::main]
pub async fn run() {
    env::var("HTTPS_PROXY").expect("the stand-in's address");
    let http = Arc::new(Http::new(TOKEN));
    let gateway = http.get_gateway().await.unwrap();
    let intents = Intents::GUILDS
        | Intents::GUILD_MESSAGES
        | Intents::DIRECT_MESSAGES
        | Intents::MESSAGE_CONTENT;
    let config = ConfigBuilder::new(TOKEN.into(), intents).proxy_url(gateway.url).build();
    let mut shard = Shard::with_config(ShardId::ONE, config);
    while let Some(Ok(Message::Text(frame))) = shard.next().await {
        let frame: Value = serde_json::from_str(&frame).unwrap();
        let cue = frame["d"]["content"].as_str().filter(|_| frame["t"] == "MESSAGE_CREATE");
        if let Some(dm) = cue.and_then(|cue| cue.parse::<ChannelId>().ok()) {
            let http = http.clone();
            tokio::spawn(async move { dm.say(&http, "# Giraffe").await.unwrap() });
        }
    }
}
