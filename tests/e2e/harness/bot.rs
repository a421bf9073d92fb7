//! The real binary, in a folder of its own, able to reach nothing but the stand-in.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::soon;
use crate::standin::{Discord, TOKEN};

pub struct Bot {
    /// The whole environment of the next run, but for the proxy and its certificate.
    pub env: BTreeMap<&'static str, String>,
    /// A limit on the size of any file that the next run writes, as for `ulimit -f`.
    pub most_file_blocks: Option<u32>,
    discord: Discord,
    folder: TempDir,
    process: Option<Child>,
    log: watch::Sender<String>,
    readers: JoinSet<()>,
}

impl Bot {
    /// A bot that has yet to be started.
    pub fn new(discord: &Discord) -> Self {
        let bot = Self {
            env: BTreeMap::from([("DISCORD_TOKEN", TOKEN.into()), ("RUST_LOG", "debug".into())]),
            most_file_blocks: None,
            discord: discord.clone(),
            folder: TempDir::new().unwrap(),
            process: None,
            log: watch::Sender::default(),
            readers: JoinSet::new(),
        };
        fs::write(bot.path("authority.pem"), discord.authority_pem()).unwrap();
        // Without one here, a `.env` in some folder above would be read.
        fs::write(bot.path(".env"), "").unwrap();
        bot
    }

    /// A file in the bot's working folder, such as `parlour.db`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Gives the next run a config file.
    pub fn configure(&mut self, toml: &str) {
        fs::write(self.path("parlour.toml"), toml).unwrap();
        self.env.insert("PARLOUR_CONFIG", "parlour.toml".into());
    }

    /// The binary with these arguments, in the bot's folder and environment.
    pub fn command(&self, args: &[&str]) -> Command {
        let binary = env!("CARGO_BIN_EXE_parlour");
        let mut command = Command::new(self.most_file_blocks.map_or(binary, |_| "/bin/sh"));
        if let Some(blocks) = self.most_file_blocks {
            // With the signal ignored, a write past the limit fails as it would on a full disk.
            let script = format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$0" "$@""#);
            command.args(["-c", &script, binary]);
        }
        command.args(args).current_dir(&self.folder).stdin(Stdio::null()).kill_on_drop(true);
        command.env_clear().envs(&self.env);
        command.env("HTTPS_PROXY", self.discord.proxy_url());
        command.env("SSL_CERT_FILE", self.path("authority.pem"));
        command
    }

    /// Starts `parlour run`, and waits for nothing.
    pub fn spawn(&mut self) {
        assert!(self.process.is_none(), "the bot is already running");
        let mut command = self.command(&["run"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        self.readers.spawn(copy_lines(process.stdout.take().unwrap(), self.log.clone()));
        self.readers.spawn(copy_lines(process.stderr.take().unwrap(), self.log.clone()));
        self.process = Some(process);
    }

    /// Starts `parlour run`, and waits until it is connected and has its commands.
    pub async fn start(&mut self) {
        let before = self.discord.world().identifies();
        self.spawn();
        let discord = self.discord.clone();
        let ready = discord.until(|world| {
            let connected = world.identifies() > before && world.is_connected();
            (connected && !world.commands().is_empty()).then_some(())
        });
        tokio::select! {
            () = soon("the bot to connect", ready) => {}
            status = self.process.as_mut().unwrap().wait() => {
                self.exit().await;
                panic!("the bot ended with {status:?}:\n{}", self.log());
            }
        }
    }

    /// The process ID, if it is still running.
    pub fn pid(&mut self) -> Option<u32> {
        let process = self.process.as_mut()?;
        process.try_wait().unwrap();
        process.id()
    }

    /// Whether it has ended without a test waiting for that.
    pub fn has_crashed(&mut self) -> bool {
        self.process.is_some() && self.pid().is_none()
    }

    /// Waits for the process to end, and for the last of its log.
    pub async fn exit(&mut self) -> ExitStatus {
        let mut process = self.process.take().expect("a running bot");
        let status = soon("the bot to exit", process.wait()).await.unwrap();
        while self.readers.join_next().await.is_some() {}
        status
    }

    /// SIGTERM.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM").await;
        self.exit().await
    }

    /// Sends a signal, named as for `kill`.
    pub async fn signal(&mut self, name: &str) {
        self.discord.world().note(format!("SIG{name}"));
        let signal = format!("kill -{name} {}", self.pid().expect("a running bot"));
        assert!(Command::new("sh").args(["-c", &signal]).status().await.unwrap().success());
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.discord.world().note("kill -9");
        self.process.as_mut().expect("a running bot").start_kill().unwrap();
        self.exit().await;
    }

    pub async fn kill_and_restart(&mut self) {
        self.kill().await;
        self.start().await;
    }

    /// Standard output and standard error of every run so far.
    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    pub async fn logs(&self, text: &str) {
        let mut log = self.log.subscribe();
        soon(&format!("{text:?} in the log"), log.wait_for(|log| log.contains(text)))
            .await
            .unwrap();
    }
}

async fn copy_lines(output: impl AsyncRead + Unpin, log: watch::Sender<String>) {
    let mut lines = BufReader::new(output).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        log.send_modify(|log| log.extend([&line, "\n"]));
    }
}
