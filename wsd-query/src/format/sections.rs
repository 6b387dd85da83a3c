//! What each section holds.
//!
//! A *spelling* is a look-up key: a lemma, an irregular form or a word that opens a phrase. A *word*
//! is a spelling with a part of speech, numbered `4 * spelling + pos`.

use rkyv::{Archive, Serialize};

use super::{Classifier, PairFilter, Rows, Section, Spellings, Texts};

/// The section of text that says what the index was built from.
pub const MANIFEST: &str = "manifest";
/// The section with an FST from each lemma to its spelling's number.
pub const LEMMA_FST: &str = "lemmas";

macro_rules! sections {
    ($($type:ident = $name:literal),+ $(,)?) => {$(
        impl Section for $type {
            const NAME: &'static str = $name;
        }
    )+};
}

sections! {
    Words = "words",
    PlainSpellings = "plain",
    Senses = "senses",
    Synsets = "synsets",
    Synonyms = "synonyms",
    Interlingual = "ili",
    Relations = "relations",
    Graph = "graph",
    EdgeWeights = "edge-weights",
    Language = "language",
    FrontEnd = "front-end",
}

/// From spellings to senses.
#[derive(Archive, Serialize)]
pub struct Words {
    /// Every spelling, in byte order.
    pub spellings: Spellings,
    /// Per word, and one more: its first sense. A word's senses are consecutive, commonest first.
    pub first_senses: Vec<u32>,
    /// Per word: the sum of its senses' counts, capped.
    pub counts: Vec<u16>,
    /// Per spelling: the words of which it is an irregular form.
    pub bases: Rows<u32>,
    /// The spellings of the first two tokens of each multiword entry. It spares most walks in the FST.
    pub phrase_openings: PairFilter,
}

/// The spellings that are a form of no other word. Most are, and their look-ups skip morphology.
#[derive(Archive, Serialize)]
pub struct PlainSpellings {
    /// One bit per spelling, lowest first.
    pub bits: Vec<u8>,
}

/// One cell per sense.
///
/// Where a synset lists a word again in another letter case, the repeat comes after all words' senses.
#[derive(Archive, Serialize, Default)]
pub struct Senses {
    /// The word.
    pub words: Vec<u32>,
    /// The synset.
    pub synsets: Vec<u32>,
    /// How often the sense is tagged in the semantic concordances.
    pub counts: Vec<u32>,
    /// The word in the source's letter case.
    pub forms: Texts,
    /// How its synset writes the word: [`Senses::LOWER`], [`Senses::CAPITAL`] or both.
    pub cases: Vec<u8>,
    /// The sense key, or nothing.
    pub keys: Texts,
    /// Positions in `frame_texts`.
    pub frames: Rows<u16>,
    /// The table of verb frames.
    pub frame_texts: Texts,
}

impl Senses {
    /// Written without an initial capital.
    pub const LOWER: u8 = 1;
    /// Written with an initial capital.
    pub const CAPITAL: u8 = 2;
}

/// One cell per synset.
#[derive(Archive, Serialize, Default)]
pub struct Synsets {
    /// The public id.
    pub ids: Texts,
    /// The part of speech, plus [`Synsets::SATELLITE`].
    pub kinds: Vec<u8>,
    /// A position in `supersense_names`.
    pub supersenses: Vec<u8>,
    /// The definition followed by the examples.
    pub glosses: Texts,
    /// How many of the gloss's bytes are the definition.
    pub definition_lengths: Vec<u32>,
    /// The senses, in the source's order.
    pub members: Rows<u32>,
    /// All synsets, ordered by public id.
    pub by_id: Vec<u32>,
    /// The table of lexicographer files.
    pub supersense_names: Texts,
}

impl Synsets {
    /// Marks a satellite adjective in `kinds`.
    pub const SATELLITE: u8 = 4;
}

/// The senses' forms again, by synset. Through the senses they are two more cache misses away.
#[derive(Archive, Serialize)]
pub struct Synonyms {
    /// Per synset: its words, with zero bytes between them.
    pub lists: Texts,
}

/// The synsets' ids in the Interlingual Index.
#[derive(Archive, Serialize)]
pub struct Interlingual {
    /// Per synset: its id, or nothing.
    pub ids: Texts,
    /// The synsets that have one, ordered by it.
    pub by_id: Vec<u32>,
}

/// Where adjectives must stand.
#[derive(Archive, Serialize)]
pub struct Positions {
    /// Per sense: a place in [`Positions::NAMES`], from 1; 0 if it may stand anywhere.
    pub codes: Vec<u8>,
}

impl Positions {
    /// Before the noun, in the predicate, and right after the noun.
    pub const NAMES: [&str; 3] = ["a", "p", "ip"];
}

impl Section for Positions {
    const NAME: &'static str = "positions";
}

/// The source's pointers, as it gives them.
#[derive(Archive, Serialize, Default)]
pub struct Relations {
    /// Per synset: the synsets that it points at. The next three columns run beside these.
    pub targets: Rows<u32>,
    /// A position in `type_names`.
    pub types: Vec<u8>,
    /// For a relation between words, the source's place among its synset's members, from 1; else 0.
    pub source_members: Vec<u16>,
    /// Likewise for the target.
    pub target_members: Vec<u16>,
    /// The table of relation types.
    pub type_names: Texts,
}

/// The relations as graph methods want them: symmetric, with one edge each way between related synsets.
#[derive(Archive, Serialize, Default)]
pub struct Graph {
    /// Per synset: its neighbours.
    pub neighbours: Rows<u32>,
    /// Beside the neighbours: the relation type of the edge to it, and of the edge back.
    pub types: Vec<[u8; 2]>,
}

/// Only in an index where some edge has a weight or a direction.
#[derive(Archive, Serialize)]
pub struct EdgeWeights {
    /// Beside the graph's neighbours: the weight to it, and back. Against an edge's direction it is 0.
    pub pairs: Vec<[f32; 2]>,
}

/// Only in an index whose words are not English.
#[derive(Archive, Serialize)]
pub struct Language {
    /// The language's code.
    pub tag: Vec<u8>,
    /// Whether the source has no parts of speech, so that all words are filed as nouns.
    pub without_pos: bool,
}

/// The models that read English text.
#[derive(Archive, Serialize)]
pub struct FrontEnd {
    /// Gives each token its tag.
    pub tagger: Classifier,
    /// Decides whether words that spell a multiword entry mean it.
    pub phrases: Classifier,
}

impl FrontEnd {
    /// The version of both classifiers' features. Raise it when they change.
    pub const FEATURES: u32 = 1;
}
