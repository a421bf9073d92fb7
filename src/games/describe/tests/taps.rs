use super::*;

#[test]
fn a_tap_on_a_card_that_somebody_else_has_just_brought_is_refused() {
    let mut table = Table::teams("abc de");
    table.go();
    table.play('a', Move::GotIt(table.card(), RED));
    table.wait(ms(999));
    for tap in [Move::GotIt(table.card(), RED), Move::Pass(Some(table.card()))] {
        assert_eq!(table.try_play('b', tap), Err(Refusal::JustArrived));
    }
    table.play('a', Move::GotIt(table.card(), RED));

    table.answer('c');
    assert_eq!(table.try_play('a', Move::GotIt(table.card(), RED)), Err(Refusal::JustArrived));
    table.wait(secs(1));
    table.play('a', Move::GotIt(table.card(), RED));
    assert_eq!(table.scene(), "0 0, timed with 4: ab");
}

#[test]
fn go_takes_effect_five_seconds_after_any_foul() {
    let fouls: [fn(&mut Table); 4] = [
        |table| drop(table.play('c', Move::Foul)),
        |table| drop(table.answer('a')),
        |table| drop((table.run_out(), table.fix(Fix::Foul))),
        |table| {
            (0..2).for_each(|_| drop(table.answer('b')));
            table.run_out();
            table.go();
            table.play('c', Move::Foul);
        },
    ];
    for foul in fouls {
        let mut table = Table::teams("ab cd");
        table.go();
        foul(&mut table);
        assert_eq!((table.play('c', Move::Go), table.game.delay()), (vec![], Some(Delay::Foul)));
        assert_eq!(table.wait(ms(4_999)), []);
        assert_eq!(table.wait(ms(1)), [Event::Dealt]);
    }
}

#[test]
fn a_go_that_is_waiting_does_not_outlast_an_overruling_or_a_halt() {
    let stops: [fn(&mut Table); 2] = [
        |table| drop(table.fix(Fix::Overrule)),
        |table| assert_eq!(table.pause('b'), [Event::GoDropped]),
    ];
    for stop in stops {
        let mut table = Table::teams("ab cd");
        table.go();
        table.play('c', Move::Foul);
        table.play('c', Move::Go);
        stop(&mut table);
        assert_eq!(table.wait(secs(60)), []);
    }
}

#[test]
fn a_foul_that_took_a_moment_to_confirm_costs_the_card_that_it_was_heard_on() {
    let mut table = Table::new(Mode::Teams, "ab cd", "foul = 'entry'");
    table.go();
    let heard_on = table.card();
    table.answer('b');
    table.play('c', Move::FoulOn(heard_on));
    assert_eq!((table.scene(), table.card()), ("0 0, timed with 0: a".into(), CardNo(2)));
}

#[test]
fn the_describing_teams_pause_costs_its_pass_and_then_ten_seconds() {
    let mut table = Table::new(Mode::Teams, "ab cd", "seconds = 20");
    for (player, scene) in [
        ('c', "0 0, paused with 0 and 20 s: a"),
        ('b', "0 0, paused with 0 and 20 s: a"),
        ('a', "0 0, paused with 0 and 10 s: a"),
        ('a', "0 0, turn: c"),
    ] {
        table.go();
        table.pause(player);
        assert_eq!(table.scene(), scene);
    }
}

#[test]
fn typing_pass_passes_once_and_is_then_refused() {
    for (way, word) in [(Way::Typed, "Pass!"), (Way::Whispered, "paso")] {
        let mut table = Table::teams("abc de");
        table.go();
        assert_eq!(table.say('c', "pass"), [Event::CardUpdated]);
        assert!(table.speak('a', word, way, table.now).contains(&Event::Changed(Change::Passed)));
        assert_eq!(table.speak('b', word, way, table.now), []);
        table.wait(secs(1));
        let refused = Event::PassRefused { describer: id('b'), refusal: Refusal::NoPassesLeft };
        assert_eq!(
            (&table.speak('b', word, way, table.now)[0], table.card()),
            (&refused, CardNo(2))
        );
    }
}

#[test]
fn got_it_does_not_take_a_remark_for_a_near_miss() {
    let mut table = Table::teams("ab cd");
    table.go();
    table.say('b', "no idea lol");
    let events = table.play('a', Move::GotIt(table.card(), RED));
    assert!(matches!(events[..], [Event::Dealt, Event::Changed(Change::Spoken(_))]), "{events:?}");
}

#[test]
fn done_is_accepted_after_a_foul_has_been_overruled() {
    let mut table = Table::teams("ab cd");
    table.go();
    let card = table.card();
    table.play('c', Move::Foul);
    for play in
        [Move::Review(card), Move::Correct(card, Fix::Overrule), Move::Correct(card, Fix::Stands)]
    {
        table.play('a', play);
    }
    assert_eq!(table.play('a', Move::Go), [Event::Dealt]);
}
