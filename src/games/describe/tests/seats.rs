use super::*;

#[test]
fn a_late_joiner_goes_to_the_smallest_team_and_guesses_at_once() {
    let mut table = Table::teams("ab cde");
    table.go();
    table.wait(secs(10));
    table.join('z', None).unwrap();
    assert_eq!((table.card(), table.game.time_left(table.now)), (CardNo(1), Some(secs(50))));
    table.answer('z');
    assert_eq!(table.scene(), "0 0, timed with 1: a");
}

#[test]
fn a_describer_cannot_score_their_entry_by_leaving_or_switching() {
    let rejoin = |table: &mut Table| {
        table.leave('a');
        table.join('a', None)
    };
    let switch_and_return = |table: &mut Table| {
        table.join('a', Some(Colour::Blue)).and(table.join('a', Some(Colour::Red)))
    };
    for dodge in [rejoin, switch_and_return] {
        let mut table = Table::teams("abc de");
        table.go();
        let (entry, stamped) = (table.entry(), table.now);
        table.wait(secs(5));
        dodge(&mut table).unwrap();
        table.speak('a', &entry, Way::Typed, stamped);
        assert_eq!(table.scene(), "0 0, paused with 0 and 55 s: ab");
    }
}

#[test]
fn someone_who_rejoins_gets_their_team_and_their_place_in_the_rotation_back() {
    let mut table = Table::new(Mode::Teams, "abcd ef", "describers = 1");
    table.leave('b');
    table.turn("");
    table.join('b', None).unwrap();
    table.turn("");
    assert_eq!(table.awaited(), "b");
}

#[test]
fn a_guesser_leaving_a_big_team_disturbs_nothing() {
    let mut table = Table::teams("abcd ef");
    table.go();
    table.leave('d');
    assert_eq!((table.scene(), table.card()), ("0 0, timed with 0: ab".into(), CardNo(1)));
}

#[test]
fn a_team_below_two_stops_play_until_somebody_joins() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    table.leave('d');
    assert_eq!(table.try_play('a', Move::Go), Err(Refusal::ShortHanded));
    assert_eq!(table.game.legal_actions(id('a')), [Move::Drop]);
    table.join('z', None).unwrap();
    assert_eq!(table.scene(), "0 0, paused with 1 and 58 s: a");
}

#[test]
fn a_team_that_can_spare_a_player_can_send_one_over() {
    let mut table = Table::teams("ab cde fg");
    table.leave('a');
    assert_eq!(table.try_play('b', Move::Transfer(id('f'))), Err(Refusal::NotNow));
    table.play('b', Move::Transfer(id('e')));
    assert_eq!(
        (table.scene(), table.game.roster.side_of(id('e'))),
        ("0 0 0, turn: b".into(), Some(RED))
    );
}

#[test]
fn a_dropped_teams_last_player_joins_the_smallest_of_the_rest() {
    let mut table = Table::teams("ab cde fg").at(&[9, 3, 4]);
    table.leave('a');
    table.play('c', Move::Drop);
    assert_eq!(
        (table.scene(), table.game.roster.side_of(id('b'))),
        ("3 4, turn: cd".into(), Some(GREEN))
    );
    assert_eq!(table.join('z', Some(Colour::Red)), Err(Refusal::NoSuchTeam));
}

#[test]
fn dropping_one_of_two_teams_carries_on_together_and_sets_no_record() {
    let mut table = Table::teams("ab cd").at(&[3, 27]);
    table.leave('a');
    table.play('b', Move::Drop);
    table.turn("b");
    assert_eq!((table.scene(), table.game.turns_to_finish()), ("28, won by [1]".into(), None));
}

#[test]
fn carrying_on_together_counts_the_points_of_the_turn_that_was_stopped() {
    let mut table = Table::teams("ab cd").at(&[3, 4]);
    table.go();
    (0..3).for_each(|_| drop(table.answer('b')));
    table.leave('d');
    table.play('a', Move::Drop);
    assert_eq!((table.scene(), table.feats('b').guessed), ("6, turn: a".into(), 3));
}

