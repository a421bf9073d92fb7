//! Sample pictures, for looking at and for timing.

use std::time::Instant;

use super::{around, describe};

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

/// `cargo test --release gallery -- --ignored --nocapture`
#[test]
#[ignore = "writes pictures to look at, and times them"]
fn write_the_gallery() {
    let folder = std::env::temp_dir().join("parlour-gallery");
    std::fs::create_dir_all(&folder).unwrap();
    println!("{:<16}{:>10}{:>11}{:>6}", folder.display(), "first ms", "median ms", "KB");
    for (name, scene) in [describe::gallery::samples(), around::gallery::samples()].concat() {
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
