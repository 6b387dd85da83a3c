//! Gets WordNet 3.0: an installed copy, else Debian's packages, else the publisher's archive.

mod apt;
mod installed;
#[cfg(test)]
mod proxy_tests;
mod publisher;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use wsd_data::catalogue::{Download, Release, WORDNET_3_0};

use crate::environment::variable;
use crate::lexicon::Lexicon;
use crate::{Error, source};

pub use self::installed::nltk_folders;

/// Why one way failed, for the message that reports them all.
type Failure = Box<dyn std::error::Error>;

const PROXY_ADVICE: &str = "behind a proxy, set HTTPS_PROXY, and SSL_CERT_FILE to its certificate";

/// Everything that getting a release takes from the machine.
pub(crate) struct Ways<'a> {
    release: Release<'a>,
    /// Folders and archives that may hold a copy, best first.
    pub installed: Vec<PathBuf>,
    offline: bool,
    apt_get: PathBuf,
    http: ureq::config::Config,
}

impl Ways<'_> {
    pub fn from_environment() -> Self {
        Self {
            release: WORDNET_3_0,
            installed: installed::places(&WORDNET_3_0),
            offline: variable("WSD_OFFLINE").is_some_and(|value| value.as_os_str() != "0"),
            apt_get: "apt-get".into(),
            http: publisher::settings().build(),
        }
    }

    pub fn obtain(&self, progress: &dyn Fn(&str)) -> Result<Lexicon, Error> {
        let Release { name, download: Download { url, .. }, debian_packages, .. } = self.release;
        for place in self.installed.iter().filter(|place| place.exists()) {
            progress(&format!("Reading {}", place.display()));
            match self.read_complete(place) {
                Ok(lexicon) => return Ok(lexicon),
                Err(failure) => progress(&format!("That is not a complete {name}: {failure}")),
            }
        }
        let has_apt = apt::is_installed(&self.apt_get);
        let packages = debian_packages.join(" and ");
        let mut remedy = format!(
            "get {url} another way, and set WNSEARCHDIR to that file or its folder of database files"
        );
        if has_apt {
            remedy = format!("install the packages {packages}, or {remedy}");
        }
        if self.offline {
            return Err(Error::NoWordNet(format!("WSD_OFFLINE forbids fetching it; {remedy}")));
        }
        let mut failures = Vec::new();
        if has_apt {
            progress(&format!("Fetching {packages} with apt-get; nothing is installed"));
            match self.fetch(|folder| apt::fetch(&self.apt_get, &self.release, folder)) {
                Ok(lexicon) => return Ok(lexicon),
                Err(failure) => failures.push(failure.to_string()),
            }
        }
        progress(&format!("Downloading {url}"));
        self.fetch(|folder| publisher::fetch(&self.http, &self.release.download, folder)).map_err(|failure| {
            failures.push(format!("download: {failure}"));
            Error::NoWordNet(format!(
                "could not be fetched ({}); {remedy}; {PROXY_ADVICE}",
                failures.join("; ")
            ))
        })
    }

    /// Reads a release that only its publisher has.
    pub fn download(&self, release: &Download, progress: &dyn Fn(&str)) -> Result<Lexicon, Error> {
        let fail = |problem| Error::Download { url: release.url.to_owned(), problem };
        if self.offline {
            return Err(fail("WSD_OFFLINE forbids it".into()));
        }
        progress(&format!("Downloading {}", release.url));
        let folder = temporary_folder().map_err(|failure| fail(failure.to_string()))?;
        let file = publisher::fetch(&self.http, release, folder.path());
        source::read(file.map_err(|failure| fail(format!("{failure} ({PROXY_ADVICE})")))?)
    }

    /// Reads the source that `download` puts in a temporary folder.
    fn fetch(&self, download: impl FnOnce(&Path) -> Result<PathBuf, Failure>) -> Result<Lexicon, Failure> {
        let folder = temporary_folder()?;
        self.read_complete(&download(folder.path())?)
    }

    fn read_complete(&self, path: &Path) -> Result<Lexicon, Failure> {
        let lexicon = source::read(path)?;
        if lexicon.name != self.release.name || lexicon.synsets.len() != self.release.synsets {
            return Err(format!("it is {} with {} synsets", lexicon.name, lexicon.synsets.len()).into());
        }
        // A source may lack these, but the default index would be worse without counts or irregular forms.
        let needed = ["index.sense", "noun.exc", "verb.exc", "adj.exc", "adv.exc"];
        match needed.iter().find(|&name| lexicon.files.iter().all(|(file, _)| file != name)) {
            Some(name) => Err(format!("it has no {name}").into()),
            None => Ok(lexicon),
        }
    }
}

fn temporary_folder() -> Result<tempfile::TempDir, Failure> {
    Ok(tempfile::Builder::new().prefix("wsd-").tempdir()?)
}