#[test]
fn a_team_dropped_mid_turn_keeps_its_records() {
    let mut table = Table::teams("ab cd ef");
    table.go();
    table.answer('b');
    table.leave('a');
    table.play('b', Move::Drop);
    assert_eq!((table.feats('a').described, table.feats('b').guessed), (1, 1));
}

#[test]
fn a_full_free_for_all_gives_a_leavers_piece_to_a_newcomer() {
    let mut table = Table::new(Mode::FreeForAll, "a b c d e f g h i j", "").at(&[1, 9]);
    assert_eq!(table.join('z', None), Err(Refusal::Full));
    table.leave('b');
    table.join('z', None).unwrap();
    assert_eq!(table.game.roster.first_member(BLUE), Some(id('z')));
    assert_eq!(table.game.segment_of(BLUE), Segment::START);
    assert_eq!(table.join('b', None), Err(Refusal::Full));
}

#[test]
fn nobody_can_go_over_to_a_team_that_is_on_finish() {
    let mut table = Table::teams("ab cde").at(&[28, 0]);
    table.go();
    assert_eq!(table.join('c', Some(Colour::Red)), Err(Refusal::AtFinish(RED)));
    table.leave('c');
    assert_eq!(table.join('c', Some(Colour::Red)), Err(Refusal::AtFinish(RED)));
    table.join('c', None).unwrap();
    assert_eq!(table.game.roster.side_of(id('c')), Some(BLUE));
}

#[test]
fn a_skip_spins_for_the_team_and_takes_it_forward() {
    let mut table = Table::teams("ab cd").at(&[0, 9]);
    table.turn("b");
    let mut unspun = Table { game: table.game.clone(), ..Table::teams("ab cd") };
    unspun.skip();
    assert!(unspun.scene().ends_with(" 9, turn: c"), "{}", unspun.scene());
    table.spin('a', Spin::WideGreen);
    table.skip();
    assert_eq!(table.scene(), "3 9, turn: c");
}

#[test]
fn a_latecomer_takes_over_neither_a_turn_nor_its_all_play_and_costs_nobody_their_go() {
    let mut table = Table::teams("ab cd");
    (0..4).for_each(|_| drop(table.turn("")));
    table.go();
    table.join('z', Some(Colour::Red)).unwrap();
    table.apply(Action::halt(table.now)).unwrap();
    assert_eq!(table.awaited(), "a");
    table.turn("bb");
    assert_eq!(table.scene(), "2 0, all-play: a");
    table.all_play('b');
    assert_eq!(table.scene(), "2 0, bonus turn: bz");
}

#[test]
fn nobody_describes_twice_running_because_someone_came_back_during_their_turn() {
    let mut table = Table::new(Mode::Together, "abc", "");
    table.leave('a');
    table.go();
    table.join('a', None).unwrap();
    table.run_out();
    assert_eq!(table.awaited(), "c");
}

#[test]
fn a_turn_stops_when_its_only_guesser_leaves_and_goes_on_with_one_describer() {
    let mut table = Table::teams("abc de");
    table.go();
    table.answer('c');
    table.leave('c');
    assert_eq!(table.scene(), "0 0, paused with 1 and 58 s: a");
}

#[test]
fn a_turn_that_changes_hands_credits_each_describer_with_their_own_entries() {
    let mut table = Table::new(Mode::Teams, "abe cd", "describers = 1");
    table.go();
    (0..2).for_each(|_| drop(table.answer('b')));
    table.skip();
    table.turn("e");
    assert_eq!([table.feats('a').described, table.feats('b').described], [2, 1]);
    table.fix(Fix::Strike(CardNo(1)));
    assert_eq!([table.feats('a').best_turn, table.feats('b').best_turn], [1, 1]);
}
