//! The published closed forms of the games in `tests/data/formulas.jsonl`, each found by its name.

/// Whether the player to move loses. The memory is empty at a start.
pub fn loses(name: &str, piles: &[u64], memory: &[i64]) -> bool {
    if let Some(values) = piles.iter().map(|&size| value(name, size)).collect::<Option<Vec<u64>>>() {
        return values.into_iter().fold(0, |sum, value| sum ^ value) == 0;
    }
    let mut sorted = piles.to_vec();
    sorted.sort_unstable();
    let (n, smallest, largest) = (piles[0], sorted[0], sorted[sorted.len() - 1]);
    let has_even_zeros = |size: u64| size.trailing_zeros().is_multiple_of(2);
    match (name, piles) {
        ("at most half, rounded up", _) => (n + 2).is_power_of_two(),
        ("take a proper divisor", _) => n % 2 == 1,
        ("misere Mark", _) => n > 0 && has_even_zeros(n) == n.is_power_of_two(),
        ("Mark-4", _) => n == 0 || n.trailing_zeros() / 2 % 2 == 1,
        ("i-Mark t=2 d=2", _) => n % 2 == u64::from(n >= 4),
        ("misere i-Mark t=3 d=2", _) => n % 3 == 1,
        ("at most the last take", _) => match memory {
            [] => n.is_power_of_two(),
            _ => n == 0 || memory[0] < 1 << n.trailing_zeros(),
        },
        ("Mem0", &[a, b]) => a == 0 || a == b && has_even_zeros(a),
        ("Wythoff" | "R-Wythoff" | "Imitation Nim", _) => is_wythoffs_pair(smallest, largest),
        ("Wythoff W_2", _) if smallest < 2 => smallest == largest,
        ("Wythoff W_2", _) => is_wythoffs_pair(smallest - 2, largest - 2),
        ("odd Wythoff", _) => piles.iter().all(|size| size % 2 == 0),
        ("Wyt(2,3)", _) => smallest == largest,
        ("white knight", _) => piles.iter().all(|size| size % 4 < 2),
        ("empty and divide", _) => piles.iter().all(|size| size % 2 == 1),
        ("Yama Nim", _) => largest - smallest <= 1,
        ("two-row Chomp", &[a, b]) => a == b + 1,
        ("Welter, three coins", &[a, b, c]) => (a + 1) ^ (b + 1) == c + 1,
        ("3-Welter, two coins", &[a, b]) => (a + b) % 4 == 1,
        ("monotonic Nim", &[a, b, c]) => a + b == c,
        ("empty all but one", _) => piles.iter().all(|size| matches!(size % 6, 1 | 2)),
        ("sharing Nim", _) => {
            smallest == largest
                || [smallest, largest].contains(&sorted[1]) && has_even_zeros(largest - smallest)
        }
        ("greedy Nim", _) => largest == 0 || piles.iter().filter(|&&size| size == largest).count() % 2 == 0,
        ("staircase Nim", &[a, _, c]) => a == c,
        ("circular Nim (4,2)", &[a, b, c, d]) => a == c && b == d,
        ("slow Moore Nim (3,2)", _) => piles.iter().all(|size| size % 2 == n % 2),
        ("Codeforces 1194D", _) => matches!(n % 7, 0 | 3),
        ("SPOJ NGM", _) => n % 10 == 0,
        ("Tournament of Towns, autumn 2020, junior O-level", _) => n % 4 == 0,
        ("Baltic Way 2003, problem 8", _) => n > 1 && !has_even_zeros(n - 1),
        _ => panic!("no closed form for {name} on {piles:?}"),
    }
}

/// The Grundy value of a pile, in the games for which it is published.
pub fn value(name: &str, n: u64) -> Option<u64> {
    // The last two sizes of each period change places.
    let swapped = |period: u64| match n % period {
        0 => n.saturating_sub(1),
        rest if rest == period - 1 => n + 1,
        _ => n,
    };
    Some(match name {
        "Nim" => n,
        "take 1 to 7" => n % 8,
        "subtraction 2,3,7" => n % 5 / 2,
        "all but 3,5" | "hexadecimal 0.3F" => n / 6 * 3 + n % 3,
        "at most half" => n >> (n.trailing_ones() + 1),
        "at most a third" if n.is_multiple_of(3) => n / 3,
        "at most a third" => return value(name, n - n / 3 - 1),
        "Lasker's Nim" => swapped(4),
        "HDU 5795" => swapped(8),
        "take a power of two" | "no multiple of three" => n % 3,
        "IEEEXtreme 10.0 Game of Stones" => n / 2 % 2,
        _ => return None,
    })
}

/// The smaller pile is their difference times the golden ratio, rounded down.
fn is_wythoffs_pair(smaller: u64, larger: u64) -> bool {
    let difference = u128::from(larger - smaller);
    u128::from(smaller) == (difference + (5 * difference * difference).isqrt()) / 2
}
