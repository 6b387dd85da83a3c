//! Runs jobs and prints their output in order: on the caller's thread until the input proves
//! large, then on a pool. Every queue is bounded, so slow output slows the reading.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use wsd_host::{Pool, Ticket, Workbench, cores};
use wsd_query::{Engine, Error};

use super::job::Job;
use super::write::Writer;
use crate::output::print;

/// Less text than this is tagged before threads would have started.
const THREADS_FROM_BYTES: usize = 2 * Job::FULL_BYTES;
/// Enough that no thread idles while the reader fills another job.
const WAITING_JOBS_PER_THREAD: usize = 2;
/// Enough that no thread idles while one slow job holds up the printing.
const UNPRINTED_JOBS_PER_THREAD: usize = 4;

pub struct Pipeline {
    writer: Arc<Writer>,
    /// The user's choice, if any.
    thread_count: Option<usize>,
    own_bench: Workbench,
    submitted_bytes: usize,
    threads: Option<Threads>,
}

struct Threads {
    pool: Pool<'static>,
    /// The jobs under way, in the order of the input.
    to_print: SyncSender<Ticket<Result<Job, Error>>>,
    /// Jobs whose buffers can be filled again.
    printed: Receiver<Job>,
    printer: JoinHandle<Result<()>>,
}

impl Pipeline {
    pub fn new(engine: &Engine, writer: Arc<Writer>, thread_count: Option<usize>) -> Self {
        let own_bench = Workbench::new(engine);
        Self { writer, thread_count, own_bench, submitted_bytes: 0, threads: None }
    }

    /// Takes a job, and gives an empty one to fill next.
    pub fn submit(&mut self, job: Job) -> Result<Job> {
        self.submitted_bytes = self.submitted_bytes.saturating_add(job.weight());
        if self.threads.is_none() && self.submitted_bytes > THREADS_FROM_BYTES {
            let count = *self.thread_count.get_or_insert_with(cores);
            if count > 1 {
                let threads = Threads::start(self.own_bench.engine(), count);
                self.threads = Some(threads.context("cannot start threads; lower --threads")?);
            }
        }
        let mut done = match &self.threads {
            Some(threads) => {
                let writer = self.writer.clone();
                let ticket = threads.pool.submit(move |bench| writer.run(job, bench));
                // `finish` has the reason.
                threads.to_print.send(ticket).map_err(|_| anyhow!("the output has stopped"))?;
                threads.printed.try_recv().unwrap_or_default()
            }
            None => {
                let job = self.writer.run(job, &mut self.own_bench)?;
                print(job.output.as_bytes())?;
                job
            }
        };
        done.clear();
        Ok(done)
    }

    /// Waits until all output is written.
    pub fn finish(self) -> Result<()> {
        let Some(Threads { to_print, printer, .. }) = self.threads else { return Ok(()) };
        drop(to_print);
        printer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Threads {
    fn start(engine: &Engine, count: usize) -> std::io::Result<Self> {
        let pool = Pool::start(engine, count, WAITING_JOBS_PER_THREAD * count)?;
        let (to_print, tickets) = sync_channel(UNPRINTED_JOBS_PER_THREAD * count);
        let (recycle, printed) = channel();
        // A thread of its own, because the reader may be waiting for a caller who waits for this output.
        let printer = thread::Builder::new().spawn(move || {
            for result in tickets.iter().map(Ticket::<Result<Job, Error>>::wait) {
                let job = result??;
                print(job.output.as_bytes())?;
                // Once the input has ended, no buffer is wanted.
                let _ = recycle.send(job);
            }
            Ok(())
        })?;
        Ok(Self { pool, to_print, printed, printer })
    }
}
