//! The real page, played by keyboard.

use serde_json::Value;

use super::chromium::Chromium;
use super::table::Table;

const CHANNEL_BOX: &str = "#channel [role=combobox]";
/// Markup, Markdown and a mention, with no word in it that could be a foul.
const CLUE: &str = "<qz>**%**</qz> <@9087> `&` \\_";

/// Takes the seat of whoever is awaited, once that is not the seat in hand.
async fn take_awaited_seat(tab: &mut Chromium) -> String {
    let name = tab.until("last('.seat.awaited[aria-pressed=false] bdi')?.textContent").await;
    take_seat(tab, name.as_str().unwrap()).await;
    name.as_str().unwrap().to_owned()
}

async fn take_seat(tab: &mut Chromium, name: &str) {
    tab.press(".seat", name).await;
    tab.until(&format!("!!last('#dm-reader', '{name}')")).await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn a_turn_is_played_in_a_browser() {
    let table = Table::open().await;
    let mut tab = Chromium::open(&table.origin).await;
    tab.until("document.querySelectorAll('.seat').length === 4").await;
    tab.type_line(CHANNEL_BOX, "/start mode:together seconds:20").await;
    take_seat(&mut tab, "Ben").await;
    tab.press("#channel .button", "Join").await;
    tab.until("!!last('.message', 'Ready when you are')").await;
    tab.press("#channel .button", "Begin").await;
    tab.until("last('.picture')?.naturalWidth > 0 && last('.picture').alt.length > 0").await;

    take_seat(&mut tab, "Cleo").await;
    let describer = take_awaited_seat(&mut tab).await;
    tab.press("#dm .button", "Go").await;
    let entry = tab.until("last('#dm .headline')?.textContent").await;
    tab.until("!!last('.cue .countdown:not([hidden])', ' s')").await;
    tab.type_line("#dm [role=combobox]", CLUE).await;

    take_awaited_seat(&mut tab).await;
    tab.until("!last('.headline')").await;
    let relayed = tab.until("last('#channel .message p', '💬')?.textContent").await;
    assert_eq!(
        relayed.as_str().unwrap().replace('\u{200b}', ""),
        format!("💬 {describer}: {CLUE}")
    );
    tab.type_line(CHANNEL_BOX, entry.as_str().unwrap()).await;
    tab.until("!!last('.mark', '✅') && !!last('.seat:has(.badge)')").await;

    tab.until("!!last('#channel .button', 'Fix score') && last('.cue .countdown').hidden").await;
    let recap = tab.until("last('.message', 'Fix score').textContent").await;
    assert!(recap.as_str().unwrap().contains(entry.as_str().unwrap()), "{recap}");
    assert_eq!(tab.errors, Vec::<Value>::new());
    tab.close().await;
}
