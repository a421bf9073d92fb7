use super::*;

/// Red has scored one, and its rivals have just been offered the card that this gives.
fn steal(sides: &str, segments: &[u16]) -> (Table, String) {
    let mut table = Table::new(Mode::Teams, sides, "steals = true").at(segments);
    table.go();
    table.answer('b');
    let entry = table.entry();
    assert_eq!(table.wait(secs(59)).last(), Some(&Event::StealOpened));
    (table, entry)
}

#[test]
fn the_first_right_answer_moves_its_team_one_segment_and_sets_nothing_off() {
    let (mut table, entry) = steal("ab cd", &[3, 1]);
    table.wait(secs(6));
    assert_eq!(table.say('d', &entry), [Event::Right(SAID)]);
    table.wait(secs(1));
    assert_eq!((table.scene(), table.pile()), ("4 2, turn: c".into(), Pile::Spade));
    assert_eq!((table.feats('d').guessed, table.feats('a').described), (1, 1));
}

#[test]
fn each_rival_has_one_guess_and_the_steal_ends_when_all_are_used() {
    let (mut table, entry) = steal("ab cd", &[3, 0]);
    table.say('c', "walrus");
    for player in ['c', 'a', 'b', 'z'] {
        assert_eq!(table.say(player, &entry), []);
    }
    table.say('d', "walrus");
    assert_eq!(table.scene(), "4 0, turn: c");
}

#[test]
fn an_answer_before_or_after_the_six_seconds_does_not_steal() {
    let (mut table, entry) = steal("ab cd", &[3, 0]);
    assert_eq!(table.speak('c', &entry, Way::Typed, table.now - ms(1)), []);
    table.wait(ms(6_001));
    assert_eq!(table.say('c', &entry), []);
    table.wait(secs(1));
    assert_eq!(table.scene(), "4 0, turn: c");
}

#[test]
fn the_earlier_stamp_steals_whichever_arrives_first() {
    let (mut table, entry) = steal("ab cd ef", &[3, 0, 0]);
    table.wait(secs(2));
    table.say('c', &entry);
    table.speak('e', &entry, Way::Typed, table.now - ms(100));
    table.wait(secs(1));
    assert_eq!(table.scene(), "4 0 1, turn: c");
}

#[test]
fn a_steal_cannot_take_a_team_on_to_finish() {
    let (mut table, entry) = steal("ab cd", &[3, 27]);
    table.say('c', &entry);
    table.wait(secs(1));
    assert_eq!(table.scene(), "4 27, turn: c");
}

#[test]
fn a_describer_cannot_switch_teams_to_steal() {
    let (mut table, entry) = steal("aeb cd", &[3, 0]);
    table.join('a', Some(Colour::Blue)).unwrap();
    assert_eq!(table.say('a', &entry), []);
}

#[test]
fn a_card_that_was_in_hand_for_under_five_seconds_is_not_offered() {
    for (last_answer, is_offered) in [(55_000, true), (55_001, false)] {
        let mut table = Table::new(Mode::Teams, "ab cd", "steals = true");
        table.go();
        table.wait(ms(last_answer));
        table.say('b', &table.entry());
        assert_eq!(table.wait(secs(6)).contains(&Event::StealOpened), is_offered);
    }
}

#[test]
fn only_teams_steal() {
    for (mode, sides) in [(Mode::FreeForAll, "a b c"), (Mode::Together, "ab")] {
        assert!(!Table::new(mode, sides, "steals = true").turn("").contains(&Event::StealOpened));
    }
}

#[test]
fn a_halt_ends_a_steal_and_an_answer_that_was_missed_counts() {
    let (mut table, entry) = steal("ab cd", &[3, 0]);
    let since = table.now;
    table.now = since + secs(60);
    let missed = vec![said('c', &entry, Way::Typed, since + secs(2))];
    table.apply(Action::Halt { since, missed }).unwrap();
    assert_eq!(table.scene(), "4 1, turn: c");
}

#[test]
fn a_steal_can_be_struck_awarded_or_given_back_to_the_describers() {
    let (mut table, entry) = steal("ab cd", &[2, 0]);
    table.say('c', &entry);
    table.wait(secs(1));
    for (fix, scene, steals) in [
        (Fix::Strike(CardNo(2)), "3 0, turn: c", 0),
        (Fix::Award(CardNo(2), BLUE), "3 1, turn: c", 1),
        (Fix::Award(CardNo(2), RED), "4 0, turn: c", 0),
    ] {
        table.fix(fix);
        assert_eq!((table.scene(), table.feats('c').guessed), (scene.into(), steals));
    }
    assert!(!table.game.fixes().contains(&Fix::Award(CardNo(1), BLUE)));
}

#[test]
fn a_remark_does_not_use_up_the_one_guess() {
    let (mut table, entry) = steal("ab cd", &[3, 0]);
    table.say('c', "oh wait");
    assert_eq!(table.say('c', &entry), [Event::Right(SAID)]);
}

#[test]
fn nobody_can_pause_the_rivals_out_of_their_steal() {
    let mut table = Table::new(Mode::Teams, "ab cd", "steals = true\npasses = 0");
    table.go();
    for wait in [55, 5, 3] {
        table.wait(secs(wait));
        let outcome = table.with(table.now, |game, context| game.pause(id('a'), context));
        assert_eq!(outcome, Err(Refusal::Stealing));
    }
}
