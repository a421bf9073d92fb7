//! The folder in which the models are kept.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::catalogue::{Model, ModelFile};
use super::download::{download, is_intact};

const HUGGING_FACE: &str = "https://huggingface.co";

#[derive(Clone, Debug)]
pub struct ModelFolder {
    root: PathBuf,
    /// Hugging Face, or a mirror of it.
    hub: String,
}

/// The state of a model's files, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModelStatus {
    Ready,
    Missing,
    /// A file is unreadable or fails its checksum. It will be fetched again when it is needed.
    Broken,
}

impl ModelFolder {
    /// Reads `PARLOUR_MODELS` and `HF_ENDPOINT`, and touches nothing on disk.
    pub fn from_env() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        let in_cache = || dirs::cache_dir().unwrap_or_default().join("parlour").join("models");
        Self {
            root: variable("PARLOUR_MODELS").map_or_else(in_cache, PathBuf::from),
            hub: variable("HF_ENDPOINT").unwrap_or_else(|| HUGGING_FACE.to_owned()),
        }
    }

    pub fn path_of(&self, model: &Model) -> PathBuf {
        self.root.join(model.name)
    }

    /// Reads every file through, so it blocks for a moment. It fetches and writes nothing.
    pub fn status(&self, model: &Model) -> ModelStatus {
        let folder = self.path_of(model);
        model.files.iter().map(|file| status_of(&folder, file)).max().unwrap_or(ModelStatus::Ready)
    }

    /// Downloads whatever is missing or broken, with progress on standard error, and gives the
    /// model's subfolder. A model that is ready needs neither the network nor leave to write.
    pub fn fetch(&self, model: &Model) -> Result<PathBuf> {
        let folder = self.path_of(model);
        if self.status(model) != ModelStatus::Ready {
            self.mend(model, &folder).with_context(|| {
                format!("cannot fetch the model for {} into {}", model.purpose, folder.display())
            })?;
        }
        Ok(folder)
    }

    fn mend(&self, model: &Model, folder: &Path) -> Result<()> {
        const UNWRITABLE: &str = "PARLOUR_MODELS must name a folder that Parlour may write in";
        fs::create_dir_all(folder).context(UNWRITABLE)?;
        // A second process waits here, and then finds the work done.
        let lock = File::create(folder.join("download.lock")).context(UNWRITABLE)?;
        lock.lock()?;
        let hub = self.hub.trim_end_matches('/');
        for file in model.files.iter().filter(|file| status_of(folder, file) != ModelStatus::Ready)
        {
            eprintln!("Fetching {} of {} from {hub}", file.path, model.name);
            let url =
                format!("{hub}/{}/resolve/{}/{}", model.repository, model.revision, file.path);
            let path = folder.join(file.path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            download(&url, &path, file).or_else(|error| {
                eprintln!("Trying once more, after: {error}");
                download(&url, &path, file)
            })?;
        }
        Ok(())
    }
}

fn status_of(folder: &Path, file: &ModelFile) -> ModelStatus {
    match is_intact(&folder.join(file.path), file) {
        Ok(true) => ModelStatus::Ready,
        Err(error) if error.kind() == ErrorKind::NotFound => ModelStatus::Missing,
        Ok(false) | Err(_) => ModelStatus::Broken,
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::thread::{self, JoinHandle};

    use super::*;

    const TINY: Model = Model {
        name: "tiny",
        purpose: "tests",
        repository: "nobody/tiny",
        revision: "1234",
        files: &[ModelFile {
            path: "onnx/weights",
            bytes: 3,
            sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
        }],
    };

    /// A folder whose hub serves each of `bodies` once, and then gives the requests that it had.
    fn served(root: &Path, bodies: &'static [&str]) -> (ModelFolder, JoinHandle<Vec<String>>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let hub = format!("http://{}/", listener.local_addr().unwrap());
        let serve = move |body: &&str| {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\n{body}").unwrap();
            head[0].clone()
        };
        let server = thread::spawn(move || bodies.iter().map(serve).collect());
        (ModelFolder { root: root.to_owned(), hub }, server)
    }

    #[test]
    fn a_model_is_fetched_once_at_its_pinned_revision() {
        let root = tempfile::tempdir().unwrap();
        let (folder, server) = served(root.path(), &["abc"]);
        assert_eq!(folder.status(&TINY), ModelStatus::Missing);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
        for _ in 0..2 {
            assert_eq!(
                fs::read(folder.fetch(&TINY).unwrap().join("onnx/weights")).unwrap(),
                b"abc"
            );
        }
        assert_eq!(server.join().unwrap(), ["GET /nobody/tiny/resolve/1234/onnx/weights HTTP/1.1"]);
    }

    #[test]
    fn a_download_that_is_cut_short_or_altered_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let (folder, _) = served(root.path(), &["ab", "abd"]);
        let error = format!("{:#}", folder.fetch(&TINY).unwrap_err());
        assert!(error.ends_with("does not match its checksum"), "{error}");
        assert_eq!(fs::read_dir(root.path().join("tiny/onnx")).unwrap().count(), 0);
    }

    #[test]
    fn a_broken_file_is_fetched_again() {
        let root = tempfile::tempdir().unwrap();
        let (folder, _) = served(root.path(), &["abc", "abd", "abc"]);
        fs::write(folder.fetch(&TINY).unwrap().join("onnx/weights"), "abx").unwrap();
        assert_eq!(folder.status(&TINY), ModelStatus::Broken);
        folder.fetch(&TINY).unwrap();
        assert_eq!(folder.status(&TINY), ModelStatus::Ready);
    }
}
