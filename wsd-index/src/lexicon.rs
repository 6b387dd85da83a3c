//! A wordnet in memory. Every source reader fills one, and the compiler sees nothing else.

use std::collections::HashSet;
use std::path::PathBuf;

use wsd_query::Pos;
use wsd_query::raw::format::Positions;

/// A whole wordnet. Numbers that refer to synsets, relation types and frames index these vectors.
#[derive(Debug, Default, Clone)]
pub struct Lexicon {
    /// Name and version, such as `WordNet 3.0`.
    pub name: String,
    /// The id and version of each WN-LMF lexicon and extension in it, such as `oewn` and `2024`.
    pub editions: Vec<(String, String)>,
    /// The language of its words, as a BCP 47 tag or an ISO 639-3 code; empty for English.
    pub language: String,
    /// What the readers left out or filled in. The build reports these, and the manifest keeps them.
    pub notes: Vec<String>,
    /// The source's licence notice, which the index carries on.
    pub licence: String,
    /// The SHA-256 of each file that was read, as `(file name, hex digest)`, sorted by name.
    pub files: Vec<(String, String)>,
    /// The synsets, in any order.
    pub synsets: Vec<Synset>,
    /// Names of relation types, in WN-LMF's spelling: `hypernym`, `instance_hypernym`, `mero_part`.
    pub relation_types: Vec<String>,
    /// Verb frames, such as `Somebody ----s something`.
    pub frames: Vec<String>,
    /// Irregular forms.
    pub exceptions: Vec<Exception>,
    /// The user's edges. The pointers that they added are the last of each synset's.
    pub edges: Vec<Edge>,
    /// The user's terms, which teach `neural` too.
    pub terms: Vec<TermUse>,
    /// Whether the source has no parts of speech, so that all synsets are filed as nouns.
    pub without_pos: bool,
    /// The wordnet that this one translates. It has the same synsets and graph, and its glosses are the ones used.
    pub original: Option<Box<Lexicon>>,
}

impl Lexicon {
    /// Whether the English front end, morphology and models suit its words.
    pub fn is_english(&self) -> bool {
        names_english(&self.language)
    }

    /// Gives each synset without words its id for one, because the engine reaches synsets through senses.
    pub(crate) fn name_wordless_synsets(&mut self) {
        let senses = self.synsets.iter().flat_map(|synset| &synset.senses);
        let words: HashSet<_> = senses.map(|sense| sense.word.to_lowercase()).collect();
        for synset in self.synsets.iter_mut().filter(|synset| synset.senses.is_empty()) {
            // It must not become a sense of a real word.
            let prefix = if words.contains(&synset.id.to_lowercase()) { "concept:" } else { "" };
            synset.senses.push(Sense::counted(format!("{prefix}{}", synset.id), 0));
        }
    }

    /// The number of the relation type that has this name, which is added if it is new.
    pub(crate) fn relation_type(&mut self, name: &str) -> Result<u8, String> {
        let known = self.relation_types.iter().position(|known| known == name);
        let number = u8::try_from(known.unwrap_or(self.relation_types.len()))
            .map_err(|_| "there are more than the limit of 256 relation types")?;
        if known.is_none() {
            self.relation_types.push(name.to_owned());
        }
        Ok(number)
    }
}

pub(crate) fn names_english(language: &str) -> bool {
    let primary = language.trim().split(['-', '_']).next().unwrap_or_default();
    ["", "en", "eng"].iter().any(|code| primary.eq_ignore_ascii_case(code))
}

/// A set of synonyms.
#[derive(Debug, Clone)]
pub struct Synset {
    /// The public id, such as `08420278-n`. Satellite adjectives end in `-a`.
    pub id: String,
    /// Its id in the Interlingual Index, such as `i35545`; empty if it has none.
    pub ili: String,
    /// The part of speech.
    pub pos: Pos,
    /// Whether this is a satellite adjective.
    pub satellite: bool,
    /// The lexicographer file, such as `noun.group`; empty if the source has none.
    pub supersense: String,
    /// The definition followed by the examples, as Princeton writes them: `definition; "example"`.
    pub gloss: String,
    /// How many of the gloss's bytes are the definition.
    pub definition_length: usize,
    /// The words that have this meaning, in the source's order.
    pub senses: Vec<Sense>,
    /// Outgoing relations, in the source's order.
    pub pointers: Vec<Pointer>,
}

