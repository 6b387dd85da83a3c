//! One sentence's tokens, with what the lexicon knows of each.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::closed;
use super::decoration::is_decoration;
use super::tag::{Tag, TagSet};
use super::token::{Lemmas, Shape, TextToken};
use super::tokens::{HYPHENS, each_token, next_line};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::memory::prefetch;
use crate::{Class, Pos};

/// The sentence that the front end is reading.
#[derive(Debug, Default)]
pub struct Sentence {
    /// The tokens.
    pub tokens: Vec<TextToken>,
    keys: String,
    /// Whether capitals mark names: not in lower-case queries, ALL CAPS or Title Case.
    pub cased: bool,
    /// Whether its function words are those of another language than English.
    pub is_foreign: bool,
}

impl Sentence {
    /// Forgets the tokens.
    pub fn clear(&mut self) {
        self.tokens.clear();
        self.keys.clear();
    }

    /// A token's look-up key.
    #[inline]
    pub fn key(&self, token: &TextToken) -> &str {
        &self.keys[token.key.clone()]
    }

    /// Tokenises raw text that starts at `offset` in its document.
    pub fn read(&mut self, index: &Index, text: &str, offset: usize) {
        self.clear();
        let mut done = 0;
        each_token(text, |span| {
            if span.start >= done && !is_decoration(text, &span) {
                done = end_with_marks(index, text, span.clone()).unwrap_or(span.end);
                self.push_word(index, &text[span.start..done], offset + span.start);
            }
        });
        self.look_up(index);
    }

    fn push_word(&mut self, index: &Index, word: &str, start: usize) {
        self.push(index, word, start);
        let unknown_compound = |token: &mut TextToken| {
            let key = &self.keys[token.key.clone()];
            token.allowed == TagSet::WORDS && key.contains('-') && !is_listed_compound(index, key, word)
        };
        if self.tokens.pop_if(unknown_compound).is_some() {
            self.push_parts(index, word, start);
        }
    }

    /// Reads a compound that WordNet lacks, such as *cancer-causing*, as its parts.
    fn push_parts(&mut self, index: &Index, compound: &str, start: usize) {
        let hyphens = compound.match_indices(HYPHENS).map(|(place, hyphen)| place..place + hyphen.len());
        // A hyphen that ends a line may be inside a part, so the others divide first.
        let is_inline = |hyphen: &Range<usize>| next_line(&compound[hyphen.end..]).is_none();
        let has_inline = hyphens.clone().any(|hyphen| is_inline(&hyphen));
        let cuts = hyphens.filter(|hyphen| !has_inline || is_inline(hyphen));
        let mut from = 0;
        for cut in cuts.chain(std::iter::once(compound.len()..compound.len())) {
            let part = &compound[from..cut.start];
            let word = next_line(part).unwrap_or(part);
            match start + cut.start - word.len() {
                _ if word.is_empty() || from == 0 && closed::is_prefix(word) => {}
                start if word.contains(HYPHENS) => self.push_word(index, word, start),
                start => self.push(index, word, start),
            }
            from = cut.end;
        }
    }

    /// Appends one token.
    pub fn push(&mut self, index: &Index, text: &str, start: usize) {
        let key_start = self.keys.len();
        index.push_key(treebank_spelling(text), &mut self.keys);
        let shape = Shape::of(treebank_spelling(text));
        self.respell(index, key_start, shape);
        let key = &self.keys[key_start..];
        let hash = xxh3_64(key.as_bytes());
        index.words.spellings.prefetch(hash);
        let closed = closed::function_tags(key);
        let allowed = match (closed, shape) {
            // `US`, `IT` and `WHO`
            (Some(tags), Shape::Upper) => TagSet(tags.0 | TagSet::of(&[Tag::Name]).0),
            (Some(tags), _) => tags,
            (None, Shape::Symbol) if key == "'" => TagSet::of(&[Tag::Genitive, Tag::Punctuation]),
            (None, Shape::Symbol) if key == "%" => TagSet::of(&[Tag::Noun]),
            (None, Shape::Symbol) => TagSet::of(&[Tag::Punctuation]),
            (None, Shape::Address) => TagSet::of(&[Tag::Other]),
            (None, _) => TagSet::WORDS,
        };
        self.tokens.push(TextToken {
            span: start..start + text.len(),
            key: key_start..self.keys.len(),
            hash,
            spelling: None,
            shape,
            lemmas: Default::default(),
            allowed,
            tag: Tag::Other,
            listed_tag: Tag::Other,
            class: Class::Untagged,
            scores: None,
        });
    }

    /// Gives the last key the spelling of print where it has that of chat: *u*, *wanna*, *runnin*.
    fn respell(&mut self, index: &Index, key_start: usize, shape: Shape) {
        let key = &self.keys[key_start..];
        if let Some(standard) =
            closed::standard_spelling(key).filter(|_| shape == Shape::Lower || key.len() > 2)
        {
            self.keys.replace_range(key_start.., standard);
        } else if shape == Shape::Lower
            && key.len() > 3
            && key.ends_with("in")
            && index.spelling(key).is_none()
        {
            self.keys.push('g');
            let key = &self.keys[key_start..];
            if !lemmas(index, key, index.spelling(key)).iter().any(|lemmas| lemmas.exist()) {
                self.keys.pop();
            }
        }
    }

