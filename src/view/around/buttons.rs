//! The buttons under the live board. Each choice says what it will do.

use super::terms::{self, Cast};
use crate::games::around::{Choice, Effect, Hop, Move, Phase, Piece, Place, Seat};
use crate::games::{self, Colour, GameKind, Rules};
use crate::language::Language;
use crate::party::PartyAction;
use crate::protocol::{Button, Press, Row, Tone};
use crate::view::controls::rows;
use crate::wording::say;

/// What a choice will do, and how that looks to whoever chooses.
struct Offer {
    words: String,
    tone: Tone,
}

fn press(play: Move) -> Press {
    Press::Do(PartyAction::Play(games::Move::Around(play)))
}

pub fn controls(cast: Cast<'_>) -> Vec<Row> {
    let Cast { narrator, game } = cast;
    let language = narrator.language;
    let Some(seat) = game.race().actor().and_then(|actor| game.seat(actor)) else {
        let label = say!(language, "around-button-rematch");
        return rows([narrator.lasting_button(&label, Tone::Success, Press::Rematch)]);
    };
    let (mut choices, mut others) = (Vec::new(), Vec::new());
    if seat.person().is_some() {
        choices.extend(game.numbered_choices().map(|(n, choice)| button(cast, seat, n, choice)));
    }
    if game.race().wants_roll() && !game.plays_itself() {
        let label = say!(language, "around-button-roll");
        others.push(narrator.button(&label, Tone::Success, press(Move::Roll)));
    }
    if game.players().iter().any(|&player| game.legal_actions(player).contains(&Move::Back)) {
        let label = say!(language, "around-button-back");
        others.push(narrator.lasting_button(&label, Tone::Primary, press(Move::Back)));
    }
    let label = say!(language, "around-button-auto-roll");
    others.push(narrator.lasting_button(&label, Tone::Plain, press(Move::AutoRoll)));
    let label = say!(language, "around-button-rules");
    others.push(narrator.lasting_button(&label, Tone::Plain, Press::Rules(GameKind::Around)));
    [rows(choices), rows(others)].concat()
}

fn button(cast: Cast<'_>, chooser: &Seat, number: u8, choice: Choice) -> Button {
    let Offer { words, tone } = offer(cast, chooser.colour, choice);
    let warning = if tone == Tone::Danger { "⚠️ " } else { "" };
    let mut letters = words.chars();
    let words: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    cast.narrator.button(&format!("{number} · {warning}{words}"), tone, press(Move::Choose(number)))
}

fn offer(cast: Cast<'_>, chooser: Colour, choice: Choice) -> Offer {
    let language = cast.narrator.language;
    let plainly = |words| Offer { words, tone: Tone::Primary };
    match (choice, cast.game.race().phase()) {
        (Choice::Go(hop), _) => Offer { words: journey(language, hop), tone: tone(hop) },
        (Choice::Swap(own, rival), _) => {
            let (size, other) =
                (terms::size_key(own.piece), terms::piece(language, rival.piece, chooser));
            let words = match (own.bounces(), rival.bounces()) {
                (true, _) => {
                    say!(language, "around-choice-swap-own-home", size = size, other = other)
                }
                (_, true) => {
                    say!(language, "around-choice-swap-rival-home", size = size, other = other)
                }
                _ => say!(language, "around-choice-swap", size = size, other = other),
            };
            Offer { words, tone: tone(own) }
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
    let (outcome, tone) = match hops[..] {
        _ if ways.is_empty() => (say!(language, "around-outcome-none"), Tone::Plain),
        _ if wins => (
            say!(language, "around-outcome-wins"),
            if is_own { Tone::Success } else { Tone::Danger },
        ),
        _ if goes_home => (
            say!(language, "around-outcome-home"),
            if is_own { Tone::Danger } else { Tone::Primary },
        ),
        [hop] => (terms::movement(language, hop, hop.piece.colour), Tone::Primary),
        _ => (terms::order(language, effect), Tone::Primary),
    };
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
