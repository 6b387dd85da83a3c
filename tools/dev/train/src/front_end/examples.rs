//! MASC and SemCor as sentences of our tokens, each with the tags that the corpus allows.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use wsd_corpus::{SemcorFile, Token};
use wsd_query::index::Index;
use wsd_query::lexicon::WordId;
use wsd_query::text::{Reading, Sentence, Tag, TagSet};
use wsd_query::{Engine, Pos};

/// Says nothing about a token.
pub const ANY: TagSet = TagSet(u32::MAX);

#[derive(Default)]
pub struct Example {
    pub tokens: Vec<(String, TagSet)>,
    /// The multiword entries that annotators marked.
    pub phrases: Vec<(Range<usize>, WordId)>,
    /// Names of several words, inside which annotators marked nothing.
    pub names: Vec<Range<usize>>,
}

impl Example {
    pub fn read_into(&self, index: &Index, sentence: &mut Sentence) {
        sentence.clear();
        self.tokens.iter().for_each(|(text, _)| sentence.push(index, text, 0));
        sentence.look_up(index);
    }
}

fn penn(tag: &str) -> TagSet {
    let one = |tag| TagSet::of(&[tag]);
    match tag {
        "NNP" | "NNPS" => TagSet::of(&[Tag::Name, Tag::Person]),
        "JJS" => one(Tag::GradedAdjective),
        "RBR" | "RBS" => one(Tag::Adverb),
        "PDT" => one(Tag::Determiner),
        "WDT" | "WP$" => one(Tag::Wh),
        "EX" => one(Tag::Pronoun),
        _ => tag.parse().map_or(ANY, one),
    }
}

/// One document per file, one sentence per line of `word_TAG` items.
pub fn masc(folder: &Path) -> Result<Vec<Vec<Example>>> {
    let mut paths = Vec::new();
    for part in ["spoken", "written"].map(|part| folder.join(part)) {
        for entry in fs::read_dir(&part).with_context(|| format!("cannot read {}", part.display()))? {
            paths.push(entry?.path());
        }
    }
    paths.sort();
    let sentence = |line: &str| {
        let items = line.split_whitespace().filter_map(|item| item.rsplit_once('_'));
        let tokens =
            items.filter(|(text, _)| !text.is_empty()).map(|(text, tag)| (text.to_owned(), penn(tag)));
        let mut tokens: Vec<_> = tokens.collect();
        // Before a noun the Treebank sees a participle where WordNet may list an adjective. SemCor decides.
        for place in 1..tokens.len() {
            let (tags, next) = (tokens[place - 1].1, tokens[place].1);
            if (tags.has(Tag::PastParticiple) || tags.has(Tag::Gerund))
                && next.0 & TagSet::of_pos(Pos::Noun).0 != 0
            {
                tokens[place - 1].1.0 |= TagSet::of(&[Tag::Adjective]).0;
            }
        }
        Example { tokens, ..Example::default() }
    };
    let document = |path: &Path| {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(String::from_utf8_lossy(&bytes)
            .lines()
            .map(sentence)
            .filter(|example| !example.tokens.is_empty())
            .collect())
    };
    paths.iter().map(|path| document(path)).collect()
}

pub fn semcor(index: &Index, file: &SemcorFile) -> Vec<Example> {
    let example = |sentence: &wsd_corpus::Sentence| {
        let mut example = Example::default();
        sentence.tokens().for_each(|token| push_semcor_token(index, token, &mut example));
        example
    };
    file.sentences.iter().map(example).collect()
}