    /// Finds the lemmas, once all tokens are in. Each step is taken for all, so that cache misses overlap.
    pub fn look_up(&mut self, index: &Index) {
        let mut before = 0;
        for token in &mut self.tokens {
            token.spelling = index.words.spellings.find_hash(token.hash);
            let spelling = token.spelling.unwrap_or(0) as usize;
            prefetch(&index.words.first_senses, spelling * 4 + 2);
            prefetch(&index.words.counts, spelling * 4);
            index.words.bases.prefetch(spelling);
            index
                .words
                .phrase_openings
                .prefetch((std::mem::replace(&mut before, spelling as u32), spelling as u32));
        }
        for token in &mut self.tokens {
            if token.allowed.has(Tag::Name) || token.allowed.has(Tag::Noun) {
                token.lemmas = lemmas(index, &self.keys[token.key.clone()], token.spelling);
                let noun = token.lemmas[Pos::Noun as usize];
                if let Some(sense) = noun.base.or(noun.own).and_then(|word| index.senses_of(word).next()) {
                    prefetch(&index.senses.cases, sense.0 as usize);
                }
            }
        }
        self.judge_case();
        self.judge_language();
    }

    fn judge_language(&mut self) {
        let words = self.tokens.iter().filter(|token| token.shape != Shape::Symbol);
        let keys = words.clone().map(|token| self.key(token));
        // The one-letter words are shared, and a lone article is more often part of a name.
        let is_english = keys.clone().any(|key| key.len() > 1 && closed::function_tags(key).is_some());
        let foreign = || keys.clone().filter(|key| closed::is_foreign_function_word(key)).count();
        let is_unknown = |token: &TextToken| {
            let is_listed = token.spelling.is_some() || token.lemmas.iter().any(|lemmas| lemmas.exist());
            !is_listed && !closed::is_foreign_function_word(self.key(token))
        };
        self.is_foreign = !is_english && {
            let (foreign, all) = (foreign(), keys.clone().count());
            // A few among known words are more likely in a query: *flights Los Angeles Las Vegas*.
            foreign >= 2.max(all / 4) && (2 * foreign > all || words.clone().any(is_unknown))
        };
    }

    fn judge_case(&mut self) {
        let (mut capitals, mut shouted, mut lower) = (0, 0, 0);
        let mut lower_content = false;
        for token in &self.tokens {
            capitals += usize::from(token.shape.is_capital());
            shouted += usize::from(token.shape == Shape::Upper);
            if token.shape == Shape::Lower {
                let key = self.key(token);
                lower += 1;
                lower_content = lower_content || !(closed::is_function_word(key) || key.starts_with('\''));
            }
        }
        let all_caps = lower == 0 && shouted * 2 > capitals;
        let title_case = !lower_content && capitals >= 3 && capitals > lower;
        self.cased = capitals > 0 && !all_caps && !title_case;
    }
}

/// Whether the wordnet has a hyphenated word, with or without the hyphen.
fn is_listed_compound(index: &Index, key: &str, written: &str) -> bool {
    let words = lemmas(index, key, index.spelling(key)).into_iter().flat_map(Lemmas::both).flatten();
    let spellings = words.map(|word| index.words.spellings.get(word.spelling()));
    let is_listed = spellings.clone().next().is_some();
    let is_listed_with_hyphen = spellings.clone().any(|lemma| lemma.contains('-'));
    let is_another_word = spellings.clone().any(closed::differs_with_hyphen);
    // A hyphen that ends a line is the typesetter's.
    let is_wrapped = written.contains(char::is_whitespace);
    is_listed && (is_listed_with_hyphen || is_wrapped || !is_another_word)
}

/// Where a word such as *C++* or *TCP/IP* ends, if the wordnet lists one that starts with this token.
fn end_with_marks(index: &Index, text: &str, token: Range<usize>) -> Option<usize> {
    /// Keeps the time linear in a long run of marks.
    const MOST_CHARACTERS: usize = 16;
    let is_inner = |mark: char| matches!(mark, '+' | '#' | '/');
    let rest = Some(&text[token.end..]).filter(|rest| rest.starts_with(is_inner))?;
    let more =
        rest.chars().take(MOST_CHARACTERS).take_while(|&next| is_inner(next) || next.is_alphanumeric());
    let end = token.end + more.map(char::len_utf8).sum::<usize>();
    (!index.lemmatise(&text[token.start..end], None).is_empty()).then_some(end)
}

/// Treebank-style corpora spell brackets and quotes in their own way.
pub fn treebank_spelling(text: &str) -> &str {
    match text {
        "``" | "''" => "\"",
        "-LRB-" | "-LCB-" | "-LSB-" => "(",
        "-RRB-" | "-RCB-" | "-RSB-" => ")",
        "—" | "–" => "--",
        _ => text,
    }
}

fn lemmas(index: &Index, key: &str, spelling: Option<u32>) -> [Lemmas; 4] {
    let full = match key.strip_suffix('.') {
        // WordNet writes most abbreviations without their period. An initial stands for no word.
        Some(abbreviation) if spelling.is_none() && abbreviation.len() > 1 => abbreviation,
        _ => closed::full_form(key),
    };
    let (key, spelling) = if full == key { (key, spelling) } else { (full, index.spelling(full)) };
    let compound = key.bytes().any(|byte| matches!(byte, b'-' | b'_'));
    let mut lemmas = [Lemmas::default(); 4];
    for (Lemmas { own, base }, &pos) in lemmas.iter_mut().zip(Pos::ALL) {
        *own = spelling.map(|own| WordId::new(own, pos)).filter(|&own| index.has_senses(own));
        let mut consider = |word: WordId| {
            if Some(word) != *own && base.is_none_or(|best| index.word_count(word) > index.word_count(best)) {
                *base = Some(word);
            }
        };
        if compound || key.ends_with("sful") {
            index.each_lemma(key, pos, &mut consider);
        } else {
            index.each_base(key, spelling, pos, &mut consider);
        }
    }
    lemmas
}
