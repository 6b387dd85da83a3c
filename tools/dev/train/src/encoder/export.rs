//! Writes the corpora as the engine reads them, in JSON Lines, so that Python needs no tokeniser or lexicon.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;
use serde_json::json;
use wsd_query::raw::Index;
use wsd_query::raw::lexicon::{SynsetId, WordId};
use wsd_query::raw::text::{Phrases, Sentence, Summary, Tag, Tagger};
use wsd_query::{Engine, Passage, Pos, Splitter};

use super::forms::Forms;
use crate::corpora::{self, ANY, Document, Example};

#[derive(Args)]
pub struct Sources {
    /// The teacher's vocab.txt
    #[arg(long)]
    vocabulary: PathBuf,
    /// A folder that holds the folders semcor, masc_tagged, google-masc-noad, glosses, gum and text
    #[arg(long)]
    corpora: PathBuf,
    /// The folder of model-labelled sentences
    #[arg(long, default_value = corpora::WRITTEN)]
    sentences: PathBuf,
}

/// One document. Places count its tokens.
#[derive(Default, Serialize)]
struct Record {
    forms: Vec<usize>,
    /// Where each sentence starts.
    sentences: Vec<usize>,
    /// A place, and the set of tags that it may have.
    tags: Vec<(usize, u32)>,
    /// Start, end, the word, and its right synsets. No word means no sense.
    labels: Vec<(usize, usize, Option<u32>, Vec<u32>)>,
    /// Start, end, a multiword entry that those tokens spell, and whether they are known to mean it.
    entries: Vec<(usize, usize, u32, Option<bool>)>,
}

struct Exporter<'a> {
    index: &'a Index<'a>,
    folder: &'a Path,
    forms: Forms,
    sentence: Sentence,
    tagger: Tagger,
}

/// Whether a corpus marks every multiword entry, so that an unmarked one is known to be literal.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    Every,
    Some,
}

pub fn export(engine: &Engine, sources: &Sources, folder: &Path) -> Result<()> {
    let index = engine.index();
    fs::create_dir_all(folder)?;
    write_lexicon(engine, folder)?;
    let forms = Forms::new(&fs::read_to_string(&sources.vocabulary).context("cannot read the vocabulary")?);
    let mut exporter =
        Exporter { index, folder, forms, sentence: Sentence::default(), tagger: Tagger::default() };
    let corpus = |name| sources.corpora.join(name);
    let apart = |examples: Vec<Example>| examples.into_iter().map(|example| vec![example]);

    let (verbs, whole): (Vec<_>, Vec<_>) =
        wsd_corpus::load_semcor(&corpus("semcor"))?.into_iter().partition(corpora::has_only_verbs);
    exporter.write("semcor", Marks::Every, whole.iter().map(|file| corpora::semcor(index, file)))?;
    exporter.write("semcor-verbs", Marks::Some, verbs.iter().map(|file| corpora::semcor(index, file)))?;
    exporter.write("examples", Marks::Some, apart(corpora::wordnet_examples(engine)))?;
    exporter.write("definitions", Marks::Some, apart(corpora::definitions(engine)))?;
    exporter.write(
        "tagged-definitions",
        Marks::Some,
        apart(corpora::tagged_definitions(index, &corpus("glosses"))?),
    )?;
    exporter.write("noad", Marks::Some, corpora::noad(index, &corpus("google-masc-noad"))?)?;
    exporter.write("masc", Marks::Some, corpora::masc(&corpus("masc_tagged"))?)?;
    exporter.write("gum", Marks::Some, corpora::gum(&corpus("gum"))?)?;
    for path in corpora::files_in(&corpus("text"), "txt")? {
        let name = format!("text-{}", path.file_stem().unwrap_or_default().display());
        let text = fs::read_to_string(&path)?;
        exporter.write(&name, Marks::Some, text.split("\n\n").map(|document| plain(index, document)))?;
    }
    // Last, so that more of them leave the others' numbers as they were.
    exporter.write("written", Marks::Some, apart(corpora::marked(engine, &sources.sentences)?))?;
    write_lines(&folder.join("forms.jsonl"), &exporter.forms.all)
}

/// Plain text with a paragraph on each line.
fn plain(index: &Index, text: &str) -> Document {
    let text = text.replace('\n', "\n\n");
    let mut splitter = Splitter::new();
    splitter.push_text(&text);
    splitter.finish();
    let (mut passage, mut sentence, mut document) =
        (Passage::default(), Sentence::default(), Document::new());
    while splitter.next_passage(&mut passage) {
        document
            .extend(passage.sentences().map(|(_, span)| Example::of_text(index, &text[span], &mut sentence)));
    }
    document
}

