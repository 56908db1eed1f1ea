//! The language's exact arithmetic. What takes longer for larger numbers pays for it.

use std::iter::successors;
use std::sync::LazyLock;

use num_integer::Integer;

use super::model::{Binary, Measure, Source, Unary};
use crate::game::{Fault, Fuel, Stop};
use crate::games::subtraction::{Sequence, Takes};

#[inline(always)]
pub fn exact(result: Option<i64>) -> Result<i64, Stop> {
    result.ok_or(Stop::NumberTooLarge)
}

/// The quotient rounds down, and the remainder has the sign of the divisor.
#[inline(always)]
pub fn divide(a: i64, b: i64) -> Result<(i64, i64), Stop> {
    match (a, b) {
        (_, 0) => Err(Stop::Fault(Fault::DivisionByZero)),
        (i64::MIN, -1) => Err(Stop::NumberTooLarge),
        _ => Ok(a.div_mod_floor(&b)),
    }
}

#[inline(always)]
pub fn total(piles: &[i64], fuel: &Fuel) -> Result<i64, Stop> {
    match *piles {
        [only] => Ok(only),
        [a, b] => exact(a.checked_add(b)),
        _ => fuel
            .burn(piles.len() as u64)
            .and_then(|()| exact(piles.iter().try_fold(0_i64, |total, &size| total.checked_add(size)))),
    }
}

pub fn measure(measure: Measure, piles: &[i64], fuel: &Fuel) -> Result<i64, Stop> {
    fuel.burn(piles.len() as u64)?;
    match measure {
        Measure::Total => total(piles, fuel),
        Measure::PileCount => exact(piles.len().try_into().ok()),
        Measure::Product if piles.contains(&0) => Ok(0),
        Measure::Product => exact(piles.iter().try_fold(1_i64, |product, &size| product.checked_mul(size))),
        Measure::Smallest => Ok(piles.iter().copied().min().unwrap_or(0)),
        Measure::Largest => Ok(piles.iter().copied().max().unwrap_or(0)),
    }
}

pub fn binary(binary: Binary, a: i64, b: i64, fuel: &Fuel) -> Result<i64, Stop> {
    match binary {
        Binary::Add => exact(a.checked_add(b)),
        Binary::Subtract => exact(a.checked_sub(b)),
        Binary::Multiply => exact(a.checked_mul(b)),
        Binary::Divide => Ok(divide(a, b)?.0),
        Binary::Remainder => Ok(divide(a, b)?.1),
        Binary::Min => Ok(a.min(b)),
        Binary::Max => Ok(a.max(b)),
        Binary::Xor => Ok(a ^ b),
        Binary::IsPower | Binary::Zeros if b < 2 => Err(Stop::Fault(Fault::SmallBase)),
        Binary::IsPower => Ok((a > 0 && without_zeros(a, b, fuel)?.1 == 1).into()),
        Binary::Zeros if a == 0 => Err(Stop::Fault(Fault::ZerosOfZero)),
        Binary::Zeros => Ok(without_zeros(a, b, fuel)?.0),
        Binary::Gcd => {
            fuel.burn(bits(a) + bits(b))?;
            exact(a.unsigned_abs().gcd(&b.unsigned_abs()).try_into().ok())
        }
        Binary::ExponentOf if a < 0 => Err(Stop::Fault(Fault::NegativePower)),
        // Past 63 only 0, 1 and −1 have a power that fits, and for them only its parity matters.
        Binary::ExponentOf => exact(a.min(64 + a % 2).try_into().ok().and_then(|power| b.checked_pow(power))),
    }
}

pub fn unary(unary: Unary, a: i64, piles: &[i64], fuel: &Fuel) -> Result<i64, Stop> {
    match unary {
        Unary::Abs => exact(a.checked_abs()),
        Unary::Sqrt => a.checked_isqrt().ok_or(Stop::Fault(Fault::NegativeRoot)),
        Unary::Count => {
            fuel.burn(piles.len() as u64).map(|()| piles.iter().map(|&size| i64::from(size == a)).sum())
        }
        Unary::IsPrime => is_prime(a, fuel).map(i64::from),
        Unary::IsFibonacci => fuel.burn(bits(a)).map(|()| is_fibonacci(a).into()),
        Unary::Pile => item(piles, a).ok_or(Stop::Fault(Fault::NoSuchPile)),
    }
}

/// Counted from 1.
pub fn item(items: &[i64], place: i64) -> Option<i64> {
    items.get(usize::try_from(place).ok()?.checked_sub(1)?).copied()
}

/// How many zeros end a number that is not 0, and the number without them.
fn without_zeros(mut number: i64, base: i64, fuel: &Fuel) -> Result<(i64, i64), Stop> {
    let mut zeros = 0;
    while number % base == 0 {
        number /= base;
        zeros += 1;
        fuel.burn(3)?;
    }
    Ok((zeros, number))
}

