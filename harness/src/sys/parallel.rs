//! Doing one job for each of several items, on a few threads.

use std::sync::atomic::{AtomicUsize, Ordering};

/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// The results, in the order of the items. The calling thread takes part, so the work gets done even if the system
/// grants no other.
pub(crate) fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let work = || -> Vec<(usize, R)> {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, job(items.get(index)?)))).collect()
    };
    let mut results = std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads.min(items.len())).filter_map(start).collect();
        let mut results = work();
        for thread in others {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn jobs_overlap_and_results_keep_their_order() {
        let meeting = Barrier::new(3);
        let double = |number: &u32| {
            meeting.wait();
            2 * number
        };
        assert_eq!(in_parallel(&[1, 2, 3, 4, 5, 6], 3, double), [2, 4, 6, 8, 10, 12]);
    }
}
