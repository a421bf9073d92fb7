//! A server's own decks.

use crate::harness::{Evening, Player, begin_with};
use crate::standin::{File, Message, Route};

const JOKES: &str = "category,entry,also\nobject,Zorblat's shed,Zorbshed\n,=Quux*2,\n";

async fn import(player: &Player, name: &str, bytes: impl Into<Vec<u8>>) -> Message {
    let line = format!("/deck import name:{name} file:deck.csv");
    player.command_with(&line, &[File::new("deck.csv", bytes.into())]).await.says_privately("")
}

async fn export(player: &Player, name: &str) -> Vec<u8> {
    let answer = player.command(&format!("/deck export name:{name}")).await;
    player.downloads(&answer.says_privately("Here is")).await
}

#[tokio::test]
async fn a_deck_is_imported_listed_exported_unchanged_and_deleted() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    import(&ann, "jokes", JOKES).await.assert_says("Saved **jokes**: 2 cards");
    ann.command("/deck list").await.says_privately("jokes (2 cards)");

    let exported = export(&ann, "jokes").await;
    let csv = String::from_utf8(exported.clone()).unwrap();
    assert!(csv.contains("Zorblat's shed,Zorbshed") && !csv.contains(",=Quux"), "{csv}");
    import(&ann, "copy", exported.clone()).await.assert_says("Saved");
    assert_eq!(export(&ann, "copy").await, exported);

    ann.command("/deck delete name:jokes").await.says_privately("Deleted");
    ann.command("/start deck:jokes").await.says_privately("no deck called **jokes**");
    evening.finish().await;
}

#[tokio::test]
async fn a_spreadsheets_own_encoding_and_separator_give_the_same_deck() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    import(&ann, "clean", "category,entry\nobject,Crème brûlée\nworld,Côte d'Azur\n").await;
    let windows =
        b"Entry;Category\r\nCr\xe8me br\xfbl\xe9e;Object\r\nC\xf4te d'Azur;World\r\n;\r\n";
    import(&ann, "saved", windows).await;
    assert_eq!(export(&ann, "saved").await, export(&ann, "clean").await);
    evening.finish().await;
}

#[tokio::test]
async fn a_bad_file_changes_nothing_and_a_big_one_is_not_even_fetched() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    import(&ann, "jokes", vec![b'a'; 3 << 20]).await.assert_says("over the 2 MB");
    assert!(evening.world().requests().iter().all(|it| it.route != Route::Download));

    import(&ann, "jokes", JOKES).await;
    let before = export(&ann, "jokes").await;
    let faulty = "category,entry\nobject,Kettle\nvegetable,Leek\n";
    import(&ann, "jokes", faulty).await.assert_says("Line 3: unknown category");
    import(&ann, "jokes", b"PK\x03\x04\x14\0\x06\0\x08\0\0\0").await.assert_says("Save it as CSV");
    assert_eq!(export(&ann, "jokes").await, before);
    evening.finish().await;
}

#[tokio::test]
async fn anybody_adds_to_a_deck_unseen_but_only_its_maker_or_a_manager_controls_it() {
    let evening = Evening::begin().await;
    let [ann, bob, manager] = evening.guests(["Ann", "Bob", "Mo"]);
    evening.world().make_manager(manager.id);
    for (player, lines, total) in
        [(&ann, "Zorblat\nQuuxle", "2 cards"), (&bob, "Frobnic", "3 cards")]
    {
        let form = player.command("/deck add name:tonight").await;
        player.submit(&form, &[lines]).await.says_privately(total);
    }
    let form = bob.command("/deck add name:tonight").await;
    let too_long = format!("Fine\n{}", "x".repeat(81));
    let refusal = bob.submit(&form, &[&too_long]).await.says_privately("Line 2");
    assert_eq!(bob.downloads(&refusal).await, too_long.as_bytes());
    assert!(manager.screen().is_empty());

    import(&bob, "tonight", JOKES).await.assert_says("Only whoever made");
    for line in ["/deck export name:tonight", "/deck delete name:tonight"] {
        bob.command(line).await.says_privately("Only whoever made");
    }
    manager.command("/deck delete name:tonight").await.says_privately("Deleted");
    evening.finish().await;
}

