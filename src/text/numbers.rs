//! Whole numbers and lists of them, read from text without rounding.

/// Above this, a number with a fraction or an exponent has probably been through floating point.
const EXACT_IN_FLOATS: u64 = 1 << 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotANumber,
    Negative,
    Fractional,
    TooLarge,
    MaybeRounded,
    ThousandsSeparator,
    EmptyItem,
    SpaceAfterPower,
}

pub fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number as typed: `20` or `20.0`. An exponent is refused, because spreadsheets write one when they round.
pub fn typed(text: &str) -> Result<u64, Flaw> {
    match text.split_once(['e', 'E']) {
        Some((mantissa, _)) => Err(decimal(mantissa, 0)
            .err()
            .filter(|&flaw| flaw == Flaw::NotANumber)
            .unwrap_or(Flaw::MaybeRounded)),
        None if text.strip_suffix(".000").is_some_and(all_digits) => Err(Flaw::ThousandsSeparator),
        None => decimal(text, 0),
    }
}

/// The same, or a power: `10^18`, `2^60-1` or `3*10^8+7`.
pub fn typed_or_power(text: &str) -> Result<u64, Flaw> {
    let Some((before, after)) = text.split_once('^') else { return typed(text) };
    let (factor, base) = before.split_once(['*', '×']).unwrap_or(("1", before));
    let (exponent, offset) = after.split_once(['+', '-', '−']).unwrap_or((after, "0"));
    let whole = |digits: &str| {
        if all_digits(digits.trim()) { typed(digits.trim()).map(u128::from) } else { Err(Flaw::NotANumber) }
    };
    let factor = whole(factor)?;
    let base = whole(base)?;
    let exponent = whole(exponent)?;
    let offset = whole(offset)?;
    let power = base
        .checked_pow(exponent.try_into().unwrap_or(u32::MAX))
        .and_then(|power| power.checked_mul(factor))
        .ok_or(Flaw::TooLarge)?;
    let value = if after.contains('+') {
        power.saturating_add(offset)
    } else {
        power.checked_sub(offset).ok_or(Flaw::Negative)?
    };
    value.try_into().map_err(|_| Flaw::TooLarge)
}

/// The text of a JSON number: `20`, `20.0` or `2e1`.
pub fn json(text: &str) -> Result<u64, Flaw> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return decimal(text, 0) };
    let overflowed = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    exact_in_floats(decimal(mantissa, exponent.parse().unwrap_or(overflowed))?)
}

fn decimal(text: &str, exponent: i32) -> Result<u64, Flaw> {
    if exponent == 0 && all_digits(text) {
        return text.parse().map_err(|_| Flaw::TooLarge);
    }
    let unsigned = text.strip_prefix(['-', '+', '−']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    if !all_digits(whole) || !all_digits(fraction) {
        return Err(Flaw::NotANumber);
    }
    let digits = [whole, fraction].concat();
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    if text.starts_with(['-', '−']) {
        return Err(Flaw::Negative);
    }
    let zeros =
        (whole.len() as u64).saturating_add_signed(exponent.into()).checked_sub(significant.len() as u64);
    let scale =
        u32::try_from(zeros.ok_or(Flaw::Fractional)?).ok().and_then(|zeros| 10_u64.checked_pow(zeros));
    let value =
        significant.parse::<u64>().ok().zip(scale).and_then(|(digits, scale)| digits.checked_mul(scale));
    let value = value.ok_or(Flaw::TooLarge)?;
    if unsigned.contains('.') { exact_in_floats(value) } else { Ok(value) }
}

fn exact_in_floats(value: u64) -> Result<u64, Flaw> {
    if value <= EXACT_IN_FLOATS { Ok(value) } else { Err(Flaw::MaybeRounded) }
}

/// What is between enclosing brackets, if there are any.
pub fn in_brackets(text: &str) -> Option<&str> {
    [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

/// The items of a list, which commas, semicolons or spaces separate and brackets may enclose.
pub fn list(text: &str) -> impl Iterator<Item = Result<&str, Flaw>> {
    let text = text.trim();
    let text = in_brackets(text).unwrap_or(text).trim();
    let groups = text.split_terminator([',', ';']);
    let items = groups.flat_map(|group| {
        let group = group.trim();
        let is_one_power = group.contains('^') && typed_or_power(group) != Err(Flaw::NotANumber);
        // In a URL, `2^60+1` arrives as `2^60 1`, which is not two numbers.
        let is_unclear = !is_one_power
            && group.split_once('^').is_some_and(|(_, after)| after.contains(char::is_whitespace));
        let is_whole = is_one_power || group.is_empty();
        let apart = if is_whole { "" } else { group };
        apart.split_whitespace().chain(is_whole.then_some(group)).map(move |item| (item, is_unclear))
    });
    items.enumerate().map(|(index, (item, is_unclear))| match item.as_bytes() {
        _ if is_unclear => Err(Flaw::SpaceAfterPower),
        [] => Err(Flaw::EmptyItem),
        [b'0', b'0'..=b'9', ..] if index > 0 => Err(Flaw::ThousandsSeparator),
        _ => Ok(item),
    })
}

/// `1,236` or `1 236`.
pub fn is_grouped(text: &str) -> bool {
    let whole = text.split_once('.').map_or(text, |(whole, _)| whole);
    whole.split_once([',', ' ']).is_some_and(|(first, rest)| {
        all_digits(first)
            && first.len() <= 3
            && rest.split([',', ' ']).all(|group| group.len() == 3 && all_digits(group))
    })
}
