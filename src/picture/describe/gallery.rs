//! Sample boards and spins.

use super::{DescribePicture, DrawnPiece, Look, PieceState};
use crate::games::describe::{Segment, Spin};
use crate::language::Language;
use crate::picture::Scene;
use crate::picture::gallery::AWKWARD_NAMES;
use crate::view::describe::pictures;

const TEAMS: [&str; 4] = ["Red", "Blue", "Green", "Yellow"];
const PLAYERS: [&str; 10] =
    ["Amara", "Ben", "Chloé", "Dmitri", "Esi", "Farid", "Grace", "Hana", "Iñigo", "Jo"];

/// Each move is where it began and where it ended. The first piece has `first` as its state.
pub fn board(
    finish: u16,
    names: &[&str],
    moves: &[(u16, u16)],
    first: PieceState,
) -> DescribePicture {
    let pieces = (0..).zip(names).zip(moves).map(|((look, name), &(from, at))| DrawnPiece {
        look: Look(look),
        name: (*name).to_owned(),
        at: Segment(at),
        from: (from != at).then_some(Segment(from)),
        state: if look == 0 { first } else { PieceState::Waiting },
    });
    let labels = pictures::labels(Language::default());
    DescribePicture { finish: Segment(finish), pieces: pieces.collect(), labels }
}

pub fn scene(board: DescribePicture) -> Scene {
    pictures::with_alt_text(Language::default(), board)
}

pub fn samples() -> Vec<(String, Scene)> {
    use PieceState::{Next, Winner};
    let showpiece = board(28, &TEAMS, &[(21, 21), (11, 18), (24, 24), (8, 8)], Next);
    let mut samples = vec![("board".to_owned(), scene(showpiece))];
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
        samples.extend(boards.map(|(name, board)| (format!("{end}-{name}"), scene(board))));
    }
    let spins = [Spin::WideGreen, Spin::NarrowGreen, Spin::Orange, Spin::Red];
    samples.extend(
        spins.map(|spin| (format!("{spin:?}"), pictures::spinner(Language::default(), spin))),
    );
    samples
}
