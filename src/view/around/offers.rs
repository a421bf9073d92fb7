//! What each choice will do, in the words of its button.

use super::terms::{self, Cast};
use crate::games::Colour;
use crate::games::around::{Choice, Effect, Hop, Phase, Piece, Place};
use crate::language::Language;
use crate::protocol::Tone;
use crate::wording::say;

/// What a choice will do, and how that looks to whoever chooses.
pub struct Offer {
    pub words: String,
    pub tone: Tone,
}

pub fn offer(cast: Cast<'_>, chooser: Colour, choice: Choice) -> Offer {
    let language = cast.narrator.language;
    let plainly = |words| Offer { words, tone: Tone::Primary };
    match (choice, cast.game.race().phase()) {
        (Choice::Go(hop), _) => Offer { words: journey(language, hop), tone: tone(hop) },
        (Choice::Swap(own, rival), _) => {
            Offer { words: swap(language, own, rival), tone: tone(own) }
        }
        (Choice::LetOut(piece), _) => {
            plainly(say!(language, "around-choice-let-out", size = terms::size_key(piece)))
        }
        (Choice::Target(target), Phase::Aim(card)) => aimed(cast, card.effect, chooser, target),
        (Choice::Target(target), _) => plainly(cast.plain_name(target)),
        (Choice::Again, _) => plainly(terms::order(language, Effect::Again)),
        (Choice::Rest, _) => plainly(terms::order(language, Effect::Rest)),
    }
}

/// The symbol tells apart the squares on offer to one piece when there is no picture.
fn journey(language: Language, hop: Hop) -> String {
    let mut movement = terms::movement(language, hop, hop.piece.colour);
    if let Some(square) = hop.end().square() {
        movement.extend([' ', terms::symbol(square.symbol())]);
    }
    terms::with_pinning(language, movement, hop)
}

fn swap(language: Language, own: Hop, rival: Hop) -> String {
    let (size, other) =
        (terms::size_key(own.piece), terms::piece(language, rival.piece, own.piece.colour));
    match (own.bounces(), rival.bounces()) {
        (true, _) => say!(language, "around-choice-swap-own-home", size = size, other = other),
        (_, true) => say!(language, "around-choice-swap-rival-home", size = size, other = other),
        _ => say!(language, "around-choice-swap", size = size, other = other),
    }
}

/// What a swap by somebody else could do to the roller's own pieces, if it could do anything.
fn swap_with_roller(language: Language, ways: &[Choice], roller: Colour) -> Option<(String, Tone)> {
    let hops = ways.iter().flat_map(|way| way.hops());
    let own: Vec<_> = hops.filter(|hop| hop.piece.colour == roller).collect();
    let worst = own.iter().max_by_key(|hop| hop.bounces())?;
    let is_sure = own.len() == ways.len()
        && own.iter().all(|hop| (hop.piece, hop.bounces()) == (worst.piece, worst.bounces()));
    let size = terms::size_key(worst.piece);
    let words = match (is_sure, worst.bounces()) {
        (true, true) => say!(language, "around-outcome-yours-home", size = size),
        (true, false) => say!(language, "around-outcome-yours-down", size = size),
        (false, true) => say!(language, "around-outcome-yours-maybe-home", size = size),
        (false, false) => say!(language, "around-outcome-yours-maybe-down"),
    };
    Some((words, tone(*worst)))
}

fn tone(hop: Hop) -> Tone {
    match hop.end() {
        Place::Home => Tone::Danger,
        Place::On(_) => Tone::Primary,
        Place::Safe => Tone::Success,
    }
}

/// What is sure to follow from playing a card on `target`, who chooses how to obey it.
fn aimed(cast: Cast<'_>, effect: Effect, roller: Colour, target: Colour) -> Offer {
    let (language, race) = (cast.narrator.language, cast.game.race());
    let ways = race.ways_to_obey(effect, target);
    let hops: Vec<_> = ways.iter().filter_map(|way| way.hops().next()).collect();
    let is_safe = |piece| race.position().place(piece) == Place::Safe;
    let wins = Piece::pair(target).into_iter().any(is_safe)
        && hops.iter().any(|hop| hop.end() == Place::Safe);
    let goes_home = !hops.is_empty() && hops.iter().all(|hop| hop.end() == Place::Home);
    let is_own = target == roller;
    let of_target = match ways[..] {
        _ if ways.is_empty() => (say!(language, "around-outcome-none"), Tone::Plain),
        _ if wins => (
            say!(language, "around-outcome-wins"),
            if is_own { Tone::Success } else { Tone::Danger },
        ),
        _ if goes_home => (
            say!(language, "around-outcome-home"),
            if is_own { Tone::Danger } else { Tone::Primary },
        ),
        [Choice::Go(hop)] => {
            let movement = terms::movement(language, hop, target);
            (terms::with_pinning(language, movement, hop), Tone::Primary)
        }
        [Choice::Swap(own, rival)] => (swap(language, own, rival), Tone::Primary),
        _ => (terms::order(language, effect), Tone::Primary),
    };
    let of_roller = swap_with_roller(language, &ways, roller).filter(|_| !is_own);
    let (outcome, tone) = of_roller.unwrap_or(of_target);
    let words = if is_own {
        say!(language, "around-choice-on-self", outcome = outcome)
    } else {
        say!(
            language,
            "around-choice-on-player",
            player = cast.plain_name(target),
            outcome = outcome
        )
    };
    Offer { words, tone }
}
