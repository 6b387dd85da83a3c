//! Readers and scoring for sense-tagged corpora.
