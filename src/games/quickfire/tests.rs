//! Runs on a simulated clock. Player 1 starts each, and the entries are "Entry1", "Entry2"…

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::deck::{Category, Entry, Numbered};
use crate::games::{
    Action, Colour, Context, Finish, Merit, Occupant, Rules, ServerFacts, SetupRules,
};
use crate::ids::{SaidId, person};
use crate::said::{Said, Way};
use crate::time::Moment;

struct Run {
    game: Quickfire,
    now: Moment,
    dealer: Numbered,
}

fn with_context<T>(
    now: Moment,
    dealer: &mut Numbered,
    server: &ServerFacts,
    act: impl FnOnce(&mut Context<'_>) -> T,
) -> T {
    act(&mut Context { now, stamped: now, rng: &mut StdRng::seed_from_u64(1), dealer, server })
}

impl Run {
    fn new() -> Self {
        Self::of(&Setup::default(), ServerFacts::built_in())
    }

    fn of(setup: &Setup, server: &ServerFacts) -> Self {
        let (now, mut dealer) = (Moment(0), Numbered::default());
        let seats = [(Colour::Red, Occupant::Person(person(1)))];
        let game = with_context(now, &mut dealer, server, |it| setup.begin(&seats, None, it));
        Self { game: game.unwrap(), now, dealer }
    }

    fn apply(&mut self, action: Action<Move>) -> Result<Vec<Event>, Refusal> {
        let Self { game, now, dealer } = self;
        with_context(*now, dealer, ServerFacts::built_in(), |it| game.apply(action, it))
    }

    fn skip(&mut self, player: u64) -> Result<Vec<Event>, Refusal> {
        self.apply(Action::Play { by: person(player), play: Move::Skip })
    }

    fn said(&self, player: u64, text: &str) -> Said {
        Said::by(player, text, Way::Typed, self.now)
    }

    fn hear(&mut self, said: &Said) -> Vec<Event> {
        let Self { game, now, dealer } = self;
        let server = ServerFacts::built_in();
        with_context(*now, dealer, server, |it| game.hear(said, &mut it.stamped_at(said.at)))
    }

    fn say(&mut self, player: u64, text: &str) -> Vec<Event> {
        self.hear(&self.said(player, text))
    }

    fn entry(&self) -> String {
        self.game.question().unwrap().answer().to_owned()
    }

    /// Gives each event with the millisecond at which it came.
    fn wait(&mut self, millis: u64) -> Vec<(i64, Event)> {
        let (until, mut events) = (self.now + Duration::from_millis(millis), vec![]);
        while let Some(deadline) = self.game.deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline;
            events.extend(self.apply(Action::Wake).unwrap().into_iter().map(|it| (deadline.0, it)));
        }
        self.now = until;
        events
    }

    /// Waits until the next question has just been asked, or the run has stopped.
    fn next_question(&mut self) {
        while let Some(deadline) = self.game.deadline() {
            self.now = deadline;
            if self.apply(Action::Wake).unwrap().contains(&Event::Asked) {
                return;
            }
        }
    }

    fn find(&mut self, player: u64, after_millis: u64) {
        self.wait(after_millis);
        self.say(player, &self.entry());
        self.next_question();
    }

    fn miss(&mut self, player: u64) {
        self.say(player, "walrus");
        self.next_question();
    }

    fn points(&self) -> Vec<(u64, u32)> {
        self.game.ranking().iter().map(|player| (player.id.number(), player.points)).collect()
    }

    fn finishes(&self) -> Vec<Option<Finish>> {
        self.game.scores().iter().map(|score| score.finish).collect()
    }
}

#[test]
fn hints_come_every_eight_seconds_and_the_answer_after_thirty_two() {
    let mut run = Run::new();
    run.say(2, "walrus");
    assert_eq!(run.game.countdown(), Some(Moment(32_000)));
    let events = run.wait(31_999);
    assert_eq!(events, [8_000, 16_000, 24_000].map(|at| (at, Event::Hinted)));
    let hints: Vec<_> = run.game.question().unwrap().hints().collect();
    let clues = ["Hard", "Middling", "Easy"].map(Hint::Clue);
    assert_eq!(hints, [&clues[..], &[Hint::Shape("Entry1")]].concat());
    assert_eq!(run.game.must_hear_until(), Some(Moment(32_000)));
    assert!(matches!(run.wait(3_000)[..], [(32_000, Event::Missed(_)), (_, Event::Asked)]));
    assert_eq!(run.game.lives(), 2);
}

#[test]
fn an_answer_earns_three_points_then_two_then_one() {
    for (after, points) in [(7_999, 3), (8_000, 2), (15_999, 2), (16_000, 1), (31_000, 1)] {
        let mut run = Run::new();
        run.find(2, after);
        assert_eq!(run.points(), [(2, points)], "after {after} ms");
        assert!(run.now.0 - after as i64 <= 3_000, "the next entry came at {:?}", run.now);
    }
}

#[test]
fn the_stamp_decides_who_was_first_and_on_which_clue() {
    let mut run = Run::new();
    run.wait(7_900);
    let slow_to_arrive = run.said(2, "Entry1");
    run.wait(200);
    run.say(3, "Entry1");
    run.wait(100);
    assert_eq!(run.say(4, "Entry1"), []);
    assert_eq!(run.hear(&slow_to_arrive), [Event::Right(SaidId(1))]);
    run.next_question();
    assert_eq!((run.points(), run.game.found()), (vec![(2, 3), (3, 0), (4, 0)], 1));
}

