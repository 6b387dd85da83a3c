//! Where the default wordnet comes from.

/// One release of a wordnet and the places that offer it.
#[derive(Debug, Clone, Copy)]
pub struct Release<'a> {
    /// The name in its files' header.
    pub name: &'a str,
    /// How many synsets a complete copy has.
    pub synsets: usize,
    /// The Debian packages that together hold a complete copy.
    pub debian_packages: &'a [&'a str],
    /// The folder that those packages fill, from the root of the file system.
    pub debian_folder: &'a str,
    /// The publisher's `.tar.gz`.
    pub url: &'a str,
    /// That archive's SHA-256.
    pub sha256: &'a str,
}

/// Princeton WordNet 3.0, the source of the default index.
pub const WORDNET_3_0: Release = Release {
    name: "WordNet 3.0",
    synsets: 117_659,
    debian_packages: &["wordnet-base", "wordnet-sense-index"],
    debian_folder: "usr/share/wordnet",
    url: "https://wordnetcode.princeton.edu/3.0/WordNet-3.0.tar.gz",
    sha256: "640db279c949a88f61f851dd54ebbb22d003f8b90b85267042ef85a3781d3a52",
};