#[tokio::test]
async fn an_import_says_what_it_read_and_what_it_replaced_and_can_be_undone() {
    let mut evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    import(&ann, "jokes", JOKES).await;
    let jokes = export(&ann, "jokes").await;
    let saved = import(&ann, "jokes", "Zorblat's shed, Yak, Emu, Eel").await;
    saved.assert_says(r#"It begins "Zorblat's shed", "Yak", "Emu"."#);
    saved.assert_says("replaced a deck of 2 cards, one of which is not in the new one");
    let animals = export(&ann, "jokes").await;

    evening.bot.kill_and_restart().await;
    let undone = ann.press_on(&saved, "Undo").await.says_privately("is back, with 2 cards");
    assert_eq!(export(&ann, "jokes").await, jokes);
    ann.press_on(&saved, "Undo").await.says_privately("already undone");
    ann.press_on(&undone, "Undo").await.says_privately("is back, with 4 cards");
    assert_eq!(export(&ann, "jokes").await, animals);
    evening.finish().await;
}

#[tokio::test]
async fn undoing_a_deletion_brings_back_the_deck_its_maker_and_its_place_in_the_settings() {
    let evening = Evening::begin().await;
    let [ann, bob, manager] = evening.guests(["Ann", "Bob", "Mo"]);
    evening.world().make_manager(manager.id);
    import(&ann, "jokes", JOKES).await;
    manager.command("/settings deck:jokes").await.says_privately("jokes");
    let deleted = ann.command("/deck delete name:jokes").await.says_privately("its 2 cards");

    import(&bob, "jokes", "Yak").await;
    ann.press_on(&deleted, "Undo").await.says_privately("Only whoever made");
    bob.command("/deck delete name:jokes").await.says_privately("Deleted");
    assert!(!manager.command("/settings").await.text().contains("jokes"));

    ann.press_on(&deleted, "Undo").await.says_privately("is back, with 2 cards");
    export(&ann, "jokes").await;
    manager.command("/settings").await.says_privately("jokes");
    evening.finish().await;
}

#[tokio::test]
async fn adding_counts_what_was_new_and_gives_away_nobody_elses_cards() {
    let evening = Evening::begin().await;
    let [ann, bob] = evening.guests(["Ann", "Bob"]);
    import(&ann, "zoo", "Zorblat\nYak\nEmu").await;
    let form = bob.command("/deck add name:zoo").await;
    let added = bob.submit(&form, &["yak | Grunting ox, Emu, Eel, Ant"]).await;
    assert!(!added.text().contains("Zorblat"));
    let added = added.says_privately("Added 2 cards to **zoo**, which now has 5 cards");
    added.assert_says("Added 1 alias");
    added.assert_says("1 card was already there");
    assert!(String::from_utf8(export(&ann, "zoo").await).unwrap().contains(",Yak,Grunting ox\n"));
    evening.finish().await;
}

#[tokio::test]
async fn decks_are_suggested_on_their_own_server_and_no_other() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    let server = evening.world().add_server();
    let channel = evening.world().add_channel(server, "elsewhere");
    let stranger = Player::new(&evening.discord, channel, "Sam");
    import(&ann, "jokes", JOKES).await;

    assert_eq!(ann.suggestions("/start deck:JO").await, ["jokes", "jokes + standard"]);
    assert_eq!(ann.suggestions("/deck delete name:").await, ["jokes"]);
    assert_eq!(ann.suggestions("/start deck:jokes+k").await, ["jokes + kids"]);
    let built_in = ["standard", "kids", "pop", "kids + standard", "pop + standard"];
    assert_eq!(stranger.suggestions("/start deck:").await, built_in);
    stranger.command("/deck export name:jokes").await.says_privately("no deck called");
    evening.finish().await;
}

