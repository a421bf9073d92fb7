//! A scenario for each rule, on a simulated clock.
//!
//! Sides are written as text: `"ab cd"` is Red with players a and b, and Blue with c and d.

mod all_plays;
mod corrections;
mod fouls;
mod guesses;
mod modes;
mod seats;
mod skips;
mod spins;
mod spoken;
mod steals;
mod taps;
mod timing;
mod turns;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::game::Outcome;
use super::*;
use crate::config::{Config, Mode};
use crate::deck::{Category, Numbered, Pile};
use crate::games::{Action, Colour, Context, Feats, Finish, Rules, SecretNo, ServerFacts};
use crate::ids::{PlayerId, SaidId, person};
use crate::said::{Said, Way};
use crate::time::Moment;

const RED: Side = Side(0);
const BLUE: Side = Side(1);
const GREEN: Side = Side(2);

fn id(player: char) -> PlayerId {
    person(player.into())
}

const SAID: SaidId = SaidId(1);

fn said(player: char, text: &str, way: Way, at: Moment) -> Said {
    Said { id: SAID, author: id(player), name: None, text: text.into(), way, at }
}

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

struct Table {
    game: Describe,
    now: Moment,
    rng: StdRng,
    dealer: Numbered,
}

impl Table {
    fn teams(sides: &str) -> Self {
        Self::new(Mode::Teams, sides, "")
    }

    /// `options` is TOML, over 60 seconds and FINISH at 28.
    fn new(mode: Mode, sides: &str, options: &str) -> Self {
        let defaults = Config::parse("describe.length = 28").unwrap().describe;
        let options = defaults.settle(&toml::from_str(options).unwrap(), mode, 0);
        let mut roster = Roster::default();
        for (side, players) in (0..).zip(sides.split(' ')) {
            players.chars().for_each(|player| roster.seat(id(player), Side(side)));
        }
        let game = Describe::new(options, roster, RED, None);
        Self { game, now: Moment(0), rng: StdRng::seed_from_u64(1), dealer: Numbered::default() }
    }

    /// Sets the pieces down, and gives Red the play.
    fn at(mut self, segments: &[u16]) -> Self {
        for (side, &segment) in (0..).zip(segments) {
            self.game.position.of_mut(Side(side)).at = Segment(segment);
        }
        self.game.give_play_to(RED);
        self
    }

    fn with<T>(
        &mut self,
        stamped: Moment,
        act: impl FnOnce(&mut Describe, &mut Context<'_>) -> T,
    ) -> T {
        act(
            &mut self.game,
            &mut Context {
                now: self.now,
                stamped,
                rng: &mut self.rng,
                dealer: &mut self.dealer,
                server: ServerFacts::built_in(),
            },
        )
    }

    fn apply(&mut self, action: Action<Move>) -> Outcome {
        let before = self.game.clone();
        let outcome = self.with(self.now, |game, context| game.apply(action, context));
        assert!(outcome.is_ok() || self.game == before, "a refusal changed the game");
        outcome
    }

    fn try_play(&mut self, player: char, play: Move) -> Outcome {
        self.apply(Action::Play { by: id(player), play })
    }

    /// Any entry that this deals is delivered at once.
    fn play(&mut self, player: char, play: Move) -> Vec<Event> {
        let events = self.try_play(player, play).unwrap();
        self.deliver();
        events
    }

    fn deliver(&mut self) {
        if let Some(card) = self.game.hand().map(|hand| hand.card.no) {
            self.game.secret_shown(SecretNo(card.0), self.now);
        }
    }

    fn speak(&mut self, player: char, text: &str, way: Way, stamped: Moment) -> Vec<Event> {
        let events = self
            .with(stamped, |game, context| game.hear(&said(player, text, way, stamped), context));
        self.deliver();
        events
    }

    fn say(&mut self, player: char, text: &str) -> Vec<Event> {
        self.speak(player, text, Way::Typed, self.now)
    }

    /// Two seconds on, the player types the entry in hand.
    fn answer(&mut self, player: char) -> Vec<Event> {
        self.wait(secs(2));
        self.say(player, &self.entry())
    }

    fn wait(&mut self, span: Duration) -> Vec<Event> {
        let (until, mut events) = (self.now + span, vec![]);
        while let Some(deadline) = self.game.deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline.max(self.now);
            events.extend(self.apply(Action::Wake).unwrap());
        }
        self.now = until;
        events
    }

