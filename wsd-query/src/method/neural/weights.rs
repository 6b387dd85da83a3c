//! What each source is worth. `docs/methods.md` says how these were chosen.

pub struct Weights {
    /// In a sense's log odds: the encoder's score, and the logarithm of `hybrid`'s probability.
    pub fit: f32,
    pub hybrid: f32,
    /// Of the logarithm of its count. Both of those know it already, so some is taken back.
    pub count: f32,
    /// In a literal reading's log odds: its senses' scores, the encoder's tags, the front end's odds.
    pub reading_by_fit: f32,
    pub reading_by_tags: f32,
    pub reading_by_front_end: f32,
    /// Added to the log odds of no sense, always and for a name.
    pub no_sense: f32,
    pub name: f32,
    /// In an entry's log odds: the encoder's, those for a split verb, the front end's, and a constant.
    pub entry_by_encoder: f32,
    pub split_by_encoder: f32,
    pub entry_by_front_end: f32,
    pub entry: f32,
    /// Added to a probability before its logarithm is taken, so that no source has a veto.
    pub doubt: f32,
}

pub const WEIGHTS: Weights = Weights {
    fit: 0.7,
    hybrid: 0.55,
    count: -0.2,
    reading_by_fit: 1.2,
    reading_by_tags: 0.5,
    reading_by_front_end: 0.4,
    no_sense: -1.0,
    name: 3.0,
    entry_by_encoder: 0.3,
    split_by_encoder: 0.1,
    entry_by_front_end: 0.7,
    entry: -0.5,
    doubt: 0.005,
};
