use super::*;

fn one_describer(sides: &str) -> Table {
    Table::new(Mode::Teams, sides, "describers = 1")
}

#[test]
fn a_skipped_player_is_left_out_of_the_describing_until_they_say_something() {
    let mut table = one_describer("abc xy");
    table.skip();
    for describer in ["b", "c", "b"] {
        assert_eq!(table.awaited(), describer);
        table.turn("");
        table.turn("");
    }
    table.say('a', "back!");
    assert_eq!(table.awaited(), "c");
    table.turn("");
    table.turn("");
    assert_eq!(table.awaited(), "a");
}

#[test]
fn coming_back_does_not_take_the_turn_from_whoever_was_called() {
    let mut table = one_describer("abc xy");
    table.skip();
    table.join('a', None).unwrap();
    assert_eq!(table.awaited(), "b");
}

#[test]
fn a_skipped_player_is_never_made_the_only_guesser() {
    for (sides, called_next_time) in [("ab xy", "a"), ("abc xy", "ab")] {
        let mut table = Table::teams(sides);
        table.skip();
        assert_eq!(table.scene(), "0 0, turn: x");
        table.turn("");
        assert_eq!(table.awaited(), called_next_time);
    }
    let mut table = Table::teams("abcd xy");
    table.skip();
    assert_eq!(table.awaited(), "c");
}

#[test]
fn a_skip_during_a_turn_keeps_its_points_for_the_next_describer_or_for_the_move() {
    for (sides, scene) in [("abc xy", "3 0, paused with 1 and 58 s: b"), ("ab xy", "4 0, turn: x")]
    {
        let mut table = one_describer(sides).at(&[3, 0]);
        table.go();
        table.answer('b');
        table.skip();
        assert_eq!(table.scene(), scene);
        table.fix(Fix::Unskip);
        assert_eq!(table.scene(), "3 0, paused with 1 and 58 s: a");
    }
}

#[test]
fn a_final_goes_to_a_team_mate_or_is_given_up_and_either_can_be_undone() {
    for (sides, scene) in [("abc xy", "28 0, final: b"), ("ab xy", "28 0, turn: x")] {
        for has_begun in [false, true] {
            let mut table = one_describer(sides).at(&[28, 0]);
            has_begun.then(|| table.go());
            table.skip();
            assert_eq!(table.scene(), scene);
            table.play('b', Move::Review(table.card()));
            table.fix(Fix::Unskip);
            assert_eq!(table.scene(), "28 0, final: a");
        }
    }
}

#[test]
fn correcting_the_last_turn_does_not_undo_a_later_skip() {
    for (sides, scene) in [("ab xy", "3 0, turn: b"), ("ab xyz", "3 0, turn: y")] {
        let mut table = one_describer(sides);
        table.turn("bbbb");
        table.skip();
        table.fix(Fix::Strike(CardNo(1)));
        assert_eq!(table.scene(), scene);
    }
}

#[test]
fn together_a_skip_needs_two_others_and_never_runs_out_of_them() {
    let mut table = Table::new(Mode::Together, "ab", "");
    assert_eq!(table.apply(Action::Skip { by: id('b') }), Err(Refusal::NobodyToTakeOver));
    table.join('c', None).unwrap();
    for skipped in ["a", "b"] {
        assert_eq!(table.awaited(), skipped);
        table.skip();
    }
    assert_eq!(table.awaited(), "a");
}

#[test]
fn a_describer_who_skips_their_partner_plays_on_with_the_guesser() {
    let mut table = Table::teams("abc xy");
    let events = table.apply(Action::Skip { by: id('b') }).unwrap();
    assert_eq!(events, [Event::PassedOver { players: vec![id('a')] }]);
    assert_eq!(table.scene(), "0 0, turn: b");
}
