//! From the front end's summaries to the encoder's inputs.

use crate::encoder::{Input, Output, Reader, pieces};
use crate::format::ArchivedEncoder;
use crate::text::Summary;

/// Has the encoder read these tokens, whose keys lie in `keys`.
pub fn read<'r>(
    reader: &'r mut Reader,
    encoder: &ArchivedEncoder,
    tokens: &[Summary],
    keys: &str,
) -> &'r [Output] {
    let vocabulary = &encoder.network.vocabulary;
    reader.read(&encoder.network, tokens.len(), &|place| {
        let token = &tokens[place];
        Input {
            pieces: pieces::split(&keys[token.key.clone()], |piece| vocabulary.find(piece)),
            look: 2 * token.shape as u8 + u8::from(token.opens_sentence),
            listing: token.listing,
            gist: encoder.vector(token.gist.map(|synset| synset.0)),
        }
    })
}
