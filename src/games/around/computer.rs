//! The computer player, which goes by the open board alone.
//!
//! Merits are in log-odds of winning. They come from a logistic fit to 60,000 two-player games.

use super::{Choice, Effect, Hop, Phase, Piece, Position, Race, Symbol};
use crate::games::Colour;

/// By the height of a player's higher piece, then of the lower. A pair is worth more than its
/// halves: the lower piece takes the red triangles, and a safe piece cannot be knocked down.
const PAIR: [&[f32]; 5] = [
    &[0.0],
    &[0.18, 0.36],
    &[0.42, 0.59, 0.90],
    &[0.70, 0.88, 1.24, 1.27],
    &[0.96, 1.26, 1.73, 2.60, WON],
];
const WON: f32 = 12.0;
const TURN: f32 = 0.08;
const PINNED: f32 = -0.05;
/// For each pinned piece of a player who has no other to move.
const STUCK: f32 = -0.12;
/// For each face of the die that would pin a rival.
const THREAT: f32 = 0.03;
/// For each face that would send the medium home, and each level that it would lose.
const RISK: f32 = -0.02;

/// The choice that leaves whoever must choose best placed; `None` if there is nothing to choose.
pub fn choose(race: &Race) -> Option<Choice> {
    let (chooser, position) = (race.actor()?, race.position());
    best(race.choices(), |choice| match (choice, race.phase()) {
        (Choice::Target(target), Phase::Aim(card)) => {
            lead(position, best_reply(race, card.effect, target), target, chooser)
        }
        _ => lead(position, Some(choice), chooser, chooser),
    })
}

/// How `target` would make the best of a card.
fn best_reply(race: &Race, effect: Effect, target: Colour) -> Option<Choice> {
    best(race.ways_to_obey(effect, target), |way| lead(race.position(), Some(way), target, target))
}

fn best(choices: Vec<Choice>, rate: impl Fn(Choice) -> f32) -> Option<Choice> {
    let rated = choices.into_iter().map(|choice| (rate(choice), choice));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

/// The odds on `colour` winning once `chooser` has taken `choice`.
fn lead(position: &Position, choice: Option<Choice>, chooser: Colour, colour: Colour) -> f32 {
    let mut position = position.clone();
    choice.into_iter().flat_map(Choice::hops).for_each(|hop| position.make(hop));
    if let Some(Choice::LetOut(piece)) = choice {
        // On average, the second roll leaves it on the outer level.
        let enter = position.rolled(piece, position.corner(chooser).square(), Symbol::Star);
        position.make(Hop { meets: None, ..enter });
    }
    let tempo = match choice {
        Some(Choice::Again) => TURN,
        Some(Choice::Rest) => -TURN,
        _ => 0.0,
    };
    let odds = |of| (merit(&position, of) + if of == chooser { tempo } else { 0.0 }).exp();
    odds(colour) / position.colours_from(colour).skip(1).map(odds).sum::<f32>()
}

fn merit(position: &Position, colour: Colour) -> f32 {
    let pair = Piece::pair(colour);
    let [a, b] = pair.map(|piece| usize::from(position.place(piece).height()));
    let pin = if position.free(colour).next().is_some() { PINNED } else { STUCK };
    let pins = pair.iter().filter(|&&piece| position.pinned_by(piece).is_some()).map(|_| pin);
    let next_rolls = position
        .free(colour)
        .flat_map(|(piece, at)| Symbol::ALL.map(|roll| position.rolled(piece, at.along(1), roll)))
        .map(|hop| match hop.meets {
            Some(_) if hop.bounces() => RISK * f32::from(hop.from.height()),
            Some(other) if other.colour != colour => THREAT,
            _ => 0.0,
        });
    PAIR[a.max(b)][a.min(b)] + pins.chain(next_rolls).sum::<f32>()
}
