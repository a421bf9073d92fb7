use super::*;

/// Red guesses its way onto the segment after the first of these.
fn about_to_spin(segments: &[u16]) -> Table {
    let mut table = Table::teams("ab cd").at(segments);
    table.turn("b");
    table
}

#[test]
fn the_spinners_odds_are_three_two_and_two_in_seven() {
    let (mut rng, mut tally) = (StdRng::seed_from_u64(7), [0_u32; 4]);
    (0..7_000).for_each(|_| tally[usize::from(Spin::draw(&mut rng).places())] += 1);
    assert!(
        [(0, 2_000), (2, 3_000), (3, 2_000)]
            .iter()
            .all(|&(places, due)| tally[places].abs_diff(due) < 120),
        "{tally:?}"
    );
}

#[test]
fn landing_on_action_or_random_earns_a_spin_for_that_team_alone() {
    assert_eq!(about_to_spin(&[4, 0]).scene(), "5 0, spin: ab");
    let mut table = about_to_spin(&[0, 0]);
    assert_eq!(table.scene(), "1 0, spin: ab");
    assert_eq!(table.try_play('c', Move::Spin), Err(Refusal::NotYours(RED)));
    assert_eq!(table.try_play('a', Move::Forward), Err(Refusal::NotNow));
}

#[test]
fn staying_on_a_spin_segment_earns_nothing() {
    let mut table = Table::teams("ab cd").at(&[1, 0]);
    table.turn("");
    assert_eq!(table.scene(), "1 0, turn: c");
}

#[test]
fn orange_and_red_do_nothing() {
    for spin in [Spin::Orange, Spin::Red] {
        let mut table = about_to_spin(&[0, 4]);
        table.spin('b', spin);
        assert_eq!(table.scene(), "1 4, turn: c");
    }
}

#[test]
fn green_offers_forward_first_and_the_next_turn_is_played_from_there() {
    let mut table = about_to_spin(&[0, 4]);
    table.spin('a', Spin::NarrowGreen);
    assert_eq!(table.game.legal_actions(id('a'))[..2], [Move::Forward, Move::PushBack(BLUE)]);
    table.play('b', Move::Forward);
    table.turn("");
    assert_eq!((table.scene(), table.pile()), ("4 4, turn: b".into(), Pile::Of(Category::Person)));
}

#[test]
fn a_rival_is_never_pushed_behind_start_and_the_pusher_keeps_its_category() {
    let mut table = about_to_spin(&[0, 1]);
    table.spin('a', Spin::WideGreen);
    assert_eq!(table.try_play('a', Move::PushBack(RED)), Err(Refusal::NotNow));
    table.play('a', Move::PushBack(BLUE));
    table.turn("");
    assert_eq!((table.scene(), table.pile()), ("1 0, turn: b".into(), Pile::Of(Category::Action)));
}

#[test]
fn with_no_rival_to_push_the_piece_goes_forward_by_itself() {
    let mut table = about_to_spin(&[0, 0]);
    table.spin('a', Spin::WideGreen);
    assert_eq!(table.scene(), "3 0, turn: c");
}

#[test]
fn a_spin_onto_a_spin_segment_earns_no_second_spin() {
    let mut table = about_to_spin(&[4, 0]);
    table.spin('a', Spin::NarrowGreen);
    assert_eq!(table.scene(), "8 0, turn: c");
}

#[test]
fn a_spin_onto_control_starts_no_all_play() {
    let mut table = about_to_spin(&[0, 4]);
    table.spin('a', Spin::WideGreen);
    table.play('a', Move::PushBack(BLUE));
    assert_eq!((table.scene(), table.pile()), ("1 2, turn: c".into(), Pile::Spade));
}

#[test]
fn a_spin_to_finish_starts_the_final_with_the_same_describers() {
    let mut table = about_to_spin(&[25, 0]);
    table.spin('a', Spin::NarrowGreen);
    assert_eq!(table.scene(), "28 0, final: a");
}

#[test]
fn a_team_spun_back_from_finish_plays_ordinary_turns_again() {
    let mut table = about_to_spin(&[0, 28]);
    table.spin('a', Spin::WideGreen);
    table.play('a', Move::PushBack(BLUE));
    assert_eq!(table.scene(), "1 26, turn: c");
}

#[test]
fn the_result_is_not_told_until_the_spinner_stops_and_a_correction_meanwhile_keeps_it() {
    let mut table = about_to_spin(&[0, 4]);
    let [Event::Spinning { spin, .. }] = table.play('a', Move::Spin)[..] else { panic!() };
    assert_eq!((table.wait(ms(2_999)), table.scene()), (vec![], "1 4, spinning: ".into()));
    table.fix(Fix::Strike(CardNo(1)));
    assert!(table.fix(Fix::Award(CardNo(1), RED)).contains(&Event::Spun { side: RED, spin }));
}
