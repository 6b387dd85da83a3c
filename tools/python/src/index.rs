//! An open index with its idle workers, shared by all engines of a process that name the same file.
//!
//! Without the sharing, every unpickled result would map the file again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::SystemTime;

use pyo3::prelude::*;
use wsd_query::{Comparer, Load, Measure, Options, Worker};

use crate::error::from_engine;

static OPEN: Mutex<Vec<Weak<Index>>> = Mutex::new(Vec::new());

pub struct Index {
    pub engine: wsd_query::Engine,
    identity: Identity,
    workers: Mutex<Vec<(Worker, Options)>>,
    comparers: Mutex<Vec<(Comparer, Measure)>>,
}

/// A rebuilt index has a new time of change, and so is opened anew.
#[derive(PartialEq)]
struct Identity {
    path: PathBuf,
    load: Load,
    modified: Option<SystemTime>,
}

fn locked<'a, T>(mutex: &'a Mutex<T>, _: Python) -> MutexGuard<'a, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Index {
    pub fn open(py: Python, path: &Path, load: Load) -> PyResult<Arc<Self>> {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        let identity = Identity { path: std::path::absolute(path)?, load, modified };
        let mut open = locked(&OPEN, py);
        open.retain(|index| index.strong_count() > 0);
        if let Some(index) = open.iter().filter_map(Weak::upgrade).find(|index| index.identity == identity) {
            return Ok(index);
        }
        let engine = wsd_query::Engine::open_with(&identity.path, load).map_err(from_engine)?;
        let index =
            Arc::new(Self { engine, identity, workers: Mutex::default(), comparers: Mutex::default() });
        open.push(Arc::downgrade(&index));
        Ok(index)
    }

    /// Lends `count` workers with these options, and runs `job` on them without the GIL.
    pub fn with_workers<T: Send>(
        &self,
        py: Python,
        options: &Options,
        count: usize,
        job: impl FnOnce(&mut [Worker]) -> T + Send,
    ) -> PyResult<T> {
        let mut workers = (0..count).map(|_| self.worker(py, options)).collect::<PyResult<Vec<_>>>()?;
        let result = py.detach(|| job(&mut workers));
        locked(&self.workers, py).extend(workers.into_iter().map(|worker| (worker, options.clone())));
        Ok(result)
    }

    fn worker(&self, py: Python, options: &Options) -> PyResult<Worker> {
        let Some((mut worker, last_options)) = locked(&self.workers, py).pop() else {
            return self.engine.worker_with(options).map_err(from_engine);
        };
        if last_options != *options {
            worker.set_options(options).map_err(from_engine)?;
        }
        Ok(worker)
    }

    /// Lends a comparer to `job`, which may release the GIL.
    pub fn with_comparer<T>(
        &self,
        py: Python,
        measure: Measure,
        job: impl FnOnce(&mut Comparer) -> T,
    ) -> PyResult<T> {
        let idle = {
            let mut comparers = locked(&self.comparers, py);
            comparers.iter().rposition(|idle| idle.1 == measure).map(|place| comparers.swap_remove(place).0)
        };
        let mut comparer = idle.map_or_else(|| self.engine.comparer(measure), Ok).map_err(from_engine)?;
        let result = job(&mut comparer);
        locked(&self.comparers, py).push((comparer, measure));
        Ok(result)
    }
}
