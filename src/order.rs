//! Sorting by a number. Each use of the standard sort adds several kilobytes to the download, so
//! they all go through this one.

fn ascending(keys: &[f64]) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..keys.len()).collect();
    positions.sort_unstable_by(|&a, &b| keys[a].total_cmp(&keys[b]).then(a.cmp(&b)));
    positions
}

/// In ascending order of key; equal keys keep their order.
pub fn sorted<T: Copy>(items: &[T], key: impl Fn(T) -> f64) -> Vec<T> {
    let keys: Vec<f64> = items.iter().copied().map(key).collect();
    ascending(&keys).iter().map(|&position| items[position]).collect()
}
