//! Recent turns, a line each.

use std::collections::BTreeSet;

use super::terms::{self, Cast};
use crate::games::Colour;
use crate::games::around::{Beat, Idle, LogLine};
use crate::view::text::{bold, escape, list};
use crate::wording::say;

/// Oldest first, and in small print but for the latest turn in which something happened.
pub fn log(cast: Cast<'_>) -> Vec<String> {
    let lines: Vec<_> = cast.game.race().log().lines().collect();
    let latest = lines.iter().rposition(|line| matches!(line, LogLine::Turn(..)));
    let tell = |(index, line): (usize, &&LogLine)| match line {
        LogLine::Turn(roller, beats) if Some(index) == latest => {
            Some(turn(cast, index, *roller, beats))
        }
        LogLine::Turn(roller, beats) => Some(format!("-# {}", turn(cast, index, *roller, beats))),
        LogLine::Idle(run) => Some(format!("-# {}", idle(cast, index, run))),
        LogLine::Handover(..) => None,
    };
    lines.iter().enumerate().filter_map(tell).collect()
}

fn turn(cast: Cast<'_>, line: usize, roller: Colour, beats: &[Beat]) -> String {
    let language = cast.narrator.language;
    let name_of = |seat| bold(&cast.plain_name_at(line, seat));
    let (mut turn, mut subject) = (String::new(), roller);
    for beat in beats {
        turn = match beat {
            Beat::Rolled(roll) => {
                let symbol = terms::symbol(*roll).to_string();
                if turn.is_empty() {
                    say!(language, "around-log-rolled", player = name_of(roller), symbol = symbol)
                } else {
                    say!(language, "around-log-rolled-again", turn = turn, symbol = symbol)
                }
            }
            Beat::LetOut(piece) => {
                say!(language, "around-log-let-out", turn = turn, size = terms::size_key(*piece))
            }
            Beat::Moved(hop) => {
                let movement = terms::movement(language, *hop, subject);
                let movement = terms::with_pinning(language, movement, *hop);
                if hop.piece.colour == subject {
                    say!(language, "around-log-moved", turn = turn, movement = movement)
                } else {
                    say!(language, "around-log-rival-moved", turn = turn, movement = movement)
                }
            }
            Beat::Drew(card) => {
                let (name, order) =
                    (terms::card_name(language, card), terms::order(language, card.effect));
                say!(language, "around-log-drew", turn = turn, card = name, order = order)
            }
            Beat::PlayedOn(target) if *target == roller => turn,
            Beat::PlayedOn(target) => {
                subject = *target;
                say!(language, "around-log-played-on", turn = turn, player = name_of(*target))
            }
            Beat::Discarded => say!(language, "around-log-no-effect", turn = turn),
        };
    }
    format!("{} {turn}.", terms::dot(roller))
}

fn idle(cast: Cast<'_>, line: usize, run: &BTreeSet<(Idle, Colour)>) -> String {
    let language = cast.narrator.language;
    let sentence = |reason| {
        let seats = run.iter().filter(|(why, _)| *why == reason);
        let players =
            list(language, seats.map(|&(_, seat)| escape(&cast.plain_name_at(line, seat))));
        (!players.is_empty()).then(|| match reason {
            Idle::Resting => say!(language, "around-log-resting", players = players),
            Idle::Pinned => say!(language, "around-log-pinned", players = players),
            Idle::NoStar => say!(language, "around-log-no-star", players = players),
        })
    };
    let reasons = [Idle::Resting, Idle::Pinned, Idle::NoStar];
    reasons.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}
