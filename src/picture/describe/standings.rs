//! The standings: a card for each piece, in two columns under the ring.

use super::pieces::draw_crown;
use super::{DescribePicture, DrawnPiece, PieceState, WIDTH};
use crate::picture::colours::{DUSK, GOLD, INK, MIST, WHITE};
use crate::picture::font::{self, Fitted};
use crate::picture::geometry::Point;
use crate::picture::svg::{Anchor, Label, Svg};

const CARD_WIDTH: f32 = 378.0;
const GUTTER: u16 = 12;
/// A card with a second line under the name.
const TALL: u16 = 80;
const SHORT: u16 = 52;

pub fn height(pieces: usize) -> u16 {
    rows(pieces) * (card_height(pieces) + GUTTER) + GUTTER
}

pub fn draw(svg: &mut Svg, board: &DescribePicture, ranked: &[&DrawnPiece]) {
    let height = card_height(ranked.len());
    let gutter = f32::from(GUTTER);
    for (row, pair) in (0..).zip(ranked.chunks(2)) {
        let top = f32::from(WIDTH + GUTTER / 2 + row * (height + GUTTER));
        let width = if pair.len() == 1 { CARD_WIDTH } else { 2.0 * CARD_WIDTH + gutter };
        let mut corner = Point::new((f32::from(WIDTH) - width) / 2.0, top);
        for piece in pair {
            draw_card(svg, corner, height, piece, board);
            corner = corner.shifted(CARD_WIDTH + gutter, 0.0);
        }
    }
}

fn rows(pieces: usize) -> u16 {
    u16::try_from(pieces.div_ceil(2)).unwrap_or(0)
}

fn card_height(pieces: usize) -> u16 {
    if pieces <= 4 { TALL } else { SHORT }
}

fn draw_card(
    svg: &mut Svg,
    corner: Point,
    height: u16,
    piece: &DrawnPiece,
    board: &DescribePicture,
) {
    let (ground, strong, soft) = match piece.state {
        PieceState::Waiting => (DUSK, WHITE, MIST),
        PieceState::Next => (WHITE, INK, DUSK),
        PieceState::Winner => (GOLD, INK, DUSK),
    };
    svg.panel(corner, CARD_WIDTH, height.into(), ground);
    let along = |x| corner.shifted(x, f32::from(height) / 2.0);
    let (scale, size, indent) = if height == TALL { (1.0, 32.0, 78.0) } else { (0.75, 28.0, 62.0) };
    piece.look.draw(svg, along(indent / 2.0), scale);
    if piece.state == PieceState::Winner {
        draw_crown(svg, along(indent / 2.0), scale);
    }

    let text = &piece.at.0.to_string();
    let mut right = CARD_WIDTH - 16.0;
    svg.label(along(right), Label { text, size: size * 1.2, paint: strong, anchor: Anchor::End });
    right -= font::width(text, size * 1.2) + 10.0;
    let gain = (piece.gain() != 0).then(|| format!("{:+}", piece.gain()).replace('-', "−"));
    let next =
        (height == SHORT && piece.state == PieceState::Next).then_some(board.labels.next.as_str());
    for text in gain.as_deref().into_iter().chain(next) {
        svg.label(along(right), Label { text, size: 22.0, paint: soft, anchor: Anchor::End });
        right -= font::width(text, 22.0) + 10.0;
    }

    let mut line = along(indent);
    if height == TALL {
        let text = status(piece, board);
        let label = Label { text, size: 23.0, paint: soft, anchor: Anchor::Start };
        svg.label(line.shifted(0.0, 19.0), label);
        line = line.shifted(0.0, -14.0);
    }
    let look = board.labels.looks.get(usize::from(piece.look.0)).map_or("", String::as_str);
    let Fitted { text, size } = font::fit(&piece.name, look, size, right - indent);
    svg.label(line, Label { text: &text, size, paint: strong, anchor: Anchor::Start });
}

fn status<'a>(
    piece: &DrawnPiece,
    DescribePicture { finish, labels, .. }: &'a DescribePicture,
) -> &'a str {
    let pile = labels.of(piece.at.pile()).filter(|_| piece.at < *finish);
    match piece.state {
        PieceState::Waiting => pile.map_or(&labels.finish, |pile| &pile.name),
        PieceState::Next => pile.map_or(&labels.next_at_finish, |pile| &pile.next),
        PieceState::Winner => &labels.winner,
    }
}