    fn go(&mut self) {
        self.play(self.awaited().chars().next().unwrap(), Move::Go);
        if let Some(until) = self.game.hold.until() {
            self.wait(until.since(self.now));
            self.deliver();
        }
    }

    fn run_out(&mut self) -> Vec<Event> {
        self.wait(secs(61))
    }

    /// A whole turn, in which each of `guessers` gets one entry.
    fn turn(&mut self, guessers: &str) -> Vec<Event> {
        self.go();
        guessers.chars().for_each(|guesser| drop(self.answer(guesser)));
        self.run_out()
    }

    /// A whole all-play, which `guesser` wins.
    fn all_play(&mut self, guesser: char) {
        self.go();
        self.answer(guesser);
        self.wait(secs(1));
    }

    fn spin(&mut self, player: char, spin: Spin) -> Vec<Event> {
        let mut rngs = (0..).map(StdRng::seed_from_u64);
        self.rng = rngs.find(|rng| Spin::draw(&mut rng.clone()) == spin).unwrap();
        [self.play(player, Move::Spin), self.wait(secs(3))].concat()
    }

    fn fix(&mut self, fix: Fix) -> Vec<Event> {
        self.play('a', Move::Fix(fix))
    }

    fn join(&mut self, player: char, colour: Option<Colour>) -> Outcome {
        self.apply(Action::Join { player: id(player), colour })
    }

    fn leave(&mut self, player: char) {
        self.apply(Action::Leave(id(player))).unwrap();
    }

    fn pause(&mut self, player: char) -> Vec<Event> {
        self.with(self.now, |game, context| game.pause(id(player), context)).unwrap()
    }

    /// Asked for by somebody who is not awaited.
    fn skip(&mut self) {
        self.apply(Action::Skip { by: id('z') }).unwrap();
    }

    fn entry(&self) -> String {
        self.game.hand().unwrap().card.entry.text.clone()
    }

    fn card(&self) -> CardNo {
        self.game.last_dealt
    }

    fn awaited(&self) -> String {
        self.game
            .awaited()
            .iter()
            .map(|player| char::from(player.user().unwrap().0 as u8))
            .collect()
    }

    fn pile(&self) -> Pile {
        let Phase::Ready(turn) = self.game.phase() else {
            panic!("no turn is waiting: {}", self.scene())
        };
        turn.pile
    }

    fn feats(&self, player: char) -> Feats {
        self.game.position.feats.get(&id(player)).copied().unwrap_or_default()
    }

    fn finish(&self, player: char) -> Option<Finish> {
        self.game.scores().iter().find(|score| score.player == id(player))?.finish
    }

    /// Where the pieces stand, the phase, and who is awaited: `"3 0, turn: c"`.
    fn scene(&self) -> String {
        let pieces: Vec<_> =
            self.game.roster.sides().map(|side| self.game.segment_of(side).0.to_string()).collect();
        let phase = match self.game.phase() {
            _ if self.game.short_handed().is_some() => "short".into(),
            Phase::Ready(turn) if turn.has_begun() => {
                format!("paused with {} and {} s", turn.answered(), turn.left.as_secs())
            }
            Phase::Ready(turn) if turn.bonus => "bonus turn".into(),
            Phase::Ready(_) => "turn".into(),
            Phase::Timed(timed) => format!("timed with {}", timed.turn.answered()),
            Phase::Called(AllPlay { stakes: Stakes::Control, .. }) => "all-play".into(),
            Phase::Called(AllPlay { stakes: Stakes::Final, .. }) => "final".into(),
            Phase::Open(_) => "open".into(),
            Phase::Steal(_) => "steal".into(),
            Phase::Spin(_) => "spin".into(),
            Phase::Spinning { .. } => "spinning".into(),
            Phase::Steer { places, .. } => format!("steer {places}"),
            Phase::Over { winners } => {
                return format!(
                    "{}, won by {:?}",
                    pieces.join(" "),
                    winners.iter().map(|side| side.0).collect::<Vec<_>>()
                );
            }
        };
        format!("{}, {phase}: {}", pieces.join(" "), self.awaited())
    }
}
