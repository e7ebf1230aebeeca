//! Whole numbers in few bits, by exponential Golomb codes. Bits fill a byte from the lowest.
//!
//! A number that is expected to have about `digits` binary digits is raised by 2^`digits`. If it then
//! has `n` digits more than the least it could have, it is written as `n` zeros, its leading one,
//! and its other digits.
//!
//! The build script compiles this file too.

use alloc::vec::Vec;

/// The reader takes eight bytes at a time, so this many zeros follow the last number.
const PADDING: usize = 8;

#[derive(Default)]
pub struct Writer {
    bits: Vec<u8>,
}

#[allow(dead_code, reason = "the build script writes")]
impl Writer {
    pub fn number(&mut self, number: usize, digits: u32) {
        let raised = number + (1 << digits);
        self.exactly(0, raised.ilog2() - digits);
        self.exactly(1, 1);
        self.exactly(raised, raised.ilog2());
    }

    /// The lowest digits of a number, as they are.
    pub fn exactly(&mut self, number: usize, digits: u32) {
        self.bits.extend((0..digits).map(|digit| (number >> digit & 1) as u8));
    }

    pub fn finish(self) -> Vec<u8> {
        let byte = |bits: &[u8]| bits.iter().rfold(0, |high, bit| high << 1 | bit);
        self.bits.chunks(8).map(byte).chain([0; PADDING]).collect()
    }
}

/// Reads what a [`Writer`] was given, by the same calls.
#[derive(Clone)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits_read: 0 }
    }

    #[inline(always)]
    pub fn number(&mut self, digits: u32) -> usize {
        let bits = self.peek();
        let zeros = bits.trailing_zeros();
        self.bits_read += (2 * zeros + 1 + digits) as usize;
        let leading_one = 1 << (zeros + digits);
        ((bits >> (zeros + 1)) as usize & (leading_one - 1)) + leading_one - (1 << digits)
    }

    #[inline(always)]
    pub fn exactly(&mut self, digits: u32) -> usize {
        let bits = self.peek();
        self.bits_read += digits as usize;
        bits as usize & ((1 << digits) - 1)
    }

    /// The same as `exactly(1)`.
    #[inline(always)]
    pub fn bit(&mut self) -> u16 {
        let bit = self.bytes[self.bits_read / 8] >> (self.bits_read % 8) & 1;
        self.bits_read += 1;
        bit.into()
    }

    #[inline(always)]
    fn peek(&self) -> u64 {
        let bytes = self.bytes[self.bits_read / 8..].first_chunk::<PADDING>();
        u64::from_le_bytes(*bytes.expect("it is padded")) >> (self.bits_read % 8)
    }
}

#[cfg(test)]
#[test]
fn numbers_come_back() {
    let numbers = (0..300).chain([65_535, 0, 1 << 24, 0]).zip((0..16).cycle());
    let mut writer = Writer::default();
    for (number, digits) in numbers.clone() {
        writer.number(number, digits);
        writer.exactly(number, digits);
    }
    let bytes = writer.finish();
    let mut reader = Reader::new(&bytes);
    for (number, digits) in numbers {
        assert_eq!(reader.number(digits), number);
        assert_eq!(reader.exactly(digits), number % (1 << digits));
    }
}
