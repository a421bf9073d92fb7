//! Recent turns, a line each.

use std::collections::BTreeSet;

use super::terms::{self, Cast};
use crate::games::Colour;
use crate::games::around::{Beat, Idle, Line};
use crate::view::text::{escape, list};

/// Oldest first, and in small print but for the latest turn in which something happened.
pub fn log(cast: Cast<'_>) -> Vec<String> {
    let lines: Vec<_> = cast.game.race().log().lines().collect();
    let latest = lines.iter().rposition(|line| matches!(line, Line::Turn(..)));
    let tell = |(index, line): (usize, &&Line)| match line {
        Line::Turn(roller, beats) if Some(index) == latest => turn(cast, *roller, beats),
        Line::Turn(roller, beats) => format!("-# {}", turn(cast, *roller, beats)),
        Line::Idle(run) => format!("-# {}", idle(cast, run)),
    };
    lines.iter().enumerate().map(tell).collect()
}

fn turn(cast: Cast<'_>, roller: Colour, beats: &[Beat]) -> String {
    let mut line = format!("{} {}", terms::dot(roller), cast.name(roller));
    let (mut subject, mut previous) = (roller, None);
    for beat in beats {
        line += &match beat {
            Beat::Rolled(roll) if previous.is_none() => format!(" rolled {}", terms::symbol(*roll)),
            Beat::Rolled(roll) => format!(", then {}", terms::symbol(*roll)),
            Beat::LetOut(piece) => format!(" to let the {} out", terms::size(*piece)),
            Beat::Moved(hop) => {
                let piece = if hop.piece.colour == subject {
                    format!(": {}", terms::size(hop.piece))
                } else {
                    format!("; {}", terms::piece(hop.piece, subject))
                };
                format!("{piece} {}{}", terms::course(*hop), terms::pinning(*hop))
            }
            Beat::Drew(card) => {
                format!(". *{}* ({})", escape(&card.name), terms::order(card.effect))
            }
            Beat::PlayedOn(target) if *target == roller => String::new(),
            Beat::PlayedOn(target) => {
                subject = *target;
                format!(" on {}", cast.name(*target))
            }
            Beat::Discarded => ": no effect".into(),
        };
        previous = Some(beat);
    }
    line + "."
}

fn idle(cast: Cast<'_>, run: &BTreeSet<(Idle, Colour)>) -> String {
    let reasons = [
        (Idle::Resting, "Turn missed by"),
        (Idle::Pinned, "No move for"),
        (Idle::NoStar, "No star for"),
    ];
    let sentence = |(reason, opening): (Idle, &str)| {
        let seats = run.iter().filter(|(why, _)| *why == reason);
        let names = list(seats.map(|&(_, seat)| escape(&cast.plain_name(seat))));
        (!names.is_empty()).then(|| format!("{opening} {names}."))
    };
    reasons.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}
