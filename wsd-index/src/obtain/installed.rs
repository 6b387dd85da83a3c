//! Where other software keeps WordNet.

use std::env;
use std::path::{Path, PathBuf};

use wsd_data::catalogue::Release;

use crate::environment::variable;

/// Princeton's two variables, Debian's folder, then NLTK's data folders. Most will not exist.
pub(super) fn places(release: &Release) -> Vec<PathBuf> {
    let mut places: Vec<_> = ["WNSEARCHDIR", "WNHOME"].into_iter().filter_map(variable).collect();
    places.push(Path::new("/").join(release.debian_folder));
    for folder in nltk_folders() {
        places.extend(["corpora/wordnet", "corpora/wordnet.zip"].map(|name| folder.join(name)));
    }
    places
}

/// The folders of `nltk.data.path` that do not depend on where Python is installed.
pub fn nltk_folders() -> Vec<PathBuf> {
    let mut folders: Vec<_> = variable("NLTK_DATA").iter().flat_map(env::split_paths).collect();
    folders.retain(|folder| !folder.as_os_str().is_empty());
    let mut parents: Vec<_> = env::home_dir().into_iter().chain(variable("APPDATA")).collect();
    parents.extend(["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"].map(PathBuf::from));
    folders.extend(parents.iter().map(|parent| parent.join("nltk_data")));
    folders
}
