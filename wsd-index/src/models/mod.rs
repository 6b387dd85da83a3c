//! The stored form of trained models. Trainers write it; the compiler turns it into sections.

mod encoder;
mod hybrid;

pub use self::encoder::*;
pub use self::hybrid::*;
use bincode::{Decode, Encode};
use wsd_query::raw::format::{Classifier, FrontEnd, LANES};

use crate::Error;

/// No model comes near this size once decoded, so a damaged length is refused.
const MAX_BYTES: usize = 256 << 20;

/// A sparse linear classifier: each feature's hash, with its classes and their weights.
pub type Weights = Vec<(u32, Vec<(u8, i8)>)>;

/// The models of the text front end.
#[derive(Encode, Decode, Debug, Default)]
pub struct FrontEndModel {
    /// The version of the features that they were trained on.
    pub features: u32,
    /// The part-of-speech tagger.
    pub tagger: Weights,
    /// The classifier of multiword entries.
    pub phrases: Weights,
}

impl FrontEndModel {
    /// The run-time form.
    pub fn section(&self) -> FrontEnd {
        let classifier = |weights: &Weights| {
            let dense = |sparse: &[(u8, i8)]| -> [i8; LANES] {
                std::array::from_fn(|lane| {
                    sparse.iter().find(|cell| usize::from(cell.0) == lane).map_or(0, |cell| cell.1)
                })
            };
            let rows: Vec<_> = weights.iter().map(|(feature, sparse)| (*feature, dense(sparse))).collect();
            Classifier::new(self.features, &rows)
        };
        FrontEnd { tagger: classifier(&self.tagger), phrases: classifier(&self.phrases) }
    }
}

/// A model's bytes.
pub fn encode(model: &impl Encode) -> Result<Vec<u8>, Error> {
    bincode::encode_to_vec(model, bincode::config::standard())
        .map_err(|cause| Error::Compile(cause.to_string()))
}

/// The model in these bytes.
pub fn decode<M: Decode<()>>(bytes: &[u8]) -> Result<M, Error> {
    let decoded = bincode::decode_from_slice(bytes, bincode::config::standard().with_limit::<MAX_BYTES>());
    Ok(decoded.map_err(|cause| Error::Compile(format!("a trained model is damaged: {cause}")))?.0)
}
