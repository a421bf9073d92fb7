//! The floor: a serenity bot that answers a message with a DM, and does nothing else.

use std::{env, fs};

use serenity::all::{
    ChannelId, ClientBuilder, Context, EventHandler, GatewayIntents, Http, Message,
};
use tempfile::NamedTempFile;
use tokio::process::{Child, Command};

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

struct Handler;

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn message(&self, context: Context, message: Message) {
        if let Ok(dm) = message.content.parse::<ChannelId>() {
            dm.say(context, "# Giraffe").await.unwrap();
        }
    }
}

#[tokio::main]
pub async fn run() {
    env::var("HTTPS_PROXY").expect("the stand-in's address");
    let http = Http::new(TOKEN);
    // Fetched here because serenity, should its own attempt fail, goes to the real gateway.
    let gateway = http.get_gateway().await.unwrap();
    let intents = GatewayIntents::GUILDS
        | GatewayIntents::GUILD_MESSAGES
        | GatewayIntents::DIRECT_MESSAGES
        | GatewayIntents::MESSAGE_CONTENT;
    let builder = ClientBuilder::new_with_http(http, intents).event_handler(Handler);
    let mut client = builder.await.unwrap();
    *client.ws_url.lock().await = gateway.url;
    client.start().await.unwrap();
}
