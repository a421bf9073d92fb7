use super::*;
use crate::games::AcceptedAnswer;

fn three_guessers() -> Table {
    let mut table = Table::new(Mode::Teams, "abcd xy", "describers = 1");
    table.go();
    table
}

fn on_card(table: &Table) -> Vec<&str> {
    table
        .game
        .hand()
        .unwrap()
        .log
        .shown_to(id('a'))
        .into_iter()
        .map(|line| line.text.as_str())
        .collect()
}

#[test]
fn the_card_shows_its_teams_latest_guesses_without_anything_being_saved() {
    let mut table = three_guessers();
    let saved = serde_json::to_string(&table.game).unwrap();
    for guess in ["ant", "bee", "cow", "dog", "eel"] {
        assert_eq!(table.say('b', guess), [Event::CardUpdated]);
    }
    assert_eq!([table.say('x', "fox"), table.say('a', "it is tall")], [[], []]);
    assert_eq!(on_card(&table), ["bee", "cow", "dog", "eel"]);
    assert_eq!(serde_json::to_string(&table.game).unwrap(), saved);
}

#[test]
fn a_new_card_shows_nothing_that_was_meant_for_the_last() {
    let mut table = three_guessers();
    let entry = table.entry();
    table.say('c', "ant");
    table.answer('b');
    table.say('c', &entry);
    assert!(on_card(&table).is_empty());
}

#[test]
fn guesses_follow_a_describer_whose_clues_have_pushed_the_card_off_the_screen() {
    let mut table = three_guessers();
    let mirrored = [(); 3].map(|()| {
        table.speak('a', "it is tall", Way::Whispered, table.now);
        table.say('b', "ant").iter().any(|event| matches!(event, Event::Mirrored { .. }))
    });
    assert_eq!(mirrored, [false, false, true]);
}

#[test]
fn of_two_right_guesses_that_arrive_out_of_order_the_earlier_is_credited() {
    let mut table = three_guessers();
    let entry = table.entry();
    table.answer('b');
    assert_eq!(table.speak('c', &entry, Way::Typed, table.now - ms(80)), [Event::Right(SAID)]);
    assert_eq!(table.speak('d', &entry, Way::Typed, table.now - ms(40)), []);
    table.run_out();
    assert_eq!(['b', 'c', 'd'].map(|player| table.feats(player).guessed), [0, 1, 0]);
}

#[test]
fn got_it_just_after_a_typed_guess_credits_its_guesser_and_a_later_one_does_not() {
    for (delay, credit) in [(8, 1), (9, 0)] {
        let mut table = three_guessers();
        table.say('c', "sofa");
        table.wait(secs(delay));
        table.play('a', Move::GotIt(table.card(), RED));
        table.run_out();
        assert_eq!((table.feats('c').guessed, table.feats('a').described), (credit, 1));
        assert_eq!(table.game.near_miss(CardNo(1)).is_some(), credit == 1);
    }
}

#[test]
fn got_it_prefers_a_close_guess_to_a_later_wrong_one() {
    let mut table = three_guessers();
    table.game.hand_mut().unwrap().card.entry.text = "Polar bear".into();
    assert_eq!(table.say('b', "bear")[0], Event::Close(SAID));
    table.say('c', "walrus");
    table.play('a', Move::GotIt(table.card(), RED));
    assert_eq!(table.game.near_miss(CardNo(1)).unwrap().answer, "bear");
}

#[test]
fn in_an_all_play_got_it_credits_the_guesser_of_the_team_that_it_names() {
    let mut table = Table::teams("ab cd");
    table.turn("bb");
    table.go();
    table.say('d', "sofa");
    table.say('b', "walrus");
    table.play('a', Move::GotIt(table.card(), BLUE));
    assert_eq!((table.scene(), table.feats('d').guessed), ("2 0, turn: c".into(), 1));
}

#[test]
fn an_accepted_guess_can_be_kept_once_even_after_play_has_moved_on() {
    let mut table = three_guessers();
    for guess in ["sofa", "🛋️", "well I think it might be something that you sit on"] {
        table.say('c', guess);
        table.play('a', Move::GotIt(table.card(), RED));
    }
    table.run_out();
    let keep = Move::KeepAnswer(CardNo(1));
    assert_eq!(table.game.legal_actions(id('b')), [Move::Review(table.card()), keep]);
    table.go();
    table.play('y', keep);
    assert_eq!(table.try_play('b', keep), Err(Refusal::NothingToKeep));
    let sofa = AcceptedAnswer { entry: "Entry1".into(), answer: "sofa".into() };
    assert_eq!(table.game.answers_to_keep(), [&sofa]);
}

#[test]
fn clues_push_no_guess_off_the_card_or_out_of_reach_of_got_it() {
    let mut table = Table::teams("abc xy");
    table.go();
    table.say('c', "ant");
    for (describer, clue) in [('b', "tall"), ('a', "thin"), ('b', "spotted"), ('b', "shy")] {
        table.say(describer, clue);
    }
    assert_eq!(on_card(&table), ["ant", "spotted", "shy"]);
    assert!(table.play('a', Move::GotIt(table.card(), RED)).contains(&Event::Right(SAID)));
}

#[test]
fn got_it_accepts_a_computers_wrong_guess_only_if_no_person_could_have_answered() {
    for (sides, is_accepted) in [("a", true), ("ab", false)] {
        let mut table = Table::new(Mode::Together, sides, "");
        let author = PlayerId::Computer(1);
        table.game.roster.seat(author, RED);
        table.game.computer.abilities.guesses = true;
        table.go();
        let guess = Said { author, ..said('a', "ant", Way::Typed, table.now) };
        table.with(table.now, |game, context| game.hear(&guess, context));
        let events = table.play('a', Move::GotIt(table.card(), RED));
        assert_eq!(events.contains(&Event::Right(SAID)), is_accepted);
    }
}
