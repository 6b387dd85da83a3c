//! The threads that run queries.

use std::io;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};
use wsd_query::{Cancel, Engine};

use crate::{Ticket, Unfinished, Workbench};

/// How often a thread that waits for others asks whether to go on.
pub const ASKING_INTERVAL: Duration = Duration::from_millis(20);

/// The number of threads to use when the user names none.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

struct Job<'a> {
    cancel: Cancel,
    work: Box<dyn FnOnce(&mut Workbench) + Send + 'a>,
}

/// A job was refused, because as many are waiting as the pool allows.
#[derive(Debug, PartialEq, Eq)]
pub struct QueueFull;

/// Threads with a [`Workbench`] each, and one bounded queue. They end when the pool is dropped and the queue is empty.
///
/// Jobs start in the order in which they came. For results in that order, wait for their [`Ticket`]s in turn.
pub struct Pool<'a> {
    queue: Sender<Job<'a>>,
}

impl Pool<'static> {
    /// Starts threads of its own. `queue` is how many jobs may wait.
    pub fn start(engine: &Engine, threads: usize, queue: usize) -> io::Result<Self> {
        let (queue, jobs) = bounded(queue);
        for _ in 0..threads {
            let mut bench = Workbench::new(engine);
            let jobs = jobs.clone();
            thread::Builder::new().spawn(move || run_jobs(&mut bench, &jobs))?;
        }
        Ok(Self { queue })
    }
}

impl<'a> Pool<'a> {
    /// Starts a thread for each workbench. Jobs may borrow what outlives the scope.
    fn scoped(scope: &'a Scope<'a, '_>, benches: &'a mut [Workbench], queue: usize) -> io::Result<Self> {
        let (queue, jobs) = bounded(queue);
        for bench in benches {
            let jobs = jobs.clone();
            thread::Builder::new().spawn_scoped(scope, move || run_jobs(bench, &jobs))?;
        }
        Ok(Self { queue })
    }

    /// Queues a job, and blocks while the queue is full.
    pub fn submit<T: Send + 'a>(&self, work: impl FnOnce(&mut Workbench) -> T + Send + 'a) -> Ticket<T> {
        let (job, ticket) = job_and_ticket(Cancel::new(), work);
        // A job that no thread is left to take is dropped, and its ticket says so.
        let _ = self.queue.send(job);
        ticket
    }

    /// Queues a job that is cancelled at `deadline`, unless the queue is full.
    pub fn try_submit<T: Send + 'a>(
        &self,
        deadline: Instant,
        work: impl FnOnce(&mut Workbench) -> T + Send + 'a,
    ) -> Result<Ticket<T>, QueueFull> {
        let (job, ticket) = job_and_ticket(Cancel::at(deadline), work);
        self.queue.try_send(job).map(|()| ticket).map_err(|_| QueueFull)
    }
}

fn job_and_ticket<'a, T: Send + 'a>(
    cancel: Cancel,
    work: impl FnOnce(&mut Workbench) -> T + Send + 'a,
) -> (Job<'a>, Ticket<T>) {
    let (reply, result) = oneshot::channel();
    let work = Box::new(move |bench: &mut Workbench| {
        let result = work(bench);
        // A comparer that is cancelled finds nothing, which must not pass for its answer.
        if !bench.cancel().is_cancelled() {
            // If the ticket is gone, nobody wants the result.
            let _ = reply.send(result);
        }
    });
    (Job { cancel: cancel.clone(), work }, Ticket::new(result, cancel))
}

fn run_jobs(bench: &mut Workbench, jobs: &Receiver<Job>) {
    for Job { cancel, work } in jobs.iter().filter(|job| !job.cancel.is_cancelled()) {
        bench.set_cancel(cancel);
        if catch_unwind(AssertUnwindSafe(|| work(bench))).is_err() {
            // Its scratch may be half written.
            *bench = Workbench::new(bench.engine());
        }
    }
    // A borrowed workbench is used again, and the last job's ticket has cancelled it.
    bench.set_cancel(Cancel::new());
}

/// Runs `work` on each item, with a thread for each workbench, and gives the results in the items' order.
///
/// Meanwhile the calling thread asks `go_on` at each [`ASKING_INTERVAL`]. Its error, or that of `work`, cancels the rest.
/// The threads live for this call only, so none is lost in a `fork`.
pub fn map_in_order<I: Send, T: Send, E: Send + From<io::Error> + From<Unfinished>>(
    benches: &mut [Workbench],
    items: Vec<I>,
    work: impl Fn(&mut Workbench, I) -> Result<T, E> + Sync,
    mut go_on: impl FnMut() -> Result<(), E>,
) -> Result<Vec<T>, E> {
    let work = &work;
    thread::scope(|scope| {
        let pool = Pool::scoped(scope, benches, items.len())?;
        let tickets = Vec::from_iter(items.into_iter().map(|item| pool.submit(|bench| work(bench, item))));
        drop(pool);

        let mut results = Vec::with_capacity(tickets.len());
        let mut last_asked = Instant::now();
        while let Some(ticket) = tickets.get(results.len()) {
            if let Some(result) = ticket.wait_for(ASKING_INTERVAL)? {
                results.push(result?);
            }
            if last_asked.elapsed() >= ASKING_INTERVAL {
                go_on()?;
                last_asked = Instant::now();
            }
        }
        Ok(results)
    })
}
