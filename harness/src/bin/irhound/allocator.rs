//! Keeps freed blocks for the next allocation of their size.
//!
//! A case makes thousands of small, short-lived allocations, and the block freed last is still in the cache.
//! `docs/performance.md` gives the gain. mimalloc, jemalloc and tcmalloc gave none.
#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;

const ALIGN: usize = 16;
const LARGEST: usize = 1 << 16;
/// The most bytes that are kept in one class, which bounds the waste to a few megabytes.
const ROOM: usize = 1 << 18;

/// Sizes that share their blocks: 16, 32, 48, 64, 96, 128, 192 and so on.
#[derive(Clone, Copy, PartialEq)]
struct Class {
    index: usize,
    size: usize,
}

impl Class {
    const COUNT: usize = 2 * LARGEST.ilog2() as usize + 1;

    #[inline]
    fn of(layout: Layout) -> Option<Class> {
        if layout.size() > LARGEST || layout.align() > ALIGN {
            return None;
        }
        let last = layout.size().saturating_sub(1);
        let shift = (last | (2 * ALIGN)).ilog2() as usize - 1;
        Some(Class { index: 2 * shift + (last >> shift), size: ((last >> shift) + 1) << shift })
    }

    fn layout(self) -> Layout {
        Layout::from_size_align(self.size, ALIGN).expect("a class is small")
    }
}

/// A stack of free blocks, each of which begins with the address of the next.
///
/// Invariant: each block came from `System` with its class's layout, and nothing else refers to it.
struct Shelf {
    top: Cell<*mut u8>,
    room: Cell<usize>,
}

thread_local! {
    static SHELVES: [Shelf; Class::COUNT] =
        const { [const { Shelf { top: Cell::new(ptr::null_mut()), room: Cell::new(0) } }; Class::COUNT] };
}

/// For a thread that lasts as long as the process: what a thread has kept is lost when it ends.
pub fn recycle_on_this_thread() {
    SHELVES.with(|shelves| shelves.iter().for_each(|shelf| shelf.room.set(ROOM)));
}

pub struct Recycling;

// SAFETY: A layout has the same class when it is freed as when it was allocated. So every block goes back to
// `System` with the layout that it came with, or to the shelf for that layout, on whichever thread.
unsafe impl GlobalAlloc for Recycling {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's layout is not empty.
        let Some(class) = Class::of(layout) else { return unsafe { System.alloc(layout) } };
        SHELVES.with(|shelves| {
            let Shelf { top, room } = &shelves[class.index];
            let block = top.get();
            if block.is_null() {
                // SAFETY: No class is empty.
                return unsafe { System.alloc(class.layout()) };
            }
            // SAFETY: By the shelf's invariant.
            top.set(unsafe { block.cast::<*mut u8>().read() });
            room.set(room.get() + class.size);
            block
        })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: A block without a class came straight from `System`.
        let Some(class) = Class::of(layout) else { return unsafe { System.dealloc(block, layout) } };
        SHELVES.with(|shelves| {
            let Shelf { top, room } = &shelves[class.index];
            let Some(left) = room.get().checked_sub(class.size) else {
                // SAFETY: The block came with this layout.
                return unsafe { System.dealloc(block, class.layout()) };
            };
            // SAFETY: The caller gives the block up, and it is large and aligned enough for an address.
            unsafe { block.cast::<*mut u8>().write(top.replace(block)) };
            room.set(left);
        })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's layout is not empty, and a block that is not null is at least that large.
        unsafe {
            if Class::of(layout).is_none() {
                return System.alloc_zeroed(layout);
            }
            let block = self.alloc(layout);
            if !block.is_null() {
                block.write_bytes(0, layout.size());
            }
            block
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let Ok(wanted) = Layout::from_size_align(size, layout.align()) else { return ptr::null_mut() };
        // SAFETY: The caller owns the block, of this layout. The copy stays within both blocks.
        unsafe {
            match (Class::of(layout), Class::of(wanted)) {
                (None, None) => System.realloc(block, layout, size),
                (old, new) if old == new => block,
                _ => {
                    let moved = self.alloc(wanted);
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, layout.size().min(size));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_fits_its_class_and_each_class_has_one_size() {
        let mut sizes = [None; Class::COUNT];
        for size in 1..=LARGEST {
            let class = Class::of(Layout::from_size_align(size, 1).unwrap()).unwrap();
            assert!(class.size >= size && class.size.is_multiple_of(ALIGN));
            assert_eq!(*sizes[class.index].get_or_insert(class.size), class.size);
        }
    }

    #[test]
    fn contents_survive_growing_shrinking_and_a_change_of_thread() {
        recycle_on_this_thread();
        let numbers = |count| (0..count).filter(|_| true).collect::<Vec<u32>>();
        let mut lists: Vec<_> = (0..40_000).step_by(997).map(numbers).collect();
        lists.iter_mut().for_each(Vec::shrink_to_fit);
        assert_eq!(vec![0u8; 100], [0; 100]);
        let check = move || lists.into_iter().all(|list| list.iter().copied().eq(0..list.len() as u32));
        assert!(std::thread::spawn(check).join().unwrap());
    }
}
