//! The methods' names.

use crate::named::named_enum;

named_enum! {
    /// A way of choosing senses.
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Joins a small encoder, which reads the sentence, with `hybrid`. Its scores are probabilities.
        Neural = "neural",
        /// Combines the graph's evidence with what tagged text teaches. Its scores are probabilities.
        Hybrid = "hybrid",
        /// Personalised PageRank from the context, with the walks done when the index was built.
        Walk = "walk",
        /// Grows a semantic network from a sentence's senses and ranks its vertices.
        Network = "network",
        /// Ranks a sentence's senses in a graph weighted by their similarity.
        Similarity = "similarity",
        /// Ranks the union of the short paths between a sentence's senses.
        Paths = "paths",
        /// Gives each noun the sense that is most related to the document's other nouns.
        Chains = "chains",
        /// Takes each word's commonest sense.
        FirstSense = "first-sense",
    }
}
