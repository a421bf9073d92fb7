//! Random play, legal and illegal, for property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config as Proptest, RngSeed, TestRunner};

use super::*;
use crate::config::{RuleSet, Style};
use crate::games::describe::{CardNo, Fix, Side};
use crate::games::{Move, Rules};

/// The players are 1 to 8; some of them have no seat.
const PEOPLE: std::ops::RangeInclusive<u64> = 1..=8;

#[derive(Clone, Debug)]
pub enum RandomStep {
    /// Somebody who is awaited makes one of their legal moves.
    PlayOn(usize),
    /// Somebody who may guess gives the answer.
    Guess,
    Correct(usize),
    Try(u64, PartyAction),
    Say {
        player: u64,
        is_entry: bool,
        way: Way,
    },
    /// The step is stamped this many milliseconds before it arrives.
    Late(u64, Box<RandomStep>),
    Deliver,
    Tick(u64),
    Restart,
    LoseGuesser,
    Forget(u64),
}

/// Runs `check` on seeded evenings of every game and mode. `EVENINGS` asks for more of them.
pub fn evening(check: impl Fn(Group, Vec<RandomStep>)) {
    let tables = prop_oneof![
        3 => (Just(GameKind::Describe), Just(Mode::Teams), 4..=7_u64),
        1 => (Just(GameKind::Describe), Just(Mode::FreeForAll), 3..=6_u64),
        1 => (Just(GameKind::Describe), Just(Mode::Together), 2..=4_u64),
        1 => (Just(GameKind::Around), Just(Mode::Teams), 2..=4_u64),
        1 => (Just(GameKind::Quickfire), Just(Mode::Teams), 1..=4_u64),
    ];
    let config = Proptest {
        cases: std::env::var("EVENINGS").map_or(80, |count| count.parse().unwrap()),
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Proptest::default()
    };
    let evenings = (tables, any::<u64>(), any::<bool>(), prop::collection::vec(step(), 0..300));
    let outcome =
        TestRunner::new(config).run(&evenings, |((game, mode, players), seed, is_party, steps)| {
            let rng = StdRng::seed_from_u64(seed);
            let mut group = Group { rng, ..Group::gather(game, mode, players) };
            if is_party && game == GameKind::Describe {
                group
                    .act(
                        1,
                        PartyAction::Arrange(option(describe::SetupChange::Rules(RuleSet::Party))),
                    )
                    .unwrap();
            }
            if players >= 6 && mode == Mode::Teams {
                for player in [5, 6] {
                    group.act(player, PartyAction::Join(Some(Colour::Green))).unwrap();
                }
            }
            if game == GameKind::Describe && seed % 3 == 0 {
                group.swap_people_for_computers(players, seed / 3);
            }
            check(group, steps);
            Ok(())
        });
    outcome.unwrap();
}

fn step() -> impl Strategy<Value = RandomStep> {
    let lag = prop_oneof![0..1_500_u64, 0..90_000_u64];
    let late = (lag, prompt_step()).prop_map(|(lag, step)| RandomStep::Late(lag, step.into()));
    prop_oneof![6 => prompt_step(), 1 => late]
}

fn prompt_step() -> impl Strategy<Value = RandomStep> {
    let way = prop_oneof![8 => Just(Way::Typed), 1 => Just(Way::Edited), 1 => Just(Way::Whispered)];
    prop_oneof![
           40 => (0..8_usize).prop_map(RandomStep::PlayOn),
           8 => (0..20_usize).prop_map(RandomStep::Correct),
           16 => (PEOPLE, action()).prop_map(|(player, action)| RandomStep::Try(player, action)),
           25 => Just(RandomStep::Guess),
    15 => (PEOPLE, any::<bool>(), way).prop_map(|(player, is_entry, way)| RandomStep::Say { player, is_entry, way }),
           70 => Just(RandomStep::Deliver),
           90 => prop_oneof![1 => Just(1), 8 => Just(70), 1 => Just(2_000)].prop_map(RandomStep::Tick),
           3 => Just(RandomStep::Restart),
           1 => Just(RandomStep::LoseGuesser),
           1 => PEOPLE.prop_map(RandomStep::Forget),
       ]
}

