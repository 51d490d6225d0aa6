//! The two searches of triage, over anything that can be tried.

use std::ops::Range;

use crate::sys::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    /// From the start, which finds the first failure even if a later step hides it.
    Scan,
    Bisect,
}

/// The least `n` in `1..=count` for which `fails(n)`, given that `fails(count)`.
pub(crate) fn first_failing(
    count: usize,
    search: Search,
    mut fails: impl FnMut(usize) -> Result<bool>,
) -> Result<usize> {
    let mut good = 0;
    let mut bad = count;
    while good + 1 < bad {
        let next = match search {
            Search::Scan => good + 1,
            Search::Bisect => good.midpoint(bad),
        };
        if fails(next)? {
            bad = next;
        } else {
            good = next;
        }
    }
    Ok(bad)
}

/// What delta debugging tries to drop from a list: the whole, then its halves, its quarters and so on, down to
/// single items. Later runs come first, because they are the ones that depend on the others.
pub(crate) fn ever_shorter_runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        std::iter::successors(Some(count.max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        (0..count).step_by(length).rev().map(move |start| start..count.min(start + length))
    })
}

/// Drops each of those runs if the rest still `fails`.
pub(crate) fn without_needless<T: Clone>(
    items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool>,
) -> Result<Vec<T>> {
    let mut kept: Vec<_> = items.into_iter().map(Some).collect();
    for run in ever_shorter_runs(kept.len()) {
        if kept[run.clone()].iter().all(Option::is_none) {
            continue;
        }
        let rest: Vec<_> = kept[..run.start].iter().chain(&kept[run.end..]).flatten().cloned().collect();
        if fails(&rest)? {
            kept[run].fill(None);
        }
    }
    Ok(kept.into_iter().flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_scan_finds_a_failure_that_is_hidden_later() {
        let first = |search| first_failing(10, search, |count| Ok(count == 2 || count >= 8)).unwrap();
        assert_eq!([first(Search::Scan), first(Search::Bisect)], [2, 8]);
    }

    #[test]
    fn what_is_needed_stays_in_its_order() {
        let fails = |items: &[u32]| Ok([3, 4, 17].iter().all(|item| items.contains(item)));
        assert_eq!(without_needless((0..20).collect(), fails).unwrap(), [3, 4, 17]);
    }
}
