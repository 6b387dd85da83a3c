//! Runs jobs and prints their output in order: on the caller's thread until the input proves
//! large, then on a pool. Every queue is bounded, so slow output slows the reading.

use std::io;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::{Context, Result, anyhow};
use wsd_query::{Engine, Options, Worker};

use super::job::Job;
use super::write::Writer;
use crate::output::print;

pub struct Pipeline<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    engine: &'env Engine,
    options: &'env Options,
    writer: &'env Writer,
    threads: Option<NonZero<usize>>,
    worker: Worker,
    submitted: usize,
    pool: Option<Pool<'scope>>,
}

/// A job, and where to send it once done.
type Task = (Job, SyncSender<Job>);

struct Pool<'scope> {
    tasks: SyncSender<Task>,
    /// The jobs under way, in the order of the input.
    order: SyncSender<Receiver<Job>>,
    printed: Receiver<Job>,
    printer: ScopedJoinHandle<'scope, io::Result<()>>,
}

impl<'scope, 'env> Pipeline<'scope, 'env> {
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        engine: &'env Engine,
        options: &'env Options,
        writer: &'env Writer,
        threads: Option<NonZero<usize>>,
    ) -> Result<Self> {
        let worker = engine.worker_with(options)?;
        Ok(Self { scope, engine, options, writer, threads, worker, submitted: 0, pool: None })
    }

    /// Takes a job, and gives an empty one to fill next.
    pub fn submit(&mut self, mut job: Job) -> Result<Job> {
        self.submitted = self.submitted.saturating_add(job.weight());
        if self.pool.is_none() && self.submitted > 2 * Job::FULL {
            let cores = || thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
            let threads = self.threads.get_or_insert_with(cores).get();
            if threads > 1 {
                self.pool = Some(self.start(threads).context("cannot start threads; lower --threads")?);
            }
        }
        match &self.pool {
            Some(pool) => {
                let (done, result) = sync_channel(1);
                let sent = pool.order.send(result).is_ok() && pool.tasks.send((job, done)).is_ok();
                // `finish` has the reason.
                sent.then_some(()).ok_or_else(|| anyhow!("the output has stopped"))?;
                job = pool.printed.try_recv().unwrap_or_default();
            }
            None => {
                self.writer.run(&mut job, &mut self.worker);
                print(job.output.as_bytes())?;
            }
        }
        job.clear();
        Ok(job)
    }

    /// Waits until all output is written.
    pub fn finish(self) -> Result<()> {
        let Some(Pool { tasks, order, printer, .. }) = self.pool else { return Ok(()) };
        drop((tasks, order));
        Ok(printer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    }

    fn start(&self, threads: usize) -> Result<Pool<'scope>> {
        let (tasks, queue) = sync_channel::<Task>(2 * threads);
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let (queue, writer) = (queue.clone(), self.writer);
            let mut worker = self.engine.worker_with(self.options)?;
            thread::Builder::new().spawn_scoped(self.scope, move || {
                let next = || queue.lock().ok()?.recv().ok();
                while let Some((mut job, done)) = next() {
                    writer.run(&mut job, &mut worker);
                    let _ = done.send(job);
                }
            })?;
        }
        let (order, results) = sync_channel::<Receiver<Job>>(4 * threads);
        let (recycle, printed) = channel();
        let printer = thread::Builder::new().spawn_scoped(self.scope, move || {
            for job in results.iter().map_while(|result| result.recv().ok()) {
                print(job.output.as_bytes())?;
                let _ = recycle.send(job);
            }
            Ok(())
        })?;
        Ok(Pool { tasks, order, printed, printer })
    }
}