fn action() -> impl Strategy<Value = PartyAction> {
    let colour = prop::option::of(prop::sample::select(&Colour::ALL));
    let describing = (0..12_u32, 0..5_u8, PEOPLE).prop_flat_map(|(card, side, player)| {
        use describe::Move::*;
        let (card, side) = (CardNo(card), Side(side));
        let fixes =
            [self::Fix::Award(card, side), self::Fix::GiveTo(side), self::Fix::Overrule].map(Fix);
        let moves = [
            Pass(None),
            GotIt(card, side),
            Tie(card),
            Foul,
            FoulOn(card),
            KeepAnswer(card),
            Spin,
            Forward,
            PushBack(side),
            Review(card),
            Transfer(person(player)),
            Drop,
            TakeOver,
            SitOut,
        ];
        prop::sample::select([&moves[..], &fixes].concat())
    });
    let arrangements = [
        LobbyChange::Shuffle,
        option(describe::SetupChange::Style(Style::Voice)),
        LobbyChange::AddComputer,
        option(describe::SetupChange::Mode(Mode::Together)),
    ];
    prop_oneof![
        6 => colour.prop_map(PartyAction::Join),
        3 => Just(PartyAction::Leave),
        1 => PEOPLE.prop_map(|player| PartyAction::Kick(UserId(player))),
        8 => prop::sample::select(vec![PartyAction::Go, PartyAction::Resume, PartyAction::Pause, PartyAction::Skip, PartyAction::Skip]),
        1 => prop::sample::select(arrangements.to_vec()).prop_map(PartyAction::Arrange),
        8 => describing.prop_map(|play| PartyAction::Play(Move::Describe(play))),
        1 => (0..4_u8).prop_map(|choice| PartyAction::Play(Move::Around(around::Move::Choose(choice)))),
        1 => Just(PartyAction::Play(Move::Quickfire(quickfire::Move::Skip))),
    ]
}

impl Group {
    /// Up to three of them, and sometimes with a deck that has no clues.
    fn swap_people_for_computers(&mut self, people: u64, seed: u64) {
        for player in (2..=people).rev().take(1 + seed as usize % 3) {
            self.act(player, PartyAction::Leave).unwrap();
            self.act(1, PartyAction::Arrange(LobbyChange::AddComputer)).unwrap();
        }
        if (seed / 3).is_multiple_of(3) {
            self.server.deck = crate::deck::DeckFacts::without_clues();
        }
    }

    pub fn perform(&mut self, step: &RandomStep) -> Result<Vec<PartyEvent>, Refusal> {
        let anybody = self
            .party
            .awaited()
            .into_iter()
            .chain(self.party.players())
            .next()
            .map_or(1, |player| player.number());
        match *step {
            RandomStep::PlayOn(pick) => {
                if let Some(events) = self.move_computer() {
                    return Ok(events);
                }
                let moves = self
                    .party
                    .game()
                    .filter(|_| self.party.pause().is_none())
                    .map(|game| game.legal_actions(person(anybody)));
                let moves = moves.unwrap_or_default();
                // Mostly the first on offer, which is what moves play on.
                let action = moves
                    .get(pick.saturating_sub(4))
                    .or(moves.first())
                    .map_or(PartyAction::Go, |&play| PartyAction::Play(play));
                self.act(anybody, action)
            }
            RandomStep::Guess => {
                let seats = self.party.game().map(|game| (game.awaited(), game.players()));
                let (awaited, players) = seats.unwrap_or_default();
                Ok(self.guess(players.into_iter().filter(|player| !awaited.contains(player))))
            }
            RandomStep::Correct(pick) => {
                let fixes = self.describe().map(|game| game.fixes()).unwrap_or_default();
                let fix = fixes.iter().cycle().nth(pick).copied().unwrap_or(Fix::Stands);
                self.act(anybody, PartyAction::Play(Move::Describe(describe::Move::Fix(fix))))
            }
            RandomStep::Try(player, ref action) => self.act(player, action.clone()),
            RandomStep::Say { player, is_entry, way } => Ok(self.say(
                player,
                &self.entry().filter(|_| is_entry).unwrap_or("a walrus".into()),
                way,
            )),
            RandomStep::Late(millis, ref step) => {
                self.lag = Duration::from_millis(millis);
                let outcome = self.perform(step);
                self.lag = Duration::ZERO;
                outcome
            }
            RandomStep::LoseGuesser => Ok(self.with(Party::lose_guesser)),
            RandomStep::Deliver => Ok(self.deliver()),
            RandomStep::Tick(seconds) => Ok(self.tick(secs(seconds))),
            RandomStep::Restart => {
                let reloaded =
                    serde_json::from_str(&serde_json::to_string(&self.party).unwrap()).unwrap();
                assert_eq!(self.party, reloaded);
                Ok(self.with(|party, context| party.restart(context.now, context)))
            }
            RandomStep::Forget(player) => {
                let events = self.with(|party, context| party.forget(UserId(player), context));
                let saved = serde_json::to_string(&self.party).unwrap();
                assert!(!saved.contains(&format!("\"@{player}\"")), "{player} is in {saved}");
                Ok(events)
            }
        }
    }
}
