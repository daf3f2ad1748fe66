//! What a person sees on standard error while a count runs.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Barrier, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use queens::Counter;

use super::words;
use crate::failure::Failure;
use crate::signals;

const SHOW_AFTER: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(200);
/// The address space that a thread may take as it starts, with glibc's heap for it, and some to spare.
const ROOM_FOR_A_BAR: usize = 160 << 20;

/// How to show one count.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch {
    /// Units finished by earlier runs, which say nothing about the pace of this one.
    pub(crate) resumed_at: u64,
}

/// The latest report from the counting threads.
#[derive(Default)]
struct Units {
    done: AtomicU64,
    total: AtomicU64,
}

impl Watch {
    /// Runs `count` with a copy of `counter` that stops on a signal and drives a progress bar.
    pub(crate) fn run<T, E: Into<Failure>>(
        self,
        counter: &Counter,
        count: impl FnOnce(&Counter) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let units = Arc::new(Units::default());
        let reported = units.clone();
        let counter = counter.clone().on_progress(move |progress| {
            reported.total.store(progress.total, Relaxed);
            reported.done.store(progress.done, Relaxed);
        });
        let started = &Barrier::new(2);
        let outcome = signals::deferring(|cancel| {
            thread::scope(|scope| {
                let (_running, ended) = mpsc::channel();
                let show = move || {
                    started.wait();
                    self.show(&units, &ended);
                };
                // If there is no thread to spare, the count matters more than its bar.
                if has_room_for_a_bar() && thread::Builder::new().spawn_scoped(scope, show).is_ok()
                {
                    // The count measures what memory is left, so the thread has to take its own first.
                    started.wait();
                }
                count(&counter.cancel_on(cancel)).map_err(Into::into)
            })
        });
        // A signal overrides an answer, but not the news that a journal could not be written.
        if outcome.is_ok() && signals::is_raised() { Err(Failure::stopped()) } else { outcome }
    }

    fn show(self, units: &Units, ended: &mpsc::Receiver<()>) {
        let start = Instant::now();
        let outlasts = |time| ended.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Timeout);
        if !outlasts(SHOW_AFTER - REDRAW_EVERY) {
            return;
        }
        // It draws nothing unless standard error is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg:24}");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        while outlasts(REDRAW_EVERY) {
            let (done, total) = (units.done.load(Relaxed), units.total.load(Relaxed));
            let left = self.time_left(done, total, start.elapsed());
            bar.update(|state| {
                state.set_len(total.max(1));
                state.set_pos(done);
            });
            bar.set_message(match left {
                Some(left) => format!("about {} left", words::duration(left.max(SHOW_AFTER))),
                None => "measuring the pace".into(),
            });
        }
    }

    /// Units come in a fair order, so the mean pace so far predicts better than the recent one.
    fn time_left(self, done: u64, total: u64, elapsed: Duration) -> Option<Duration> {
        let pace = elapsed.as_secs_f64() / done.checked_sub(self.resumed_at)? as f64;
        Duration::try_from_secs_f64(pace * total.saturating_sub(done) as f64).ok()
    }
}

fn has_room_for_a_bar() -> bool {
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(ROOM_FOR_A_BAR).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);

    #[test]
    fn the_time_left_follows_the_pace_of_this_run() {
        assert_eq!(Watch::default().time_left(10, 40, MINUTE), Some(3 * MINUTE));
        assert_eq!(Watch::default().time_left(0, 0, MINUTE), None);
        let resumed = Watch { resumed_at: 900 };
        assert_eq!(resumed.time_left(910, 1000, MINUTE), Some(9 * MINUTE));
        assert_eq!(resumed.time_left(0, 0, MINUTE), None);
    }
}
