//! `parlour doctor`, and the same checks in `parlour run`.

use std::fs;

use sqlx::Connection;

use super::{NEEDS_A_PERSON, Pair, assert_says, expect_exit, files, meddle};
use crate::harness::Evening;
use crate::standin::{Effect, Fault, Options, TOKEN};

#[tokio::test]
async fn a_sound_set_up_gets_its_invite_link_and_is_left_as_it_was() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.env.insert("DATABASE_URL", "sqlite://data/parlour.db".into());
    let before = files(&evening.bot);
    let report = expect_exit(&evening.bot, &["doctor"], 0).await;
    let client = format!("authorize?client_id={}&", evening.world().bot);
    assert_says(&report, &["ok    intent", "to be created", &client]);
    if cfg!(feature = "voice") {
        assert_says(&report, &["ok    voice", "permissions=274881154112"]);
    } else {
        assert_says(&report, &["--features voice", "permissions=274879056960"]);
    }
    assert_eq!(files(&evening.bot), before);
    assert_eq!(evening.world().identifies(), 0);
    assert!(evening.world().commands().is_empty());
    evening.finish().await;
}

#[tokio::test]
async fn doctor_and_run_report_every_fault_with_its_fix() {
    let mut evening =
        Evening::prepare(Options { message_content: false, ..Options::default() }).await;
    evening
        .bot
        .configure("[describe]\ndeck = 'pets'\n[decks]\nfilms = 'films.csv'\nbooks = 'books.csv'");
    fs::write(evening.bot.path("films.csv"), "category,entry\nfilum,Jaws").unwrap();
    fs::write(evening.bot.path("parlour.db"), "Eggs, flour, milk and a lemon.").unwrap();
    for command in ["doctor", "run"] {
        let report = expect_exit(&evening.bot, &[command], NEEDS_A_PERSON).await;
        assert_says(&report, &["books.csv", "films.csv", "filum", "describe.deck is \"pets\""]);
        assert_says(&report, &["not Parlour's database", "switch on Message Content Intent"]);
    }

    evening.bot.configure("[describe]\n\npasses = 9");
    evening.bot.env.insert("DISCORD_TOKEN", "an.old.token".into());
    for command in ["doctor", "run"] {
        let report = expect_exit(&evening.bot, &[command], NEEDS_A_PERSON).await;
        assert_says(&report, &["parlour.toml, line 3, key `passes`", "Reset Token"]);
        assert!(!report.contains("an.old.token"));
    }
    assert_eq!(evening.world().identifies(), 0);
    evening.finish().await;
}

#[tokio::test]
async fn env_and_config_files_work_however_they_were_saved() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.env.remove("DISCORD_TOKEN");
    fs::write(evening.bot.path("café.txt"), "Espresso\nLatte\nMocha").unwrap();
    let saves: [fn(String) -> Vec<u8>; 6] = [
        String::into_bytes,
        |text| text.replace('\n', "\r").into_bytes(),
        |text| text.replace('\n', "\n \t \n  # A note\n").into_bytes(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ];
    let tokens = ["Bot TOKEN", " \"Bot TOKEN\" # mine", "Bot 'TOKEN' ", "TOKEN"];
    for (save, token) in saves.into_iter().zip(tokens.into_iter().cycle()) {
        let env = format!(
            "DISCORD_TOKEN={}\nPARLOUR_CONFIG=\"Ana's games.toml\"\nDATABASE_URL='new\\$5.db'\n",
            token.replace("TOKEN", TOKEN)
        );
        fs::write(evening.bot.path(".env"), save(env)).unwrap();
        let config = save("decks.'café' = 'café.txt'".into());
        fs::write(evening.bot.path("Ana's games.toml"), config).unwrap();
        let report = expect_exit(&evening.bot, &["doctor"], 0).await;
        assert_says(&report, &["standard, café", r"new\$5.db"]);
    }

    fs::write(evening.bot.path(".env"), "PARLOUR_CONFIG=our games.toml").unwrap();
    assert_says(
        &expect_exit(&evening.bot, &["doctor"], NEEDS_A_PERSON).await,
        &["line 1", "quotes"],
    );
    fs::write(evening.bot.path(".env"), format!("# Parlour\n{TOKEN}")).unwrap();
    assert_says(&expect_exit(&evening.bot, &["doctor"], NEEDS_A_PERSON).await, &["line 2 of .env"]);
    fs::rename(evening.bot.path(".env"), evening.bot.path(".env.txt")).unwrap();
    assert_says(&expect_exit(&evening.bot, &["run"], NEEDS_A_PERSON).await, &["Rename it to .env"]);
    evening.finish().await;
}

#[tokio::test]
async fn doctor_works_beside_a_running_bot_but_a_second_bot_does_not() {
    let evening = Evening::begin().await;
    Pair::in_mid_turn(&evening).await;
    assert_says(&expect_exit(&evening.bot, &["doctor"], 0).await, &["in use by a running Parlour"]);
    assert_says(&expect_exit(&evening.bot, &["run"], NEEDS_A_PERSON).await, &["Stop that one"]);
    assert_eq!(evening.world().identifies(), 1);
    evening.finish().await;
}

#[tokio::test]
async fn doctor_tells_what_a_database_is_without_touching_it() {
    let mut evening = Evening::prepare(Options::default()).await;
    let database = evening.bot.path("parlour.db");
    fs::write(&database, "").unwrap();
    assert_says(&expect_exit(&evening.bot, &["doctor"], 0).await, &["to be upgraded"]);
    assert_eq!(fs::read(&database).unwrap(), b"");

    evening.bot.start().await;
    evening.bot.terminate().await;
    assert_says(&expect_exit(&evening.bot, &["doctor"], 0).await, &["sound and writable"]);

    let sound = fs::read(&database).unwrap();
    for (sql, verdict) in [
        ("UPDATE _sqlx_migrations SET version = version + 9000", "made by a newer Parlour"),
        ("DROP TABLE _sqlx_migrations", "not Parlour's database"),
    ] {
        meddle(&evening.bot, sql).await.close().await.unwrap();
        assert_says(&expect_exit(&evening.bot, &["doctor"], NEEDS_A_PERSON).await, &[verdict]);
    }
    fs::write(&database, &sound[..sound.len() / 2]).unwrap();
    assert_says(&expect_exit(&evening.bot, &["doctor"], NEEDS_A_PERSON).await, &["is damaged"]);
    evening.finish().await;
}

#[tokio::test]
async fn an_outage_or_a_locked_database_is_worth_a_restart() {
    let mut evening = Evening::prepare(Options::default()).await;
    for outage in [Effect::LoseAnswer, Effect::Fail { status: 502, code: 0 }] {
        evening.world().inject(Fault::new(outage, |_| true).times(usize::MAX));
        assert_says(&expect_exit(&evening.bot, &["run"], 1).await, &["cannot reach Discord"]);
        evening.world().clear_faults();
    }

    let lock = meddle(&evening.bot, "BEGIN EXCLUSIVE").await;
    assert_says(&expect_exit(&evening.bot, &["run"], 1).await, &["has parlour.db locked"]);
    lock.close().await.unwrap();
    evening.bot.start().await;
    evening.finish().await;
}
