//! Finds the equations, congruences and inequalities of numbers in a text, and checks each.

/// Sums and differences of products, or a nim-sum of those.
fn value_of(expression: &str) -> i128 {
    let product = |term: &str| {
        term.split('×')
            .map(|number| number.replace(' ', "").parse::<i128>().expect(expression))
            .product::<i128>()
    };
    let sum = |part: &str| part.replace('−', "+ -").split('+').map(product).sum::<i128>();
    expression.split('⊕').fold(0, |nim_sum, part| nim_sum ^ sum(part))
}

/// Gives their number.
pub fn check_equations(line: &str) -> usize {
    if let Some((bits, value)) = line.split_once(" (").and_then(|(row, _)| row.split_once(" = "))
        && let (Ok(bits), Ok(value)) = (u128::from_str_radix(bits, 2), value.parse::<u128>())
    {
        assert_eq!(bits, value, "{line}");
        return 1;
    }
    let line = line.replace(" (mod ", " % ");
    // A letter joins the run, so that "8 + 4S ≥ 62" is not read as numbers alone.
    let runs = line.split(|sign: char| !sign.is_ascii_digit() && !" =≡≥≤%+−×÷:⊕S".contains(sign));
    let is_of_numbers = |run: &&str| {
        let ends = [run.chars().next(), run.chars().last()];
        !run.contains(['S', '÷', ':']) && ends.iter().all(|end| end.is_some_and(|end| end.is_ascii_digit()))
    };
    let check = |run: &str| {
        if let Some((size, rest)) = run.split_once('≡') {
            return rest
                .split_once('%')
                .map(|(rest, modulus)| value_of(size) % value_of(modulus) == value_of(rest));
        }
        let signs: Vec<&str> = run.matches(['=', '≥', '≤']).collect();
        let sides: Vec<i128> =
            run.split(['=', '≥', '≤']).filter(|_| !signs.is_empty()).map(value_of).collect();
        let holds = |(sign, pair): (&&str, &[i128])| {
            pair[0] == pair[1] || *sign == if pair[0] > pair[1] { "≥" } else { "≤" }
        };
        (!signs.is_empty()).then(|| signs.iter().zip(sides.windows(2)).all(holds))
    };
    let checked = runs
        .map(|run| run.trim_matches([' ', ':']).trim_end_matches(" S"))
        .filter(is_of_numbers)
        .filter_map(check);
    checked.inspect(|&holds| assert!(holds, "{line}")).count()
}