#[test]
fn an_edit_a_dm_or_a_message_from_before_the_question_does_not_count() {
    let mut run = Run::new();
    let early = run.said(2, "Entry2");
    run.find(1, 0);
    let [edited, whispered] =
        [Way::Edited, Way::Whispered].map(|way| Said { way, ..run.said(2, "Entry2") });
    for said in [early, edited, whispered] {
        assert_eq!(run.hear(&said), []);
    }
    assert_eq!(run.points(), [(1, 3)]);
}

#[test]
fn the_third_miss_ends_the_run_and_the_highest_score_wins() {
    let mut run = Run::new();
    run.find(2, 0);
    run.find(3, 9_000);
    (0..2).for_each(|_| run.miss(4));
    assert_eq!(run.finishes(), [None, None]);
    run.miss(4);
    assert!(run.game.is_over());
    assert_eq!(run.finishes(), [Finish::Won, Finish::Played, Finish::Played].map(Some));
}

#[test]
fn nobody_wins_alone_or_without_scoring() {
    let (mut alone, mut scoreless) = (Run::new(), Run::new());
    alone.find(2, 0);
    for player in 2..5 {
        alone.miss(2);
        scoreless.miss(player);
    }
    assert_eq!(alone.finishes(), [Some(Finish::Played)]);
    assert_eq!(scoreless.finishes(), [Some(Finish::Played); 3]);
}

#[test]
fn whoever_has_guessed_may_skip_three_times_in_all_at_no_cost() {
    let mut run = Run::new();
    assert_eq!(run.skip(1), Err(Refusal::HasNotGuessed));
    for player in [1, 2, 1] {
        run.say(player, "walrus");
        run.skip(player).unwrap();
        assert_eq!(run.skip(player), Err(Refusal::NothingToSkip));
        run.next_question();
    }
    assert_eq!(run.skip(2), Err(Refusal::NoSkipsLeft));
    assert_eq!((run.entry().as_str(), run.game.lives()), ("Entry4", 3));
}

#[test]
fn a_question_that_nobody_tried_costs_no_life_and_stops_the_run() {
    let mut run = Run::new();
    assert!(matches!(run.wait(600_000).last(), Some((32_000, Event::Ignored(_)))));
    assert!(run.game.is_deserted() && run.game.lives() == 3);
    assert_eq!(run.apply(Action::Resume).unwrap(), [Event::Asked]);
    assert_eq!(run.entry(), "Entry2");
}

#[test]
fn a_halt_keeps_the_question_and_gives_its_latest_hint_its_time_again() {
    let mut run = Run::new();
    run.wait(15_000);
    assert_eq!(run.apply(Action::halt(run.now)).unwrap(), [Event::Stopped]);
    assert_eq!(run.wait(10_000), [(17_000, Event::Asked), (25_000, Event::Hinted)]);
    assert_eq!(run.entry(), "Entry1");
}

#[test]
fn typing_skip_or_pass_spends_a_skip_and_no_life() {
    for word in ["skip", "Pass!"] {
        let mut run = Run::new();
        assert!(matches!(run.say(2, word)[..], [Event::Skipped { .. }]));
        assert_eq!((run.game.skips(), run.game.lives()), (2, 3));
    }
}

#[test]
fn an_answer_counts_before_a_halted_question_is_put_again() {
    let mut run = Run::new();
    run.apply(Action::halt(run.now)).unwrap();
    run.say(2, "Entry1");
    run.wait(500);
    assert_eq!(run.points(), [(2, 3)]);
}

#[test]
fn an_answer_that_was_missed_in_an_outage_counts_by_its_stamp() {
    let mut run = Run::new();
    let missed = vec![run.said(2, "Entry1"), run.said(3, "Entry1")];
    run.wait(30_000);
    run.apply(Action::Halt { since: Moment(0), missed }).unwrap();
    assert_eq!(run.points(), [(2, 3), (3, 0)]);
}

#[test]
fn each_deck_and_category_has_a_best_of_its_own() {
    let nature = Setup { category: Some(Category::Nature), deck: None };
    let mut run = Run::of(&nature, ServerFacts::built_in());
    assert_eq!(run.game.result(), None);
    (0..2).for_each(|_| run.find(1, 0));
    let (contest, merit) = run.game.result().unwrap();
    assert_eq!((contest.0.as_str(), merit), ("quickfire:nature:standard", Merit(2)));

    let server =
        ServerFacts { bests: [(contest, merit)].into(), ..ServerFacts::built_in().clone() };
    let kids = Setup { deck: "kids".to_owned().try_into().ok(), ..nature.clone() };
    let to_beat = [nature, kids, Setup::default()].map(|it| Run::of(&it, &server).game.to_beat());
    assert_eq!(to_beat, [Some(2), None, None]);
}

#[test]
fn a_deck_with_more_or_fewer_than_three_clues_still_makes_a_question() {
    let question = |clues: &[&str]| {
        let clues = clues.iter().map(|&clue| clue.to_owned()).collect();
        Question::new(Entry { clues, ..Entry::default() }, Moment(0))
    };
    assert_eq!(question(&["a", "b", "c", "d", "e"]).entry.clues, ["a", "b", "e"]);
    let mut definition = question(&["a"]);
    assert_eq!((definition.due, definition.ends_at()), (Moment(16_000), Moment(24_000)));
    definition.give_hint(Moment(16_000));
    assert_eq!([15_000, 17_000].map(|at| definition.points_at(Moment(at))), [3, 1]);
}

#[test]
fn a_crowd_is_listed_only_as_far_as_it_scores() {
    let mut run = Run::new();
    (2..500).for_each(|player| drop(run.say(player, "walrus")));
    run.find(499, 0);
    assert_eq!((run.game.players().len(), run.points()[0]), (101, (499, 3)));
}
