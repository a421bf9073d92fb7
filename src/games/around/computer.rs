//! The computer player, which goes by the open board alone.

use super::{Choice, Effect, Phase, Piece, Position, Race};
use crate::games::Colour;

/// What a piece is worth at home, on each level and in the Safe House.
const WORTH: [f32; 5] = [0.0, 1.0, 1.7, 2.6, 4.0];
const PINNED: f32 = 0.3;
const TURN: f32 = 0.25;

/// The choice that leaves whoever must choose best placed; `None` if there is nothing to choose.
pub fn choose(race: &Race) -> Option<Choice> {
    let chooser = race.actor()?;
    let outlook = |choice| match (choice, race.phase()) {
        (Choice::Target(target), Phase::Aim(card)) => obeyed(race, card.effect, target),
        _ => Outlook::after(race.position(), chooser, Some(choice)),
    };
    best(race.choices(), |choice| outlook(choice).share(chooser))
}

/// How things stand once `target` has made the best of a card.
fn obeyed(race: &Race, effect: Effect, target: Colour) -> Outlook {
    let after = |choice| Outlook::after(race.position(), target, choice);
    after(best(race.ways_to_obey(effect, target), |choice| after(Some(choice)).share(target)))
}

fn best(choices: Vec<Choice>, merit: impl Fn(Choice) -> f32) -> Option<Choice> {
    let rated = choices.into_iter().map(|choice| (merit(choice), choice));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

struct Outlook([f32; 4]);

impl Outlook {
    fn after(position: &Position, chooser: Colour, choice: Option<Choice>) -> Self {
        let mut position = position.clone();
        choice.into_iter().flat_map(Choice::hops).for_each(|hop| position.make(hop));
        let bonus = match choice {
            Some(Choice::LetOut(_)) => WORTH[1],
            Some(Choice::Again) => TURN,
            Some(Choice::Rest) => -TURN,
            _ => 0.0,
        };
        let worth = |piece| {
            let pinned = if position.pinned_by(piece).is_some() { PINNED } else { 0.0 };
            WORTH[usize::from(position.place(piece).height())] - pinned
        };
        Self(Colour::ALL.map(|colour| {
            let strength: f32 = Piece::pair(colour).into_iter().map(worth).sum();
            let bonus = if colour == chooser { bonus } else { 0.0 };
            if position.has(colour) { (strength + bonus).exp() } else { 0.0 }
        }))
    }

    fn share(&self, colour: Colour) -> f32 {
        self.0[colour as usize] / self.0.iter().sum::<f32>()
    }
}
