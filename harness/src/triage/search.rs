//! The two searches of triage, over anything that can be tried.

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

/// Delta debugging: drops ever shorter runs of items, as long as the rest `fails`.
pub(crate) fn without_needless<T: Clone>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool>,
) -> Result<Vec<T>> {
    let mut run = items.len().div_ceil(2);
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let end = items.len().min(start + run);
            let fewer = [&items[..start], &items[end..]].concat();
            if fails(&fewer)? {
                items = fewer;
            } else {
                start = end;
            }
        }
        run /= 2;
    }
    Ok(items)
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
