//! A file, standard input or an argument, decoded as it arrives.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use same_file::Handle;
use wsd_cli::refuse_own_output;

use super::packing::unpacked;
use super::progress::Progress;

/// No text holds a NUL, but UTF-16 does when it is read as UTF-8.
pub const BAD_BYTE: char = '\0';
/// What to say of a record that holds [`BAD_BYTE`].
pub const UNDECODABLE: &str = "a byte is not text; name the encoding, as in --encoding latin1 or utf-16le";

const READ_SIZE: usize = 64 << 10;

#[derive(clap::Args)]
pub struct EncodingArg {
    /// The input's encoding, such as latin1 or utf-16le; a byte order mark overrules it [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
}

impl EncodingArg {
    pub fn is_given(&self) -> bool {
        self.encoding.is_some()
    }
}

fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("try utf-8, utf-16le, latin1 or windows-1252")
}

/// UTF-8 text. The buffer always ends between characters, and all that precedes a bad byte is
/// delivered before the error.
///
/// It drives the decoder itself because `encoding_rs_io` replaces bad bytes silently, and waits
/// for a fourth byte before it hands over a short first line.
pub struct Input {
    name: String,
    reader: Box<dyn Read>,
    decoder: Decoder,
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    state: State,
    marks_bad_bytes: bool,
    progress: Progress,
}

#[derive(PartialEq)]
enum State {
    /// Its first bytes are yet to be seen.
    New,
    Open,
    Ended,
    Malformed,
    /// Reading failed for this reason, which every later read gives again.
    Failed(ErrorKind, String),
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path, encoding: &EncodingArg) -> Result<Self> {
        if path == Path::new("-") {
            refuse_own_output("standard input", Handle::stdin)?;
            if io::stdin().is_terminal() {
                eprintln!("Reading from the terminal; end with Ctrl-D.");
            }
            return Ok(Self::new("standard input".into(), io::stdin(), None, encoding));
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}; check the path"))?;
        let metadata = file.metadata().context(name.clone())?;
        ensure!(!metadata.is_dir(), "{name} is a folder; name a file in it");
        refuse_own_output(&name, || Handle::from_file(file.try_clone()?))?;
        Ok(Self::new(name, file, metadata.is_file().then_some(metadata.len()), encoding))
    }

    /// The text of a command's argument if it has one, and else the file.
    pub fn argument_or_file(text: Option<&OsStr>, path: &Path, encoding: &EncodingArg) -> Result<Self> {
        let Some(text) = text.filter(|text| *text != "-") else { return Self::open(path, encoding) };
        // A bare word may well be both a folder's name and the text that is meant.
        if Path::new(text).is_file() || Path::new(text).is_dir() && text.as_encoded_bytes().contains(&b'/') {
            eprintln!(
                "Taking the argument itself as the text; to read from that path, put --input before it."
            );
        }
        let bytes = io::Cursor::new(text.as_encoded_bytes().to_vec());
        Ok(Self::new("the text argument".into(), bytes, None, encoding))
    }

    fn new(name: String, reader: impl Read + 'static, size: Option<u64>, encoding: &EncodingArg) -> Self {
        Self {
            name,
            reader: Box::new(reader),
            decoder: encoding.encoding.unwrap_or(UTF_8).new_decoder(),
            raw: vec![0; READ_SIZE],
            text: String::new(),
            consumed: 0,
            state: State::New,
            marks_bad_bytes: false,
            progress: Progress::new(size),
        }
    }

    /// With `keep_going`, bad bytes become [`BAD_BYTE`] and reading goes on, so that their record can be skipped.
    pub fn marking_bad_bytes(mut self, keep_going: bool) -> Self {
        self.marks_bad_bytes = keep_going;
        // A look at the file's start may have marked some already.
        self.end_at_unwanted_mark();
        self
    }

    pub fn showing_progress(mut self, is_wanted: bool) -> Self {
        self.progress.is_wanted = is_wanted;
        self
    }

    /// What to call it in an error.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text that has arrived and is not consumed; it waits only if there is none. Empty at the end.
    pub fn available(&mut self) -> io::Result<&str> {
        self.fill_buf()?;
        Ok(&self.text[self.consumed..])
    }

    fn decode_more(&mut self) -> io::Result<()> {
        if self.state == State::New {
            let is_packed;
            (self.reader, is_packed) =
                unpacked(std::mem::replace(&mut self.reader, Box::new(io::empty())), &self.name)?;
            self.state = State::Open;
            if is_packed {
                // The file's size says little of how much there is to read.
                let is_wanted = self.progress.is_wanted;
                self.progress = Progress::new(None);
                self.progress.is_wanted = is_wanted;
            }
        }
        let length = match self.reader.read(&mut self.raw) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.progress.advance(length);
        self.text.clear();
        self.consumed = 0;
        let mut raw = &self.raw[..length];
        let ended = length == 0;
        self.state = loop {
            self.text
                .reserve(self.decoder.max_utf8_buffer_length_without_replacement(raw.len()).unwrap_or(0));
            match self.decoder.decode_to_string_without_replacement(raw, &mut self.text, ended) {
                (DecoderResult::InputEmpty, _) => break if ended { State::Ended } else { State::Open },
                (DecoderResult::Malformed(..), read) if self.marks_bad_bytes => {
                    self.text.push(BAD_BYTE);
                    raw = &raw[read..];
                }
                (DecoderResult::Malformed(..), _) => break State::Malformed,
                (DecoderResult::OutputFull, _) => unreachable!("room for the worst case was reserved"),
            }
        };
        self.end_at_unwanted_mark();
        Ok(())
    }

    fn end_at_unwanted_mark(&mut self) {
        if let Some(place) = self.text.find(BAD_BYTE).filter(|_| !self.marks_bad_bytes) {
            self.text.truncate(place);
            self.state = State::Malformed;
        }
    }
}

impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.text.len() && self.state != State::Ended {
            if self.state == State::Malformed {
                let encoding = self.decoder.encoding().name();
                let message =
                    format!("not {encoding} text; name its encoding, as in --encoding latin1 or utf-16le");
                return Err(io::Error::new(ErrorKind::InvalidData, message));
            }
            if let State::Failed(kind, message) = &self.state {
                return Err(io::Error::new(*kind, message.clone()));
            }
            if let Err(error) = self.decode_more() {
                self.state = State::Failed(error.kind(), error.to_string());
            }
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, length: usize) {
        self.consumed += length;
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// Whether markup is SemCor's, whose files are named `.xml` just as the test sets are.
pub fn opens_semcor(input: &mut Input) -> bool {
    // A failure to read is met again, with its line, by the reader.
    input.available().is_ok_and(|start| start.contains("<context"))
}
