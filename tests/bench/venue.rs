//! A stand-in with a bot of its own, and what that bot costs the machine.

use std::fs;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use crate::harness::Bot;
use crate::standin::{Discord, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// 50 requests a second, and each channel's own limits.
    Discords,
    /// Each channel's own limits only.
    GlobalLifted,
    None,
}

pub struct Venue {
    pub discord: Discord,
    pub bot: Bot,
}

impl Limits {
    pub fn options(self) -> Options {
        Options {
            route_limits: self != Self::None,
            global_limit: (self == Self::Discords).then_some(50),
            audit: false,
            ..Options::default()
        }
    }
}

impl Venue {
    pub async fn open(limits: Limits) -> Self {
        let discord = Discord::start(limits.options()).await;
        let mut bot = Bot::new(&discord);
        bot.env.remove("RUST_LOG");
        if limits != Limits::Discords {
            bot.configure("[discord]\nrequests_per_second = 100000");
        }
        bot.start().await;
        Self { discord, bot }
    }

    pub fn memory(&mut self) -> Memory {
        Memory::of(self.bot.pid().expect("a running bot"))
    }

    /// Kills the bot, and opens its database.
    pub async fn database(&mut self) -> SqliteConnection {
        self.bot.kill().await;
        SqliteConnectOptions::new().filename(self.bot.path("parlour.db")).connect().await.unwrap()
    }

    /// A figure is worth nothing if the bot got it by breaking Discord's rules.
    pub async fn close(mut self) {
        assert_eq!(self.discord.violations(), [""; 0], "{}", self.bot.log());
        self.bot.kill().await;
    }
}

/// Resident memory in MB, as Linux reports it.
pub struct Memory {
    pub now: f64,
    pub peak: f64,
}

impl Memory {
    pub fn of(pid: u32) -> Self {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("Linux's /proc");
        let megabytes = |key| {
            let value = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
            value.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
        };
        Self { now: megabytes("VmRSS:"), peak: megabytes("VmHWM:") }
    }
}
