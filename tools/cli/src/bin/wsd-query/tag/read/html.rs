//! HTML: the text that a browser shows, as one document.

use std::cell::Cell;

use anyhow::{Result, anyhow};
use html5gum::{DefaultEmitter, IoReader, State, Token, Tokenizer};

use super::limited::Limited;
use crate::input::Input;
use crate::input::faults::Faults;
use crate::tag::batch::Batcher;

/// What is inside these is not shown.
const HIDDEN: [&str; 8] =
    ["script", "style", "template", "noscript", "iframe", "noembed", "noframes", "datalist"];
/// These run on in the line. Any other element parts the text as a paragraph does.
const INLINE: [&str; 38] = [
    "a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn", "em", "font",
    "i", "img", "ins", "kbd", "label", "mark", "nobr", "picture", "q", "ruby", "s", "samp", "small",
    "source", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "var", "wbr",
];

/// What is owed before the next character, the wider the greater.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

#[derive(Default)]
struct Page {
    /// How many hidden elements are open.
    hidden: usize,
    /// How many `pre` elements are.
    verbatim: usize,
    gap: Gap,
    has_text: bool,
}

pub fn read(input: Input, batcher: &mut Batcher, faults: &mut Faults) -> Result<()> {
    let name = input.name().to_owned();
    let used = Cell::new(0);
    let mut emitter = DefaultEmitter::<()>::default();
    // Or the `<` in a script would open tags.
    emitter.naively_switch_states(true);
    let source = IoReader::new(Limited::buffered(input, &used, "a tag, script or run of text"));
    let (mut page, mut shown) = (Page::default(), String::new());
    batcher.number_document(None);
    let mut tokenizer = Tokenizer::new_with_emitter(source, emitter);
    while let Some(token) = tokenizer.next() {
        used.set(0);
        match token {
            // XHTML's `<script/>` has no end tag.
            Ok(Token::StartTag(tag)) if tag.self_closing => {
                tokenizer.set_state(State::Data);
                page.tag(&tag.name, |depth| depth);
            }
            Ok(Token::StartTag(tag)) => page.tag(&tag.name, |depth| depth + 1),
            Ok(Token::EndTag(tag)) => page.tag(&tag.name, |depth| depth.saturating_sub(1)),
            Ok(Token::String(text)) if page.hidden == 0 => {
                shown.clear();
                page.show(&String::from_utf8_lossy(&text), &mut shown);
                batcher.push_text(&shown)?;
            }
            Ok(_) => {}
            Err(error) => {
                batcher.end_document()?;
                return faults.skip_file(anyhow!("{name}: {error}"));
            }
        }
    }
    batcher.end_document()
}

impl Page {
    fn tag(&mut self, name: &[u8], deepen: fn(usize) -> usize) {
        let is_among = |names: &[&str]| names.iter().any(|own| own.as_bytes() == name);
        if is_among(&HIDDEN) {
            self.hidden = deepen(self.hidden);
        } else if name == b"br" {
            self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
        } else if self.hidden == 0 && !is_among(&INLINE) && !name.contains(&b'-') {
            self.gap = Gap::Paragraph;
            self.verbatim = if name == b"pre" { deepen(self.verbatim) } else { self.verbatim };
        }
    }

    fn show(&mut self, text: &str, out: &mut String) {
        for character in text.chars() {
            if character.is_ascii_whitespace() && self.verbatim == 0 {
                self.gap = if self.gap == Gap::None { Gap::Space } else { self.gap };
                continue;
            }
            out.push_str(match std::mem::take(&mut self.gap) {
                Gap::Space if self.has_text => " ",
                Gap::Line if self.has_text => "\n",
                Gap::Paragraph if self.has_text => "\n\n",
                _ => "",
            });
            out.push(character);
            self.has_text = true;
        }
    }
}
