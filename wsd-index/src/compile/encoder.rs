//! The `encoder` section: the trained network, and a vector for each of this index's synsets.
//!
//! Vectors carry over by sense key. For any other synset the network reads `word: definition`, which it was
//! taught to answer with the synset's vector, and the neighbours' vectors are added to that.

use rustc_hash::FxHashMap;
use wsd_query::Synset;
use wsd_query::raw::Index;
use wsd_query::raw::encoder::{Reader, read};
use wsd_query::raw::format::{ArchivedEncoder, Container, Encoder, WIDTH, Writer};
use wsd_query::raw::lexicon::SynsetId;
use wsd_query::raw::text::{Sentence, Summary};

use super::blend::{add_scaled, normalise};
use super::parallel;
use crate::Error;
use crate::models::{self, EncoderModel, SenseVector, key_hash, stored_direction};

/// How much all of a new synset's neighbours together add to what its definition says.
const NEIGHBOURS: f32 = 0.6;
/// No more of a definition can reach its word.
const MAX_DEFINITION_BYTES: usize = 512;

/// A word with a synset's definition, in the form that the encoder was trained on.
pub(super) fn defining(word: &str, synset: Synset) -> String {
    let definition = synset.definition();
    format!("{word}: {}", &definition[..definition.floor_char_boundary(MAX_DEFINITION_BYTES)])
}

pub(super) fn build(index: &Index) -> Result<Encoder, Error> {
    let model: EncoderModel = models::decode(wsd_data::ENCODER_MODEL)?;
    let vectors: Vec<SenseVector> = models::decode(wsd_data::SENSE_VECTORS)?;
    let by_key: FxHashMap<_, _> = vectors.iter().map(|vector| (vector.key, vector)).collect();
    let synset = |number: usize| index.synset(SynsetId(number as u32));
    let carried = |number| synset(number).senses().find_map(|sense| by_key.get(&key_hash(sense.key())));
    let carried: Vec<_> = (0..index.synset_count()).map(carried).collect();

    let network = model.network();
    let stored = carried
        .iter()
        .map(|vector| vector.map_or(network.no_sense, |vector| stored_direction(vector.decode())));
    let mut section = Encoder { synsets: stored.collect(), network, features: model.features };
    let new: Vec<usize> = (0..carried.len()).filter(|&number| carried[number].is_none()).collect();
    if new.is_empty() {
        return Ok(section);
    }

    let mut writer = Writer::default();
    writer.add(&section);
    let encoder = Container::open(writer.bytes())?.required::<Encoder>()?;
    let made = parallel::map(new.iter(), Definitions::default, |definitions, &number| {
        let mut vector = [0.0; WIDTH];
        for other in index.graph.neighbours.row(number) {
            if let Some(Some(known)) = carried.get(other.to_native() as usize) {
                add_scaled(&mut vector, &known.decode(), 1.0);
            }
        }
        normalise(&mut vector);
        let mut defined = definitions.vector(index, encoder, synset(number));
        add_scaled(&mut defined, &vector, NEIGHBOURS);
        stored_direction(defined)
    });
    new.iter().zip(made).for_each(|(&number, vector)| section.synsets[number] = vector);
    Ok(section)
}

/// Scratch for reading definitions.
#[derive(Default)]
struct Definitions {
    reader: Reader,
    sentence: Sentence,
}

impl Definitions {
    /// The unit vector of a synset's first word, with its definition after it.
    fn vector(&mut self, index: &Index, encoder: &ArchivedEncoder, synset: Synset) -> [f32; WIDTH] {
        let word = synset.synonyms().next().unwrap_or_default().replace('_', " ");
        self.sentence.read(index, &defining(&word, synset), 0);
        let mut keys = String::new();
        let tokens: Vec<_> = Summary::of_each(index, &self.sentence, &mut keys).collect();
        let outputs = read(&mut self.reader, encoder, &tokens, &keys);
        let of_word = &outputs[..tokens.partition_point(|token| token.span.start < word.len())];

        let mut vector = [0.0; WIDTH];
        for end in of_word.first().into_iter().chain(of_word.last()) {
            add_scaled(&mut vector, &end.vector, 1.0);
        }
        normalise(&mut vector);
        vector
    }
}
