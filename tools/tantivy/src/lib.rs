//! Search by meaning with [tantivy]: each word's synset is indexed beside it, and asked for beside it.
//!
//! ```no_run
//! use tantivy::schema::{IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
//! use wsd_tantivy::SenseTokenizer;
//!
//! let mut tokenizer = SenseTokenizer::new(&wsd_query::Engine::open("wordnet.wsd")?, Default::default())?;
//! let indexing = TextFieldIndexing::default()
//!     .set_tokenizer("senses")
//!     .set_index_option(IndexRecordOption::WithFreqsAndPositions);
//! let mut schema = Schema::builder();
//! let body = schema.add_text_field("body", TextOptions::default().set_indexing_options(indexing));
//! let index = tantivy::Index::create_in_ram(schema.build());
//! index.tokenizers().register("senses", tokenizer.clone());
//!
//! let query = tokenizer.query(body, "river bank");
//! # Ok::<(), wsd_query::Error>(())
//! ```
//!
//! Index and search with the same wordnet, since synsets' ids differ between wordnets.

use tantivy::Term;
use tantivy::query::{BooleanQuery, BoostQuery, Query, TermQuery};
use tantivy::schema::{Field, IndexRecordOption};
use tantivy::tokenizer::{
    LowerCaser, PreTokenizedStream, PreTokenizedString, RemoveLongFilter, SimpleTokenizer, TextAnalyzer,
    Token, Tokenizer,
};
use wsd_query::{Engine, Error, Options, Worker};

/// What a synset's term starts with. No word's can.
pub const SYNSET_PREFIX: &str = "§";
/// A less likely sense is neither indexed nor asked for, unless the options have a `min_score`.
const LEAST_SCORE: f32 = 0.4;
/// tantivy's default analyzer drops longer tokens.
const LONGEST_WORD: usize = 40;

/// Gives the tokens of another analyzer, and each word's synset at the word's position and offsets.
pub struct SenseTokenizer {
    words: TextAnalyzer,
    options: Options,
    worker: Worker,
}

impl SenseTokenizer {
    /// With words as tantivy's default analyzer gives them.
    ///
    /// # Errors
    ///
    /// If the engine cannot tag raw text with these options.
    pub fn new(engine: &Engine, options: Options) -> Result<Self, Error> {
        let words =
            TextAnalyzer::builder(SimpleTokenizer::default()).filter(RemoveLongFilter::limit(LONGEST_WORD));
        Self::with_analyzer(engine, options, words.filter(LowerCaser).build())
    }

    /// With the words of any analyzer, such as one that stems.
    ///
    /// # Errors
    ///
    /// As for [`SenseTokenizer::new`].
    pub fn with_analyzer(engine: &Engine, mut options: Options, words: TextAnalyzer) -> Result<Self, Error> {
        options.min_score.get_or_insert(LEAST_SCORE);
        let mut worker = engine.worker_with(&options)?;
        worker.tag("Whatever can fail does so here.")?;
        Ok(Self { words, options, worker })
    }

    /// Asks for each word of `text` and, boosted by its score, for its synset. No character is an operator.
    pub fn query(&mut self, field: Field, text: &str) -> BooleanQuery {
        let clause = |(token, weight): (Token, f32)| -> Box<dyn Query> {
            let term =
                TermQuery::new(Term::from_field_text(field, &token.text), IndexRecordOption::WithFreqs);
            Box::new(BoostQuery::new(Box::new(term), weight))
        };
        BooleanQuery::union(self.weighted_tokens(text).into_iter().map(clause).collect())
    }

    /// In the order of their positions.
    fn weighted_tokens(&mut self, text: &str) -> Vec<(Token, f32)> {
        let mut tokens = Vec::new();
        self.words.token_stream(text).process(&mut |token| tokens.push((token.clone(), 1.0)));
        let words = tokens.len();
        for word in self.worker.tag(text).expect("the worker has tagged before") {
            let span = word.span();
            let first = tokens[..words].partition_point(|(token, _)| token.offset_to <= span.start);
            let covered = &tokens[first..words];
            let covered = &covered[..covered.partition_point(|(token, _)| token.offset_from < span.end)];
            // The analyzer may have dropped the word.
            let Some(((first, _), (last, _))) = covered.first().zip(covered.last()) else { continue };
            let token = Token {
                offset_from: span.start,
                offset_to: span.end,
                position: first.position,
                position_length: last.position - first.position + 1,
                text: format!("{SYNSET_PREFIX}{}", word.synset().id()),
            };
            tokens.push((token, word.score()));
        }
        tokens.sort_by_key(|(token, _)| token.position);
        tokens
    }
}

/// tantivy makes a copy for each of its threads.
impl Clone for SenseTokenizer {
    fn clone(&self) -> Self {
        let worker =
            self.worker.engine().worker_with(&self.options).expect("the options were accepted before");
        Self { words: self.words.clone(), options: self.options.clone(), worker }
    }
}

impl Tokenizer for SenseTokenizer {
    type TokenStream<'a> = PreTokenizedStream;

    fn token_stream(&mut self, text: &str) -> PreTokenizedStream {
        let tokens = self.weighted_tokens(text).into_iter().map(|(token, _)| token).collect();
        PreTokenizedString { text: String::new(), tokens }.into()
    }
}
