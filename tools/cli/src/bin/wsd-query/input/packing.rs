//! What a file's first bytes say: that it is compressed, or that it is no text at all.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// The endings of compressed files' names.
pub const EXTENSIONS: [&str; 3] = ["gz", "xz", "zst"];
/// The most memory that a compressed file may ask for, which is also zstd's default.
const WINDOW_LIMIT: u32 = 128 << 20;

type Source = BufReader<Box<dyn Read>>;

/// The content of a file, unpacked, and whether it was packed. `name` tells one kind of zip file from another.
pub fn unpacked(file: Box<dyn Read>, name: &str) -> io::Result<(Box<dyn Read>, bool)> {
    let mut source = BufReader::new(file);
    let content: Box<dyn Read> = match source.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(source)),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => {
            let allow_several_streams = true;
            Box::new(lzma_rust2::XzReader::new_mem_limit(source, allow_several_streams, WINDOW_LIMIT >> 10))
        }
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Zstandard { source, frame: FrameDecoder::new(), is_open: false })
        }
        _ => return Ok((Box::new(text_only(source, name)?), false)),
    };
    Ok((Box::new(text_only(BufReader::new(content), name)?), true))
}

fn text_only(mut source: Source, name: &str) -> io::Result<Source> {
    let start = source.fill_buf()?;
    let is_named = |endings: &[&str]| endings.iter().any(|ending| name.to_lowercase().ends_with(ending));
    let is_zip = start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06");
    let problem = match start {
        [b'%', b'P', b'D', b'F', b'-', ..] => "this is a PDF file; `pdftotext FILE -` gives its text",
        [b'P', b'A', b'R', b'1', 0x15, ..] => {
            "this is a Parquet file; save it as CSV, as in `pandas.read_parquet(FILE).to_csv(\"a.csv\")`"
        }
        _ if is_zip && is_named(&[".docx", ".odt", ".epub"]) => {
            "this is a Word document or the like; `pandoc --to plain FILE` gives its text"
        }
        _ if is_zip && is_named(&[".xlsx", ".ods"]) => "this is a spreadsheet; save it as CSV UTF-8",
        _ if is_zip => "this is a zip file; `unzip FILE -d FOLDER` unpacks it, and --input takes the folder",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "this is an old Word or Excel file; save it as plain text or CSV UTF-8"
        }
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] => {
            "this is a bzip2 file; `bzcat FILE` unpacks it"
        }
        _ if start.get(257..262) == Some(b"ustar") && start.contains(&0) => {
            "this is a tar file; `tar xf FILE` unpacks it, and --input takes the folder"
        }
        _ => return Ok(source),
    };
    Err(io::Error::new(ErrorKind::InvalidData, problem))
}

/// Every frame of a file. The library's reader stops after the first, and leaves the checksum to its caller.
struct Zstandard {
    source: Source,
    frame: FrameDecoder,
    is_open: bool,
}

impl Read for Zstandard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.is_open {
                if self.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                match self.frame.reset(&mut self.source) {
                    Ok(()) => self.is_open = true,
                    Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                        length,
                        ..
                    })) => {
                        io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                    }
                    Err(cause) => return Err(io::Error::other(cause)),
                }
            } else if self.frame.can_collect() > 0 {
                return self.frame.read(buffer);
            } else if !self.frame.is_finished() {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.frame.decode_blocks(&mut self.source, one).map_err(io::Error::other)?;
            } else if self
                .frame
                .get_checksum_from_data()
                .is_some_and(|sum| Some(sum) != self.frame.get_calculated_checksum())
            {
                return Err(io::Error::other("the zstd file is damaged"));
            } else {
                self.is_open = false;
            }
        }
    }
}