fn write_lexicon(engine: &Engine, folder: &Path) -> Result<()> {
    let index = engine.index();
    let synsets = (0..index.synset_count() as u32).map(|number| {
let synset = index.synset(SynsetId(number));
        let relations = synset.relations().chain(synset.senses().flat_map(|sense| sense.relations()));
        json!({
            "words": synset.synonyms().map(|word| word.replace('_', " ")).collect::<Vec<_>>(),
            "definition": synset.definition(),
            "supersense": synset.supersense(),
            "relations": relations.map(|relation| (relation.kind(), relation.target().handle().0)).collect::<Vec<_>>(),
        })
    });
    write_lines(&folder.join("synsets.jsonl"), synsets)?;

    let words = (0..index.words.spellings.count() as u32)
        .flat_map(|spelling| Pos::ALL.iter().map(move |&pos| WordId::new(spelling, pos)));
    let words = words.filter(|&word| index.has_senses(word)).map(|word| {
        let senses =
            index.senses_of(word).map(|sense| (index.synset_of(sense).0, index.sense(sense).count()));
        json!({"number": word.0, "lemma": index.lemma(word), "senses": senses.collect::<Vec<_>>()})
    });
    write_lines(&folder.join("words.jsonl"), words)?;
    write_lines(&folder.join("tags.jsonl"), Tag::NAMES)
}

fn write_lines(path: &Path, rows: impl IntoIterator<Item: Serialize>) -> Result<()> {
    let mut file =
        BufWriter::new(File::create(path).with_context(|| format!("cannot write {}", path.display()))?);
    for row in rows {
        serde_json::to_writer(&mut file, &row)?;
        writeln!(file)?;
    }
    Ok(file.flush()?)
}

impl Exporter<'_> {
    fn write(
        &mut self,
        name: &str,
        marks: Marks,
        documents: impl IntoIterator<Item = Document>,
    ) -> Result<()> {
        eprintln!("Writing {name}");
        let path = self.folder.join(format!("{name}.jsonl"));
        let records = documents.into_iter().map(|document| {
            let mut record = Record::default();
            for example in document.iter().filter(|example| !example.tokens.is_empty()) {
                self.push(example, marks, &mut record);
            }
            record
        });
        write_lines(&path, records.filter(|record| !record.forms.is_empty()))
    }

    fn push(&mut self, example: &Example, marks: Marks, record: &mut Record) {
        let Self { index, forms, sentence, tagger, .. } = self;
        let origin = record.forms.len();
        example.read_into(index, sentence);
        record.sentences.push(origin);
        record.forms.extend(
            sentence
                .tokens
                .iter()
                .zip(Summary::of_each(index, sentence, &mut String::new()))
                .map(|(token, summary)| forms.number(sentence.key(token), token, &summary)),
        );
        let tags = (origin..).zip(example.tokens.iter().map(|(_, tags)| tags.0));
        record.tags.extend(tags.filter(|&(_, tags)| tags != ANY.0));
        record.labels.extend(example.labels.iter().map(|label| {
            let word = label.senses.first().map(|&sense| index.word_of(sense).0);
            let synsets = label.senses.iter().map(|&sense| index.synset_of(sense).0).collect();
            (origin + label.tokens.start, origin + label.tokens.end, word, synsets)
        }));

        if let Some(models) = index.front_end.get().filter(|_| marks == Marks::Every) {
            tagger.tag(index, &models.tagger, sentence);
        }
        let Ok(fst) = index.lemma_fst() else { return };
        let phrases = Phrases { index, fst: &fst, sentence };
        for start in 0..sentence.tokens.len() {
            phrases.each_match(start, &mut |found| {
                let class = example.phrase_class(index, sentence, start, found);
                for &pos in Pos::ALL.iter().filter(|&&pos| found.allowed.0 >> pos as u32 & 1 == 1) {
                    let meant = class
                        .map(|class| class == pos as usize)
                        .filter(|&meant| meant || marks == Marks::Every);
                    record.entries.push((
                        origin + start,
                        origin + found.end,
                        WordId::new(found.spelling, pos).0,
                        meant,
                    ));
                }
            });
        }
    }
}
