//! A supervisor's view of the bot.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::{Evening, soon};

/// The bot's listener, by its address.
pub struct Monitor(String);

impl Monitor {
    pub async fn start(evening: &mut Evening) -> Self {
        evening.bot.configure("[monitor]\nlisten = '127.0.0.1:0'");
        evening.bot.spawn();
        evening.bot.logs("/metrics at http://").await;
        let log = evening.bot.log();
        let address = log.lines().find_map(|line| line.split_once("/metrics at http://"));
        Self(address.unwrap().1.to_owned())
    }

    pub async fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.0).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
        let mut response = String::new();
        soon(path, stream.read_to_string(&mut response)).await.unwrap();
        response
    }

    /// Polls, as a supervisor must.
    pub async fn awaits_health(&self, status: &str, words: &str) {
        soon(words, async {
            loop {
                let response = self.get("/health").await;
                if response.contains(status) && response.contains(words) {
                    return;
                }
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        })
        .await;
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let (page, name) = (self.get("/metrics").await, format!("parlour_{name} "));
        page.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
    }
}
