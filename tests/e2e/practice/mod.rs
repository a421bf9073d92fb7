//! The practice table, over HTTP and in a browser.

mod browser;
mod chromium;
mod microphone;
mod table;

use std::fs;
use std::net::TcpListener;

use reqwest::StatusCode;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::soon;
use table::{Page, Table, parlour};

#[tokio::test]
async fn a_foreign_host_or_origin_is_refused() {
    let table = Table::open().await;
    let add = |name: &str| table.post_json("/seats", &json!(name));
    for request in [
        table.get("/").header("Host", "example.com"),
        table.get("/seats/1/events").header("Host", "localhost.example.com:7275"),
        add("Eve").header("Origin", "http://example.com"),
        add("Eve").header("Origin", "http://127.0.0.1:1"),
        add("Eve").header("Origin", "null"),
    ] {
        assert_eq!(request.send().await.unwrap().status(), StatusCode::FORBIDDEN);
    }
    let ours = add("Eve").header("Host", "localhost:80").header("Origin", "http://localhost:80");
    assert_eq!(ours.send().await.unwrap().text().await.unwrap(), "5");

    let page = table.get("/").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    assert!(table.origin.starts_with("http://127.0.0.1:"));
}

#[tokio::test]
async fn a_busy_port_is_named_with_a_way_out() {
    let (folder, busy) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = busy.local_addr().unwrap().port().to_string();
    let output = parlour(&folder, &["practice", "--port", &port]).output().await.unwrap();
    let words = String::from_utf8(output.stderr).unwrap();
    assert!(words.contains(&format!("port {port} is already in use")), "{words}");
    assert!(words.contains("--port 0"), "{words}");
    assert_eq!(output.status.code(), Some(78));
}

#[tokio::test]
async fn with_no_token_parlour_says_how_to_get_one_and_turns_to_practice() {
    let folder = TempDir::new().unwrap();
    let mut process = parlour(&folder, &[]).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let (mut lines, mut said) =
        (BufReader::new(process.stdout.take().unwrap()).lines(), String::new());
    while let Some(line) = soon("the table's address", lines.next_line()).await.unwrap() {
        if line.contains("open at http://127.0.0.1:7275/") {
            return assert!(said.contains("`parlour setup`"), "{said}");
        }
        said += &line;
    }
    // Whoever runs the tests may have a table of their own open.
    let complaint = process.wait_with_output().await.unwrap().stderr;
    assert!(String::from_utf8(complaint).unwrap().contains("port 7275 is already in use"));
}

#[tokio::test]
async fn an_entry_goes_only_to_the_describers_seat() {
    let table = Table::open().await;
    let (mut describer, _, mut guesser) = table.begin_turn().await;
    describer.say("channel", "/cards here").await;
    describer.press("Pass").await;
    let aside = |page: &Page<'_>| {
        let is_entry = |message: &&Value| message["text"].as_str().unwrap().starts_with("# ");
        page.messages.iter().filter(is_entry).find(|message| message["isAside"] == true).cloned()
    };
    describer.until("an entry in the channel", aside).await;
    describer.say("channel", "12345").await;

    let mut onlooker = table.page(3).await;
    for page in [&mut guesser, &mut onlooker] {
        page.sees("12345").await;
        assert!(!page.received().contains("\"# "), "{}", page.received());
    }
    assert!(describer.received().contains("\"# "));
    let seat = &guesser.latest["seats"][describer.seat as usize - 1];
    assert!(seat["unread"]["dm"].as_u64() > Some(0));
}

#[tokio::test]
async fn what_players_type_stays_text() {
    let table = Table::open().await;
    table.add_seat("<@1> **Eve**").await;
    let mut eve = table.page(5).await;
    let typed = "<script>1</script>\n\ndata: {}\n# **big**";
    eve.say("channel", typed).await;
    let chat = eve.sees("<script>").await;
    assert_eq!((&chat["text"], &chat["author"]), (&json!(typed), &json!(5)));

    eve.say("channel", "/start").await;
    eve.sees("started by **<\u{200b}@\u{200b}1> \\*\\*Eve\\*\\***").await;

    let long = json!({ "pane": "channel", "text": "x".repeat(2001) });
    let refusal = table.post_json("/seats/5/say", &long).send().await.unwrap();
    assert_eq!(refusal.text().await.unwrap(), "A message holds 1 to 2000 characters.");
}

