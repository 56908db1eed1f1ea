//! The textbook loop for octal games: mark the value of every move in a byte array, and take the least unmarked.

/// `digits[k]` says how k objects may be taken. No digits stand for Grundy's game.
pub fn textbook(digits: &[u8], len: usize) -> Vec<u16> {
    let (unequal, digits) = if digits.is_empty() { (1, &[4][..]) } else { (0, digits) };
    let (mut values, mut marked, mut bound) = (vec![0_u16; len], vec![false; 1 << 16], 1);
    let marked: &mut [bool; 1 << 16] = marked.as_mut_slice().try_into().expect("a byte for every value");
    for size in 1..len {
        for (take, digit) in digits.iter().enumerate().take(size + 1) {
            let rest = size - take;
            marked[0] |= digit & 1 != 0 && rest == 0;
            marked[usize::from(values[rest])] |= digit & 2 != 0 && rest > 0;
            if digit & 4 != 0 && rest >= 2 {
                for (a, b) in values[1..=(rest - unequal) / 2].iter().zip(values[..rest].iter().rev()) {
                    marked[usize::from(a ^ b)] = true;
                }
            }
        }
        values[size] = (0..=u16::MAX).find(|&value| !marked[usize::from(value)]).expect("a free value");
        bound = bound.max((usize::from(values[size]) + 1).next_power_of_two());
        marked[..bound].fill(false);
    }
    values
}