/// The sequence begins with 0.
pub fn is_fibonacci(number: i64) -> bool {
    let pairs = std::iter::successors(Some((0_i128, 1_i128)), |&(one, next)| Some((next, one + next)));
    pairs.map(|(member, _)| member).find(|&member| member >= number.into()) == Some(number.into())
}

fn is_prime(number: i64, fuel: &Fuel) -> Result<bool, Stop> {
    const SIEVED: usize = 1 << 20;
    static SIEVE: LazyLock<primal::Sieve> = LazyLock::new(|| primal::Sieve::new(SIEVED));
    match usize::try_from(number) {
        _ if number < 2 => Ok(false),
        Ok(small @ ..SIEVED) => fuel.burn(3).map(|()| SIEVE.is_prime(small)),
        // Miller and Rabin's test, with witnesses that make it exact.
        _ => fuel.burn(bits(number).pow(2) * 3).map(|()| primal::is_prime(number.cast_unsigned())),
    }
}

/// A list is read from its end. Only for the piles does its order make a difference.
pub fn fill(list: &mut Vec<i64>, source: Source, arguments: &[i64], fuel: &Fuel) -> Result<(), Stop> {
    list.clear();
    match (source, arguments) {
        (Source::Divisors, &[number]) => return divisors(list, exact(number.checked_abs())?, fuel),
        (Source::Digits, &[number]) => {
            let shortened = successors(Some(number), |rest| Some(rest / 10).filter(|&rest| rest != 0));
            list.extend(shortened.map(|rest| (rest % 10).abs()));
        }
        (Source::Powers, &[(..2), _]) => return Err(Stop::Fault(Fault::SmallBase)),
        (Source::Powers, &[base, most]) => {
            list.extend(
                successors(Some(1_i64), |power| power.checked_mul(base)).take_while(|&power| power <= most),
            );
        }
        (Source::Primes, &[most]) => {
            let primes = Takes::Sequence(Sequence::Primes);
            let most = most.max(0).unsigned_abs();
            fuel.burn(if primes.are_known_up_to(most) { most / 4 } else { u64::MAX })?;
            list.extend(primes.up_to(most).map(u64::cast_signed));
        }
        _ => list.extend(arguments.iter().rev()),
    }
    Ok(())
}

/// Lists the divisors from the prime factors, so that a large number with small ones costs little.
fn divisors(list: &mut Vec<i64>, mut rest: i64, fuel: &Fuel) -> Result<(), Stop> {
    const TRIAL_STEPS: u64 = 3;
    if rest > 0 {
        list.push(1);
    }
    let mut factor = 2;
    while rest > 1 {
        if factor > 1 << 10 && is_prime(rest, fuel)? {
            factor = rest;
        }
        let root = rest.isqrt();
        while factor <= root && rest % factor != 0 {
            fuel.burn(TRIAL_STEPS)?;
            factor += 1 + factor % 2;
        }
        let prime = if factor <= root { factor } else { rest };
        let without = list.len();
        while rest % prime == 0 {
            rest /= prime;
            for lower in list.len() - without..list.len() {
                list.push(list[lower] * prime);
            }
        }
        fuel.burn(20)?;
    }
    Ok(())
}

/// The part of a loop, perhaps empty, at which no pile is below 0. `ends` are the piles at its two ends.
pub fn narrowed([first, last]: [&[i64]; 2], from: i64, to: i64) -> Result<(i64, i64), Stop> {
    let gaps = exact(to.checked_sub(from))?;
    let mut kept = (0, gaps.unsigned_abs());
    for (&first, &last) in first.iter().zip(last) {
        kept = not_negative(kept, first, step_between(first, last, gaps.max(1))?);
    }
    Ok(if kept.0 > kept.1 { (1, 0) } else { (from + kept.0.cast_signed(), from + kept.1.cast_signed()) })
}

/// The step between evenly spaced numbers with so many gaps. Most steps are 0, 1 or −1, and need no division.
pub fn step_between(first: i64, last: i64, gaps: i64) -> Result<i64, Stop> {
    let span = exact(last.checked_sub(first))?;
    Ok(if span == 0 || span.unsigned_abs() == gaps.unsigned_abs() { span.signum() } else { span / gaps })
}

/// Cuts a range of indexes, perhaps to nothing, to where a pile with this first size and step is not below 0.
pub fn not_negative((from, to): (u64, u64), first: i64, step: i64) -> (u64, u64) {
    match (first < 0, step) {
        (true, ..=0) => (1, 0),
        (true, _) => (from.max(first.unsigned_abs().div_ceil(step.unsigned_abs())), to),
        (false, -1) => (from, to.min(first.unsigned_abs())),
        (false, ..0) => (from, to.min(first.unsigned_abs() / step.unsigned_abs())),
        (false, _) => (from, to),
    }
}

fn bits(number: i64) -> u64 {
    (u64::BITS - number.unsigned_abs().leading_zeros()).into()
}
