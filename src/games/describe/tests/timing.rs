use super::*;

#[test]
fn a_turn_warns_at_ten_seconds_calls_time_and_settles_a_second_later() {
    let mut table = Table::teams("ab cd");
    table.go();
    assert_eq!(table.wait(ms(49_999)), []);
    assert_eq!(table.wait(ms(1)), [Event::Warning]);
    assert_eq!(table.wait(secs(10)), [Event::TimeUp]);
    assert_eq!(table.wait(ms(999)), []);
    assert!(matches!(table.wait(ms(1))[..], [Event::Settled(_)]));
}

#[test]
fn a_turn_of_ten_seconds_or_less_has_no_warning() {
    let mut table = Table::new(Mode::Teams, "ab cd", "seconds = 10");
    table.go();
    assert_eq!(table.wait(secs(10)), [Event::TimeUp]);
}

#[test]
fn an_early_wake_is_harmless() {
    let mut table = Table::teams("ab cd");
    table.go();
    let before = table.game.clone();
    assert_eq!(table.apply(Action::Wake), Ok(vec![]));
    assert_eq!(table.game, before);
}

#[test]
fn the_clock_runs_only_while_a_describer_has_the_entry() {
    let mut table = Table::teams("ab cd");
    table.try_play('a', Move::Go).unwrap();
    assert_eq!(table.wait(secs(100)), []);
    table.deliver();
    table.wait(secs(20));
    table.try_play('a', Move::Pass(None)).unwrap();
    assert_eq!(table.wait(secs(100)), []);
    table.deliver();
    assert_eq!(table.game.time_left(table.now), Some(secs(40)));
}

#[test]
fn a_guess_stamped_in_time_scores_in_the_last_second_and_deals_nothing() {
    let mut table = Table::teams("ab cd").at(&[3, 0]);
    table.go();
    table.wait(ms(60_900));
    assert_eq!(table.speak('b', &table.entry(), Way::Typed, Moment(60_001)), []);
    table.speak('b', &table.entry(), Way::Typed, Moment(59_990));
    assert_eq!((table.scene(), table.card()), ("4 0, turn: c".into(), CardNo(1)));
}

#[test]
fn got_it_scores_in_the_last_second_but_pass_is_too_late() {
    let mut table = Table::teams("ab cd").at(&[3, 0]);
    table.go();
    table.wait(ms(60_900));
    assert_eq!(table.try_play('a', Move::Pass(None)), Err(Refusal::TimeIsUp));
    table.play('a', Move::GotIt(table.card(), RED));
    assert_eq!((table.scene(), table.card()), ("4 0, turn: c".into(), CardNo(1)));
}

#[test]
fn a_guess_stamped_before_an_entry_was_dealt_cannot_score_it() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    assert_eq!(table.speak('b', &table.entry(), Way::Typed, table.now - ms(1)), []);
}

#[test]
fn a_guess_that_a_pass_overtook_scores_and_gives_the_pass_back() {
    let mut table = Table::teams("ab cd");
    table.go();
    let entry = table.entry();
    table.wait(secs(5));
    table.play('a', Move::Pass(None));
    assert_eq!(table.say('b', &entry), [Event::CardUpdated]);
    assert_eq!(table.speak('b', &entry, Way::Typed, table.now - ms(100)), [Event::Right(SAID)]);
    table.play('a', Move::Pass(None));
    assert_eq!(table.scene(), "0 0, timed with 1: a");
}

#[test]
fn a_halt_keeps_the_points_and_the_time_and_retires_the_entry() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    let entry = table.entry();
    table.wait(secs(30));
    table.apply(Action::halt(Moment(20_000))).unwrap();
    assert_eq!(table.say('b', &entry), []);
    assert_eq!(table.scene(), "0 0, paused with 1 and 40 s: a");
    table.go();
    assert_ne!(table.entry(), entry);
    assert_eq!(table.game.time_left(table.now), Some(secs(40)));
}

#[test]
fn a_guess_missed_before_a_halt_is_recovered_once() {
    let mut table = Table::teams("ab cd");
    table.go();
    let entry = table.entry();
    table.wait(ms(60_500));
    table.apply(Action::halt(Moment(10_000))).unwrap();
    (0..2).for_each(|_| drop(table.speak('b', &entry, Way::Typed, Moment(15_000))));
    assert_eq!(table.scene(), "0 0, paused with 1 and 50 s: a");
}

#[test]
fn a_halt_after_time_is_up_settles_the_turn() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.wait(ms(60_500));
    table.apply(Action::halt(table.now)).unwrap();
    assert_eq!(table.scene(), "0 0, turn: c");
}

#[test]
fn a_clue_in_a_dm_sent_while_the_next_entry_is_on_its_way_is_dropped() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.try_play('a', Move::Pass(None)).unwrap();
    table.wait(secs(1));
    assert_eq!(table.speak('a', "it is tall", Way::Whispered, table.now), []);
}

#[test]
fn a_lucky_guess_before_the_entry_was_seen_scores_but_is_no_fastest_answer() {
    let mut table = Table::teams("ab cd");
    table.try_play('a', Move::Go).unwrap();
    table.wait(secs(1));
    table.deliver();
    table.speak('b', &table.entry(), Way::Typed, table.now - ms(100));
    table.run_out();
    assert_eq!((table.feats('b').guessed, table.feats('b').fastest_answer), (1, None));
}
