//! An open index with its idle workbenches, shared by all engines of a process that name the same file.
//!
//! Without the sharing, every unpickled result would map the file again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::SystemTime;

use pyo3::prelude::*;
use wsd_host::{Workbench, map_in_order};
use wsd_query::{Cost, Error, Load, Method, Options};

use crate::error::{Stopped, from_engine};
use crate::examples::{Examples, Pair};

/// A light method tags this much before anyone could press Ctrl-C and wonder.
const BRIEF_BYTES: usize = 32 << 10;

static OPEN: Mutex<Vec<Weak<Index>>> = Mutex::new(Vec::new());

pub struct Index {
    pub engine: wsd_query::Engine,
    /// What the engine was taught.
    pub examples: Vec<Pair>,
    /// The same index without them, if it has any.
    untaught: Option<Arc<Index>>,
    identity: Identity,
    default_method: Method,
    idle: Mutex<Vec<Workbench>>,
}

/// A rebuilt index has a new time of change, and so is opened anew.
#[derive(Clone, PartialEq)]
struct Identity {
    path: PathBuf,
    load: Load,
    modified: Option<SystemTime>,
}

/// How long a job may take. Python hears Ctrl-C only while the calling thread is free to ask for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Too short to be worth a thread.
    Brief,
    /// It runs on another thread, and Ctrl-C cancels it.
    Long,
}

/// The token shows that the GIL is held, so `fork` never finds the lock taken.
fn locked<'a, T>(mutex: &'a Mutex<T>, _: Python) -> MutexGuard<'a, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Index {
    pub fn open(py: Python, path: &Path, load: Load) -> PyResult<Arc<Self>> {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        let identity = Identity { path: std::path::absolute(path)?, load, modified };
        if let Some(index) = Self::find(py, &identity, &[]) {
            return Ok(index);
        }
        let engine = wsd_query::Engine::open_with(&identity.path, load).map_err(from_engine)?;
        Ok(Self::share(py, engine, identity, Vec::new(), None))
    }

    /// The same file, taught by these examples and no others.
    pub fn taught(self: &Arc<Self>, py: Python, given: &Examples) -> PyResult<Arc<Self>> {
        let (untaught, pairs) = (self.untaught.as_ref().unwrap_or(self), given.pairs());
        if pairs.is_empty() {
            return Ok(untaught.clone());
        }
        if let Some(index) = Self::find(py, &self.identity, &pairs) {
            return Ok(index);
        }
        let engine =
            py.detach(|| untaught.engine.with_examples(&given.rows)).map_err(|cause| given.error(cause))?;
        Ok(Self::share(py, engine, self.identity.clone(), pairs, Some(untaught.clone())))
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        self.identity == other.identity
    }

    fn find(py: Python, identity: &Identity, examples: &[Pair]) -> Option<Arc<Self>> {
        let mut open = locked(&OPEN, py);
        open.retain(|index| index.strong_count() > 0);
        open.iter()
            .filter_map(Weak::upgrade)
            .find(|index| index.identity == *identity && index.examples == examples)
    }

    fn share(
        py: Python,
        engine: wsd_query::Engine,
        identity: Identity,
        examples: Vec<Pair>,
        untaught: Option<Arc<Self>>,
    ) -> Arc<Self> {
        let default_method = engine.worker().method();
        let index =
            Arc::new(Self { engine, examples, untaught, identity, default_method, idle: Mutex::default() });
        locked(&OPEN, py).push(Arc::downgrade(&index));
        index
    }

    /// The effort of tagging this much text.
    pub fn effort(&self, options: &Options, bytes: usize) -> Effort {
        let is_light = options.method.unwrap_or(self.default_method).cost() == Cost::Light;
        if is_light && bytes <= BRIEF_BYTES { Effort::Brief } else { Effort::Long }
    }

    /// Lends a workbench to `job`, which holds the GIL.
    pub fn lend<T>(&self, py: Python, job: impl FnOnce(&mut Workbench) -> T) -> T {
        let mut bench = self.take_bench(py);
        let result = job(&mut bench);
        locked(&self.idle, py).push(bench);
        result
    }

    /// Runs `job` without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python,
        effort: Effort,
        job: impl FnOnce(&mut Workbench) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        match effort {
            Effort::Brief => self.lend(py, |bench| py.detach(|| job(bench))).map_err(from_engine),
            Effort::Long => Ok(self.map(py, 1, vec![job], |bench, job| job(bench))?.swap_remove(0)),
        }
    }

    /// Runs `work` on each item, on so many other threads and without the GIL. Ctrl-C cancels it.
    pub fn map<I: Send, T: Send>(
        &self,
        py: Python,
        threads: usize,
        items: Vec<I>,
        work: impl Fn(&mut Workbench, I) -> Result<T, Error> + Send + Sync,
    ) -> PyResult<Vec<T>> {
        let mut benches = Vec::from_iter((0..threads).map(|_| self.take_bench(py)));
        let work =
            |bench: &mut Workbench, item| work(bench, item).map_err(|error| Stopped(from_engine(error)));
        let go_on = || Python::attach(|py| py.check_signals()).map_err(Stopped);
        let results = py.detach(|| map_in_order(&mut benches, items, work, go_on));
        locked(&self.idle, py).extend(benches);
        results.map_err(|Stopped(error)| error)
    }

    fn take_bench(&self, py: Python) -> Workbench {
        locked(&self.idle, py).pop().unwrap_or_else(|| Workbench::new(&self.engine))
    }
}
