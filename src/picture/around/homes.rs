//! Each player's home, and their name beside it.

use super::layout::{self, CENTRE, HOME, rounded};
use super::pyramids::{self, livery};
use super::{AroundPicture, PlayerLabels};
use crate::games::Colour;
use crate::games::around::{Corner, Piece, Place, Race};
use crate::picture::colours::{DUSK, GOLD, INK, MIST, Paint, WHITE};
use crate::picture::font::{self, Fitted};
use crate::picture::svg::{Anchor, Label, Svg};

const BLACK: Paint = "#07060f";
const CARD_WIDTH: f32 = 380.0;
const PADDING: f32 = 14.0;

pub fn draw(svg: &mut Svg, board: &AroundPicture) {
    let position = board.race.position();
    for colour in position.colours() {
        if let Some(labels) = board.players.get(&colour) {
            draw_home(svg, &board.race, colour, labels);
        }
    }
    let is_empty = |corner: &Corner| position.colours().all(|c| position.corner(c) != *corner);
    if let Some(corner) = Corner::CLOCKWISE.into_iter().find(is_empty) {
        let at = layout::towards(corner, CENTRE.x / 2.0, (layout::home(corner).y - CENTRE.y).abs());
        svg.label(
            at,
            Label { text: &board.title, size: 36.0, paint: GOLD, anchor: Anchor::Middle },
        );
    }
}

fn draw_home(svg: &mut Svg, race: &Race, colour: Colour, labels: &PlayerLabels) {
    let (position, livery) = (race.position(), livery(colour));
    let home = layout::home(position.corner(colour));
    let (inward, anchor) =
        if home.x < CENTRE.x { (1.0, Anchor::Start) } else { (-1.0, Anchor::End) };
    let (ground, strong, soft) = if position.winner() == Some(colour) {
        (GOLD, INK, DUSK)
    } else if race.actor() == Some(colour) {
        (WHITE, INK, DUSK)
    } else {
        (DUSK, WHITE, MIST)
    };
    let card = home.shifted(inward * (CARD_WIDTH - HOME.0) / 2.0, 0.0);
    svg.fill(&rounded(card, CARD_WIDTH, HOME.1, 16.0), ground);
    let walls = rounded(home, HOME.0 - 4.0, HOME.1 - 4.0, 14.0);
    svg.fill(&walls, BLACK);
    svg.stroke(&walls, livery.lit, 4.0);
    for piece in Piece::pair(colour) {
        pyramids::draw_shadow(svg, piece.size, layout::spot(position, piece, Place::Home), DUSK);
    }

    let line = home.shifted(inward * (HOME.0 / 2.0 + PADDING), 0.0);
    let Fitted { text, size } =
        font::fit(&labels.name, &labels.colour, 32.0, CARD_WIDTH - HOME.0 - 2.0 * PADDING);
    svg.label(line.shifted(0.0, -14.0), Label { text: &text, size, paint: strong, anchor });
    let text = &labels.status;
    svg.label(line.shifted(0.0, 19.0), Label { text, size: 23.0, paint: soft, anchor });
}
