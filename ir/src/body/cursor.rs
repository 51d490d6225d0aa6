//! Searching a long list in constant time, as long as its members are asked for in order.

/// Shorter lists are searched from the end, where the latest use is.
const LONG: usize = 32;

/// Where the last search of a long list ended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor(usize);

impl Cursor {
    pub fn find<T: PartialEq>(&mut self, list: &[T], wanted: T) -> Option<usize> {
        let near = list.len().saturating_sub(LONG);
        if let Some(index) = list[near..].iter().rposition(|member| *member == wanted) {
            return Some(near + index);
        }
        let start = self.0.min(near);
        let sides =
            (0..start.max(near - start)).flat_map(|step| [start + step, start.wrapping_sub(step + 1)]);
        self.0 = sides.filter(|&index| index < near).find(|&index| list[index] == wanted)?;
        Some(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_any_member_from_any_start() {
        let list: Vec<_> = (0..100).collect();
        for (start, wanted) in (0..120).flat_map(|start| (0..=100).map(move |wanted| (start, wanted))) {
            assert_eq!(Cursor(start).find(&list, wanted), (wanted < 100).then_some(wanted));
        }
    }
}
