//! Order, back pressure, cancelling and panics. Jobs wait on signals, so no test depends on the machine's speed.

use std::assert_matches;
use std::error::Error;
use std::sync::LazyLock;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use wsd_host::{Pool, QueueFull, Unfinished, Workbench, map_in_order};
use wsd_query::{Engine, Measure, Options};

type AnyError = Box<dyn Error + Send + Sync>;

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::open(wsd_index::default_index(&|_| {}).unwrap()).unwrap());

fn run_until_cancelled(bench: &Workbench) {
    while !bench.cancel().is_cancelled() {
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn count_words(bench: &mut Workbench) -> Result<usize, wsd_query::Error> {
    Ok(bench.worker(&Options::default())?.tag("the dog barked")?.len())
}

#[test]
fn results_keep_their_order_when_jobs_end_in_another() {
    let (third_starts, after_second) = crossbeam_channel::bounded(0);
    let work = |_: &mut Workbench, item| {
        match item {
            1 => after_second.recv()?,
            3 => third_starts.send(())?,
            _ => {}
        }
        Ok::<_, AnyError>(item)
    };
    let benches = &mut [Workbench::new(&ENGINE), Workbench::new(&ENGINE)];
    assert_eq!(map_in_order(benches, vec![1, 2, 3], work, || Ok(())).unwrap(), [1, 2, 3]);
}

#[test]
fn a_caller_s_refusal_stops_the_work_and_leaves_the_workbench_usable() {
    let benches = &mut [Workbench::new(&ENGINE)];
    let work = |bench: &mut Workbench, ()| {
        count_words(bench)?;
        run_until_cancelled(bench);
        Ok(())
    };
    let stopped = map_in_order(benches, vec![(); 3], work, || Err(AnyError::from("interrupted")));
    assert_eq!(stopped.unwrap_err().to_string(), "interrupted");
    assert_eq!(count_words(&mut benches[0]).unwrap(), 2);
}

#[test]
fn dropping_a_ticket_stops_its_worker_and_skips_a_waiting_job() {
    let pool = Pool::start(&ENGINE, 1, 1).unwrap();
    let (report, reports) = channel();
    let (skipped_report, skipped_reports) = channel();
    let running = pool.submit(move |bench| {
        report.send(count_words(bench)).unwrap();
        run_until_cancelled(bench);
        report.send(count_words(bench)).unwrap();
    });
    assert_matches!(reports.recv().unwrap(), Ok(2));
    let waiting = pool.submit(move |_| skipped_report.send(()));
    assert_eq!(pool.try_submit(Instant::now() + Duration::from_hours(1), |_| ()).err(), Some(QueueFull));

    drop((waiting, running));
    assert_matches!(reports.recv().unwrap(), Err(wsd_query::Error::Cancelled));
    assert_matches!(skipped_reports.recv(), Err(_));
    assert_matches!(pool.submit(count_words).wait(), Ok(Ok(2)));
}

#[test]
fn past_its_deadline_a_comparer_s_none_is_no_answer() {
    let pool = Pool::start(&ENGINE, 1, 1).unwrap();
    let compare = |bench: &mut Workbench| {
        run_until_cancelled(bench);
        bench.comparer(Measure::Path).unwrap().words("dog", "cat", None).map(|best| best.value)
    };
    let ticket = pool.try_submit(Instant::now() + Duration::from_millis(50), compare).unwrap();
    assert_eq!(ticket.wait(), Err(Unfinished::Cancelled));
}

#[test]
fn a_thread_outlives_a_panic() {
    let pool = Pool::start(&ENGINE, 1, 1).unwrap();
    assert_eq!(pool.submit::<()>(|_| panic!("on purpose")).wait(), Err(Unfinished::Panicked));
    assert_matches!(pool.submit(count_words).wait(), Ok(Ok(2)));
}
