//! Decimal numbers. The standard parser alone would take half of the download budget.

/// Reads `30`, `-2.5`, `.5` or `1e+21`.
pub(super) fn parse(text: &str) -> Option<f64> {
    let mut rest = text.as_bytes();
    let (digits, decimals) = signed_digits(&mut rest)?;
    let mut exponent = 0.0;
    if let [b'e' | b'E', tail @ ..] = rest {
        rest = tail;
        exponent = signed_digits(&mut rest).filter(|(_, decimals)| *decimals == 0)?.0;
    }
    let exponent = (exponent as i32).saturating_sub(decimals);
    let mut scale = 1.0;
    for _ in 0..exponent.unsigned_abs().min(300) {
        scale *= 10.0;
    }
    rest.is_empty().then_some(if exponent < 0 { digits / scale } else { digits * scale })
}

/// Takes digits off the front, and gives them as a whole number with how many followed a point.
fn signed_digits(text: &mut &[u8]) -> Option<(f64, i32)> {
    let sign = if text.first() == Some(&b'-') { -1.0 } else { 1.0 };
    if let [b'-' | b'+', tail @ ..] = text {
        *text = tail;
    }
    let (mut value, mut decimals, mut after_point) = (None, 0, false);
    while let [byte, tail @ ..] = text {
        match byte {
            b'.' if !after_point => after_point = true,
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                decimals += i32::from(after_point);
            }
            _ => break,
        }
        *text = tail;
    }
    Some((sign * value?, decimals))
}
