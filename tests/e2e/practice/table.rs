//! `parlour practice` in a folder of its own, and pages that speak to it as the real one does.

use std::path::PathBuf;
use std::process::Stdio;

use reqwest::{Client, RequestBuilder, Response, StatusCode};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::Instant;

use crate::harness::{BETWEEN_PRESSES, soon};

pub struct Table {
    /// Such as `http://127.0.0.1:40000`.
    pub origin: String,
    client: Client,
    process: Child,
    folder: TempDir,
}

/// The binary, with nothing set and nothing but this folder to hand.
pub fn parlour(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(args).current_dir(folder).env_clear().env("RUST_LOG", "warn");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true);
    command
}

impl Table {
    pub async fn open() -> Self {
        Self::open_in(TempDir::new().unwrap()).await
    }

    pub async fn open_in(folder: TempDir) -> Self {
        let mut process = parlour(&folder, &["practice", "--port", "0"]).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = soon("the table's address", lines.next_line()).await.unwrap().unwrap();
        let address = line.split(' ').find(|word| word.starts_with("http://")).unwrap();
        let client = Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
        Self { origin: address.trim_end_matches('/').into(), client, process, folder }
    }

    /// Stops it with `kill -SIGNAL`, and opens it again.
    pub async fn restart(mut self, signal: &str) -> Self {
        let kill = format!("kill -{signal} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
        let status = soon("the table to close", self.process.wait()).await.unwrap();
        assert_eq!(status.success(), signal != "KILL");
        Self::open_in(self.folder).await
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.origin))
    }

    pub fn post(&self, path: &str) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.origin))
    }

    pub fn post_json(&self, path: &str, body: &Value) -> RequestBuilder {
        self.post(path).header("Content-Type", "application/json").body(body.to_string())
    }

    pub async fn add_seat(&self, name: &str) {
        self.post_json("/seats", &json!(name)).send().await.unwrap().error_for_status().unwrap();
    }

    pub async fn remove_seat(&self, seat: u64) -> StatusCode {
        self.client.delete(format!("{}/seats/{seat}", self.origin)).send().await.unwrap().status()
    }

    pub async fn page(&self, seat: u64) -> Page<'_> {
        let feed = self.get(&format!("/seats/{seat}/events")).send().await.unwrap();
        let mut page = Page {
            table: self,
            seat,
            feed,
            received: vec![],
            bytes_read: 0,
            last_press: None,
            latest: Value::Null,
            messages: vec![],
        };
        soon("the first update", page.take_update()).await;
        page
    }

    /// The pages of the two who play Together: the describer's, with its entry, and the guesser's.
    pub async fn begin_turn(&self) -> (Page<'_>, String, Page<'_>) {
        let (mut ana, ben) = (self.page(1).await, self.page(2).await);
        ana.say("channel", "/start mode:together seconds:300").await;
        ben.say("channel", "/join").await;
        ana.say("channel", "/go").await;
        let is_ana = ana.awaited().await == [1];
        let (mut describer, guesser) = if is_ana { (ana, ben) } else { (ben, ana) };
        describer.press("Go").await;
        let entry = describer.entry().await;
        (describer, entry, guesser)
    }
}

pub struct Page<'a> {
    table: &'a Table,
    pub seat: u64,
    feed: Response,
    received: Vec<u8>,
    bytes_read: usize,
    last_press: Option<Instant>,
    pub latest: Value,
    /// Oldest first.
    pub messages: Vec<Value>,
}

impl Page<'_> {
    /// Gives the form that this opens, or null.
    pub async fn say(&self, pane: &str, text: &str) -> Value {
        self.call("say", json!({ "pane": pane, "text": text })).await
    }

    pub async fn call(&self, action: &str, body: Value) -> Value {
        let request = self.table.post_json(&format!("/seats/{}/{action}", self.seat), &body);
        let response = soon(action, request.send()).await.unwrap();
        serde_json::from_str(&response.error_for_status().unwrap().text().await.unwrap()).unwrap()
    }

    /// The newest button with this label.
    pub async fn press(&mut self, label: &str) {
        let control = |message: &Value| {
            let rows = message["rows"].as_array()?.iter();
            let mut buttons = rows.filter_map(|row| row["buttons"].as_array()).flatten();
            let button = buttons.find(|button| button["label"] == label)?;
            Some(json!({ "pane": message["pane"], "id": button["id"] }))
        };
        let control = self.until(label, |page| page.messages.iter().rev().find_map(control)).await;
        if let Some(last) = self.last_press {
            tokio::time::sleep_until(last + BETWEEN_PRESSES).await;
        }
        self.call("press", control).await;
        self.last_press = Some(Instant::now());
    }

    /// The newest message with these words in it.
    pub async fn sees(&mut self, words: &str) -> Value {
        let has_words = |message: &&Value| message["text"].as_str().unwrap().contains(words);
        self.until(words, |page| page.messages.iter().rfind(has_words).cloned()).await
    }

    pub async fn entry(&mut self) -> String {
        let entry = |message: &Value| {
            Some(message["text"].as_str()?.lines().next()?.strip_prefix("# ")?.replace('\\', ""))
        };
        self.until("an entry", |page| page.messages.iter().rev().find_map(entry)).await
    }

    pub async fn awaited(&mut self) -> Vec<u64> {
        self.until("somebody to be awaited", |page| {
            let seats = page.latest["seats"].as_array()?.iter();
            let awaited = seats.filter(|seat| seat["isAwaited"] == true);
            let awaited: Vec<_> = awaited.filter_map(|seat| seat["id"].as_u64()).collect();
            (!awaited.is_empty()).then_some(awaited)
        })
        .await
    }

    /// Every byte that this page has been sent.
    pub fn received(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    pub async fn until<T>(&mut self, awaited: &str, find: impl Fn(&Self) -> Option<T>) -> T {
        soon(awaited, async {
            loop {
                if let Some(found) = find(self) {
                    return found;
                }
                self.take_update().await;
            }
        })
        .await
    }

    async fn take_update(&mut self) {
        self.latest = loop {
            let unread = &self.received[self.bytes_read..];
            let Some(end) = unread.iter().position(|&byte| byte == b'\n') else {
                self.received.extend(self.feed.chunk().await.unwrap().expect("an open feed"));
                continue;
            };
            self.bytes_read += end + 1;
            if let Some(data) = unread[..end].strip_prefix(b"data: ") {
                break serde_json::from_slice(data).unwrap();
            }
        };
        let known = || self.latest["changed"].as_array().unwrap().iter().chain(&self.messages);
        let message = |id: &Value| known().find(|message| message["id"] == *id).unwrap().clone();
        self.messages = self.latest["order"].as_array().unwrap().iter().map(message).collect();
    }
}
