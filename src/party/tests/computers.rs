//! Computers in Describe. Here the tests play their part, from the views of their seats.

use super::*;
use crate::deck::{Category, DeckFacts};
use crate::games::describe::Phase;
use crate::games::{Event, Move, Overheard, Rules};

const COMPUTER: PlayerId = PlayerId::Computer(1);
const ADD_COMPUTER: PartyAction = PartyAction::Arrange(LobbyChange::AddComputer);
const PASS: PartyAction = PartyAction::Play(Move::Describe(describe::Move::Pass(None)));
const TAKE_OVER: PartyAction = PartyAction::Play(Move::Describe(describe::Move::TakeOver));

/// A lobby with people from 1, and then computers, each on the smaller team.
fn lobby(mode: Mode, people: u64, computers: usize) -> Group {
    let mut group = Group::gather(GameKind::Describe, mode, people);
    (0..computers).for_each(|_| drop(group.act(1, ADD_COMPUTER).unwrap()));
    group
}

fn begun(mut group: Group) -> Group {
    group.act(1, PartyAction::Begin).unwrap();
    group
}

/// Red is 1 and the computer, against 2 and 3, and 1 describes first.
fn two_teams() -> Group {
    let mut group = lobby(Mode::Teams, 2, 1);
    group.act(3, PartyAction::Join(None)).unwrap();
    begun(group)
}

impl Group {
    fn start_turn(&mut self) {
        self.act(self.party.awaited()[0].number(), PartyAction::Go).unwrap();
        self.deliver();
    }

    fn waste_turn(&mut self) {
        self.start_turn();
        self.wait(secs(62));
    }

    /// The last computer's.
    fn view(&self) -> Option<SeatView<Move>> {
        self.party.computer_views().pop().map(|(_, view)| view)
    }

    fn overhears(&mut self, player: u64, text: &str, way: Way) -> Option<Overheard> {
        self.say(player, text, way);
        self.party.overhear(&Said::by(player, text, way, self.now))
    }

    fn computer_is_next(&self) -> bool {
        self.describe().unwrap().computer_describer().is_some()
    }
}

#[test]
fn a_guessing_seat_sees_the_category_and_hears_only_what_the_channel_does() {
    let mut group = two_teams();
    group.start_turn();
    let Some(SeatView::Listening { category, may_guess: true, .. }) = group.view() else {
        panic!("{:?}", group.view());
    };
    assert_eq!(category, Some(Category::Object));
    let clue = |text: &str| Some(Overheard::Clue(text.into()));
    assert_eq!(group.overhears(1, "it is round", Way::Typed), clue("it is round"));
    assert_eq!(group.overhears(1, "and red", Way::Whispered), clue("and red"));
    assert_eq!(group.overhears(1, "Entry1", Way::Whispered), None);
    assert_eq!(group.overhears(2, "it is Entry1", Way::Typed), None);
    assert_eq!(group.overhears(9, "it is Entry1", Way::Typed), None);
}

#[test]
fn it_describes_once_its_team_mate_presses_go_and_they_may_pass_for_it() {
    let mut group = two_teams();
    (0..2).for_each(|_| group.waste_turn());
    assert_eq!((group.party.awaited(), group.view()), (vec![person(1)], None));
    assert!(group.act(2, PartyAction::Go).is_err());
    group.start_turn();
    let Some(SeatView::Describing { clues, pass: Some(_), .. }) = group.view() else {
        panic!("{:?}", group.view());
    };
    assert_eq!(clues, ["Hard", "Middling", "Easy"]);
    group.wait(secs(5));
    assert!(group.act(2, PASS).is_err());
    group.act(1, PASS).unwrap();
    assert!(matches!(group.view(), Some(SeatView::Describing { pass: None, .. })));
}

#[test]
fn a_team_of_computers_plays_by_itself_but_not_during_a_pause() {
    let mut group = lobby(Mode::Teams, 2, 0);
    group.act(2, PartyAction::Join(Some(Colour::Red))).unwrap();
    (0..2).for_each(|_| drop(group.act(1, ADD_COMPUTER).unwrap()));
    let mut group = begun(group);
    group.waste_turn();
    assert!(group.party.awaited().is_empty() && group.party.needs_waking());
    group.act(1, PartyAction::Pause).unwrap();
    assert_eq!(group.view(), None);
    group.act(1, PartyAction::Resume).unwrap();
    group.move_computer().unwrap();
    assert!(matches!(group.view(), Some(SeatView::Listening { is_from_computer: true, .. })));
}

