//! Whose buttons count, time-outs, auto-roll, and coming and going.

use super::sketch::{Sitting, Sketch};
use crate::games::Colour::{Blue, Green, Red, Yellow};
use crate::games::Occupant::{Computer, Person};
use crate::games::around::{Effect, Event, Move, Refusal};
use crate::games::{Action, Colour, Finish, Rules};
use crate::ids::{PlayerId, person};
use crate::time::Moment;

const ANA: PlayerId = person(1);
const BEN: PlayerId = person(2);
const CAL: PlayerId = person(3);

fn play(by: PlayerId, play: Move) -> Action<Move> {
    Action::Play { by, play }
}

fn join(player: PlayerId, colour: Option<Colour>) -> Action<Move> {
    Action::Join { player, colour }
}

fn under_way() -> Sketch {
    Sketch::two("R  o  r  ^  +  v  o  G  *  g")
}

fn ana_and_ben(sketch: Sketch) -> Sitting {
    sketch.seating(&[Person(ANA), Person(BEN)])
}

#[test]
fn a_game_needs_two_to_four_colours_and_no_person_twice() {
    let begins = |seats: &[_]| Sitting::new(seats, false, 1).is_some();
    assert!(begins(&[(Yellow, Person(ANA)), (Blue, Computer)]));
    assert!(!begins(&[]));
    assert!(!begins(&[(Red, Person(ANA))]));
    assert!(!begins(&[(Red, Person(ANA)), (Red, Computer), (Blue, Computer)]));
    assert!(!begins(&[(Red, Person(ANA)), (Blue, Person(ANA))]));
}

#[test]
fn only_the_player_whose_step_it_is_may_take_it() {
    let mut sitting = ana_and_ben(under_way().card(Effect::Down).roll("o").moving('R'));
    assert_eq!(sitting.game.awaited(), [BEN]);
    assert_eq!(sitting.apply(play(ANA, Move::Choose(1))), Err(Refusal::NotYourStep(Green)));
    assert_eq!(sitting.apply(play(CAL, Move::Choose(1))), Err(Refusal::NotSeated));
    assert_eq!(sitting.apply(play(BEN, Move::Roll)), Err(Refusal::ChooseFirst));
    assert_eq!(sitting.apply(play(BEN, Move::Choose(3))), Err(Refusal::NoSuchChoice));
    assert_eq!(sitting.apply(play(BEN, Move::Choose(2))), Ok(vec![Event::Played]));
}

#[test]
fn nobody_is_asked_to_roll_for_a_star() {
    let mut sitting = ana_and_ben(Sketch::two(""));
    assert_eq!((sitting.game.awaited(), sitting.seconds_left()), (vec![], 2));
    sitting.wake();
    assert_eq!(sitting.game.awaited().len(), 1);
}

#[test]
fn the_computer_plays_one_whole_turn_at_each_deadline_and_nothing_before() {
    let mut sitting = under_way().roll("^").seating(&[Computer, Computer]);
    assert_eq!(sitting.apply(Action::Wake), Ok(vec![]));
    for turns in 1..=3 {
        assert_eq!((sitting.game.awaited(), sitting.seconds_left()), (vec![], 2));
        assert_eq!(sitting.wake(), [Event::Played]);
        assert_eq!((sitting.game.race().turns(), sitting.game.race().wants_roll()), (turns, true));
    }
}

#[test]
fn auto_roll_stops_for_a_real_choice() {
    let mut sitting = ana_and_ben(under_way());
    let switched = sitting.apply(play(ANA, Move::AutoRoll));
    assert_eq!(switched, Ok(vec![Event::AutoRoll { player: ANA, on: true }]));
    assert_eq!(sitting.game.awaited(), []);
    sitting.wake();
    assert_eq!(sitting.game.awaited(), [ANA]);
    assert!(sitting.game.legal_actions(ANA).contains(&Move::Choose(2)));
}

#[test]
fn another_players_auto_roll_leaves_the_step_and_its_clock_alone() {
    let mut sitting = ana_and_ben(under_way());
    let before = (sitting.game.step(), sitting.game.deadline());
    sitting.now = Moment(5_000);
    sitting.apply(play(BEN, Move::AutoRoll)).unwrap();
    assert_eq!((sitting.game.step(), sitting.game.deadline()), before);
}

/// Ana has let a step go by, and it is her turn again.
fn ana_absent() -> Sitting {
    let mut sitting = ana_and_ben(under_way().roll("^"));
    assert_eq!(sitting.seconds_left(), 75);
    assert_eq!(sitting.wake(), [Event::Absent(ANA), Event::Played]);
    sitting.game.race = under_way().race;
    sitting
}