/// The first cards of a game for two with this deck, in a channel of its own.
async fn first_cards(evening: &Evening, deck: &str, count: usize) -> Vec<String> {
    let channel = evening.world().add_channel(evening.server, "another");
    let players = ["Cat", "Dan"].map(|name| Player::new(&evening.discord, channel, name));
    begin_with(&players, &format!("mode:together seconds:120 deck:{deck}")).await;
    let call = players[0].next_call().await;
    let first = usize::from(!call.pinged.contains(&players[0].id));
    players[first].press_on(&call, "Go").await;
    players[first].describe(&players[1 - first], count).await
}

#[tokio::test]
async fn a_servers_own_deck_takes_the_place_of_a_built_in_one_until_it_is_deleted() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    ann.command("/deck list").await.says_privately("kids (600 cards)");
    ann.command("/deck delete name:kids").await.says_privately("comes with me");
    import(&ann, "standard", "Zorblat").await.assert_says("comes with me");

    import(&ann, "kids", "Zorblat").await.assert_says("takes the place of my own");
    ann.command("/deck list").await.says_privately("kids (1 card)");
    assert_eq!(first_cards(&evening, "kids", 1).await, ["Zorblat"]);

    ann.command("/deck delete name:kids").await.says_privately("Deleted");
    let card = first_cards(&evening, "kids", 1).await.remove(0);
    assert!(include_str!("../../config/decks/kids.csv").contains(&card), "{card}");
    evening.finish().await;
}

#[tokio::test]
async fn a_deck_in_any_script_is_played_and_outlives_its_deletion() {
    let mut evening = Evening::begin().await;
    let players = evening.guests(["Ann", "Bob"]);
    let entries = ["Жираф", "長頸鹿", "*Zorb* @everyone", "Καμηλοπάρδαλη"];
    import(&players[0], "zoo", entries.join("\n")).await;
    begin_with(&players, "mode:together seconds:60 deck:zoo").await;
    let call = players[0].next_call().await;
    let first = usize::from(!call.pinged.contains(&players[0].id));
    let (describer, guesser) = (&players[first], &players[1 - first]);
    describer.press_on(&call, "Go").await;

    let mut won = describer.describe(guesser, 1).await;
    players[0].command("/deck delete name:zoo").await.says_privately("Deleted");
    won.extend(describer.describe(guesser, 3).await);
    let mut won: Vec<_> = won.iter().map(|entry| entry.replace('\u{200b}', "")).collect();
    won.sort_by_key(|entry| entries.iter().position(|it| it == entry));
    assert_eq!(won, entries);

    describer.entry().await;
    describer.catch_up();
    evening.bot.kill_and_restart().await;
    describer.go().await;
    describer.describe(guesser, 1).await;
    evening.finish().await;
}

#[tokio::test]
async fn each_game_of_a_mix_has_the_groups_own_cards_afresh() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    import(&ann, "jokes", "Zorblat").await;
    for _ in 0..2 {
        // Each draw has an even chance of coming from the group's deck.
        let cards = first_cards(&evening, "jokes+standard", 18).await;
        assert_eq!(cards.iter().filter(|card| *card == "Zorblat").count(), 1, "{cards:?}");
    }
    evening.finish().await;
}

#[tokio::test]
async fn a_lobbys_menu_has_a_deck_made_since_it_opened_and_counts_those_that_do_not_fit() {
    let evening = Evening::begin().await;
    let [ann] = evening.guests(["Ann"]);
    ann.command("/start").await;
    import(&ann, "late", "Zorblat").await;
    ann.set_option("late").await;
    ann.sees("deck: late").await;

    // With the three that are built in, these make 25.
    for number in 1..=21 {
        import(&ann, &format!("deck{number}"), "Zorblat").await;
    }
    let options = ann.press("Options").await.says_privately("Pick as many");
    assert!(options.placeholders().any(|it| it.contains("2 more by name")), "{options:?}");
    evening.finish().await;
}
