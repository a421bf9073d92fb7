//! A client on a simulated clock, with a guesser that always ranks "A" to "Z" in that order.

use super::client::{Act, Client, Intent};
use crate::deck::Category;
use crate::games::{Move, Overheard, SeatView, SecretNo, Step, describe};
use crate::guesser::KnownFacts;
use crate::time::Moment;

const PASS: Move = Move::Describe(describe::Move::Pass(None));

struct Seat {
    client: Client,
    now: Moment,
    asked: Vec<KnownFacts>,
}

fn describing(secret: u32, pass: Option<Move>) -> SeatView<Move> {
    let clues = ["0123456789", "middling", "easy"].map(String::from).into();
    SeatView::Describing { secret: SecretNo(secret), clues, pass }
}

fn listening(secret: u32, may_guess: bool, is_from_computer: bool) -> SeatView<Move> {
    let category = Some(Category::Nature);
    SeatView::Listening { secret: SecretNo(secret), category, may_guess, is_from_computer }
}

fn alphabet() -> Vec<String> {
    ('A'..='Z').map(String::from).collect()
}

impl Seat {
    fn seeing(view: SeatView<Move>) -> Self {
        let mut seat = Self { client: Client::new(0), now: Moment(0), asked: vec![] };
        seat.see(view);
        seat
    }

    fn see(&mut self, view: SeatView<Move>) {
        self.client.see(view, self.now);
    }

    fn hear(&mut self, kind: fn(String) -> Overheard, text: &str) {
        self.client.hear(&kind(text.into()), self.now);
    }

    /// All that it does up to this millisecond, and when.
    fn run_until(&mut self, until: i64) -> Vec<(i64, String)> {
        let mut acts = vec![];
        while let Some(due) = self.client.deadline().filter(|due| due.0 <= until) {
            self.now = self.now.max(due);
            let act = match self.client.wake(self.now).unwrap() {
                Intent::Act(act) => Some(act),
                Intent::Ask(secret, known) => {
                    self.asked.push(known);
                    self.client.choose(secret, alphabet(), self.now)
                }
            };
            let words = act.map(|act| match act {
                Act::Look(_) => "(looks)".into(),
                Act::Play(_) => "(presses)".into(),
                Act::Clue(text) | Act::Guess(text) => text,
            });
            acts.extend(words.map(|words| (self.now.0, words)));
        }
        self.now = Moment(until);
        acts
    }

    #[track_caller]
    fn expect(&mut self, until: i64, expected: &[(i64, &str)]) {
        let acts = self.run_until(until);
        assert_eq!(acts.iter().map(|(at, it)| (*at, it.as_str())).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn it_gives_its_clues_in_order_and_passes_when_the_team_is_stuck() {
    let clues = [(0, "(looks)"), (1_200, "0123456789"), (5_100, "middling"), (8_920, "easy")];
    Seat::seeing(describing(1, None)).expect(60_000, &clues);
    let passes = [&clues[..], &[(17_920, "(presses)")]].concat();
    Seat::seeing(describing(1, Some(PASS))).expect(20_000, &passes);
}

#[test]
fn a_wrong_guess_brings_the_next_clue_sooner() {
    let mut seat = Seat::seeing(describing(1, None));
    seat.run_until(2_000);
    seat.hear(Overheard::Guess, "walrus");
    seat.see(describing(1, None));
    seat.expect(5_000, &[(4_000, "middling")]);
}

#[test]
fn it_stops_passing_in_an_empty_room() {
    let mut seat = Seat::seeing(describing(0, Some(PASS)));
    let has_passed = [1, 2, 3, 4].map(|secret| {
        seat.see(describing(secret, Some(PASS)));
        seat.run_until(seat.now.0 + 20_000).last().unwrap().1 == "(presses)"
    });
    assert_eq!(has_passed, [true, true, true, false]);
}

#[test]
fn it_guesses_only_from_clues_and_never_what_has_been_tried() {
    let mut seat = Seat::seeing(listening(1, true, false));
    seat.expect(10_000, &[]);
    seat.hear(Overheard::Clue, "slow");
    seat.hear(Overheard::Guess, "b!");
    seat.expect(15_000, &[(11_800, "A"), (14_300, "C")]);
    seat.hear(Overheard::Clue, "has a shell");
    seat.expect(17_000, &[(16_800, "D")]);
    let KnownFacts { category, clues, tried } = seat.asked.pop().unwrap();
    assert_eq!(category, Some(Category::Nature));
    assert_eq!(clues, ["slow", "has a shell"]);
    assert_eq!(tried, ["b!", "A", "C"]);
}

#[test]
fn it_runs_out_of_ideas_until_there_is_another_clue() {
    let mut seat = Seat::seeing(listening(1, true, false));
    seat.hear(Overheard::Clue, "slow");
    assert_eq!(seat.run_until(600_000).len(), 8);
    seat.hear(Overheard::Clue, "has a shell");
    seat.expect(602_000, &[(601_800, "I")]);
}

#[test]
fn a_new_secret_wipes_its_memory_and_voids_a_ranking_on_its_way() {
    let mut seat = Seat::seeing(listening(1, true, false));
    seat.hear(Overheard::Clue, "slow");
    seat.run_until(2_000);
    seat.see(listening(2, true, false));
    assert_eq!(seat.client.choose(SecretNo(1), alphabet(), seat.now), None);
    seat.hear(Overheard::Clue, "stripes");
    seat.expect(4_000, &[(3_800, "A")]);
    assert_eq!(seat.asked.pop().unwrap().clues, ["stripes"]);
}

#[test]
fn it_lets_the_people_have_another_computers_clues_first() {
    let mut seat = Seat::seeing(listening(1, true, true));
    for until in [4_000, 8_000, 12_000] {
        seat.hear(Overheard::Clue, "one of the deck's");
        seat.expect(until, &[]);
    }
    seat.expect(14_000, &[(13_000, "A")]);
}

#[test]
fn it_listens_while_it_may_not_guess() {
    let mut seat = Seat::seeing(listening(1, false, false));
    seat.hear(Overheard::Clue, "slow");
    seat.expect(30_000, &[]);
    seat.see(listening(1, true, false));
    seat.expect(34_000, &[(33_500, "A")]);
}

#[test]
fn it_takes_its_time_over_a_move_and_repeats_one_that_came_to_nothing() {
    let to_move = || SeatView::ToMove { step: Step(1), play: PASS };
    let mut seat = Seat::seeing(to_move());
    seat.expect(4_000, &[]);
    seat.see(to_move());
    seat.expect(11_000, &[(5_000, "(presses)"), (10_000, "(presses)")]);
}

#[test]
fn in_a_steal_it_lets_the_people_go_first() {
    let mut seat = Seat::seeing(listening(1, false, false));
    seat.hear(Overheard::Clue, "slow");
    seat.expect(10_000, &[]);
    seat.see(listening(1, true, false));
    seat.hear(Overheard::Guess, "a");
    seat.expect(14_000, &[(13_500, "B")]);
}