#[test]
fn it_gets_no_record_and_its_games_have_a_best_of_their_own() {
    let mut group = begun(lobby(Mode::Together, 1, 1));
    let guesser = if group.computer_is_next() { person(1) } else { COMPUTER };
    group.start_turn();
    for _ in 0..10 {
        group.wait(secs(2));
        group.guess([guesser].into_iter());
        group.deliver();
    }
    group.wait(secs(60));
    let game = group.party.game().unwrap();
    assert_eq!(game.result().unwrap().0.0, "together:10:60:computer");
    assert_eq!(game.scores().iter().map(|score| score.player).collect::<Vec<_>>(), [person(1)]);

    group.with(|party, context| party.rematch(GameId(2), &caller(1), context)).unwrap();
    assert!(group.party.has_computer() && group.party.game().is_some());
}

#[test]
fn it_takes_over_from_a_leaver_in_every_mode_and_gives_the_seat_back() {
    let tables = [(Mode::Teams, 4), (Mode::Teams, 6), (Mode::FreeForAll, 4), (Mode::Together, 2)];
    for (mode, people) in tables {
        let mut group = Group::begun(GameKind::Describe, mode, people);
        assert!(group.act(1, TAKE_OVER).is_err());
        let side_of = |group: &Group, player| group.describe().unwrap().roster().side_of(player);
        let side = side_of(&group, person(2));
        group.act(2, PartyAction::Leave).unwrap();
        group.act(1, TAKE_OVER).unwrap();
        assert_eq!(side_of(&group, COMPUTER), side, "{mode:?}");
        assert!(group.act(1, TAKE_OVER).is_err());
        group.act(2, PartyAction::Join(None)).unwrap();
        assert_eq!((side_of(&group, person(2)), side_of(&group, COMPUTER)), (side, None));
    }
}

#[test]
fn the_game_ends_when_the_last_person_leaves() {
    let mut group = begun(lobby(Mode::FreeForAll, 1, 2));
    assert_eq!(group.act(1, PartyAction::Leave).unwrap(), [PartyEvent::Ended(Ending::Emptied)]);
}

#[test]
fn without_clues_it_only_guesses_and_without_its_model_it_only_describes() {
    let mut no_clues = lobby(Mode::Together, 1, 1);
    no_clues.server.deck = DeckFacts::without_clues();
    let mut no_model = lobby(Mode::Together, 1, 1);
    no_model.server.lacks_model = true;
    for (group, describes) in [(no_clues, false), (no_model, true)] {
        let mut group = begun(group);
        for _ in 0..3 {
            assert_eq!(group.computer_is_next(), describes);
            group.waste_turn();
        }
    }
}

#[test]
fn a_lobby_whose_computer_can_do_nothing_does_not_begin() {
    let mut group = lobby(Mode::Together, 1, 1);
    (group.server.deck, group.server.lacks_model) = (DeckFacts::without_clues(), true);
    assert!(matches!(group.act(1, PartyAction::Begin), Err(Refusal::MissingClues(_))));
}

#[test]
fn losing_the_model_mid_turn_hands_the_describing_to_the_computer() {
    let mut group = two_teams();
    group.start_turn();
    group.with(Party::lose_guesser);
    assert!(matches!(group.describe().unwrap().phase(), Phase::Ready(_)));
    assert!(group.computer_is_next());
    assert_eq!(group.with(Party::lose_guesser), []);
}

#[test]
fn a_piece_whose_computer_has_no_clues_sits_its_turn_out() {
    let mut group = lobby(Mode::FreeForAll, 2, 1);
    group.server.deck = DeckFacts::without_clues();
    let mut group = begun(group);
    while !group.party.awaited().is_empty() {
        group.waste_turn();
    }
    let events = group.move_computer().unwrap();
    assert!(matches!(events[..], [PartyEvent::Game(Event::Describe(describe::Event::SatOut(_)))]));
    assert_eq!(group.party.awaited().len(), 1);
}

#[test]
fn it_does_not_hear_a_private_clue_that_was_written_for_the_card_before() {
    let mut group = two_teams();
    group.start_turn();
    group.act(1, PASS).unwrap();
    group.deliver();
    assert_eq!(group.overhears(1, "it is round", Way::Whispered), None);
    group.wait(secs(1));
    assert!(group.overhears(1, "it is tall", Way::Whispered).is_some());
}
