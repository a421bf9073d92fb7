//! Guessing aloud at the practice table.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::chromium::Chromium;
use super::table::Table;
use crate::harness::calling::model_variables;

const IS_ON: &str = "last('#microphone').ariaPressed === 'true'";

#[tokio::test]
#[ignore = "needs chromium, the speech model and espeak-ng"]
async fn a_guess_scores_through_the_microphone() {
    let folder = TempDir::new().unwrap();
    let write = |name, text: String| std::fs::write(folder.path().join(name), text).unwrap();
    // Whichever card is dealt, the recording answers it.
    let cards = (1..=12).map(|number| format!("Beast {number},Elephant\n"));
    write("beasts.csv", format!("entry,accept\n{}", cards.collect::<String>()));
    write("parlour.toml", "[decks]\nbeasts = 'beasts.csv'".into());
    let variables = model_variables().map(|(name, value)| format!("{name}='{value}'\n"));
    write(".env", format!("PARLOUR_CONFIG=parlour.toml\n{}", variables.collect::<String>()));
    let recording = folder.path().join("guess.wav").display().to_string();
    let words = "<speak>is it an elephant? <break time='2s'/></speak>";
    let espeak =
        Command::new("espeak-ng").args(["-m", "-v", "en-us", "-w", &recording, words]).status();
    assert!(espeak.expect("espeak-ng on PATH").success());

    let table = Table::open_in(folder).await;
    let ana = table.page(1).await;
    ana.say("channel", "/start mode:together deck:beasts seconds:120").await;
    table.page(2).await.say("channel", "/join").await;
    let fake_microphone = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        &format!("--use-file-for-fake-audio-capture={recording}"),
    ];
    let mut tab = Chromium::open_with(&table.origin, &fake_microphone).await;
    tab.until("!!last('.message', 'Ready when you are')").await;
    tab.until("(performance.setResourceTimingBufferSize(100000), true)").await;
    tab.press("#microphone", "").await;
    tab.until(&format!(
        "{IS_ON} && !!last('.message', 'I hear only Ana') && !!last('.message', 'shout the answer')"
    ))
    .await;

    // The microphone follows the seat, from the describer's to the guesser's.
    ana.say("channel", "/go").await;
    let describer = tab.until("last('.seat.awaited bdi')?.textContent").await;
    let (seat, guesser) = if describer == "Ana" { (1, "Ben") } else { (2, "Ana") };
    tab.press(".seat", guesser).await;
    let mut describer = table.page(seat).await;
    describer.say("channel", "/go").await;
    describer.sees("1 so far").await;
    let chime =
        "performance.getEntriesByType('resource').some(it => it.name.endsWith('/sounds/1'))";
    tab.until(chime).await;

    ana.say("channel", "/game end").await;
    tab.until(&format!("!({IS_ON})")).await;
    assert_eq!(tab.errors, Vec::<Value>::new());
    tab.close().await;
}

#[tokio::test]
async fn audio_that_is_too_long_or_has_no_sensible_rate_is_refused() {
    let table = Table::open().await;
    for (rate, bytes, status) in
        [(16_000, 640, 200), (16_000, 641, 422), (16_000, 32_002, 422), (0, 640, 422)]
    {
        let request = table.post(&format!("/seats/1/audio?rate={rate}")).body(vec![0; bytes]);
        assert_eq!(request.send().await.unwrap().status(), status);
    }
}
