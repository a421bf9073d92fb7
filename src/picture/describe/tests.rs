use std::collections::HashSet;

use resvg::usvg::{Node, Text, Tree};

use super::gallery::{self, board};
use super::{DescribePicture, Look, PieceState};
use crate::games::describe::Spin;
use crate::language::Language;
use crate::picture::font;
use crate::picture::gallery::AWKWARD_NAMES;
use crate::view::describe::pictures;
use crate::view::text::length;

fn parsed(scene: &DescribePicture) -> Tree {
    Tree::from_str(&scene.svg().document(), &font::OPTIONS).unwrap()
}

fn texts(tree: &Tree) -> impl Iterator<Item = &Text> {
    tree.root().children().iter().filter_map(|node| match node {
        Node::Text(text) => Some(&**text),
        _ => None,
    })
}

/// Ten awkward names, all of which have just moved.
fn crowded(finish: u16) -> DescribePicture {
    let moves: Vec<_> = (0..10).map(|n| (n * finish / 10, n * finish / 10 + 12)).collect();
    board(finish, &AWKWARD_NAMES, &moves, PieceState::Next)
}

#[test]
fn every_length_of_board_is_valid_svg() {
    for finish in 10..=98 {
        let document = board(finish, &["Red"], &[(0, finish)], PieceState::Winner).svg().document();
        resvg::usvg::roxmltree::Document::parse(&document).unwrap();
        assert!(!document.contains("NaN") && !document.contains("inf"), "at length {finish}");
    }
}

#[test]
fn the_busiest_board_is_a_png_under_200_kb() {
    let file = gallery::scene(crowded(98)).draw().unwrap();
    assert!(file.len() < 200_000, "{} bytes", file.len());
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 640);
}

#[test]
fn a_board_outside_the_limits_still_draws() {
    for scene in
        [board(0, &[], &[], PieceState::Next), board(1, &["A"], &[(u16::MAX, 0)], PieceState::Next)]
    {
        gallery::scene(scene).draw().unwrap();
    }
}

#[test]
fn markup_in_a_name_stays_text() {
    let tree = parsed(&board(10, &["<g/>&lt;]]>"], &[(0, 0)], PieceState::Next));
    assert!(texts(&tree).flat_map(Text::chunks).any(|chunk| chunk.text() == "<g/>&lt;]]>"));
}

#[test]
fn awkward_names_show_no_missing_glyphs_and_run_into_nothing() {
    let tree = parsed(&crowded(28));
    let texts: Vec<_> = texts(&tree).collect();
    assert!(texts.len() > 30, "each card has a name, a move and a place");
    for (i, text) in texts.iter().enumerate() {
        let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        assert!(glyphs.all(|glyph| glyph.id.0 != 0), "{:?}", text.chunks()[0].text());
        let ink = |text: &Text| text.flattened().bounding_box();
        let clash = texts[..i].iter().find(|other| ink(other).intersect(&ink(text)).is_some());
        assert!(clash.is_none(), "{:?}", text.chunks()[0].text());
    }
}

#[test]
fn no_two_looks_share_an_emoji_or_a_colour() {
    assert_eq!((0..10).map(|n| Look(n).emoji()).collect::<HashSet<_>>().len(), 10);
    assert_eq!((0..10).map(|n| Look(n).paint()).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn alt_text_gives_the_standings_leader_first() {
    let moves = [(7, 4), (0, 0), (26, 30), (28, 28)];
    let scene =
        gallery::scene(board(28, &["Ann", "Bo\u{7}", "山田", "Di"], &moves, PieceState::Next));
    assert_eq!(
        scene.alt_text(),
        "The Describe board, with FINISH at 28. 山田: 2 past FINISH, forward 4. Di: on FINISH. \
         Ann: on 4 (Person), back 3, to play. Bo: on START (Object)."
    );
    let spin = pictures::spinner(Language::default(), Spin::NarrowGreen);
    assert_eq!(spin.alt_text(), "The spinner stops on narrow green: 3 spaces.");
}

#[test]
fn the_longest_alt_text_is_within_discords_limit() {
    let name = "🦄".repeat(100);
    let mut scene = board(98, &[name.as_str(); 10], &[(98, 0); 10], PieceState::Next);
    scene.pieces.iter_mut().for_each(|piece| piece.state = PieceState::Next);
    assert!(length(&gallery::scene(scene).alt_text()) <= 1024);
}
