//! What the compiler ships with: trained models, the catalogue of sources, licence notices.

/// The part-of-speech tagger and the classifier of multiword entries, trained on MASC and SemCor.
pub const FRONT_END_MODEL: &[u8] = include_bytes!("../models/front-end.bin");

/// A vector for each gloss of WordNet 3.0, derived from all-MiniLM-L6-v2.
pub const GLOSS_VECTORS: &[u8] = include_bytes!("../models/gloss-vectors.bin");

/// The weights and mean contexts of the method `hybrid`, trained on SemCor and WordNet's examples.
pub const HYBRID_MODEL: &[u8] = include_bytes!("../models/hybrid.bin");

/// The network that `neural` runs.
pub const ENCODER_MODEL: &[u8] = wsd_data_encoder::MODEL;

/// Its vector for each synset of WordNet 3.0.
pub const SENSE_VECTORS: &[u8] = wsd_data_senses::MODEL;

/// Changes whenever a model does.
pub const MODELS_HASH: &str = env!("WSD_MODELS_HASH");
pub mod catalogue;

/// Credit and licence notices for the data that the trained models derive from.
pub const NOTICE: &str = include_str!("../NOTICE.md");
