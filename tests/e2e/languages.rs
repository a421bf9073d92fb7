//! Choosing a language, and playing in it.

use crate::harness::{Evening, Player, begin_with};
use crate::standin::{File, Options};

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
