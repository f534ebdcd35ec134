//! Says how far a build has come, once it has taken a second.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

#[derive(Default)]
pub struct Progress {
    stage: Mutex<(&'static str, usize)>,
    done: AtomicUsize,
}

impl Progress {
    pub fn report_during<T>(work: impl FnOnce(&Self) -> T) -> T {
        let progress = &Self::default();
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(Duration::from_secs(1))
                    == Err(RecvTimeoutError::Timeout)
                {
                    progress.print();
                }
            });
            work(progress)
        })
    }

    /// Starts a stage of `total` steps; 0 where that is not known.
    pub fn begin(&self, stage: &'static str, total: usize) {
        *self.stage.lock().unwrap_or_else(PoisonError::into_inner) = (stage, total);
        self.done.store(0, Relaxed);
    }

    pub fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    fn print(&self) {
        match *self.stage.lock().unwrap_or_else(PoisonError::into_inner) {
            (stage, 0) => eprintln!("{stage}…"),
            (stage, total) => eprintln!("{stage}: {} of {total}", self.done.load(Relaxed)),
        }
    }
}