#[test]
fn an_absent_player_is_given_little_time_and_is_not_called() {
    let mut sitting = ana_absent();
    assert_eq!((sitting.game.awaited(), sitting.seconds_left()), (vec![], 6));
    assert_eq!(sitting.wake(), [Event::Played]);
}

#[test]
fn any_sign_of_life_ends_an_absence() {
    for action in [play(ANA, Move::Back), play(ANA, Move::Roll), join(ANA, None)] {
        let mut sitting = ana_absent();
        assert!(sitting.apply(action).unwrap().contains(&Event::Back(ANA)));
        assert_eq!((sitting.game.awaited(), sitting.seconds_left()), (vec![ANA], 75));
    }
}

#[test]
fn a_skip_plays_the_step_at_once() {
    let mut sitting = ana_and_ben(under_way().roll("^"));
    assert_eq!(
        sitting.apply(Action::Skip { by: person(1) }),
        Ok(vec![Event::Absent(ANA), Event::Played])
    );
    assert_eq!(sitting.game.awaited(), [BEN]);
}

#[test]
fn a_game_is_deserted_when_everyone_is_absent_or_gone_until_it_resumes() {
    let mut sitting = ana_absent();
    assert!(!sitting.game.is_deserted());
    sitting.apply(Action::Leave(BEN)).unwrap();
    assert!(sitting.game.is_deserted());
    sitting.now = Moment(9_000_000);
    assert_eq!(sitting.apply(Action::Resume), Ok(vec![Event::Back(ANA)]));
    assert_eq!((sitting.game.is_deserted(), sitting.seconds_left()), (false, 75));
}

#[test]
fn a_restart_keeps_the_buttons_of_a_pending_choice_alive() {
    let mut sitting = ana_and_ben(under_way().roll("^"));
    let before = (sitting.game.step(), sitting.game.legal_actions(ANA));
    sitting.apply(Action::halt(sitting.now)).unwrap();
    assert_eq!((sitting.game.step(), sitting.game.legal_actions(ANA)), before);
}

#[test]
fn a_restart_leaves_an_absent_player_absent() {
    let mut sitting = ana_absent();
    assert_eq!(sitting.apply(Action::halt(sitting.now)), Ok(vec![]));
    assert!(sitting.game.seats()[0].absent);
}

#[test]
fn a_leavers_seat_is_played_by_the_computer_and_kept_for_them() {
    let mut sitting = Sketch::four("").seating(&[Person(ANA), Person(BEN), Computer, Computer]);
    assert_eq!(
        sitting.apply(Action::Leave(ANA)),
        Ok(vec![Event::Left { player: ANA, colour: Red }])
    );
    assert_eq!(sitting.game.players(), [BEN]);
    assert_eq!(sitting.apply(join(CAL, Some(Blue))), Err(Refusal::ColourUnavailable(Blue)));
    assert_eq!(
        sitting.apply(join(CAL, None)),
        Ok(vec![Event::Seated { player: CAL, colour: Green }])
    );
    let back = sitting.apply(join(ANA, Some(Yellow)));
    assert_eq!(back, Ok(vec![Event::Seated { player: ANA, colour: Red }]));
    assert_eq!(sitting.apply(join(ANA, None)), Err(Refusal::AlreadySeated(Red)));
}

#[test]
fn a_full_table_has_no_seat_for_a_newcomer() {
    assert_eq!(ana_and_ben(under_way()).apply(join(CAL, None)), Err(Refusal::NoFreeSeat));
}

#[test]
fn scores_leave_out_computers_and_give_leavers_no_finish() {
    let sketch = Sketch::four(
        "+  o  *  ^  +  v  o  ^  *  +
         *  *  v  +  o  ^  v  +  *  o
         ^  +  r  *  ^  +  v  o  v  *    safe: R",
    )
    .card(Effect::Up)
    .roll("*");
    let mut sitting = sketch.seating(&[Person(ANA), Person(BEN), Person(CAL), Computer]);
    sitting.apply(Action::Leave(CAL)).unwrap();
    assert_eq!(sitting.apply(play(ANA, Move::Choose(1))), Ok(vec![Event::Played, Event::Won(Red)]));
    let finishes: Vec<_> = sitting.game.scores().iter().map(|s| (s.player, s.finish)).collect();
    assert_eq!(finishes, [(ANA, Some(Finish::Won)), (BEN, Some(Finish::Played)), (CAL, None)]);
    assert_eq!(sitting.apply(play(BEN, Move::Roll)), Err(Refusal::Over));
    assert_eq!(sitting.game.deadline(), None);
}
