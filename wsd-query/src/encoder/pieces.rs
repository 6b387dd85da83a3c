//! Word pieces, as BERT's vocabulary has them: the longest listed beginning, then `##` continuations.

use tinyvec::ArrayVec;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A token's further pieces are dropped.
pub const MAX_PIECES: usize = 6;
/// What marks a piece that continues a word.
const CONTINUES: &[u8] = b"##";
/// No piece is longer, with its mark.
const MAX_PIECE_BYTES: usize = 20;
/// Enough of a key for all its pieces but in freak cases.
const MAX_KEY_BYTES: usize = 64;

/// The pieces of one token. It has none if the vocabulary lacks its first letter.
pub type Pieces = ArrayVec<[u32; MAX_PIECES]>;

/// Splits a look-up key. `find` gives the number of a piece.
pub fn split(key: &str, find: impl Fn(&[u8]) -> Option<u32>) -> Pieces {
    let mut plain = ArrayVec::<[u8; MAX_KEY_BYTES]>::new();
    if key.is_ascii() {
        plain.extend(key.bytes().take(MAX_KEY_BYTES));
    } else {
        // The vocabulary has no accents.
        for letter in key.nfd().filter(|&letter| !is_combining_mark(letter)).take(MAX_KEY_BYTES / 4) {
            plain.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }

    let mut pieces = Pieces::new();
    // Each punctuation mark stands alone.
    for word in plain.chunk_by(|left, right| !left.is_ascii_punctuation() && !right.is_ascii_punctuation()) {
        let mut start = 0;
        while start < word.len() && pieces.len() < MAX_PIECES {
            let mark = if start == 0 { &[] } else { CONTINUES };
            let mut spelled = ArrayVec::<[u8; MAX_PIECE_BYTES]>::new();
            spelled.extend(mark.iter().chain(&word[start..]).copied().take(MAX_PIECE_BYTES));
            let mut ends = (mark.len() + 1..=spelled.len()).rev();
            let Some((piece, end)) = ends.find_map(|end| Some((find(&spelled[..end])?, end))) else { break };
            pieces.push(piece);
            start += end - mark.len();
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    #[test]
    fn splits_as_bert_does() {
        let vocabulary = ["un", "una", "##ff", "##able", "##a", "cafe", "-", "'", "t", "n", "a"];
        let find = |piece: &[u8]| {
            vocabulary.iter().position(|own| own.as_bytes() == piece).map(|place| place as u32)
        };
        for (key, expected) in [
            ("unaffable", "una ##ff ##able"),
            ("café-un", "cafe - un"),
            ("n't", "n ' t"),
            ("aaaaaaaaaa", "a ##a ##a ##a ##a ##a"),
            ("日本", ""),
        ] {
            let pieces: Vec<_> =
                super::split(key, find).iter().map(|&piece| vocabulary[piece as usize]).collect();
            assert_eq!(pieces.join(" "), expected);
        }
    }
}
