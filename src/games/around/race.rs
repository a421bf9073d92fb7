//! The course of a turn, from the roll to the last card obeyed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::log::Log;
use super::piles::Discards;
use super::{
    Beat, CardPile, Choice, Effect, EffectCard, Hop, Idle, Piece, Place, Position, Size, Symbol,
};
use crate::games::Colour;

/// The most idle turns played at a stretch. All but one batch in a thousand find a star sooner.
const BATCH: usize = 32;

/// What the race is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Roll,
    /// A star has let a piece out, and a second roll says where it goes.
    Enter,
    /// The roller chooses which piece takes this roll.
    Use(Symbol),
    /// The roller chooses whom to play this star card on.
    Aim(EffectCard),
    /// This player, whose turn it need not be, chooses how to obey.
    Obey(Colour, EffectCard),
    Over,
}

/// A race always rests at a roll or at a real choice: a step with one outcome plays itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub(super) position: Position,
    pub(super) roller: Colour,
    pub(super) phase: Phase,
    /// Who must miss their next turn.
    resting: BTreeSet<Colour>,
    discards: Discards,
    /// Turns finished, idle ones included.
    turns: u32,
    pub(super) log: Log,
}

impl Race {
    /// With `quick_start`, the mediums begin on their corner squares.
    pub(super) fn new(colours: &[Colour], first: Colour, quick_start: bool) -> Self {
        let pieces = colours.iter().copied().flat_map(Piece::pair);
        let mut position: Position = pieces.map(|piece| (piece, Place::Home)).collect();
        for &colour in colours.iter().filter(|_| quick_start) {
            let corner = Place::On(position.corner(colour).square());
            position.make(position.hop(Piece { colour, size: Size::Medium }, corner));
        }
        Self {
            position,
            roller: first,
            phase: Phase::Roll,
            resting: BTreeSet::new(),
            discards: Discards::default(),
            turns: 0,
            log: Log::default(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn is_resting(&self, colour: Colour) -> bool {
        self.resting.contains(&colour)
    }

    /// Who rolls or chooses next.
    pub fn actor(&self) -> Option<Colour> {
        match self.phase {
            Phase::Over => None,
            Phase::Obey(target, _) => Some(target),
            _ => Some(self.roller),
        }
    }

    pub fn wants_roll(&self) -> bool {
        matches!(self.phase, Phase::Roll | Phase::Enter)
    }

    /// Whether the turn to come can bring nothing but, at best, a star to leave home with.
    pub fn is_idle(&self) -> bool {
        self.phase == Phase::Roll
            && (self.is_resting(self.roller) || self.position.free(self.roller).next().is_none())
    }

    pub fn choices(&self) -> Vec<Choice> {
        match &self.phase {
            Phase::Roll | Phase::Enter | Phase::Over => Vec::new(),
            Phase::Use(roll) => self.position.uses_of(*roll, self.roller),
            Phase::Aim(_) => self.position.colours_from(self.roller).map(Choice::Target).collect(),
            Phase::Obey(target, card) => self.ways_to_obey(card.effect, *target),
        }
    }

    pub fn ways_to_obey(&self, effect: Effect, colour: Colour) -> Vec<Choice> {
        if effect == Effect::Rest && self.is_resting(colour) {
            return Vec::new();
        }
        self.position.ways_to_obey(effect, colour)
    }

    /// Throws the die. Call only if the race [wants a roll](Self::wants_roll).
    pub(super) fn roll(&mut self, chance: &mut impl Chance) {
        self.throw(chance);
        self.play_idle_turns(chance);
    }

    /// Takes one of the [choices](Self::choices).
    pub(super) fn choose(&mut self, choice: Choice, chance: &mut impl Chance) {
        self.take(choice, chance);
        self.play_idle_turns(chance);
    }

    fn play_idle_turns(&mut self, chance: &mut impl Chance) {
        for _ in 0..BATCH {
            if !self.is_idle() {
                break;
            }
            self.throw(chance);
        }
    }

    fn throw(&mut self, chance: &mut impl Chance) {
        let (roller, at_home) = (self.roller, self.position.next_out(self.roller));
        if let (Phase::Enter, Some(piece)) = (&self.phase, at_home) {
            let roll = chance.roll();
            self.log.note(Beat::Rolled(roll));
            let hop = self.position.rolled(piece, self.position.corner(roller).square(), roll);
            return self.take(Choice::Go(hop), chance);
        }
        if self.resting.remove(&roller) {
            return self.pass(Idle::Resting);
        }
        if self.is_idle() && at_home.is_none() {
            return self.pass(Idle::Pinned);
        }
        let roll = chance.roll();
        if self.is_idle() && roll != Symbol::Star {
            return self.pass(Idle::NoStar);
        }
        self.log.begin_turn(roller, roll);
        self.ask(Phase::Use(roll), chance);
    }

    fn pass(&mut self, why: Idle) {
        self.log.idle(self.roller, why);
        self.end_turn();
    }

    /// Waits in `phase` only if it offers a choice.
    fn ask(&mut self, phase: Phase, chance: &mut impl Chance) {
        self.phase = phase;
        match self.choices()[..] {
            [] => self.discard(),
            [only] => self.take(only, chance),
            _ => {}
        }
    }

    fn take(&mut self, choice: Choice, chance: &mut impl Chance) {
        for hop in choice.hops() {
            self.position.make(hop);
            self.log.note(Beat::Moved(hop));
        }
        match (choice, self.phase.clone()) {
            (Choice::LetOut(piece), _) => {
                self.log.note(Beat::LetOut(piece));
                self.phase = Phase::Enter;
            }
            (Choice::Go(hop), Phase::Use(_) | Phase::Enter) => match pile_reached(hop) {
                Some(pile) => self.draw(pile, chance),
                None => self.end_turn(),
            },
            (Choice::Target(target), Phase::Aim(card)) => self.play_on(target, card, chance),
            (Choice::Rest, Phase::Obey(target, _)) => {
                self.resting.insert(target);
                self.end_turn();
            }
            (Choice::Again, _) => self.hand_die_to(self.roller),
            _ => self.end_turn(),
        }
    }

    fn draw(&mut self, pile: CardPile, chance: &mut impl Chance) {
        let card = chance.draw(pile, &mut self.discards);
        self.log.note(Beat::Drew(card.clone()));
        let can_obey = |colour| !self.ways_to_obey(card.effect, colour).is_empty();
        let anyone_can_obey = || self.position.colours().any(can_obey);
        match pile {
            CardPile::Plus => self.play_on(self.roller, card, chance),
            CardPile::Circle => self.play_on(self.position.after(self.roller), card, chance),
            CardPile::Star if anyone_can_obey() => self.phase = Phase::Aim(card),
            CardPile::Star => self.discard(),
        }
    }

    fn play_on(&mut self, target: Colour, card: EffectCard, chance: &mut impl Chance) {
        self.log.note(Beat::PlayedOn(target));
        self.ask(Phase::Obey(target, card), chance);
    }

    fn discard(&mut self) {
        self.log.note(Beat::Discarded);
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.hand_die_to(self.position.after(self.roller));
    }

    fn hand_die_to(&mut self, next: Colour) {
        self.turns = self.turns.wrapping_add(1);
        self.roller = next;
        self.phase = if self.position.winner().is_some() { Phase::Over } else { Phase::Roll };
    }

    /// Whether play can go on from here, as it can from wherever the rules lead.
    pub(super) fn is_sound(&self) -> bool {
        let has_a_way_on = match self.phase {
            Phase::Roll | Phase::Over => true,
            Phase::Enter => self.position.next_out(self.roller).is_some(),
            Phase::Use(_) | Phase::Aim(_) | Phase::Obey(..) => !self.choices().is_empty(),
        };
        has_a_way_on
            && self.position.is_sound()
            && self.position.has(self.roller)
            && self.actor().is_none_or(|actor| self.position.has(actor))
            && self.position.winner().is_some() == (self.phase == Phase::Over)
    }
}

/// The pile that a rolled move draws from: none after a triangle, or on the way home.
fn pile_reached(hop: Hop) -> Option<CardPile> {
    CardPile::marked(hop.end().square().filter(|_| hop.via.is_none())?.symbol())
}
