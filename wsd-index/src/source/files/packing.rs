//! From a file's bytes to UTF-8, and the limit on how much that may be.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes that a source may hold once unpacked. WordNet 3.0 holds 36 MB.
pub const UNPACKED_LIMIT: u64 = 512 << 20;

/// How a file is compressed, by its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Plain,
    Gzip,
    Xz,
}

impl Packing {
    pub fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gz" | "tgz") => Self::Gzip,
            Some("xz" | "txz") => Self::Xz,
            _ => Self::Plain,
        }
    }

    pub fn unpack(self, file: BufReader<File>) -> Box<dyn Read> {
        match self {
            Self::Plain => Box::new(file),
            Self::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(file)),
            Self::Xz => {
                let allow_several_streams = true;
                let memory_limit_in_kib = (UNPACKED_LIMIT / 1024) as u32;
                Box::new(lzma_rust2::XzReader::new_mem_limit(
                    file,
                    allow_several_streams,
                    memory_limit_in_kib,
                ))
            }
        }
    }
}

/// Turns UTF-16 with a byte-order mark into UTF-8, and leaves all else as it is but for that mark.
pub fn decoded(content: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(content)
}

pub fn too_large() -> io::Error {
    let problem =
        format!("more than {} MiB when unpacked; give only the wordnet's own files", UNPACKED_LIMIT >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, problem)
}
