//! The training corpora, as sentences of our tokens with what each corpus says of them.

mod fragments;
mod glosses;
mod marked;
mod noad;
mod semcor;
mod tags;
mod treebanks;

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wsd_query::Pos;
use wsd_query::raw::Index;
use wsd_query::raw::lexicon::{SenseId, WordId};
use wsd_query::raw::text::{Match, NOT_A_PHRASE, Sentence, TagSet, TextToken};

pub use self::fragments::{contractions, fragments};
pub use self::glosses::{definitions, tagged_definitions, wordnet_examples};
pub use self::marked::marked;
pub use self::noad::noad;
pub use self::semcor::{has_only_verbs, semcor};
pub use self::tags::ANY;
pub use self::treebanks::{gum, masc};

/// Where the sentences that were written for training lie in the repository.
pub const WRITTEN: &str = "tools/dev/train/sentences";

pub type Document = Vec<Example>;

/// One sentence.
#[derive(Default)]
pub struct Example {
    /// Each with the tags that the corpus allows.
    pub tokens: Vec<(String, TagSet)>,
    pub labels: Vec<Label>,
    /// The multiword entries that the corpus marks.
    pub phrases: Vec<(Range<usize>, WordId)>,
    /// Names of several words, inside which the corpus marks nothing.
    pub names: Vec<Range<usize>>,
}

/// The senses that are right for some tokens. Without any, it is right to give them none.
pub struct Label {
    pub tokens: Range<usize>,
    pub senses: Vec<SenseId>,
}

impl Example {
    /// Raw text, of which nothing is known. Leaves its tokens in `sentence`.
    pub fn of_text(index: &Index, text: &str, sentence: &mut Sentence) -> Self {
        sentence.read(index, text, 0);
        let tokens = sentence.tokens.iter().map(|token| (text[token.span.clone()].to_owned(), ANY));
        Self { tokens: tokens.collect(), ..Self::default() }
    }

    pub fn read_into(&self, index: &Index, sentence: &mut Sentence) {
        sentence.clear();
        self.tokens.iter().for_each(|(text, _)| sentence.push(index, text, 0));
        sentence.look_up(index);
    }

    /// What a corpus that marks every entry makes of a match in the tagged sentence: a part of speech or
    /// [`NOT_A_PHRASE`]. What lies inside a longer entry or a name was never judged on its own.
    pub fn phrase_class(
        &self,
        index: &Index,
        sentence: &Sentence,
        start: usize,
        found: Match,
    ) -> Option<usize> {
        if let Some((_, word)) = self.phrases.iter().find(|(span, _)| *span == (start..found.end)) {
            return Some(word.pos() as usize);
        }
        let mut spans = self.phrases.iter().map(|(span, _)| span).chain(&self.names);
        let inside = spans.any(|span| span.start <= start && found.end <= span.end);
        (!inside && !is_later_compound(index, sentence, start, found)).then_some(NOT_A_PHRASE)
    }
}

/// A noun phrase that spells a compound which SemCor never marks. SemCor was annotated with an older,
/// smaller WordNet, so that is no evidence against the compound.
fn is_later_compound(index: &Index, sentence: &Sentence, start: usize, found: Match) -> bool {
    let (compound, tokens) = (WordId::new(found.spelling, Pos::Noun), &sentence.tokens[start..found.end]);
    let pos = |token: &TextToken| token.tag.class().pos();
    index.has_senses(compound)
        && index.word_count(compound) == 0
        && matches!(pos(&tokens[0]), Some(Pos::Noun | Pos::Adjective))
        && tokens.last().and_then(pos) == Some(Pos::Noun)
}

/// The files below a folder that have this extension, in the order of their paths.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

/// An XML attribute's value; empty if it is absent.
fn attribute(element: &quick_xml::events::BytesStart, name: &str) -> Result<String> {
    let Some(found) = element.try_get_attribute(name)? else { return Ok(String::new()) };
    Ok(found.normalized_value(quick_xml::XmlVersion::Implicit1_0)?.into_owned())
}
