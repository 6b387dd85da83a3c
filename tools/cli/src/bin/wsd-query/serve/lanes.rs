//! The threads that run queries. Each kind of query has its own, so that slow ones never hold up quick ones.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use axum::http::StatusCode;
use crossbeam_channel::{Receiver, Sender, bounded};
use tokio::sync::oneshot;
use wsd_query::{Comparer, Engine, Error, Measure, Options, Worker};

use super::failure::Failure;

#[derive(Clone, Copy)]
pub enum Lane {
    /// Look-ups and short texts.
    Quick,
    /// Long texts, explanations and the `walk` measure.
    Bulk,
    /// The graph methods, whose time depends on their options more than on the text.
    Graphs,
}

/// How many queries may wait in each lane. One more is refused.
const QUEUES: [usize; 3] = [512, 32, 16];

type Job = Box<dyn FnOnce(&mut Tools) + Send>;

/// What one thread keeps from query to query.
pub struct Tools {
    pub engine: Engine,
    worker: Option<(Worker, Options)>,
    comparers: Vec<(Comparer, Measure)>,
}

impl Tools {
    fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone(), worker: None, comparers: Vec::new() }
    }

    pub fn worker(&mut self, options: &Options) -> Result<&mut Worker, Error> {
        let (worker, last) = self.worker.get_or_insert_with(|| (self.engine.worker(), Options::default()));
        if last != options {
            worker.set_options(options)?;
            last.clone_from(options);
        }
        Ok(worker)
    }

    pub fn comparer(&mut self, measure: Measure) -> Result<&mut Comparer, Error> {
        let place = self.comparers.iter().position(|own| own.1 == measure).unwrap_or(self.comparers.len());
        if place == self.comparers.len() {
            self.comparers.push((self.engine.comparer(measure)?, measure));
        }
        Ok(&mut self.comparers[place].0)
    }
}

pub struct Lanes {
    queues: Vec<Sender<Job>>,
    pub timeout: Duration,
}

impl Lanes {
    pub fn start(engine: &Engine, threads: usize, timeout: Duration) -> io::Result<Self> {
        let mut queues = Vec::new();
        for (length, threads) in QUEUES.into_iter().zip([threads, threads.div_ceil(2), threads.div_ceil(2)]) {
            let (sender, jobs) = bounded(length);
            for _ in 0..threads {
                let (engine, jobs) = (engine.clone(), jobs.clone());
                std::thread::Builder::new().spawn(move || work(&engine, &jobs))?;
            }
            queues.push(sender);
        }
        Ok(Self { queues, timeout })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        query: impl FnOnce(&mut Tools) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |tools| {
            // A client that has left, as the page does at each key press, costs nothing more.
            if !reply.is_closed() {
                let _ = reply.send(query(tools));
            }
        });
        let busy = |problem| Failure::new(StatusCode::SERVICE_UNAVAILABLE, problem);
        self.queues[lane as usize]
            .try_send(job)
            .map_err(|_| busy("the server is overloaded; try again shortly"))?;
        match tokio::time::timeout(self.timeout, answer).await {
            Ok(Ok(answer)) => answer,
            Ok(Err(_)) => {
                Err(Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "the query failed; please report it"))
            }
            Err(_) => {
                Err(busy("the query was not answered in time; send less text, or choose a faster method"))
            }
        }
    }
}

fn work(engine: &Engine, jobs: &Receiver<Job>) {
    let mut tools = Tools::new(engine);
    for job in jobs {
        if catch_unwind(AssertUnwindSafe(|| job(&mut tools))).is_err() {
            tools = Tools::new(engine);
        }
    }
}
