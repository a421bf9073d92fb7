use super::*;

fn on_control(sides: &str) -> Table {
    let mut table = Table::teams(sides);
    table.turn("bb");
    table
}

fn in_the_final() -> Table {
    let mut table = Table::teams("ab cd ef").at(&[27, 0, 0]);
    table.turn("bbb");
    table
}

#[test]
fn landing_on_control_calls_an_all_play_for_the_same_describers() {
    assert_eq!(on_control("ab cd").scene(), "2 0, all-play: a");
}

#[test]
fn passing_over_control_or_staying_on_it_does_nothing() {
    let mut table = Table::teams("ab cd").at(&[1, 2]);
    table.turn("bb");
    table.turn("");
    assert_eq!(table.scene(), "3 2, turn: b");
}

#[test]
fn winning_your_own_all_play_earns_a_spade_turn_with_the_next_describers() {
    let mut table = on_control("ab cd");
    table.all_play('b');
    assert_eq!((table.scene(), table.pile()), ("2 0, bonus turn: b".into(), Pile::Spade));
    table.turn("a");
    assert_eq!(table.scene(), "3 0, turn: c");
}

#[test]
fn a_rival_that_wins_plays_an_ordinary_turn_and_the_order_goes_on_from_there() {
    let mut table = on_control("ab cd ef");
    table.all_play('f');
    assert_eq!(
        (table.scene(), table.pile()),
        ("2 0 0, turn: e".into(), Pile::Of(Category::Object))
    );
    table.turn("");
    assert_eq!(table.awaited(), "b");
}

#[test]
fn an_all_play_has_no_time_limit() {
    let mut table = on_control("ab cd");
    table.go();
    assert_eq!(table.wait(secs(3_600)), [Event::MayRedraw]);
    assert_eq!(table.scene(), "2 0, open: a");
}

#[test]
fn two_teams_within_half_a_second_tie_and_get_a_new_entry() {
    for (gap, scene, card) in [(500, "2 0, open: a", 5), (501, "2 0, bonus turn: b", 4)] {
        let mut table = on_control("ab cd");
        table.go();
        let entry = table.entry();
        table.answer('b');
        table.wait(ms(gap));
        table.say('c', &entry);
        table.wait(secs(1));
        assert_eq!((table.scene(), table.card()), (scene.into(), CardNo(card)));
    }
}

#[test]
fn team_mates_do_not_tie_with_each_other() {
    let mut table = on_control("ab cd");
    table.go();
    table.answer('c');
    table.say('d', &table.entry());
    table.wait(secs(1));
    assert_eq!(table.scene(), "2 0, turn: c");
}

#[test]
fn the_earlier_stamp_wins_whichever_arrives_first() {
    let mut table = on_control("ab cd");
    table.go();
    table.answer('b');
    table.speak('d', &table.entry(), Way::Typed, table.now - ms(600));
    table.wait(secs(1));
    assert_eq!(table.scene(), "2 0, turn: c");
}

#[test]
fn a_new_entry_can_be_drawn_only_after_thirty_seconds() {
    let mut table = on_control("ab cd");
    table.go();
    table.wait(secs(29));
    assert_eq!(table.try_play('a', Move::Pass(None)), Err(Refusal::TooSoonToRedraw));
    table.wait(secs(1));
    table.play('a', Move::Pass(None));
    assert_eq!(table.try_play('a', Move::Pass(None)), Err(Refusal::TooSoonToRedraw));
}

#[test]
fn describers_settle_spoken_answers_with_a_button_for_each_team_or_a_tie() {
    let mut table = on_control("ab cd");
    table.go();
    table.play('a', Move::Tie(table.card()));
    assert_eq!(table.try_play('c', Move::GotIt(table.card(), BLUE)), Err(Refusal::NotDescribing));
    table.play('a', Move::GotIt(table.card(), BLUE));
    assert_eq!((table.scene(), table.card()), ("2 0, turn: c".into(), CardNo(5)));
}

#[test]
fn a_foul_loses_the_all_play_to_the_next_team() {
    let mut table = on_control("ab cd ef");
    table.all_play('a');
    assert_eq!(table.scene(), "2 0 0, turn: c");
}

#[test]
fn a_piece_stops_on_finish_and_its_describers_play_the_final_at_once() {
    assert_eq!(in_the_final().scene(), "28 0 0, final: a");
}

#[test]
fn the_final_is_won_by_answering_it_first() {
    let mut table = in_the_final();
    table.all_play('b');
    assert_eq!(table.scene(), "28 0 0, won by [0]");
    assert_eq!([table.finish('a'), table.finish('c')], [Some(Finish::Won), Some(Finish::Played)]);
}

#[test]
fn a_lost_final_passes_play_to_the_next_team_and_is_tried_again_with_the_next_describers() {
    let mut table = in_the_final();
    table.all_play('f');
    assert_eq!(table.scene(), "28 0 0, turn: c");
    table.turn("");
    table.turn("");
    assert_eq!(table.scene(), "28 0 0, final: b");
}

#[test]
fn a_team_on_finish_that_wins_a_rivals_all_play_gains_its_final() {
    let mut table = Table::teams("ab cd ef").at(&[0, 0, 28]);
    table.turn("bb");
    table.all_play('f');
    assert_eq!(table.scene(), "2 0 28, final: e");
}

#[test]
fn a_halt_sets_an_all_plays_entry_aside_but_an_answer_already_given_stands() {
    let mut table = on_control("ab cd");
    table.go();
    table.apply(Action::halt(table.now)).unwrap();
    assert_eq!(table.scene(), "2 0, all-play: a");
    table.go();
    table.answer('c');
    table.apply(Action::halt(table.now)).unwrap();
    assert_eq!(table.scene(), "2 0, turn: c");
}

#[test]
fn an_answer_recovered_from_a_gap_wins_the_all_play() {
    let mut table = on_control("ab cd");
    table.go();
    let (since, entry) = (table.now, table.entry());
    table.now = since + secs(20);
    let missed = [('b', "walrus"), ('c', &entry), ('b', &entry)];
    let missed =
        (1..).zip(missed).map(|(n, (by, text))| said(by, text, Way::Typed, since + secs(n)));
    table.apply(Action::Halt { since, missed: missed.collect() }).unwrap();
    assert_eq!((table.scene(), table.feats('c').guessed), ("2 0, turn: c".into(), 1));
}

#[test]
fn the_finalists_pause_brings_a_new_card_no_sooner_than_waiting_would() {
    for (pauser, delay) in [('b', Some(Delay::Redraw)), ('c', None)] {
        let mut table = Table::teams("ab cd").at(&[28, 0]);
        table.go();
        table.wait(secs(5));
        table.pause(pauser);
        table.play('a', Move::Go);
        table.wait(ms(24_999));
        assert_eq!(table.game.delay(), delay);
        table.wait(ms(1));
        assert_eq!(table.card(), CardNo(2));
    }
}

#[test]
fn an_answer_that_was_sent_before_a_halt_and_arrives_after_it_wins() {
    let mut table = Table::teams("ab cd").at(&[28, 0]);
    table.go();
    let (entry, since) = (table.entry(), table.now);
    table.wait(secs(10));
    table.apply(Action::halt(since)).unwrap();
    table.wait(secs(1));
    assert_eq!(table.say('b', &entry), []);
    assert_eq!(table.speak('a', &entry, Way::Typed, since + secs(2)), []);
    table.speak('b', &entry, Way::Typed, since + secs(3));
    assert_eq!(table.scene(), "28 0, won by [0]");
}
