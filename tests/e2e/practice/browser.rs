//! The real page, played by keyboard.

use serde_json::Value;

use super::chromium::Chromium;
use super::table::Table;

const CHANNEL_BOX: &str = "#channel [role=combobox]";
const DM_BOX: &str = "#dm [role=combobox]";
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
async fn a_first_clue_is_one_tap_away() {
    let table = Table::open().await;
    let mut tab = Chromium::open(&table.origin).await;
    tab.until("!!last('#dm-reader', 'Ana') && inSight(last('#try-alone', 'Play alone'))").await;
    tab.press("#try-alone", "").await;
    tab.until("inSight(last('#channel .message p', '💡'))").await;
    tab.until(&format!("document.activeElement === last('{CHANNEL_BOX}')")).await;
    tab.until("!!last('.cue .countdown:not([hidden])', ' s')").await;
    assert_eq!(tab.errors, Vec::<Value>::new());
    tab.close().await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn a_turn_is_played_in_a_browser() {
    let table = Table::open().await;
    let mut tab = Chromium::open(&table.origin).await;
    tab.until("document.querySelectorAll('.seat').length === 4").await;
    tab.type_line(CHANNEL_BOX, "/start mode:together seconds:20").await;
    take_seat(&mut tab, "Ben").await;
    tab.press_button("#channel", "Join").await;
    tab.until("!!last('.message', 'Ready when you are')").await;
    tab.press_button("#channel", "Begin").await;
    tab.until("last('#board img').naturalWidth > 0 && last('#board img').alt.length > 0").await;

    take_seat(&mut tab, "Cleo").await;
    let describer = take_awaited_seat(&mut tab).await;
    tab.press_button("#dm", "Go").await;
    let entry = tab.until("last('#dm .headline')?.textContent").await;
    tab.until("!!last('.cue .countdown:not([hidden])', ' s')").await;
    tab.type_line(DM_BOX, CLUE).await;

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
    tab.until("[...last('.message', 'Fix score').querySelectorAll('p')].every(inSight)").await;
    tab.until("inSight(last('#board img')) && last('.button', 'Fix score').tabIndex === 0").await;
    tab.until("last('.button', 'foul').tabIndex === -1").await;
    assert_eq!(tab.errors, Vec::<Value>::new());
    tab.close().await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn the_card_and_its_buttons_stay_in_sight_above_a_phones_keyboard() {
    let table = Table::open().await;
    let (describer, ..) = table.begin_turn().await;
    let mut tab = Chromium::open(&format!("{}/#seat={}", table.origin, describer.seat)).await;
    tab.until("!!last('.pinned .headline')").await;
    tab.resize(360, 340).await;
    for number in 0..12 {
        tab.type_line(DM_BOX, &format!("qz{number}qz")).await;
    }
    tab.until("inSight(last('#dm .message p', 'qz11qz'))").await;
    tab.until("inSight(last('.pinned .headline')) && inSight(last('.pinned .button'))").await;
    tab.until("inSight(last('.cue .countdown'))").await;
    tab.close().await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn the_log_follows_unless_its_reader_has_scrolled_back() {
    let table = Table::open().await;
    let ben = table.page(2).await;
    let mut tab = Chromium::open(&table.origin).await;
    for number in 0..40 {
        ben.say("channel", &format!("line {number}")).await;
    }
    for height in [800, 500, 900] {
        tab.resize(1280, height).await;
        ben.say("channel", &format!("at {height}")).await;
        tab.until(&format!("inSight(last('.message p', 'at {height}'))")).await;
    }
    tab.until("(last('.message p', 'line 0').scrollIntoView(), true)").await;
    ben.say("channel", "later").await;
    tab.until("!!last('.message p', 'later') && inSight(last('.message p', 'line 0'))").await;
    tab.close().await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn a_draft_stays_with_its_seat_and_an_added_seat_can_be_removed() {
    let table = Table::open().await;
    table.add_seat("Zoë").await;
    let mut tab = Chromium::open(&table.origin).await;
    tab.until("!!last('#dm-reader', 'Ana') && last('#remove-seat').hidden").await;
    tab.draft(DM_BOX, "half a clue").await;
    take_seat(&mut tab, "Zoë").await;
    tab.until(&format!("last('{DM_BOX}').value === ''")).await;

    tab.press("#remove-seat", "").await;
    tab.press("dialog .button", "Remove").await;
    tab.until("!last('.seat', 'Zoë') && !!last('#dm-reader', 'Ana')").await;
    tab.close().await;
}

#[tokio::test]
#[ignore = "needs chromium on PATH"]
async fn more_windows_than_a_browser_has_connections_all_work() {
    let table = Table::open().await;
    let mut tab = Chromium::open(&table.origin).await;
    for window in 1..8 {
        tab.until("!!last('#dm-reader', 'Ana')").await;
        tab.type_line(CHANNEL_BOX, &format!("window {window}")).await;
        tab.until(&format!("!!last('.message', 'window {window}')")).await;
        tab.open_window(&table.origin).await;
    }
    tab.until("!!last('.message', 'window 7')").await;
    tab.close().await;
}
