//! What one thread keeps from query to query.

use wsd_query::{Cancel, Comparer, Engine, Error, Measure, Options, Worker};

/// A worker and comparers, made on first use and then kept warm.
pub struct Workbench {
    engine: Engine,
    cancel: Cancel,
    worker: Option<(Worker, Options)>,
    comparers: Vec<(Comparer, Measure)>,
}

impl Workbench {
    /// An empty one, which costs next to nothing.
    pub fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone(), cancel: Cancel::new(), worker: None, comparers: Vec::new() }
    }

    /// The engine that it queries.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The worker, set to these options.
    pub fn worker(&mut self, options: &Options) -> Result<&mut Worker, Error> {
        let (worker, current) = match &mut self.worker {
            Some(kept) => kept,
            empty => {
                let mut worker = self.engine.worker_with(options)?;
                worker.set_cancel(self.cancel.clone());
                empty.insert((worker, options.clone()))
            }
        };
        if current != options {
            worker.set_options(options)?;
            current.clone_from(options);
        }
        Ok(worker)
    }

    /// The comparer for a measure.
    pub fn comparer(&mut self, measure: Measure) -> Result<&mut Comparer, Error> {
        if let Some(place) = self.comparers.iter().position(|(_, own)| *own == measure) {
            return Ok(&mut self.comparers[place].0);
        }
        let mut comparer = self.engine.comparer(measure)?;
        comparer.set_cancel(self.cancel.clone());
        Ok(&mut self.comparers.push_mut((comparer, measure)).0)
    }

    /// What stops the job in hand. A job that loops over many queries asks it between them.
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub(crate) fn set_cancel(&mut self, cancel: Cancel) {
        if let Some((worker, _)) = &mut self.worker {
            worker.set_cancel(cancel.clone());
        }
        for (comparer, _) in &mut self.comparers {
            comparer.set_cancel(cancel.clone());
        }
        self.cancel = cancel;
    }
}
