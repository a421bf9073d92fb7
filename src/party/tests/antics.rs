//! Random play, legal and illegal, for property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config as Proptest, RngSeed, TestRunner};

use super::*;
use crate::config::{FoulCost, Style};
use crate::games::describe::{CardNo, Fix, Side};
use crate::games::{Move, Rules, around, describe};

/// The players are 1 to 8; some of them have no seat.
const PEOPLE: std::ops::RangeInclusive<u64> = 1..=8;

#[derive(Clone, Debug)]
pub enum Antic {
    /// Somebody who is awaited makes one of their legal moves.
    Oblige(usize),
    /// Somebody who may guess gives the answer.
    Guess,
    Correct(usize),
    Try(u64, PartyAction),
    Say {
        player: u64,
        is_entry: bool,
        way: Way,
    },
    Deliver,
    Tick(u64),
    Restart,
    Forget(u64),
}

/// Runs `check` on seeded evenings of every game and mode.
pub fn evening(check: impl Fn(Group, Vec<Antic>)) {
    let tables = prop_oneof![
        3 => (Just(GameKind::Describe), Just(Mode::Teams), 4..=7_u64),
        1 => (Just(GameKind::Describe), Just(Mode::FreeForAll), 3..=6_u64),
        1 => (Just(GameKind::Describe), Just(Mode::Together), 2..=4_u64),
        1 => (Just(GameKind::Around), Just(Mode::Teams), 2..=4_u64),
    ];
    let config = Proptest {
        cases: 80,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Proptest::default()
    };
    let evenings = (tables, any::<bool>(), prop::collection::vec(antic(), 0..300));
    let outcome =
        TestRunner::new(config).run(&evenings, |((game, mode, players), softened, antics)| {
            let mut group = Group::gather(game, mode, players);
            if softened {
                group.act(1, PartyAction::Arrange(Arrangement::Foul(FoulCost::Entry))).unwrap();
            }
            if players >= 6 && mode == Mode::Teams {
                for player in [5, 6] {
                    group.act(player, PartyAction::Join(Some(Colour::Green))).unwrap();
                }
            }
            check(group, antics);
            Ok(())
        });
    outcome.unwrap();
}

fn antic() -> impl Strategy<Value = Antic> {
    let way = prop_oneof![8 => Just(Way::Typed), 1 => Just(Way::Edited), 1 => Just(Way::Whispered)];
    prop_oneof![
           40 => (0..8_usize).prop_map(Antic::Oblige),
           8 => (0..20_usize).prop_map(Antic::Correct),
           16 => (PEOPLE, action()).prop_map(|(player, action)| Antic::Try(player, action)),
           25 => Just(Antic::Guess),
    15 => (PEOPLE, any::<bool>(), way).prop_map(|(player, is_entry, way)| Antic::Say { player, is_entry, way }),
           70 => Just(Antic::Deliver),
           90 => prop_oneof![1 => Just(1), 8 => Just(70), 1 => Just(2_000)].prop_map(Antic::Tick),
           3 => Just(Antic::Restart),
           1 => PEOPLE.prop_map(Antic::Forget),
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
            Spin,
            Forward,
            PushBack(side),
            Review(card),
            Transfer(UserId(player)),
            Drop,
        ];
        prop::sample::select([&moves[..], &fixes].concat())
    });
    let arrangements = [
        Arrangement::Shuffle,
        Arrangement::Style(Style::Voice),
        Arrangement::AddComputer,
        Arrangement::Mode(Mode::Together),
    ];
    prop_oneof![
        6 => colour.prop_map(PartyAction::Join),
        3 => Just(PartyAction::Leave),
        1 => PEOPLE.prop_map(|player| PartyAction::Kick(UserId(player))),
        8 => prop::sample::select(vec![PartyAction::Go, PartyAction::Resume, PartyAction::Pause, PartyAction::Skip, PartyAction::Skip]),
        1 => prop::sample::select(arrangements.to_vec()).prop_map(PartyAction::Arrange),
        8 => describing.prop_map(|play| PartyAction::Play(Move::Describe(play))),
        1 => (0..4_u8).prop_map(|choice| PartyAction::Play(Move::Around(around::Move::Choose(choice)))),
    ]
}

impl Group {
    pub fn perform(&mut self, antic: &Antic) -> Result<Vec<PartyEvent>, Refusal> {
        let anybody = self
            .party
            .awaited()
            .into_iter()
            .chain(self.party.players())
            .next()
            .map_or(1, |player| player.0);
        match *antic {
            Antic::Oblige(pick) => {
                let moves = self
                    .party
                    .game()
                    .filter(|_| self.party.pause().is_none())
                    .map(|game| game.legal_actions(UserId(anybody)));
                let moves = moves.unwrap_or_default();
                // Mostly the first on offer, which is what moves play on.
                let action = moves
                    .get(pick.saturating_sub(4))
                    .or(moves.first())
                    .map_or(PartyAction::Go, |&play| PartyAction::Play(play));
                self.act(anybody, action)
            }
            Antic::Guess => {
                let (awaited, players) = (self.party.awaited(), self.party.players());
                Ok(self.guess(players.into_iter().filter(|player| !awaited.contains(player))))
            }
            Antic::Correct(pick) => {
                let fixes = self.party.describe().map(|game| game.fixes()).unwrap_or_default();
                let fix = fixes.iter().cycle().nth(pick).copied().unwrap_or(Fix::Stands);
                self.act(anybody, PartyAction::Play(Move::Describe(describe::Move::Fix(fix))))
            }
            Antic::Try(player, ref action) => self.act(player, action.clone()),
            Antic::Say { player, is_entry, way } => Ok(self.say(
                player,
                &self.entry().filter(|_| is_entry).unwrap_or("a walrus".into()),
                way,
            )),
            Antic::Deliver => Ok(self.deliver()),
            Antic::Tick(seconds) => Ok(self.tick(secs(seconds))),
            Antic::Restart => {
                let reloaded =
                    serde_json::from_str(&serde_json::to_string(&self.party).unwrap()).unwrap();
                assert_eq!(self.party, reloaded);
                Ok(self.with(|party, surroundings| {
                    party.restart(surroundings.context.now, &mut surroundings.context)
                }))
            }
            Antic::Forget(player) => Ok(self
                .with(|party, surroundings| party.forget(UserId(player), &mut surroundings.context))
                .unwrap()),
        }
    }
}