#[tokio::test]
async fn a_running_turn_carries_on_after_a_restart() {
    for signal in ["TERM", "KILL"] {
        let table = Table::open().await;
        let (describer, entry, mut guesser) = table.begin_turn().await;
        guesser.say("channel", &entry).await;
        let is_marked = |message: &Value| message["mark"]["emoji"] == "✅";
        guesser.until("a tick", |page| page.messages.iter().any(is_marked).then_some(())).await;
        let seat = describer.seat;

        let table = table.restart(signal).await;
        let mut describer = table.page(seat).await;
        describer.sees("1 so far").await;
        describer.until("the board", |page| page.latest["board"].as_object().map(drop)).await;
        assert_eq!(describer.awaited().await, [seat]);
        describer.press("Go").await;
        assert_ne!(describer.entry().await, entry);
        describer.until("the clock", |page| page.latest["millisLeft"].as_u64()).await;
    }
}

#[tokio::test]
async fn a_lobby_and_an_added_seat_outlive_a_restart() {
    let table = Table::open().await;
    table.add_seat("Zoë").await;
    table.page(5).await.say("channel", "/start game:around").await;

    let table = table.restart("TERM").await;
    let mut zoe = table.page(5).await;
    assert_eq!(zoe.latest["seats"][4]["name"], "Zoë");
    let lobby = zoe.sees("started by **Zoë**").await;
    zoe.press("Add computer").await;
    assert_eq!(zoe.sees("Ready when you are").await["id"], lobby["id"]);
}

#[tokio::test]
async fn a_removed_seat_leaves_its_game_and_stays_removed() {
    let table = Table::open().await;
    table.add_seat("Zoë").await;
    let mut ana = table.page(1).await;
    ana.say("channel", "/start").await;
    table.page(5).await.say("channel", "/join").await;
    ana.sees("**Zoë**").await;

    assert_eq!(table.remove_seat(1).await, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(table.remove_seat(5).await, StatusCode::OK);
    let is_gone = |page: &Page<'_>| !page.messages.iter().any(|it| it.to_string().contains("Zoë"));
    ana.until("Zoë to go", |page| is_gone(page).then_some(())).await;

    let table = table.restart("TERM").await;
    assert_eq!(table.remove_seat(5).await, StatusCode::NOT_FOUND);
    assert_eq!(table.page(1).await.latest["seats"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn the_page_speaks_its_games_language_and_otherwise_the_one_in_settings() {
    let table = Table::open().await;
    let mut ana = table.page(1).await;
    for (line, language) in
        [("/settings language:fr", "fr"), ("/start language:es", "es"), ("/game end", "fr")]
    {
        ana.say("channel", line).await;
        ana.until(line, |page| (page.latest["language"] == language).then_some(())).await;
        let setup = table.get("/setup").send().await.unwrap().text().await.unwrap();
        assert_eq!(serde_json::from_str::<Value>(&setup).unwrap()["language"], language);
    }
}

#[tokio::test]
async fn a_mention_in_the_channel_is_answered() {
    let table = Table::open().await;
    let mut ana = table.page(1).await;
    ana.say("channel", "hello @Parlour").await;
    ana.sees("There's no game here").await;
}

#[tokio::test]
async fn the_bots_database_is_left_alone() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(".env"), "DATABASE_URL=sqlite://friday.db").unwrap();
    fs::write(folder.path().join("friday.db"), "the bot's").unwrap();
    let table = Table::open_in(folder).await;
    let mut ana = table.page(1).await;
    ana.say("channel", "/start").await;
    ana.sees("started by **Ana**").await;
    assert_eq!(fs::read(table.path("friday.db")).unwrap(), b"the bot's");
    assert!(table.path("friday.practice.db").exists() && !table.path("friday.db.lock").exists());
}

#[tokio::test]
async fn a_deck_is_imported_added_to_and_exported_to_one_seat() {
    let table = Table::open().await;
    let mut ana = table.page(1).await;
    let import = |file: Vec<u8>| {
        let line = [("pane", "channel"), ("text", "/deck import name:Film night")];
        table.post("/seats/1/upload").query(&line).body(file).send()
    };
    import(vec![b'x'; 2 * 1024 * 1024 + 1]).await.unwrap();
    ana.sees("2 MB").await;
    import("Amélie\r\nJaws\r\n".into()).await.unwrap();
    let form = ana.say("channel", "/deck add Film night").await;
    ana.call("press", json!({ "pane": "channel", "id": form["id"], "value": "Rocky" })).await;
    ana.say("channel", "/deck export Film night").await;

    let url = |page: &Page<'_>| Some(page.messages.last()?["file"]["url"].as_str()?.into());
    let url: String = ana.until("the file", url).await;
    let csv = table.get(&url).send().await.unwrap().text().await.unwrap();
    assert!(["Amélie", "Jaws", "Rocky"].iter().all(|entry| csv.contains(entry)), "{csv}");
    let bens = table.get(&url.replace("/seats/1/", "/seats/2/")).send().await.unwrap();
    assert_eq!(bens.status(), StatusCode::NOT_FOUND);
}
