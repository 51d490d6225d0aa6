use irhound_ir::IntPredicate;

use super::Range;
use crate::analysis::predicate::holds;
use crate::apint::ApInt;

fn values() -> impl Iterator<Item = ApInt> + Clone {
    (0..8).map(|value| ApInt::new(3, value))
}

fn ranges() -> impl Iterator<Item = Range> + Clone {
    values()
        .flat_map(|first| values().map(move |last| Range::inclusive(first.clone(), last)))
        .chain([Range::Empty])
}

fn set(test: impl Fn(&ApInt) -> bool) -> u8 {
    values().enumerate().map(|(bit, value)| u8::from(test(&value)) << bit).sum()
}

fn members(range: &Range) -> u8 {
    set(|value| range.contains(value))
}

#[test]
fn set_operations_are_exact_and_complete() {
    let is_range = |set: u8| ranges().any(|range| members(&range) == set);
    for (a, b) in ranges().flat_map(|a| ranges().map(move |b| (a.clone(), b))) {
        let (both, either) = (members(&a) & members(&b), members(&a) | members(&b));
        assert_eq!(a.intersection(&b).map(|it| members(&it)), is_range(both).then_some(both), "{a:?} {b:?}");
        assert_eq!(a.union(&b).map(|it| members(&it)), is_range(either).then_some(either), "{a:?} {b:?}");
    }
}

#[test]
fn comparisons_agree_with_their_ranges() {
    for (&predicate, bound) in IntPredicate::ALL.iter().flat_map(|p| values().map(move |bound| (p, bound))) {
        let range = Range::satisfying(predicate, &bound);
        assert_eq!(members(&range), set(|value| holds(predicate, value, &bound)));
        if let Some((predicate, bound)) = range.as_comparison() {
            assert_eq!(Range::satisfying(predicate, &bound), range);
        }
        for other in ranges() {
            let Some(truth) = other.decides(predicate, &range) else { continue };
            for (x, y) in values().flat_map(|x| values().map(move |y| (x.clone(), y))) {
                assert!(!other.contains(&x) || !range.contains(&y) || holds(predicate, &x, &y) == truth);
            }
        }
    }
}
