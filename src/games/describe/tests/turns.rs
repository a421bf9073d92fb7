use super::*;

#[test]
fn the_track_repeats_its_seven_segments_from_an_object_start() {
    use Category::*;
    let lap = [
        Pile::Of(Object),
        Pile::Of(Action),
        Pile::Spade,
        Pile::Of(World),
        Pile::Of(Person),
        Pile::Of(Random),
        Pile::Of(Nature),
    ];
    assert_eq!((0..14).map(|at| Segment(at).pile()).collect::<Vec<_>>(), [lap, lap].concat());
    assert_eq!((0..9).filter(|&at| Segment(at).is_spin()).collect::<Vec<_>>(), [1, 5, 8]);
}

#[test]
fn a_piece_moves_one_segment_for_each_entry_and_play_passes_on() {
    let mut table = Table::teams("ab cd");
    table.turn("bbb");
    assert_eq!(table.scene(), "3 0, turn: c");
}

#[test]
fn entries_come_from_the_segment_that_the_team_stands_on() {
    let mut table = Table::teams("ab cd").at(&[3, 2]);
    table.go();
    table.answer('b');
    assert_eq!(table.game.hand().unwrap().card.entry.category, Some(Category::World));
    table.run_out();
    assert_eq!(table.pile(), Pile::Spade);
}

#[test]
fn describing_rotates_through_teams_of_every_size() {
    for (sides, options, expected) in [
        ("ab xy", "", ["a", "b", "a"]),
        ("abc xy", "", ["ab", "ca", "bc"]),
        ("abcde xy", "", ["ab", "cd", "ea"]),
        ("abc xy", "describers = 1", ["a", "b", "c"]),
    ] {
        let mut table = Table::new(Mode::Teams, sides, options);
        for describers in expected {
            assert_eq!(table.awaited(), describers, "{sides}");
            table.turn("");
            table.turn("");
        }
    }
}

#[test]
fn four_teams_play_in_order() {
    let mut table = Table::teams("ab cd ef gh");
    for describer in ["a", "c", "e", "g", "b"] {
        assert_eq!(table.awaited(), describer);
        table.turn("");
    }
}

#[test]
fn only_a_describer_can_start_the_turn() {
    let mut table = Table::teams("abc de");
    assert_eq!(table.try_play('c', Move::Go), Err(Refusal::NotDescribing));
    assert_eq!(table.try_play('z', Move::Go), Err(Refusal::NotSeated));
    table.play('b', Move::Go);
    assert_eq!(table.try_play('a', Move::Go), Err(Refusal::NotNow));
}

#[test]
fn rivals_spectators_wrong_guesses_and_edits_change_nothing() {
    let mut table = Table::teams("ab cd");
    table.go();
    let before = table.game.clone();
    table.answer('c');
    table.answer('z');
    table.say('b', "a walrus");
    table.speak('b', &table.entry(), Way::Edited, table.now);
    table.speak('b', &table.entry(), Way::Whispered, table.now);
    assert_eq!(table.game, before);
}

#[test]
fn two_right_guesses_together_give_one_point_and_one_entry() {
    let mut table = Table::new(Mode::Teams, "abc de", "describers = 1");
    table.go();
    let entry = table.entry();
    assert_eq!(table.answer('b'), [Event::Dealt, Event::Right(SAID)]);
    assert_eq!(table.say('c', &entry), []);
    assert_eq!((table.scene(), table.card()), ("0 0, timed with 1: a".into(), CardNo(2)));
}

#[test]
fn both_describers_taps_together_give_one_point() {
    let mut table = Table::teams("abc de");
    table.go();
    let tap = Move::GotIt(table.card(), RED);
    table.play('a', tap);
    assert_eq!(table.try_play('b', tap), Err(Refusal::EntryGone));
    assert_eq!(table.scene(), "0 0, timed with 1: ab");
}

#[test]
fn a_team_has_as_many_passes_as_the_game_allows() {
    for passes in 0..=3 {
        let mut table = Table::new(Mode::Teams, "ab cd", &format!("passes = {passes}"));
        table.go();
        assert_eq!(table.try_play('b', Move::Pass(None)), Err(Refusal::NotDescribing));
        (0..passes).for_each(|_| drop(table.play('a', Move::Pass(None))));
        assert_eq!(table.try_play('a', Move::Pass(None)), Err(Refusal::NoPassesLeft));
        assert_eq!(table.card(), CardNo(passes + 1));
    }
}

#[test]
fn the_record_shows_what_became_of_each_entry() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    table.play('a', Move::Pass(None));
    table.play('a', Move::GotIt(table.card(), RED));
    table.run_out();
    let Some(Record::Turn(turn)) = table.game.record() else { panic!() };
    let guessed = Fate::Guessed { by: id('b'), side: RED, took: Some(secs(2)) };
    let fates: Vec<_> = turn.played.iter().map(|played| played.fate.clone()).collect();
    assert_eq!(fates, [guessed, Fate::Passed, Fate::Spoken(RED), Fate::InHand]);
    assert_eq!((table.feats('a').described, table.feats('b').guessed), (2, 2));
}
