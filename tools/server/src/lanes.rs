//! The pools that run queries. Each kind of query has its own, so that slow ones never hold up quick ones.

use std::io;
use std::time::{Duration, Instant};

use wsd_host::{Pool, Workbench};
use wsd_query::Engine;

use crate::failure::Failure;
use crate::reply::Reply;

/// How many queries may wait in each lane. One more is refused.
const QUICK_QUEUE: usize = 512;
const BULK_QUEUE: usize = 32;
const HEAVY_QUEUE: usize = 16;

#[derive(Clone, Copy)]
pub enum Lane {
    /// Look-ups and short texts.
    Quick,
    /// Long texts, batches, explanations and the `walk` measure.
    Bulk,
    /// The methods whose declared cost is heavy: their time depends on the options more than on the text.
    Heavy,
}

type Work = Box<dyn FnOnce(&mut Workbench) -> Result<Reply, Failure> + Send>;

/// A request that was checked, and is ready to run.
pub struct Query {
    lane: Lane,
    work: Work,
}

impl Query {
    pub fn new(
        lane: Lane,
        work: impl FnOnce(&mut Workbench) -> Result<Reply, Failure> + Send + 'static,
    ) -> Self {
        Self { lane, work: Box::new(work) }
    }
}

pub struct Lanes {
    quick: Pool<'static>,
    bulk: Pool<'static>,
    heavy: Pool<'static>,
}

impl Lanes {
    pub fn start(engine: &Engine, threads: usize) -> io::Result<Self> {
        Ok(Self {
            quick: Pool::start(engine, threads, QUICK_QUEUE)?,
            bulk: Pool::start(engine, threads.div_ceil(2), BULK_QUEUE)?,
            heavy: Pool::start(engine, threads.div_ceil(2), HEAVY_QUEUE)?,
        })
    }

    /// The query stops after `timeout`, or when this future is dropped.
    pub async fn run(&self, query: Query, timeout: Duration) -> Result<Reply, Failure> {
        let pool = match query.lane {
            Lane::Quick => &self.quick,
            Lane::Bulk => &self.bulk,
            Lane::Heavy => &self.heavy,
        };
        let deadline = Instant::now() + timeout;
        let ticket = pool.try_submit(deadline, query.work)?;
        tokio::time::timeout_at(deadline.into(), ticket.result())
            .await
            .map_err(|_| Failure::timed_out())??
    }
}
