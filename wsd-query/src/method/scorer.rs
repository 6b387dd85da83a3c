//! The chosen method, with its settings and scratch.

use std::ops::Range;

use super::choices::Choices;
use super::contract::{Job, Registration, Scoring};
use super::name::Method;
use super::options::Options;
use super::ranked::RankedGraph;
use super::settings::Settings;
use crate::index::Index;
use crate::memory::refill;
use crate::rank::into_shares;
use crate::text::{Needs, Window};
use crate::{Cancel, Engine, Error, Ranker};

#[derive(Debug)]
pub struct Scorer {
    pub method: Method,
    pub settings: Settings,
    pub cancel: Cancel,
    /// Per method. Switching back to one finds it warm.
    scratch: [Option<Box<dyn Scoring>>; Method::ALL.len()],
}

impl Scorer {
    pub fn new(index: &Index) -> Self {
        Self {
            method: Method::default_for(index),
            settings: Settings::with_defaults(&Options::default()),
            cancel: Cancel::new(),
            scratch: Default::default(),
        }
    }

    pub fn configure(&mut self, engine: &Engine, options: &Options) -> Result<(), Error> {
        let method = options.method.unwrap_or_else(|| Method::default_for(engine.index()));
        let settings = Settings::with_defaults(options);
        check_use(method, settings.ranker, options)?;
        settings.check_ranges()?;
        check_index(engine, method, &settings)?;
        (self.method, self.settings) = (method, settings);
        Ok(())
    }

    /// Whether the method can run on this index.
    pub fn check(&self, engine: &Engine) -> Result<(), Error> {
        check_index(engine, self.method, &self.settings)
    }

    pub fn registration(&self) -> &'static Registration {
        self.method.registration()
    }

    /// Frees the scratch and keeps the settings.
    pub fn shrink(&mut self) {
        self.scratch = Default::default();
    }

    /// The graph that the method ranks for one sentence's words, if it builds graphs.
    pub fn ranked_graph(
        &mut self,
        engine: &Engine,
        window: &Window,
        words: Range<usize>,
    ) -> Option<RankedGraph> {
        let (method, job) = self.prepare(engine, window);
        method.ranked_graph(job, words)
    }

    /// Scores a window and chooses its words.
    pub fn score(&mut self, engine: &Engine, window: &Window, choices: &mut Choices) -> Result<(), Error> {
        refill(&mut choices.scores, window.senses.len(), 0.0);
        let (method, job) = self.prepare(engine, window);
        method.score(job, &mut choices.scores);
        window.emphasis.weigh_rivals(&window.targets, &mut choices.scores);
        if self.registration().needs >= Needs::Readings {
            choices.choose_readings(window);
        } else {
            window.targets.iter().for_each(|word| into_shares(&mut choices.scores[word.senses.clone()]));
            choices.take_targets(window);
        }
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn prepare<'a>(&'a mut self, engine: &'a Engine, window: &'a Window) -> (&'a mut dyn Scoring, Job<'a>) {
        let method = self.scratch[self.method as usize].get_or_insert_with(self.method.registration().new);
        let (index, examples) = (engine.index(), engine.examples());
        (method.as_mut(), Job { index, examples, settings: &self.settings, window, cancel: &self.cancel })
    }
}

fn check_index(engine: &Engine, method: Method, settings: &Settings) -> Result<(), Error> {
    let registration = method.registration();
    if registration.english_only && !engine.index().is_english() {
        let language = engine.language();
        let problem =
            format!("{method} is trained on English, and this index's language is {language:?}; choose walk");
        return Err(Error::Option { name: "method", problem });
    }
    if engine.has_examples() && !registration.learns {
        let problem = format!("{method} cannot use examples; leave them out, or choose neural");
        return Err(Error::Option { name: "method", problem });
    }
    (registration.check)(engine.index(), settings).map_err(|fault| engine.error(fault))
}

fn check_use(method: Method, ranker: Ranker, options: &Options) -> Result<(), Error> {
    for name in options.given_for_method() {
        let problem = if !method.options().contains(&name) {
            let users = Method::ALL.iter().filter(|other| other.options().contains(&name));
            let users = users.map(|other| other.name()).collect::<Vec<_>>().join(", ");
            format!(
                "{method} has no use for the option {name}; leave it out, or choose a method that has: {users}"
            )
        } else if matches!(name, "iterations" | "tolerance") && !ranker.iterates() {
            format!("{ranker} has no iterations or tolerance; leave them out, or rank by pagerank or hits")
        } else {
            continue;
        };
        return Err(Error::Option { name, problem });
    }
    Ok(())
}
