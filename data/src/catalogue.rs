//! Where the wordnets that can be fetched come from.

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
    /// The publisher's copy.
    pub download: Download<'a>,
}

/// A source file at its publisher's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Download<'a> {
    /// Its address, whose ending tells its format.
    pub url: &'a str,
    /// Its SHA-256.
    pub sha256: &'a str,
}

/// Princeton WordNet 3.0, the source of the default index.
pub const WORDNET_3_0: Release = Release {
    name: "WordNet 3.0",
    synsets: 117_659,
    debian_packages: &["wordnet-base", "wordnet-sense-index"],
    debian_folder: "usr/share/wordnet",
    download: Download {
        url: "https://wordnetcode.princeton.edu/3.0/WordNet-3.0.tar.gz",
        sha256: "640db279c949a88f61f851dd54ebbb22d003f8b90b85267042ef85a3781d3a52",
    },
};

const WORDNET_3_1: Download = Download {
    url: "https://wordnetcode.princeton.edu/wn3.1.dict.tar.gz",
    sha256: "3f7d8be8ef6ecc7167d39b10d66954ec734280b5bdcd57f7d9eafe429d11c22a",
};

/// With proper nouns, which this edition moved out of its core.
const OPEN_ENGLISH_WORDNET_2025_PLUS: Download = Download {
    url: "https://github.com/globalwordnet/english-wordnet/releases/download/2025-edition/english-wordnet-2025-plus.xml.gz",
    sha256: "31f4af16c54b532fd5484d4cc33aee588a31bb5b70683ae8197842fde5b586bc",
};

const OPEN_ENGLISH_WORDNET_2025: Download = Download {
    url: "https://github.com/globalwordnet/english-wordnet/releases/download/2025-edition/english-wordnet-2025.xml.gz",
    sha256: "9ca6d1dcb75f822fdd66617f7d9da48142ace38dd544d6ad5e2feca1674ad3fe",
};

/// The download that has this short name, in any letter case.
pub fn find(name: &str) -> Option<&'static Download<'static>> {
    match name.to_ascii_lowercase().as_str() {
        "wn30" => Some(&WORDNET_3_0.download),
        "wn31" => Some(&WORDNET_3_1),
        "oewn" => Some(&OPEN_ENGLISH_WORDNET_2025_PLUS),
        "oewn-core" => Some(&OPEN_ENGLISH_WORDNET_2025),
        _ => None,
    }
}
