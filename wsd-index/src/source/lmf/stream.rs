//! A plain or compressed XML file as elements and text, with line numbers and limits.

use std::io::{BufReader, Read};
use std::path::Path;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::Error;
use crate::source::files::{Packing, UNPACKED_LIMIT, too_large};

/// The most bytes in one tag or run of text.
const EVENT_LIMIT: u64 = 16 << 20;
/// WN-LMF itself nests six deep.
const DEPTH_LIMIT: usize = 64;

/// What a reader does with the document. An error is the problem, without its place.
pub trait Handler {
    fn open(&mut self, element: &Element) -> Result<(), String>;
    fn text(&mut self, text: &str);
    fn close(&mut self, name: &str) -> Result<(), String>;
}

pub struct Element<'a> {
    start: BytesStart<'a>,
    pub line: usize,
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.start.name().0
    }

    /// The values of these attributes, whatever their namespace. One that is absent is empty.
    pub fn values<const N: usize>(&self, names: [&str; N]) -> Result<[String; N], String> {
        let mut values = [const { String::new() }; N];
        for attribute in self.start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| error.to_string())?;
            let local_name = attribute.key.0.rsplit(':').next();
            if let Some(place) = names.iter().position(|&name| Some(name) == local_name) {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                values[place] = value.map_err(|error| error.to_string())?.trim().to_owned();
            }
        }
        Ok(values)
    }
}

/// Whether the name ends in `.xml` or `.lmf`, before any `.gz` or `.xz`.
pub fn is_lmf(path: &Path) -> bool {
    let unpacked =
        if Packing::of(path) == Packing::Plain { path.to_owned() } else { path.with_extension("") };
    unpacked.extension().is_some_and(|found| ["xml", "lmf"].iter().any(|own| found.eq_ignore_ascii_case(own)))
}

/// Gives the whole of `text` to `handler`. `path` is its name in errors.
pub fn parse(path: &Path, text: &mut dyn Read, handler: &mut impl Handler) -> Result<(), Error> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(text).take(EVENT_LIMIT));
    let mut buffer = Vec::new();
    let mut line = 1;
    let mut depth = 0;
    loop {
        buffer.clear();
        xml.get_mut().set_limit(EVENT_LIMIT);
        let outcome = match xml.read_event_into(&mut buffer) {
            _ if xml.get_ref().limit() == 0 => {
                Err(format!("a tag or text is over {} MiB", EVENT_LIMIT >> 20))
            }
            _ if xml.buffer_position() > UNPACKED_LIMIT => return Err(Error::in_source(path, too_large())),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(event) => dispatch(event, line, &mut depth, handler),
            Err(error) => Err(error.to_string()),
        };
        outcome.map_err(|problem| Error::Line { path: path.to_owned(), line, problem })?;
        line += buffer.iter().filter(|&&byte| byte == b'\n').count();
    }
}

fn dispatch(event: Event, line: usize, depth: &mut usize, handler: &mut impl Handler) -> Result<(), String> {
    match event {
        Event::Start(_) if *depth == DEPTH_LIMIT => Err(format!("elements nest over {DEPTH_LIMIT} deep"))?,
        Event::Start(start) => {
            *depth += 1;
            handler.open(&Element { start, line })?;
        }
        Event::End(end) => {
            *depth = depth.saturating_sub(1);
            handler.close(end.name().0)?;
        }
        Event::Empty(start) => {
            let element = Element { start, line };
            handler.open(&element)?;
            handler.close(element.name())?;
        }
        Event::Text(text) => handler.text(&text),
        Event::CData(text) => handler.text(&text),
        Event::GeneralRef(name) => {
            handler.text(&unescape(&format!("&{};", &*name)).map_err(|error| error.to_string())?);
        }
        Event::Eof => Err("the XML is cut short")?,
        _ => {}
    }
    Ok(())
}
