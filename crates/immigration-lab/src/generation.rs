//! A generation as a person types it.

use crate::limits::{LAST_GENERATION, Refusal};

/// Reads `1000000`, `1,000,000`, `1e6`, `2.5e6` or `2^20`.
pub fn read_generation(text: &str) -> Result<u64, Refusal> {
    let number = match (text.split_once(['e', 'E']), text.split_once('^')) {
        (Some((digits, exponent)), _) => {
            scientific(digits.trim(), exponent.trim().trim_start_matches('+'))
        }
        (_, Some((base, exponent))) => {
            whole(base).zip(whole(exponent)).map(|(base, exponent)| power(base, exponent))
        }
        _ => whole(text),
    };
    match number {
        Some(generation @ ..=LAST_GENERATION) => Ok(generation),
        Some(_) => Err("The last generation is 2^53, or 9,007,199,254,740,992.".into()),
        None => Err("Type a whole number of generations, such as 1,000,000, 1e9 or 2^30.".into()),
    }
}

/// Digits, which may be in groups of three. A number too large to hold gives the largest.
fn whole(text: &str) -> Option<u64> {
    let groups: Vec<_> =
        text.trim().split(|mark: char| mark.is_whitespace() || ",._'".contains(mark)).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].is_empty();
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|digit| digit.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(u64::MAX))
}

fn scientific(digits: &str, exponent: &str) -> Option<u64> {
    let (units, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let exponent = whole(exponent)?.checked_sub(fraction.len() as u64)?;
    Some(whole(&format!("{units}{fraction}"))?.saturating_mul(power(10, exponent)))
}

fn power(base: u64, exponent: u64) -> u64 {
    base.saturating_pow(exponent.try_into().unwrap_or(u32::MAX))
}