impl Synset {
    /// The most words that a synset may have. WordNet 3.0's largest has 28.
    const MAX_WORDS: usize = 4096;

    /// Returns the sense's place in the synset.
    pub(crate) fn add_sense(&mut self, sense: Sense) -> Result<u16, String> {
        if self.senses.len() == Self::MAX_WORDS {
            return Err(format!("a synset has more than the limit of {} words", Self::MAX_WORDS));
        }
        self.senses.push(sense);
        Ok(self.senses.len() as u16 - 1)
    }

    /// Writes an example as Princeton does, so a quotation inside it takes single marks.
    pub(crate) fn add_example(&mut self, example: &str) {
        self.gloss += &format!("; \"{}\"", example.replace('"', "'"));
    }

    /// A synset without words, gloss or relations.
    pub fn new(id: String, pos: Pos) -> Self {
        Self {
            id,
            ili: String::new(),
            pos,
            satellite: false,
            supersense: String::new(),
            gloss: String::new(),
            definition_length: 0,
            senses: Vec::new(),
            pointers: Vec::new(),
        }
    }
}

/// One word in one synset.
#[derive(Debug, Clone, Default)]
pub struct Sense {
    /// The word in the source's letter case, with underscores for spaces and no adjective marker.
    pub word: String,
    /// The sense key; empty if the source has none.
    pub key: String,
    /// The place among the senses of the lower-cased word and its part of speech, from 1.
    pub number: u32,
    /// How often the sense is tagged in the semantic concordances.
    pub count: u32,
    /// The verb frames that this sense fits.
    pub frames: Vec<u16>,
    /// Where an adjective must stand: `a`, `p` or `ip`.
    pub position: Option<&'static str>,
    /// What extensions call it; empty if the source has no ids.
    pub id: String,
    /// What extensions call its word.
    pub entry_id: String,
}

impl Sense {
    /// The position that has this name.
    pub(crate) fn position_named(name: &str) -> Option<&'static str> {
        Positions::NAMES.into_iter().find(|&known| known == name)
    }

    /// A sense whose count alone gives its place among its word's: the higher the count, the lower the number.
    pub(crate) fn counted(word: String, count: u32) -> Self {
        Self { word, count, number: u32::MAX - count, ..Self::default() }
    }
}

/// The weight that an added edge gives to the way between two synsets, which a pointer also joins.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    /// Where it starts.
    pub source: u32,
    /// Where it ends.
    pub target: u32,
    /// Its weight, beside 1 for the source's own relations.
    pub weight: f32,
    /// Whether it has no weight the other way.
    pub directed: bool,
    /// Whether it added the pointer from `source` to `target`, and the one back.
    pub added: [bool; 2],
}

/// A relation from one synset, or one of its senses, to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pointer {
    /// The relation type.
    pub relation: u8,
    /// The synset pointed at.
    pub target: u32,
    /// For a relation between words, their places in the source's and the target's `senses`.
    pub words: Option<(u16, u16)>,
}

/// A synset that a table of terms added, and how it is used.
#[derive(Debug, Clone)]
pub struct TermUse {
    /// Its id.
    pub synset: String,
    /// A sentence that has one of its words, perhaps in square brackets; or else empty.
    pub example: String,
    /// The table.
    pub path: PathBuf,
    /// Its line there.
    pub line: usize,
}

/// An irregular form and one of its base forms. A form with several has several entries.
#[derive(Debug, Clone)]
pub struct Exception {
    /// The part of speech.
    pub pos: Pos,
    /// The inflected form, such as `geese`.
    pub form: String,
    /// The base form, which need not be in the wordnet.
    pub base: String,
}
