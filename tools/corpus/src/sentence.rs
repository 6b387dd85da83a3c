//! A sentence of a corpus, with all its strings in one buffer.

use std::ops::Range;
use std::sync::Arc;

use wsd_query::{Class, Engine, Synset};

/// Where a string lies in its sentence's buffer. Empty means absent.
pub(crate) type Span = Range<usize>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Fields {
    pub text: Span,
    pub lemma: Span,
    pub tag: Span,
    pub xpos: Span,
    pub id: Span,
    /// Separated by spaces.
    pub keys: Span,
    pub cmd: Span,
    pub pn: Span,
    pub misc: Span,
    pub class: Class,
    pub context_only: bool,
    pub joins_next: bool,
    /// The id of the synset that it is pinned to.
    pub concept: Span,
    pub weight: Option<f32>,
    /// Whether its concept is a candidate for the word before it.
    pub is_rival: bool,
    /// Whether its id may come again in another document.
    pub has_local_id: bool,
}

/// One sentence and its place in the corpus.
#[derive(Debug, Clone, Default)]
pub struct Sentence {
    pub(crate) document: Option<Arc<str>>,
    pub(crate) starts_document: bool,
    pub(crate) strings: String,
    pub(crate) conllu: Span,
    pub(crate) fields: Vec<Fields>,
    /// What knows its concepts.
    pub(crate) engine: Option<Engine>,
}

impl Sentence {
    /// An empty one that most sentences fit.
    pub(crate) fn with_room() -> Self {
        Self { strings: String::with_capacity(1024), fields: Vec::with_capacity(32), ..Self::default() }
    }

    /// The id of its document, if the file gives one.
    pub fn document(&self) -> Option<&str> {
        self.document.as_deref()
    }

    /// Whether it is the first of a document. A file's first sentence always is.
    pub fn starts_document(&self) -> bool {
        self.starts_document
    }

    /// Its words and punctuation marks.
    pub fn tokens(&self) -> impl ExactSizeIterator<Item = Token<'_>> + Clone {
        self.fields.iter().map(|fields| Token {
            engine: self.engine.as_ref(),
            strings: &self.strings,
            fields,
        })
    }

    /// Its tokens as the engine takes them. They hold nothing of the gold senses.
    pub fn engine_tokens(&self) -> impl Iterator<Item = wsd_query::Token<'_>> + Clone {
        self.tokens().map(wsd_query::Token::from)
    }

    /// One token. Panics if there are not that many.
    pub fn token(&self, index: usize) -> Token<'_> {
        Token { engine: self.engine.as_ref(), strings: &self.strings, fields: &self.fields[index] }
    }

    /// The CoNLL-U lines it was read from, each ending in `\n`; `None` for other formats.
    pub fn conllu(&self) -> Option<&str> {
        present(&self.strings, &self.conllu)
    }

    pub(crate) fn store(&mut self, string: &str) -> Span {
        let start = self.strings.len();
        self.strings.push_str(string);
        start..self.strings.len()
    }
}

/// The document that a reader is in.
#[derive(Default)]
pub(crate) struct Document {
    id: Option<Arc<str>>,
    has_sentences: bool,
}

impl Document {
    pub fn new(id: Option<&str>) -> Self {
        Self { id: id.filter(|id| !id.is_empty()).map(Arc::from), has_sentences: false }
    }

    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Marks `sentence` as this document's next.
    pub fn adopt(&mut self, mut sentence: Sentence) -> Sentence {
        sentence.document = self.id.clone();
        sentence.starts_document = !std::mem::replace(&mut self.has_sentences, true);
        sentence
    }
}

fn present<'a>(strings: &'a str, span: &Span) -> Option<&'a str> {
    (!span.is_empty()).then(|| &strings[span.clone()])
}

/// A token with all that its file says about it.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    engine: Option<&'a Engine>,
    strings: &'a str,
    fields: &'a Fields,
}

impl<'a> Token<'a> {
    /// As written. SemCor joins the words of a phrase with `_`, and the XML form with spaces.
    pub fn text(self) -> &'a str {
        &self.strings[self.fields.text.clone()]
    }

    /// The file's lemma. For a SemCor [proper name](Self::pn) it is `person`, `group` or `location`.
    pub fn lemma(self) -> Option<&'a str> {
        present(self.strings, &self.fields.lemma)
    }

    /// The `pos` attribute, or CoNLL-U's UPOS. Empty if there is none, as for SemCor's punctuation.
    pub fn tag(self) -> &'a str {
        &self.strings[self.fields.tag.clone()]
    }

    /// CoNLL-U's XPOS.
    pub fn xpos(self) -> Option<&'a str> {
        present(self.strings, &self.fields.xpos)
    }

    /// The instance id. SemCor has none, so its words get `FILE.sSNUM.tN`, with tokens counted from 0.
    pub fn id(self) -> Option<&'a str> {
        present(self.strings, &self.fields.id)
    }

    /// Whether its [id](Self::id) needs its document's to be unique, as UKB's `w1` does.
    pub fn has_local_id(self) -> bool {
        self.fields.has_local_id
    }

    /// SemCor's sense keys, of which any is right. Some are no longer in WordNet 3.0.
    pub fn keys(self) -> impl Iterator<Item = &'a str> + Clone {
        self.strings[self.fields.keys.clone()].split_terminator(' ')
    }

    /// SemCor's `cmd`: `done`, `ignore` (a function word) or `tag` (never annotated).
    pub fn cmd(self) -> Option<&'a str> {
        present(self.strings, &self.fields.cmd)
    }

    /// SemCor's `pn`: the kind of a proper name that was given no sense of its own.
    pub fn pn(self) -> Option<&'a str> {
        present(self.strings, &self.fields.pn)
    }

    /// Where its MISC column lies in [`Sentence::conllu`].
    pub fn misc_span(self) -> Range<usize> {
        self.fields.misc.clone()
    }

    /// The class that its tags imply. SemCor words marked `ignore`, `ot` or `pn` are function words.
    pub fn class(self) -> Class {
        self.fields.class
    }

    /// Whether the file asks for no sense here: a `<wf>` of the XML form, or UKB's control 0, 2 or 4.
    pub fn context_only(self) -> bool {
        self.fields.context_only
    }

    /// Its weight in a UKB context. That of a word's own concept is [relative](crate::read_ukb).
    pub fn weight(self) -> Option<f32> {
        self.fields.weight
    }

    /// False where CoNLL-U says that the next token follows at once.
    pub fn space_after(self) -> bool {
        !self.fields.joins_next
    }
}

impl<'a> From<Token<'a>> for wsd_query::Token<'a> {
    fn from(token: Token<'a>) -> Self {
        let concept = present(token.strings, &token.fields.concept).and_then(|id| token.engine?.synset(id));
        let sense_in = |synset: Synset<'a>| {
            let own = synset
                .senses()
                .find(|sense| token.lemma().is_some_and(|lemma| lemma.eq_ignore_ascii_case(sense.lemma())));
            own.or_else(|| synset.senses().next())
        };
        Self {
            pinned: concept.and_then(sense_in),
            weight: token.weight().unwrap_or(1.0),
            is_rival: token.fields.is_rival,
            text: token.text(),
            lemma: token.lemma().filter(|_| token.pn().is_none()),
            class: token.class(),
            context_only: token.context_only(),
            space_after: token.space_after(),
        }
    }
}
