//! Choosing a language, and playing in it.

use crate::harness::{Evening, Player, begin_with, entry_in};
use crate::standin::{File, Message, Options};

/// The lobby's menu of languages names the one in force, in that language.
async fn lobby_is_in(player: &Player, name: &str) {
    let names_it = |placeholder: &str| placeholder.ends_with(name);
    let what = format!("a lobby in {name}");
    player.reads(&what, |lobby| lobby.placeholders().any(names_it)).await;
}

async fn open_lobby(player: &Player, options: &str, language: &str) {
    player.command(&format!("/start game:around {options}")).await;
    lobby_is_in(player, language).await;
    player.command("/game end").await;
}

#[tokio::test]
async fn start_beats_the_server_which_beats_the_host() {
    let mut evening = Evening::prepare(Options::default()).await;
    evening.bot.configure("language = \"fr\"");
    evening.bot.start().await;
    let [ann] = evening.guests(["Ann"]);
    evening.world().make_manager(ann.id);

    open_lobby(&ann, "", "Français").await;
    ann.command("/settings language:de").await.says_privately("Deutsch");
    evening.bot.kill_and_restart().await;
    open_lobby(&ann, "", "Deutsch").await;
    open_lobby(&ann, "language:pt", "Português").await;
    ann.command("/settings reset:true").await.says_privately("Français");
    evening.finish().await;
}

#[tokio::test]
async fn a_lobby_offers_its_starters_language_in_one_tap_and_the_others_in_a_menu() {
    let evening = Evening::begin().await;
    let [ana] = evening.guests(["Ana"]);
    evening.world().set_locale(ana.id, "es-419");
    ana.command("/start game:around").await.says_privately("Your lobby is open");
    ana.press("Jugar en español").await;
    lobby_is_in(&ana, "Español").await;
    ana.pick("Deutsch").await;
    lobby_is_in(&ana, "Deutsch").await;
    evening.finish().await;
}

#[tokio::test]
async fn a_deck_takes_the_language_given_or_else_the_servers_and_keeps_it() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    evening.world().make_manager(ann.id);
    let import = async |options: &str| {
        let line = format!("/deck import name:ours file:ours.txt {options}");
        ann.command_with(&line, &[File::new("ours.txt", "Perro\n")]).await
    };
    import("").await.says_privately("English");
    bob.command("/deck language name:ours language:fr").await.says_privately("Only whoever made");
    ann.command("/deck language name:ours language:fr").await.says_privately("Français");
    ann.command("/settings language:de").await;
    import("").await.says_privately("Deutsch");
    import("language:es").await.says_privately("Español");
    ann.command("/settings reset:true").await;

    let players = [ann.clone(), bob];
    begin_with(&players, "mode:together deck:ours").await;
    let call = ann.next_call().await;
    let describer = usize::from(!call.pinged.contains(&ann.id));
    players[describer].press_on(&call, "Go").await;
    players[describer].entry().await;
    players[1 - describer].guess("creo que es un perro").await;
    evening.finish().await;
}

/// The label of a message's first button, if its ID has any of these words.
fn first_button<'a>(message: &'a Message, words: &[&str]) -> Option<&'a str> {
    let (label, id) = message.buttons().next()?;
    words.iter().any(|word| id.contains(word)).then_some(label)
}

/// Red gets every card, typed after `filler`, and Blue gives its first away. Gives the result.
async fn play_to_the_end(players: &[Player; 4], filler: &str) -> Message {
    let steps = ["\"go\"", "\"spin\"", "choice:", "\"rematch\""];
    let is_call =
        |it: &Message| it.channel == players[0].channel && first_button(it, &steps).is_some();
    loop {
        let call = players[0].reads("the next call", is_call).await;
        let Some(seat) = players.iter().position(|it| call.pinged.contains(&it.id)) else {
            return call;
        };
        let (called, partner) = (&players[seat], &players[seat ^ 1]);
        called.press_on(&call, first_button(&call, &steps).unwrap()).await;
        if first_button(&call, &steps[..1]).is_none() {
            continue;
        }
        let mut card = called.dealt().await;
        if seat >= 2 {
            called.say(&entry_in(&card).unwrap());
            continue;
        }
        let is_timed = card.content.contains("<t:");
        for _ in 0..if is_timed { 5 } else { 0 } {
            partner.guess(&format!("{filler} {}", entry_in(&card).unwrap())).await;
            card = called.dealt().await;
        }
        if !is_timed {
            partner.guess(&entry_in(&card).unwrap()).await;
        }
    }
}

/// Plays a whole game of Describe, and looks in on the other games and the commands.
async fn an_evening_in(language: &str, filler: &str) {
    let evening = Evening::begin().await;
    let players = evening.guests(["Ana", "Bea", "Carl", "Dani"]);
    let ana = &players[0];
    evening.world().make_manager(ana.id);
    ana.command(&format!("/settings language:{language}")).await;
    ana.command("/start seconds:6 length:10").await;
    for (player, team) in players.iter().zip(["red", "red", "blue", "blue"]).skip(1) {
        player.command(&format!("/join team:{team}")).await;
    }
    ana.command("/go").await;
    play_to_the_end(&players, filler).await.assert_says("🏆").assert_says(&ana.name);

    for line in ["/stats", "/leaderboard", "/help", "/rules", "/deck list", "/listen"] {
        ana.command(line).await;
    }
    ana.command("/start game:quickfire").await.says_privately("`language:en`");
    ana.command("/start game:around").await;
    players[1].command("/join").await;
    ana.catch_up();
    ana.command("/go").await;
    ana.reads("the race's board", |it| !it.files.is_empty()).await.assert_says("Bea");

    for message in players.iter().flat_map(Player::screen).filter(|it| entry_in(it).is_none()) {
        let text = message.text().to_lowercase();
        let english = [" you ", " your ", " is ", " press ", " card ", "{"];
        assert!(!english.iter().any(|word| text.contains(word)), "{text}");
    }
    evening.finish().await;
}

#[tokio::test]
async fn an_evening_in_spanish() {
    an_evening_in("es", "creo que es").await;
}

#[tokio::test]
async fn an_evening_in_french() {
    an_evening_in("fr", "je pense que c'est").await;
}

#[tokio::test]
async fn an_evening_in_german() {
    an_evening_in("de", "ist es vielleicht").await;
}

#[tokio::test]
async fn an_evening_in_portuguese() {
    an_evening_in("pt", "acho que é").await;
}