fn push_semcor_token(index: &Index, token: Token, example: &mut Example) {
    let start = example.tokens.len();
    for part in token.text().split('_').filter(|part| !part.is_empty()) {
        let (stem, clitic) =
            part.split_at(part.strip_suffix("'s").filter(|stem| !stem.is_empty()).unwrap_or(part).len());
        example.tokens.extend(
            [stem, clitic].into_iter().filter(|text| !text.is_empty()).map(|text| (text.to_owned(), ANY)),
        );
    }
    let span = start..example.tokens.len();
    let sense = token.keys().find_map(|key| index.sense_by_key(key)).filter(|_| token.pn().is_none());
    let capital = |text: &str| text.starts_with(char::is_uppercase);
    let inside_sentence =
        start > 0 && example.tokens[start - 1].0.starts_with(|c: char| c.is_alphanumeric() || c == ',');
    let parts = &mut example.tokens[span.clone()];

    if let Some(kind) = token.pn() {
        let tag = if kind == "person" { Tag::Person } else { Tag::Name };
        parts.iter_mut().filter(|part| capital(&part.0)).for_each(|part| part.1 = TagSet::of(&[tag]));
        example.names.push(span);
    } else if let Some(sense) = sense {
        let head = match sense.pos() {
            _ if parts.len() == 1 => parts.first_mut(),
            Pos::Noun => parts.last_mut().filter(|_| !sense.lemma().contains("_of_")),
            Pos::Verb => parts.first_mut(),
            Pos::Adjective | Pos::Adverb => None,
        };
        if let Some((text, tags)) = head {
            *tags = annotated(index, sense, text, inside_sentence || span.len() > 1);
        }
        if span.len() > 1 {
            example.phrases.push((span, index.word_of(sense.raw())));
        }
    } else if let [(_, tags)] = parts
        && token.cmd() == Some("ignore")
    {
        // Other words without a sense carry an automatic tag, or that of an idiom around them.
        *tags = match token.tag() {
            "IN" => TagSet::of(&[Tag::Preposition, Tag::Particle]),
            tag => penn(tag),
        };
    } else if let [(_, tags)] = parts
        && token.cmd() == Some("tag")
        && !token.tag().starts_with("VB")
    {
        // In files where only verbs were annotated, the rest are known to be something else.
        *tags = TagSet(!TagSet::of_pos(Pos::Verb).0);
    } else if span.len() > 1 {
        example.names.push(span);
    }
}

/// WordNet's example sentences. Each shows one word in its synset's part of speech, and most are rare words.
pub fn wordnet(engine: &Engine) -> Vec<Example> {
    let (index, mut sentence, mut examples) = (engine.index(), Sentence::default(), Vec::new());
    for synset in engine.synsets() {
        for text in synset.examples() {
            sentence.read(index, text, 0);
            let label = |token: &Reading| {
                let (word, lemmas) = (&text[token.span.clone()], token.lemmas[synset.pos() as usize]);
                let shown = synset
                    .senses()
                    .find(|sense| [lemmas.own, lemmas.base].contains(&Some(index.word_of(sense.raw()))));
                (
                    word.to_owned(),
                    shown.map_or(ANY, |sense| annotated(index, sense, word, token.span.start > 0)),
                )
            };
            examples
                .push(Example { tokens: sentence.tokens.iter().map(label).collect(), ..Example::default() });
        }
    }
    examples
}

/// The tags of a word that an annotator gave this sense.
fn annotated(index: &Index, sense: wsd_query::Sense, text: &str, capital_counts: bool) -> TagSet {
    use Tag::*;
    let key = text.to_lowercase();
    let plain = sense.lemma().split('_').any(|part| part == key);
    let capital = text.starts_with(char::is_uppercase);
    let is_number =
        index.word(&key, Pos::Noun).and_then(|word| index.senses_of(word).next()).is_some_and(|first| {
            index
                .sense(first)
                .synset()
                .senses()
                .any(|synonym| synonym.lemma().bytes().all(|byte| byte.is_ascii_digit()))
        });
    // Where WordNet's word classes and the Treebank's part ways, MASC decides.
    let treebank_differs =
        ["up", "out", "off", "down", "all", "some", "any", "no", "each", "both", "either", "neither"];
    if is_number || key.starts_with(|c: char| c.is_ascii_digit()) || treebank_differs.contains(&key.as_str())
    {
        return ANY;
    }
    TagSet::of(match sense.pos() {
        Pos::Noun if capital && sense.form().starts_with(char::is_uppercase) => {
            if sense.synset().supersense() == "noun.person" {
                &[Name, Person, Noun, PluralNoun]
            } else {
                &[Name]
            }
        }
        Pos::Noun if capital && capital_counts => &[Name, Noun, PluralNoun],
        Pos::Noun if plain && !key.ends_with('s') && key != "people" => &[Noun],
        Pos::Noun if !plain && key.ends_with('s') => &[PluralNoun],
        Pos::Noun => &[Noun, PluralNoun],
        Pos::Verb if plain && key.ends_with(['t', 'd', 'e', 'n']) => {
            &[Verb, PresentVerb, PastVerb, PastParticiple]
        }
        Pos::Verb if plain => &[Verb, PresentVerb],
        Pos::Verb if key.ends_with("ing") => &[Gerund],
        Pos::Verb if key.ends_with('s') && key != "was" => &[ThirdPersonVerb],
        Pos::Verb if key.ends_with("ed") => &[PastVerb, PastParticiple],
        Pos::Verb => &[PastVerb, PastParticiple, PresentVerb],
        Pos::Adjective if capital && capital_counts => &[Adjective, GradedAdjective, Name],
        Pos::Adjective => &[Adjective, GradedAdjective],
        Pos::Adverb => &[Adverb],
    })
}
