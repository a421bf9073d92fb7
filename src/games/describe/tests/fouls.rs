use super::*;

#[test]
fn saying_the_entry_forfeits_the_turn_at_once() {
    for way in [Way::Typed, Way::Edited] {
        let mut table = Table::teams("abc de");
        table.go();
        table.answer('c');
        table.wait(secs(2));
        table.speak('b', &table.entry(), way, table.now);
        assert_eq!(table.scene(), "0 0, turn: d");
        assert_eq!(table.feats('c'), Feats::default());
    }
}

#[test]
fn a_rival_can_call_a_foul_but_a_spectator_cannot() {
    let mut table = Table::teams("ab cd");
    assert_eq!(table.try_play('c', Move::Foul), Err(Refusal::NotNow));
    table.go();
    table.answer('b');
    assert_eq!(table.try_play('z', Move::Foul), Err(Refusal::NotSeated));
    table.play('c', Move::Foul);
    assert_eq!(table.scene(), "0 0, turn: c");
}

#[test]
fn a_softened_foul_costs_only_the_entry() {
    let mut table = Table::new(Mode::Teams, "ab cd", "foul = 'entry'");
    table.go();
    table.answer('b');
    table.answer('a');
    assert_eq!((table.scene(), table.card()), ("0 0, timed with 1: a".into(), CardNo(3)));
}

#[test]
fn a_clue_sent_just_as_the_entry_changed_is_not_held_against_the_new_one() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    table.wait(ms(900));
    table.say('a', &table.entry());
    assert_eq!(table.scene(), "0 0, timed with 1: a");
}

#[test]
fn repeating_the_answer_that_was_just_guessed_is_no_foul() {
    let mut table = Table::teams("ab cd");
    table.go();
    let entry = table.entry();
    table.answer('b');
    for _ in 0..2 {
        table.say('a', &format!("yes, {entry}!"));
        table.wait(secs(2));
    }
    assert_eq!(table.scene(), "0 0, timed with 1: a");
}

#[test]
fn a_foul_that_arrives_after_the_guess_it_gave_away_still_counts() {
    for (cost, scene) in [("turn", "0 0, turn: c"), ("entry", "0 0, timed with 0: a")] {
        let mut table = Table::new(Mode::Teams, "ab cd", &format!("foul = '{cost}'"));
        table.go();
        let entry = table.entry();
        table.answer('b');
        table.speak('a', &entry, Way::Typed, table.now - ms(500));
        assert_eq!(table.scene(), scene);
    }
}

#[test]
fn naming_the_entry_after_time_is_no_foul() {
    let mut table = Table::teams("ab cd").at(&[3, 0]);
    table.go();
    table.answer('b');
    table.wait(ms(58_500));
    table.say('a', &table.entry());
    table.wait(secs(1));
    assert_eq!(table.scene(), "4 0, turn: c");
}

#[test]
fn a_foul_in_a_dm_is_stopped_and_costs_nothing() {
    let mut table = Table::teams("ab cd");
    table.go();
    assert!(matches!(
        table.speak('a', &table.entry(), Way::Whispered, table.now)[..],
        [Event::Blocked { .. }]
    ));
    assert_eq!((table.scene(), table.card()), ("0 0, timed with 0: a".into(), CardNo(1)));
}

#[test]
fn a_clue_in_a_dm_is_relayed() {
    let mut table = Table::teams("ab cd");
    table.go();
    let clue = said('a', "it is tall", Way::Whispered, table.now);
    assert_eq!(table.speak('a', &clue.text, clue.way, clue.at), [Event::Relayed(clue)]);
}

#[test]
fn a_clue_in_a_dm_for_an_entry_that_has_changed_is_dropped() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    assert_eq!(table.speak('a', "it is tall", Way::Whispered, table.now - ms(1)), []);
    table.wait(ms(700));
    assert_eq!(table.speak('a', "it is tall", Way::Whispered, table.now), []);
    table.wait(ms(300));
    assert_ne!(table.speak('a', "it is tall", Way::Whispered, table.now), []);
}

#[test]
fn two_players_calling_the_same_softened_foul_cost_one_entry() {
    let mut table = Table::new(Mode::Teams, "ab cd", "foul = 'entry'");
    table.go();
    table.play('c', Move::Foul);
    table.wait(secs(2));
    assert_eq!(table.try_play('d', Move::Foul), Err(Refusal::SameFoul));
    assert_eq!(table.card(), CardNo(2));
    table.wait(secs(2));
    table.play('d', Move::Foul);
    assert_eq!(table.card(), CardNo(3));
}

#[test]
fn a_softened_foul_that_takes_back_a_point_is_announced_once() {
    let mut table = Table::new(Mode::Teams, "ab cd", "foul = 'entry'");
    table.go();
    let entry = table.entry();
    table.answer('b');
    let stamped = table.now - ms(500);
    assert_eq!([(); 2].map(|()| table.speak('a', &entry, Way::Typed, stamped).len()), [1, 0]);
}
