//! A sort in little code. The standard one takes about 6 KB for each type, which only a hot path earns.

/// Sorts in place by heapsort, in O(n log n) time. Equal items may change places.
pub(crate) fn compactly<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    for root in (0..items.len() / 2).rev() {
        sift_down(items, root, &is_less);
    }
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sift_down(&mut items[..end], 0, &is_less);
    }
}

#[inline(never)]
fn sift_down<T>(heap: &mut [T], mut node: usize, is_less: impl Fn(&T, &T) -> bool) {
    while let Some(left) = heap.get(2 * node + 1) {
        let right_is_greater = heap.get(2 * node + 2).is_some_and(|right| is_less(left, right));
        let child = 2 * node + 1 + usize::from(right_is_greater);
        if !is_less(&heap[node], &heap[child]) {
            return;
        }
        heap.swap(node, child);
        node = child;
    }
}

#[test]
fn it_sorts_as_the_standard_sort_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    for len in 0..200 {
        let mut items = Vec::from_iter((0..len).map(|_| rng.u8(..50)));
        let mut expected = items.clone();
        expected.sort_unstable();
        compactly(&mut items, u8::lt);
        assert_eq!(items, expected);
    }
}
