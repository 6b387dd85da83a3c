//! Runs the manual's Rust examples as tests. A published crate could not reach `docs/`.

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/rust.md")]
struct ManualExamples;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/dictionary.md")]
struct DictionaryExamples;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/similarity.md")]
struct SimilarityExamples;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/recipes.md")]
struct RecipeExamples;
