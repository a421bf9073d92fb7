use super::*;

fn free_for_all(segments: &[u16]) -> Table {
    Table::new(Mode::FreeForAll, "a b c", "").at(segments)
}

fn together(segment: u16) -> Table {
    Table::new(Mode::Together, "abc", "").at(&[segment])
}

#[test]
fn in_a_free_for_all_each_entry_moves_its_describer_and_its_guesser_when_the_turn_ends() {
    let mut table = free_for_all(&[0, 3, 0]);
    table.go();
    "bcb".chars().for_each(|guesser| drop(table.answer(guesser)));
    assert_eq!(table.scene(), "0 3 0, timed with 3: a");
    table.run_out();
    assert_eq!(
        (table.scene(), table.pile()),
        ("3 5 1, turn: b".into(), Pile::Of(Category::Random))
    );
}

#[test]
fn in_a_free_for_all_a_spoken_answer_names_its_guesser() {
    let mut table = free_for_all(&[3, 0, 0]);
    table.go();
    assert_eq!(table.try_play('a', Move::GotIt(table.card(), RED)), Err(Refusal::NoSuchTeam));
    table.play('a', Move::GotIt(table.card(), GREEN));
    table.run_out();
    assert_eq!((table.scene(), table.feats('c').guessed), ("4 0 1, turn: b".into(), 1));
}

#[test]
fn in_a_free_for_all_the_describer_spins_and_control_means_spade_entries() {
    let mut table = free_for_all(&[0, 1, 0]);
    table.turn("b");
    assert_eq!(table.scene(), "1 2 0, spin: a");
    table.spin('a', Spin::Red);
    assert_eq!(table.pile(), Pile::Spade);
    let mut table = free_for_all(&[1, 0, 0]);
    table.turn("c");
    assert_eq!(table.scene(), "2 0 1, turn: b");
}

#[test]
fn in_a_free_for_all_a_foul_costs_the_guessers_nothing() {
    let mut table = free_for_all(&[0, 0, 0]);
    table.go();
    table.answer('c');
    table.answer('a');
    assert_eq!(table.scene(), "0 0 1, turn: b");
}

#[test]
fn a_free_for_alls_last_round_is_played_out_and_the_furthest_wins() {
    let mut table = free_for_all(&[27, 26, 0]);
    table.turn("cc");
    table.turn("cccc");
    assert_eq!(table.scene(), "29 30 6, turn: c");
    table.turn("");
    assert_eq!(table.scene(), "29 30 6, won by [1]");
}

#[test]
fn a_free_for_all_can_be_shared() {
    let mut table = free_for_all(&[27, 27, 0]);
    for guessers in ["b", "", ""] {
        table.turn(guessers);
    }
    assert_eq!(table.scene(), "28 28 0, won by [0, 1]");
}

#[test]
fn a_free_for_all_takes_latecomers_level_with_the_hindmost_and_a_correction_keeps_them() {
    let mut table = free_for_all(&[3, 9, 6]);
    table.turn("b");
    table.join('z', None).unwrap();
    table.fix(Fix::Award(CardNo(1), GREEN));
    assert_eq!(table.scene(), "4 9 7 4, turn: b");
}

#[test]
fn a_free_for_all_goes_past_a_player_who_is_skipped_or_has_left_and_keeps_their_piece() {
    let mut table = Table::new(Mode::FreeForAll, "a b c d", "").at(&[0, 7, 0, 0]);
    table.skip();
    table.leave('b');
    assert_eq!(table.scene(), "0 0 0, turn: c");
    table.join('b', None).unwrap();
    assert_eq!(table.scene(), "0 7 0 0, turn: c");
}

#[test]
fn a_free_for_all_left_with_two_can_carry_on_together() {
    let mut table = free_for_all(&[4, 9, 6]);
    table.leave('b');
    assert_eq!(table.scene(), "4 6, short: ac");
    table.play('a', Move::Drop);
    assert_eq!(table.scene(), "6, turn: c");
}

#[test]
fn every_mode_resumes_a_halted_turn() {
    for (mut table, scene) in
        [(free_for_all(&[3, 0, 0]), "4 1 0, turn: b"), (together(3), "4, turn: b")]
    {
        table.go();
        table.answer('b');
        table.apply(Action::halt(table.now)).unwrap();
        table.turn("");
        assert_eq!(table.scene(), scene);
    }
}

#[test]
fn together_has_one_describer_at_a_time_and_no_all_plays() {
    let mut table = together(0);
    table.turn("bc");
    assert_eq!((table.scene(), table.pile()), ("2, turn: b".into(), Pile::Spade));
}

#[test]
fn together_spins_only_go_forward() {
    let mut table = together(0);
    table.turn("b");
    table.spin('c', Spin::WideGreen);
    assert_eq!(table.scene(), "3, turn: b");
}

#[test]
fn together_ends_at_finish_and_is_won_by_beating_the_best() {
    for (to_beat, finish) in
        [(None, Finish::Won), (Some(3), Finish::Won), (Some(2), Finish::Played)]
    {
        let mut table = together(27);
        table.game.to_beat = to_beat;
        table.turn("");
        table.turn("a");
        assert_eq!((table.game.turns_to_finish(), table.finish('c')), (Some(2), Some(finish)));
    }
}

#[test]
fn together_a_correction_can_undo_the_finish_and_a_skip_costs_no_turn() {
    let mut table = together(27);
    table.skip();
    table.join('z', None).unwrap();
    table.turn("z");
    assert_eq!(table.game.turns_to_finish(), Some(1));
    table.fix(Fix::Strike(CardNo(1)));
    assert_eq!((table.scene(), table.game.turns_to_finish()), ("27, turn: c".into(), None));
}

#[test]
fn a_free_for_all_guesser_who_steps_out_keeps_the_entries_they_won() {
    let mut table = Table::new(Mode::FreeForAll, "a b c d", "").at(&[3, 0, 0, 0]);
    table.go();
    table.answer('d');
    table.leave('d');
    table.run_out();
    table.join('d', None).unwrap();
    assert_eq!(table.scene(), "4 0 0 1, turn: b");
}

#[test]
fn a_leaver_in_the_last_round_does_not_cost_the_leader_the_win() {
    let mut table = free_for_all(&[27, 0, 0]);
    table.turn("b");
    table.leave('c');
    let mut alone = Table { game: table.game.clone(), ..free_for_all(&[]) };
    table.turn("");
    assert_eq!(table.scene(), "28 1, won by [0]");
    alone.leave('b');
    assert_eq!(alone.scene(), "28, won by [0]");
}
