//! Shares a range of games among threads.

use std::num::NonZero;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use domimo_core::{Simulation, Tally};
use pyo3::prelude::*;

use crate::error::OrRaise;

/// A run that would take less than this on one thread is not worth starting others.
const WORTH_SHARING: Duration = Duration::from_millis(1);

/// Long enough to hide the cost of merging a tally, short enough to stop promptly.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// Each check-in may have to wait for the GIL.
const CHECK_IN_EVERY: Duration = Duration::from_millis(100);

/// Plays `games` on the calling thread and `threads - 1` others, which are gone on return: no pool
/// is left for a forked child to wait on. An error from `check_in` stops them all.
pub fn run(
    simulation: &Simulation,
    games: Range<u64>,
    threads: Option<usize>,
    check_in: impl Fn(u64) -> PyResult<()>,
) -> PyResult<Tally> {
    let queue = Queue { simulation, next: games.start.into(), end: games.end };
    let began = Instant::now();
    let mut total = simulation.run(queue.take(1)).or_raise()?;
    let remaining = games.end - games.start - total.games;

    let mut checked = began;
    let own_share = || {
        queue.work(|| {
            if checked.elapsed() >= CHECK_IN_EVERY {
                check_in(queue.next.load(Relaxed) - games.start)?;
                checked = Instant::now();
            }
            Ok(())
        })
    };
    let is_short = began.elapsed().as_secs_f64() * (remaining as f64) < WORTH_SHARING.as_secs_f64();
    let threads = if is_short { 1 } else { threads.unwrap_or_else(cores) };
    let others = (threads as u64).min(remaining).saturating_sub(1) as usize;
    for share in queue.share_with(others, own_share) {
        total.merge(&share?);
    }
    Ok(total)
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The games that no thread has taken yet.
struct Queue<'a> {
    simulation: &'a Simulation,
    next: AtomicU64,
    end: u64,
}

impl Queue<'_> {
    /// Up to `most` games, and fewer towards the end so that the threads finish together.
    fn take(&self, most: u64) -> Range<u64> {
        let after = |next: u64| next + most.min((self.end - next).div_ceil(8));
        let (Ok(first) | Err(first)) = self.next.fetch_update(Relaxed, Relaxed, |n| Some(after(n)));
        first..after(first)
    }

    /// Plays batches until none is left. A failure leaves none for the other threads.
    fn work(&self, mut between_batches: impl FnMut() -> PyResult<()>) -> PyResult<Tally> {
        let (mut total, mut size) = (Tally::default(), 4);
        loop {
            let (batch, began) = (self.take(size), Instant::now());
            if batch.is_empty() {
                return Ok(total);
            }
            let played = self.simulation.run(batch).or_raise().map(|tally| total.merge(&tally));
            let is_quick = began.elapsed() < BATCH_TIME;
            size = if is_quick { size.saturating_mul(2) } else { size.div_ceil(2) };
            played
                .and_then(|()| between_batches())
                .inspect_err(|_| self.next.store(self.end, Relaxed))?;
        }
    }

    /// Every thread's tally, the caller's first.
    fn share_with(
        &self,
        others: usize,
        own_share: impl FnOnce() -> PyResult<Tally>,
    ) -> Vec<PyResult<Tally>> {
        thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, || self.work(|| Ok(())));
            // A thread that the system refuses leaves its games to the others.
            let started = Vec::from_iter((0..others).map(start).map_while(Result::ok));
            let own = own_share();
            // Unlike the end of a scope, joining waits until a thread is really gone.
            let joined = started
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            [own].into_iter().chain(joined).collect()
        })
    }
}
