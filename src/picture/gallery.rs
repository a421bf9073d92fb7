//! Sample pictures, for looking at and for timing.

use std::time::Instant;

use super::{Look, Piece, Scene, Standing, TrackScene};
use crate::games::describe::{Segment, Spin};

const TEAMS: [&str; 4] = ["Red", "Blue", "Green", "Yellow"];
const PLAYERS: [&str; 10] =
    ["Amara", "Ben", "Chloé", "Dmitri", "Esi", "Farid", "Grace", "Hana", "Iñigo", "Jo"];
pub const AWKWARD_NAMES: [&str; 10] = [
    "</text><rect/>&amp;\"']]>",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "山田太郎",
    "🦄🎉 Zoë 👩‍👩‍👧",
    "\0\u{7}a\nb\u{202e}c\u{fffe}\u{ffff}",
    "محمد عبد الرحمن الهاشمي القرشي",
    "Z\u{351}\u{36b}\u{343}a\u{36a}\u{302}\u{36b}l\u{33d}\u{34f}go",
    "𝓐𝓵𝓲𝓬𝓮 Ελένη Женя",
    "\u{200b} \u{3164}",
    "﷽ﷺﷺﷺﷺ",
];

/// Each move is where it began and where it ended. The first piece has `first` as its standing.
pub fn board(finish: u16, names: &[&str], moves: &[(u16, u16)], first: Standing) -> TrackScene {
    let pieces = (0..).zip(names).zip(moves).map(|((look, name), &(from, at))| Piece {
        look: Look(look),
        name: (*name).to_owned(),
        at: Segment(at),
        from: (from != at).then_some(Segment(from)),
        standing: if look == 0 { first } else { Standing::Waiting },
    });
    TrackScene { finish: Segment(finish), pieces: pieces.collect() }
}

fn samples() -> Vec<(String, Scene)> {
    use Standing::{Next, Winner};
    let showpiece = board(28, &TEAMS, &[(21, 21), (11, 18), (24, 24), (8, 8)], Next);
    let mut samples = vec![("board".to_owned(), Scene::Track(showpiece))];
    for end in [10, 28, 48, 98] {
        let mid = end / 2;
        let spread: Vec<_> = (0..10).map(|n| (n * end / 11, n * end / 11 + n % 3)).collect();
        let bunched: Vec<_> = (0..10).map(|n| (mid - 3 + n / 2, mid - 3 + n / 2 + n % 3)).collect();
        let past: Vec<_> = (0..10).map(|n| (end - 1 - n / 2, end + 3 - n / 2 - n % 3)).collect();
        let boards = [
            ("start-4", board(end, &TEAMS, &[(0, 0); 4], Next)),
            ("start-10", board(end, &PLAYERS, &[(0, 0); 10], Next)),
            (
                "heap-4",
                board(end, &TEAMS, &[(mid, mid), (1, mid), (mid + 3, mid), (mid, mid)], Next),
            ),
            ("heap-10", board(end, &PLAYERS, &[(mid, mid); 10], Next)),
            ("bunched-10", board(end, &PLAYERS, &bunched, Next)),
            ("names-10", board(end, &AWKWARD_NAMES, &spread, Next)),
            ("finish-2", board(end, &TEAMS, &[(end - 4, end), (end - 2, end - 2)], Winner)),
            ("finish-10", board(end, &PLAYERS, &past, Winner)),
            ("together", board(end, &["Everyone"], &[(2, 8)], Next)),
        ];
        samples.extend(boards.map(|(name, board)| (format!("{end}-{name}"), Scene::Track(board))));
    }
    let spins = [Spin::WideGreen, Spin::NarrowGreen, Spin::Orange, Spin::Red];
    samples.extend(spins.map(|spin| (format!("{spin:?}"), Scene::Spinner(spin))));
    samples.extend(super::around::gallery::samples());
    samples
}

/// `cargo test --release gallery -- --ignored --nocapture`
#[test]
#[ignore = "writes pictures to look at, and times them"]
fn write_the_gallery() {
    let folder = std::env::temp_dir().join("parlour-gallery");
    std::fs::create_dir_all(&folder).unwrap();
    println!("{:<16}{:>10}{:>11}{:>6}", folder.display(), "first ms", "median ms", "KB");
    for (name, scene) in samples() {
        let mut times = [0.0; 15].map(|_| {
            let began = Instant::now();
            scene.draw().unwrap();
            began.elapsed().as_secs_f64() * 1000.0
        });
        let first = times[0];
        times.sort_by(f64::total_cmp);
        let file = scene.draw().unwrap();
        println!("{name:<20}{first:>10.1}{:>11.1}{:>6}", times[7], file.len() / 1000);
        std::fs::write(folder.join(format!("{name}-{}", scene.file_name())), file).unwrap();
    }
}
