//! Work in chunks of a fixed size, so that results do not depend on the number of threads.
//!
//! Threads live for one call. A global pool would not survive a host's `fork`.

use std::sync::Mutex;

/// Calls `work` with each job and a thread's own scratch, and returns the results in order.
pub fn map<Job: Send, Scratch, Output: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    scratch: impl Fn() -> Scratch + Sync,
    work: impl Fn(&mut Scratch, Job) -> Output + Sync,
) -> Vec<Output> {
    let jobs = Mutex::new(jobs.enumerate());
    let run = || {
        let mut scratch = scratch();
        let next = || jobs.lock().ok()?.next();
        std::iter::from_fn(next).map(|(place, job)| (place, work(&mut scratch, job))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let helpers: Vec<_> =
            (1..cores).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, run).ok()).collect();
        let mut results = run();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

/// The numbers below `count`, in ranges of a thousand or so.
pub fn ranges(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Send {
    const CHUNK: usize = 1024;
    (0..count).step_by(CHUNK).map(move |start| start..count.min(start + CHUNK))
}
