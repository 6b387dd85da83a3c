//! One line of a data file, as wndb(5) describes it:
//! `offset lex_file type word_count (word lex_id)+ pointer_count pointer* [frames] | gloss`.

use wsd_query::Pos;

use super::tables::{FRAMES, RELATIONS, SUPERSENSES};
use crate::lexicon::Sense;
use crate::source::files::Fields;

/// A synset whose pointers are still offsets.
pub(super) struct Record<'a> {
    pub line: usize,
    pub offset: u32,
    pub pos: Pos,
    pub satellite: bool,
    pub lex_file: usize,
    pub words: Vec<Word<'a>>,
    pub pointers: Vec<RawPointer>,
    pub gloss: &'a str,
}

pub(super) struct Word<'a> {
    pub text: &'a str,
    pub position: Option<&'static str>,
    /// Tells apart the word's senses within one lexicographer file.
    pub lex_id: u16,
    pub frames: Vec<u16>,
}

pub(super) struct RawPointer {
    pub relation: u8,
    pub offset: u32,
    pub pos: Pos,
    pub words: Option<(u16, u16)>,
}

impl<'a> Record<'a> {
    /// Parses line number `line` of the data file for `pos`.
    pub fn parse(text: &'a str, line: usize, pos: Pos) -> Result<Self, String> {
        let mut fields = Fields::new(text);
        let offset = fields.decimal("a synset offset")?;
        let lex_file = fields.parse("a lexicographer file from 00 to 44", |field| {
            field.parse().ok().filter(|&number| number < SUPERSENSES.len())
        })?;
        let satellite = fields
            .parse("this file's part of speech", |field| (pos_of(field)? == pos).then_some(field == "s"))?;
        let word_count = fields.parse("a word count from 01 to ff", |field| {
            u8::from_str_radix(field, 16).ok().filter(|&count| count > 0)
        })?;
        let mut words =
            (0..word_count).map(|_| Word::parse(&mut fields, pos)).collect::<Result<Vec<_>, _>>()?;
        let pointers = (0..fields.decimal("a pointer count")?)
            .map(|_| RawPointer::parse(&mut fields, words.len()))
            .collect::<Result<_, _>>()?;
        if pos == Pos::Verb && !fields.rest().starts_with('|') {
            parse_frames(&mut fields, &mut words)?;
        }
        let bar_and_gloss = fields.rest();
        fields.parse("the bar before the gloss", |field| field.strip_prefix('|'))?;
        let gloss = bar_and_gloss[1..].trim_ascii_start();
        Ok(Self { line, offset, pos, satellite, lex_file, words, pointers, gloss })
    }
}

impl<'a> Word<'a> {
    fn parse(fields: &mut Fields<'a>, pos: Pos) -> Result<Self, String> {
        let (text, position) = fields.parse("a word", |text| {
            Some(if pos == Pos::Adjective { split_marker(text) } else { (text, None) })
                .filter(|(text, _)| !text.is_empty())
        })?;
        Ok(Self {
            text,
            position,
            lex_id: fields.hexadecimal("a word's hexadecimal id")?,
            frames: Vec::new(),
        })
    }
}

impl RawPointer {
    fn parse(fields: &mut Fields, word_count: usize) -> Result<Self, String> {
        let relation = fields
            .parse("a pointer symbol", |field| RELATIONS.iter().position(|&(symbol, _)| symbol == field))?;
        let offset = fields.decimal("a pointer's offset")?;
        let pos = fields.parse("a pointer's part of speech", pos_of)?;
        let words = fields.parse("a pointer's word numbers, or 0000", |field| {
            // Two hexadecimal digits for each end, counting from 1.
            let [source, target] = u16::from_str_radix(field, 16).ok()?.to_be_bytes().map(u16::from);
            match (source, target) {
                (0, 0) => Some(None),
                (1.., 1..) if usize::from(source) <= word_count => Some(Some((source - 1, target - 1))),
                _ => None,
            }
        })?;
        Ok(Self { relation: relation as u8, offset, pos, words })
    }
}

fn parse_frames(fields: &mut Fields, words: &mut [Word]) -> Result<(), String> {
    for _ in 0..fields.decimal("a frame count")? {
        fields.parse("a plus before a frame", |field| (field == "+").then_some(()))?;
        let frame = fields.parse("a frame from 01 to 39", |field| {
            field.parse::<u16>().ok()?.checked_sub(1).filter(|&frame| usize::from(frame) < FRAMES.len())
        })?;
        let fitting = fields.parse("a frame's word number, or 00", |field| {
            match usize::from_str_radix(field, 16).ok()? {
                0 => Some(&mut *words),
                number => words.get_mut(number - 1..number),
            }
        })?;
        for word in fitting.iter_mut().filter(|word| !word.frames.contains(&frame)) {
            word.frames.push(frame);
        }
    }
    Ok(())
}

fn pos_of(code: &str) -> Option<Pos> {
    if code == "s" { Some(Pos::Adjective) } else { code.parse().ok() }
}

/// An adjective and the position that its marker names, as in `galore(ip)`.
pub(super) fn split_marker(word: &str) -> (&str, Option<&'static str>) {
    let marked = word.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let marked = marked.and_then(|(bare, name)| Some((bare, Sense::position_named(name)?)));
    marked.map_or((word, None), |(bare, position)| (bare, Some(position)))
}
