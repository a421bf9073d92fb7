use super::*;

impl Table {
    /// The words of a half-second utterance that began this long ago arrive.
    fn aloud(&mut self, player: char, text: &str, ago: Duration) -> Vec<Event> {
        let began = self.now - ago;
        self.speak(player, text, Way::Spoken { ended: began + ms(500) }, began)
    }

    /// Five seconds into Red's turn.
    fn talking() -> Self {
        let mut table = Self::teams("ab cd");
        table.go();
        table.wait(secs(5));
        table
    }

    fn played(&self) -> &[Played] {
        let Phase::Timed(timed) = self.game.phase() else { panic!("{}", self.scene()) };
        &timed.turn.played
    }
}

#[test]
fn a_spoken_answer_is_its_speakers_and_a_wrong_one_leaves_no_trace() {
    let mut table = Table::talking();
    table.speak('a', "it is tall", Way::Whispered, table.now);
    let (before, entry) = (table.game.clone(), table.entry());
    assert_eq!(table.aloud('b', "walrus", secs(1)), []);
    assert_eq!(table.aloud('c', &entry, secs(1)), []);
    assert_eq!(table.game, before);

    table.aloud('b', &format!("Is it {entry}?"), secs(1));
    assert!(matches!(table.played()[0].fate, Fate::Guessed { by, .. } if by == id('b')));
}

#[test]
fn a_guess_begun_before_the_next_card_arrived_cannot_score_it() {
    let mut table = Table::talking();
    table.aloud('b', &table.entry(), secs(1));
    assert_eq!(table.aloud('b', &table.entry(), ms(300)), []);
    assert_eq!(table.played().len(), 1);
}

#[test]
fn a_tap_and_the_answer_that_it_was_for_make_one_point() {
    let mut table = Table::talking();
    let entry = table.entry();
    table.play('a', Move::GotIt(table.card(), RED));
    assert_eq!(table.aloud('b', &entry, secs(1)), []);
    table.run_out();
    assert_eq!((table.game.segment_of(RED), table.feats('b').guessed), (Segment(1), 1));
}

#[test]
fn a_describer_who_says_the_entry_is_only_suspect_and_is_told_once() {
    let mut table = Table::talking();
    let entry = table.entry();
    let told = [(); 2].map(|()| table.aloud('a', &format!("it's {entry}"), secs(1)));
    assert_eq!(told, [vec![Event::Overheard { describer: id('a') }], vec![]]);
    table.answer('b');
    assert_eq!(table.played()[0].card.suspect, Some(entry));
}

#[test]
fn a_microphone_that_picks_up_the_right_answer_is_no_foul() {
    let mut table = Table::talking();
    let entry = table.entry();
    table.aloud('b', &entry, ms(900));
    assert_eq!(table.aloud('a', &entry, secs(1)), []);

    // This time the team-mate is not listened to, and the describer taps.
    table.wait(secs(5));
    table.aloud('a', &table.entry(), secs(1));
    table.play('a', Move::GotIt(table.card(), RED));
    assert!(table.played().iter().all(|played| played.card.suspect.is_none()));
}

#[test]
fn an_all_play_goes_to_whoever_spoke_first_whichever_is_recognised_first() {
    for order in [[('b', 700), ('d', 1000)], [('d', 1000), ('b', 700)]] {
        let mut table = Table::teams("ab cd").at(&[28, 0]);
        table.go();
        table.wait(secs(5));
        let entry = table.entry();
        order.into_iter().for_each(|(by, ago)| drop(table.aloud(by, &entry, ms(ago))));
        table.wait(secs(1));
        assert_eq!((table.feats('b').guessed, table.feats('d').guessed), (0, 1));
    }
}

#[test]
fn an_echo_of_an_all_plays_answer_is_no_foul_either() {
    let answers: [fn(&mut Table); 2] = [
        |table| drop(table.play('a', Move::GotIt(table.card(), RED))),
        |table| drop(table.aloud('b', &table.entry(), ms(1100))),
    ];
    for answer in answers {
        let mut table = Table::teams("ab cd").at(&[28, 0]);
        table.go();
        table.wait(secs(5));
        assert_eq!(table.aloud('a', &table.entry(), secs(1)).len(), 1);
        answer(&mut table);
        table.wait(secs(1));
        let Some(Record::AllPlay(decision)) = table.game.record() else { panic!("undecided") };
        assert_eq!(decision.suspect, None);
    }
}
