//! The buttons under the live board. Each choice says what it will do.

use super::terms::{self, Cast};
use crate::games::around::{Choice, Effect, Hop, Move, Phase, Piece, Place, Seat};
use crate::games::{self, Colour, GameKind, Rules};
use crate::party::PartyAction;
use crate::protocol::{Button, Press, Row, Tone};
use crate::view::controls::rows;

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
    let Some(seat) = game.race().actor().and_then(|actor| game.seat(actor)) else {
        return rows([narrator.lasting_button("Rematch", Tone::Success, Press::Rematch)]);
    };
    let (mut choices, mut others) = (Vec::new(), Vec::new());
    if seat.person().is_some() {
        choices.extend(game.numbered_choices().map(|(n, choice)| button(cast, seat, n, choice)));
    }
    if game.race().wants_roll() && !game.plays_itself() {
        others.push(narrator.button("Roll", Tone::Success, press(Move::Roll)));
    }
    if game.players().iter().any(|&player| game.legal_actions(player).contains(&Move::Back)) {
        others.push(narrator.lasting_button("I'm back", Tone::Primary, press(Move::Back)));
    }
    others.push(narrator.lasting_button("Auto-roll on/off", Tone::Plain, press(Move::AutoRoll)));
    others.push(narrator.lasting_button("Rules", Tone::Plain, Press::Rules(GameKind::Around)));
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
    let plainly = |words| Offer { words, tone: Tone::Primary };
    match (choice, cast.game.race().phase()) {
        (Choice::Go(hop), _) => Offer { words: journey(hop), tone: tone(hop) },
        (Choice::Swap(own, rival), _) => {
            let (piece, other) = (terms::size(own.piece), terms::piece(rival.piece, chooser));
            let words = match (own.bounces(), rival.bounces()) {
                (true, _) => format!("{piece} back home, after swapping with {other}"),
                (_, true) => format!("swap {piece} with {other}, which goes home"),
                _ => format!("swap {piece} with {other}"),
            };
            Offer { words, tone: tone(own) }
        }
        (Choice::LetOut(piece), _) => plainly(format!("let the {} out", terms::size(piece))),
        (Choice::Target(target), Phase::Aim(card)) => aimed(cast, card.effect, chooser, target),
        (Choice::Target(target), _) => plainly(cast.plain_name(target)),
        (Choice::Again, _) => plainly(terms::order(Effect::Again)),
        (Choice::Rest, _) => plainly(terms::order(Effect::Rest)),
    }
}

/// The symbol tells apart the squares on offer to one piece when there is no picture.
fn journey(hop: Hop) -> String {
    let mark = hop.end().square().map(|square| format!(" {}", terms::symbol(square.symbol())));
    let (piece, course) = (terms::size(hop.piece), terms::course(hop));
    format!("{piece} {course}{}{}", mark.unwrap_or_default(), terms::pinning(hop))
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
    let race = cast.game.race();
    let ways = race.ways_to_obey(effect, target);
    let hops: Vec<_> = ways.iter().filter_map(|way| way.hops().next()).collect();
    let is_safe = |piece| race.position().place(piece) == Place::Safe;
    let wins = Piece::pair(target).into_iter().any(is_safe)
        && hops.iter().any(|hop| hop.end() == Place::Safe);
    let goes_home = !hops.is_empty() && hops.iter().all(|hop| hop.end() == Place::Home);
    let is_own = target == roller;
    let (outcome, tone) = match hops[..] {
        _ if ways.is_empty() => ("no effect".into(), Tone::Plain),
        _ if wins => ("wins the game".into(), if is_own { Tone::Success } else { Tone::Danger }),
        _ if goes_home => {
            ("a piece goes home".into(), if is_own { Tone::Danger } else { Tone::Primary })
        }
        [hop] => (format!("{} {}", terms::size(hop.piece), terms::course(hop)), Tone::Primary),
        _ => (terms::order(effect), Tone::Primary),
    };
    let who = if is_own { "yourself".into() } else { cast.plain_name(target) };
    Offer { words: format!("on {who}: {outcome}"), tone }
}
