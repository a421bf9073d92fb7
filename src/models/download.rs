//! Fetches one file of a model, and tells a sound copy from a broken one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use ring::digest::{Context as Digest, SHA256};

use super::catalogue::ModelFile;

/// How long the server may say nothing before an attempt is given up.
const PATIENCE: Duration = Duration::from_secs(60);

/// Whether `path` holds exactly the bytes that were pinned.
pub fn is_intact(path: &Path, expected: &ModelFile) -> io::Result<bool> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() != expected.bytes {
        return Ok(false);
    }
    let (mut digest, mut block) = (Digest::new(&SHA256), vec![0; 1 << 16]);
    while let length @ 1.. = file.read(&mut block)? {
        digest.update(&block[..length]);
    }
    let hex: String = digest.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(hex == expected.sha256)
}

/// Nothing reaches `path` until it has passed its checksum.
pub fn download(url: &str, path: &Path, expected: &ModelFile) -> Result<()> {
    let partial = path.with_extension("part");
    let outcome = save(url, &partial, expected).and_then(|()| {
        ensure!(is_intact(&partial, expected)?, "what arrived does not match its checksum");
        Ok(fs::rename(&partial, path)?)
    });
    if outcome.is_err() {
        // The next attempt overwrites it in any case.
        fs::remove_file(&partial).ok();
    }
    outcome
}

fn save(url: &str, path: &Path, expected: &ModelFile) -> Result<()> {
    let agent = ureq::builder().try_proxy_from_env(true).timeout_read(PATIENCE).build();
    let body = agent.get(url).call()?.into_reader().take(expected.bytes);
    let mut file =
        File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    let style =
        ProgressStyle::with_template("{wide_bar} {decimal_bytes} of {decimal_total_bytes}")?;
    io::copy(&mut ProgressBar::new(expected.bytes).with_style(style).wrap_read(body), &mut file)?;
    Ok(())
}
