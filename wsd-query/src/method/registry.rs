//! From a method's name to its registration. No other file tells the methods apart.

use super::contract::{Cost, Registration};
use super::name::Method;
use super::{chains, first_sense, hybrid, network, neural, paths, similarity, walk};
use crate::index::Index;

impl Method {
    pub(crate) fn registration(self) -> &'static Registration {
        match self {
            Self::Neural => &neural::REGISTRATION,
            Self::Hybrid => &hybrid::REGISTRATION,
            Self::Walk => &walk::REGISTRATION,
            Self::Network => &network::REGISTRATION,
            Self::Similarity => &similarity::REGISTRATION,
            Self::Paths => &paths::REGISTRATION,
            Self::Chains => &chains::REGISTRATION,
            Self::FirstSense => &first_sense::REGISTRATION,
        }
    }

    /// The best method whose sections the index has. The rest are less accurate than first senses.
    pub(crate) fn default_for(index: &Index) -> Self {
        match (index.walks.is_stored(), index.hybrid.is_stored()) {
            (true, true) if index.encoder.is_stored() => Self::Neural,
            (true, true) => Self::Hybrid,
            (true, false) => Self::Walk,
            (false, _) => Self::FirstSense,
        }
    }

    /// How its time grows.
    pub fn cost(self) -> Cost {
        self.registration().cost
    }

    /// Whether a token counts as context by its [weight](crate::Token::weight). Otherwise all count the same.
    pub fn weighs_context(self) -> bool {
        self.registration().weighs_context
    }

    /// Whether it builds and ranks a graph for each sentence.
    pub fn builds_graphs(self) -> bool {
        self.options().contains(&"rank")
    }

    /// The names of the [options](crate::Options) that it takes besides `top`, `min_score` and `pins`.
    pub fn options(self) -> &'static [&'static str] {
        self.registration().options
    }
}
