use super::*;

#[test]
fn awarding_the_entry_in_hand_works_the_landing_out_again() {
    let mut table = Table::teams("ab cd");
    table.turn("b");
    table.fix(Fix::Award(CardNo(2), RED));
    assert_eq!(table.scene(), "2 0, all-play: a");
    assert_eq!(table.feats('a').best_turn, 2);
}

#[test]
fn the_passed_entry_can_be_awarded_but_only_once() {
    let mut table = Table::teams("ab cd").at(&[3, 0]);
    table.go();
    table.play('a', Move::Pass(None));
    table.run_out();
    table.fix(Fix::Award(CardNo(1), RED));
    assert_eq!(
        table.try_play('b', Move::Fix(Fix::Award(CardNo(1), RED))),
        Err(Refusal::NothingToFix)
    );
    assert_eq!(table.scene(), "4 0, turn: c");
}

#[test]
fn striking_an_entry_takes_it_off_the_move_and_the_records() {
    let mut table = Table::teams("ab cd");
    table.turn("bbbb");
    table.fix(Fix::Strike(CardNo(1)));
    assert_eq!(table.scene(), "3 0, turn: c");
    assert_eq!(
        (table.feats('a').described, table.feats('a').best_turn, table.feats('b').guessed),
        (3, 3, 3)
    );
    table.turn("");
    assert_eq!(table.awaited(), "b");
}

#[test]
fn an_entry_struck_and_then_awarded_is_its_guessers_again() {
    let mut table = Table::teams("ab cd");
    table.turn("bbb");
    let feats = table.feats('b');
    table.fix(Fix::Strike(CardNo(1)));
    table.fix(Fix::Award(CardNo(1), RED));
    assert_eq!((table.scene(), table.feats('b')), ("3 0, turn: c".into(), feats));
}

#[test]
fn a_spin_is_undone_when_the_piece_leaves_its_segment_and_stands_when_it_returns() {
    let mut table = Table::teams("ab cd").at(&[4, 10]);
    table.turn("b");
    table.spin('a', Spin::NarrowGreen);
    table.play('a', Move::PushBack(BLUE));
    assert_eq!(table.scene(), "5 7, turn: c");
    table.fix(Fix::Award(CardNo(2), RED));
    assert_eq!(table.scene(), "6 10, turn: c");
    table.fix(Fix::Strike(CardNo(1)));
    assert_eq!(table.scene(), "5 7, turn: c");
}

#[test]
fn a_foul_heard_in_voice_can_be_upheld_and_then_overruled() {
    let mut table = Table::teams("ab cd");
    table.turn("bbb");
    table.fix(Fix::Foul);
    assert_eq!(table.scene(), "0 0, turn: c");
    table.fix(Fix::Overrule);
    assert_eq!(table.scene(), "3 0, turn: c");
}

#[test]
fn upholding_a_suspect_clue_costs_what_a_foul_costs() {
    for (cost, scene) in [("turn", "0 0, turn: c"), ("entry", "3 0, turn: c")] {
        let mut table = Table::new(Mode::Teams, "ab cd", &format!("foul = '{cost}'"));
        table.go();
        table.game.hand_mut().unwrap().card.suspect = Some("carpet".into());
        (0..4).for_each(|_| drop(table.answer('b')));
        table.run_out();
        assert_eq!(
            table.try_play('c', Move::Fix(Fix::Uphold(CardNo(2)))),
            Err(Refusal::NothingToFix)
        );
        table.fix(Fix::Uphold(CardNo(1)));
        assert_eq!(table.scene(), scene);
    }
}

#[test]
fn overruling_a_foul_gives_back_the_points_and_the_time_with_a_fresh_entry() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.answer('b');
    table.wait(secs(18));
    table.play('c', Move::Foul);
    table.fix(Fix::Overrule);
    assert_eq!(table.scene(), "0 0, paused with 1 and 40 s: a");
    table.turn("bb");
    assert_eq!((table.scene(), table.card()), ("3 0, turn: c".into(), CardNo(5)));
}

#[test]
fn an_all_play_can_be_given_to_another_team_or_played_again() {
    let mut table = Table::teams("ab cd");
    table.turn("bb");
    table.all_play('c');
    table.fix(Fix::GiveTo(RED));
    assert_eq!((table.scene(), table.feats('c').guessed), ("2 0, bonus turn: b".into(), 0));
    table.fix(Fix::Replay);
    assert_eq!(table.scene(), "2 0, all-play: a");
}

#[test]
fn a_won_final_can_be_taken_back() {
    let mut table = Table::teams("ab cd").at(&[28, 0]);
    table.all_play('b');
    table.fix(Fix::GiveTo(BLUE));
    assert_eq!((table.scene(), table.finish('a')), ("28 0, turn: c".into(), None));
}

#[test]
fn go_waits_while_fix_score_is_open_and_then_takes_effect() {
    for close in
        [|table: &mut Table| table.wait(secs(20)), |table: &mut Table| table.fix(Fix::Stands)]
    {
        let mut table = Table::teams("ab cd");
        table.turn("");
        table.play('a', Move::Review(table.card()));
        table.play('c', Move::Go);
        assert_eq!(
            (table.scene(), table.game.delay()),
            ("0 0, turn: c".into(), Some(Delay::Check))
        );
        close(&mut table);
        assert_eq!(table.scene(), "0 0, timed with 0: c");
    }
}

#[test]
fn one_menu_serves_for_several_corrections_and_keeps_its_hold() {
    let mut table = Table::teams("ab cd");
    table.turn("bbbbbb");
    let card = table.card();
    table.play('a', Move::Review(card));
    table.wait(secs(19));
    table.play('a', Move::Correct(card, Fix::Strike(CardNo(1))));
    table.play('a', Move::Correct(card, Fix::Strike(CardNo(2))));
    table.play('c', Move::Go);
    table.wait(secs(9));
    table.play('a', Move::Correct(card, Fix::Strike(CardNo(3))));
    table.wait(secs(60));
    assert_eq!(table.scene(), "3 0, turn: c", "a correction takes a waiting Go back");

    table.turn("");
    assert_eq!(table.try_play('a', Move::Correct(card, Fix::Foul)), Err(Refusal::NothingToFix));
}

#[test]
fn whoever_opened_fix_score_does_not_hold_up_their_own_go() {
    let mut table = Table::teams("ab cd");
    table.turn("");
    table.play('c', Move::Review(table.card()));
    assert_eq!(table.play('c', Move::Go), [Event::Dealt]);
}

#[test]
fn nothing_can_be_fixed_once_the_next_entry_is_dealt() {
    let mut table = Table::teams("ab cd");
    table.turn("bbb");
    let review = Move::Review(table.card());
    assert_eq!(table.try_play('z', review), Err(Refusal::NotSeated));
    table.go();
    assert_eq!(table.try_play('a', Move::Fix(Fix::Strike(CardNo(1)))), Err(Refusal::NothingToFix));
    table.run_out();
    assert_eq!(table.try_play('a', review), Err(Refusal::NothingToFix));
}

#[test]
fn go_waits_for_everybody_who_has_fix_score_open() {
    let mut table = Table::teams("ab cd");
    table.turn("");
    for player in ['b', 'a', 'c'] {
        table.play(player, Move::Review(table.card()));
    }
    table.play('c', Move::Go);
    table.fix(Fix::Stands);
    assert_eq!(table.game.delay(), Some(Delay::Check));
    assert!(table.play('b', Move::Fix(Fix::Stands)).contains(&Event::Dealt));
}
