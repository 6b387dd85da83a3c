//! JSON: a document in each object, on lines of their own or in an array.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, anyhow};
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{FIELD_LIMIT, FieldArgs};
use super::limited::Limited;
use crate::input::faults::Faults;
use crate::input::{BAD_BYTE, Input, UNDECODABLE};
use crate::tag::batch::Batcher;
use crate::tag::job::Value;

/// A string that is borrowed unless it has escapes.
#[derive(serde::Deserialize, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Opens the records of one file.
pub struct Records<'a> {
    fields: &'a FieldArgs,
    is_first: bool,
}

impl<'a> Records<'a> {
    pub fn new(fields: &'a FieldArgs) -> Self {
        Self { fields, is_first: true }
    }

    /// Names the document on a line and gives its text, if it has one. An error is the reason why it is bad.
    pub fn open_line<'j>(
        &mut self,
        json: &'j str,
        batcher: &mut Batcher,
    ) -> Result<Option<Cow<'j, str>>, String> {
        // Files joined with `cat` have byte order marks in the middle.
        let json = json.trim_start_matches('\u{feff}');
        let opened = (!json.trim().is_empty()).then(|| self.open(json, batcher));
        opened.transpose().map_err(|reason| format!(r#"{reason}; write one {{"id": …, "text": "…"}} a line"#))
    }

    fn open<'j>(&mut self, json: &'j str, batcher: &mut Batcher) -> Result<Cow<'j, str>, String> {
        if !json.trim_start().starts_with('{') {
            return Err("not a JSON object".into());
        }
        let record: BTreeMap<Text, &RawValue> = parse(json)?;
        let (names, values): (Vec<_>, Vec<_>) =
            record.iter().map(|(name, value)| (&*name.0, value.get())).unzip();
        let places = self.fields.places(&names, self.is_first)?;
        self.is_first = false;
        let given = |place: &Option<usize>| place.map_or("null", |place| values[place]);
        match value(given(&places.id))? {
            Value { text, is_json: true } if text == "null" => {}
            Value { text, is_json: true }
                if !text.starts_with(|first: char| first == '-' || first.is_ascii_digit()) =>
            {
                return Err("the id is neither a string nor a number".into());
            }
            Value { text, is_json } => batcher.name_document(text, is_json),
        }
        batcher.keep(places.kept.iter().map(|place| value(given(place))).collect::<Result<_, _>>()?);
        text_of(values[places.text])
    }

    /// Tags one item of an array or a stream.
    fn take(
        &mut self,
        item: &RawValue,
        number: u64,
        batcher: &mut Batcher,
        faults: &mut Faults,
    ) -> Result<()> {
        let json = item.get();
        batcher.number_document(Some(number));
        match if json.starts_with('{') { self.open(json, batcher) } else { text_of(json) } {
            Ok(text) if text.contains(BAD_BYTE) => {
                faults.skip_at(format_args!("record {number}"), UNDECODABLE)?
            }
            Ok(text) => batcher.push_text(&text)?,
            Err(reason) => faults.skip_at(format_args!("record {number}"), reason)?,
        }
        batcher.end_document()
    }
}

fn parse<'j, T: Deserialize<'j>>(json: &'j str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        let reason = error.to_string().replace(" at line 1 column ", " at column ");
        // serde_json's words for it.
        if ["surrogate", "end of hex escape"].iter().any(|part| reason.contains(part)) {
            return r"a \u escape is half of a surrogate pair; was the text cut inside an emoji?".into();
        }
        reason
    })
}

/// Data frames write null for a missing text.
fn text_of(json: &str) -> Result<Cow<'_, str>, String> {
    if !json.starts_with(['"', 'n']) {
        return Err("the text is not a string".into());
    }
    Ok(parse::<Option<Text>>(json)?.unwrap_or_default().0)
}

fn value(json: &str) -> Result<Value, String> {
    match json.as_bytes() {
        _ if json.len() > FIELD_LIMIT => Err(format!("the id or a kept field is over {FIELD_LIMIT} bytes")),
        [b'"', ..] => Ok(Value { text: parse(json)?, is_json: false }),
        // This puts it on one line.
        [b'[' | b'{', ..] => Ok(Value { text: parse::<serde_json::Value>(json)?.to_string(), is_json: true }),
        _ => Ok(Value { text: json.to_owned(), is_json: true }),
    }
}

/// Whether a file that is named `.json` has an object on each line.
pub fn has_lines(input: &mut Input) -> bool {
    // A failure to read is met again, with its line, by the reader.
    let start = input.available().unwrap_or_default().trim_start();
    let first = start.split(['\n', '\r']).next().unwrap_or_default().trim_end();
    first.starts_with('{') && (first.ends_with('}') || first.len() == start.len())
}

/// Reads an array, or objects one after another, a record at a time.
pub fn read(mut input: Input, fields: &FieldArgs, batcher: &mut Batcher, faults: &mut Faults) -> Result<()> {
    let name = input.name().to_owned();
    let is_array = input.available().is_ok_and(|start| start.trim_start().starts_with('['));
    let used = Cell::new(0);
    let mut json = serde_json::Deserializer::from_reader(Limited::buffered(input, &used, "a record"));
    let (mut records, mut number, mut failure) = (Records::new(fields), 0, None);
    let mut take = |item: Box<RawValue>| {
        used.set(0);
        number += 1;
        failure = records.take(&item, number, batcher, faults).err();
        if failure.is_some() { Err(de::Error::custom("stopped")) } else { Ok(()) }
    };
    let read = if is_array {
        json.deserialize_seq(Items(&mut take)).and_then(|()| json.end())
    } else {
        json.into_iter().try_for_each(|item| take(item?))
    };
    match (failure, read) {
        (Some(failure), _) => Err(failure),
        (None, Err(error)) => faults.skip_file(anyhow!("{name}: {error}")),
        (None, Ok(())) => Ok(()),
    }
}

struct Items<'a>(&'a mut dyn FnMut(Box<RawValue>) -> serde_json::Result<()>);

impl<'j> Visitor<'j> for Items<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'j>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            (self.0)(item).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}
