use super::Json;
use crate::error::{Excerpt, detail};
use crate::{Detail, Result};

/// Above this, a float may be a rounded copy of the integer that was meant.
const MAX_EXACT_FLOAT: i128 = 1 << 53;

impl Json<'_> {
    pub(crate) fn integer<T: TryFrom<i128>>(self) -> Result<T> {
        T::try_from(self.whole_number()?).map_err(|_| self.out_of_range().invalid_input())
    }

    /// A number that does not fit is `invalid_setup`, like any other that is out of its range.
    pub(crate) fn setting<T: TryFrom<i128>>(self) -> Result<T> {
        T::try_from(self.whole_number()?).map_err(|_| self.out_of_range().invalid_setup())
    }

    /// A number, or its decimal digits in a string.
    pub(crate) fn seed(self) -> Result<u64> {
        if !self.is_string() {
            return self.setting();
        }
        let seed = decimal(&self.string()?)
            .ok_or_else(|| detail!(expected_whole_number).invalid_input())?;
        u64::try_from(seed).map_err(|_| self.out_of_range().invalid_setup())
    }

    #[cfg(feature = "bots")]
    pub(crate) fn float(self) -> Result<f64> {
        let number = self.0.parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| detail!(expected_finite_number).invalid_input())
    }

    fn out_of_range(self) -> Detail {
        let number = Excerpt(self.0);
        detail!(out_of_range, number)
    }

    /// `3`, `3.0` or `0.3e1`, read from the digits so that nothing is rounded.
    fn whole_number(self) -> Result<i128> {
        if let Some(number) = decimal(self.0) {
            return Ok(number);
        }
        match whole_float(self.0) {
            Some(number) if number.abs() <= MAX_EXACT_FLOAT => Ok(number),
            Some(_) => Err(detail!(inexact_float).invalid_input()),
            None => Err(detail!(expected_whole_number).invalid_input()),
        }
    }
}

/// Reads digits after an optional minus sign, saturating.
fn decimal(text: &str) -> Option<i128> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    if digits.is_empty() {
        return None;
    }
    let size = digits.chars().try_fold(0_i128, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    });
    size.map(|size| sign * size)
}

fn whole_float(text: &str) -> Option<i128> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if decimal(&digits)? == 0 {
        return Some(0);
    }
    let significant = digits.trim_end_matches('0');
    let zeros = decimal(exponent.trim_start_matches('+'))?
        .saturating_add(significant.len().abs_diff(digits.len()) as i128 - fraction.len() as i128);
    let scale = 10_i128.pow(u32::try_from(zeros.min(20)).ok()?);
    Some(decimal(significant)?.saturating_mul(scale).max(-i128::MAX))
}
