//! Which senses the options `kind_of`, `supersense` and `sense` let through.

use crate::lexicon::{SenseId, SynsetId};
use crate::{Engine, Error, Options, Sense};

/// A sense must pass each option that is given, by any of its values.
#[derive(Debug, Default)]
pub struct Sieve {
    /// Per synset: whether it is under one of `kind_of`. Empty without that option.
    is_kind: Vec<bool>,
    supersenses: Vec<String>,
    /// In order.
    senses: Vec<SenseId>,
}

impl Sieve {
    pub fn new(engine: &Engine, options: &Options) -> Result<Self, Error> {
        let unknown = |name, id| {
            let problem = format!(
                "{name} takes an id such as animal.n.01, and {id:?} is none; `lookup` lists a word's"
            );
            Error::Option { name, problem }
        };
        let mut senses = Vec::new();
        for id in &options.sense {
            match (engine.sense(id), engine.synset(id)) {
                (Some(sense), _) => senses.push(sense.listed().handle()),
                (None, Some(synset)) => senses.extend(synset.senses().map(|sense| sense.listed().handle())),
                (None, None) => return Err(unknown("sense", id)),
            }
        }
        senses.sort_unstable();

        let tops = options.kind_of.iter().map(|id| engine.synset(id).ok_or_else(|| unknown("kind_of", id)));
        let mut pending: Vec<_> = tops.collect::<Result<_, _>>()?;
        let mut is_kind = vec![false; if pending.is_empty() { 0 } else { engine.synsets().len() }];
        while let Some(synset) = pending.pop() {
            if is_kind.get_mut(synset.handle().0 as usize).is_some_and(|seen| !std::mem::replace(seen, true))
            {
                pending.extend(synset.hyponyms());
            }
        }
        Ok(Self { is_kind, supersenses: supersenses(engine, &options.supersense)?, senses })
    }

    #[inline]
    pub fn admits(&self, sense: Sense) -> bool {
        let is_kind = |SynsetId(number)| self.is_kind.get(number as usize) == Some(&true);
        (self.is_kind.is_empty() || is_kind(sense.synset().handle()))
            && (self.supersenses.is_empty()
                || self.supersenses.iter().any(|own| own == sense.synset().supersense()))
            && (self.senses.is_empty() || self.senses.binary_search(&sense.handle()).is_ok())
    }
}

/// These names as the index spells them, each once.
fn supersenses(engine: &Engine, given: &[String]) -> Result<Vec<String>, Error> {
    if given.is_empty() {
        return Ok(Vec::new());
    }
    let names = &engine.index().synsets.supersense_names;
    let mut known: Vec<_> =
        (0..names.count()).map(|place| names.get(place)).filter(|name| !name.is_empty()).collect();
    known.sort_unstable();
    let is_given = |own: &str| given.iter().any(|name| name.eq_ignore_ascii_case(own));
    if let Some(name) = given.iter().find(|name| !known.iter().any(|own| own.eq_ignore_ascii_case(name))) {
        let problem = format!("there is no supersense {name:?}; choose from {}", known.join(", "));
        return Err(Error::Option { name: "supersense", problem });
    }
    Ok(known.into_iter().filter(|own| is_given(own)).map(str::to_owned).collect())
}
