//! Whole numbers in few bits, by an exponential Golomb code.
//!
//! A number is raised by 2^[`LEAST_BITS`]. If it then has `n` digits more than the least, it is
//! written as `n` zeros, its leading one, and its other digits. Bits fill a byte from the lowest.
//!
//! The build script compiles this file too.

use alloc::vec::Vec;

/// What suits the steps between the ends of a word's links.
const LEAST_BITS: u32 = 6;

/// The reader takes eight bytes at a time, so this many zeros follow the last number.
const PADDING: usize = 8;

#[allow(dead_code, reason = "the build script writes")]
pub fn write(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bits = Vec::new();
    for number in numbers {
        let raised = number + (1 << LEAST_BITS);
        bits.extend((LEAST_BITS..raised.ilog2()).map(|_| 0).chain([1]));
        bits.extend((0..raised.ilog2()).map(|digit| (raised >> digit & 1) as u8));
    }
    let byte = |bits: &[u8]| bits.iter().rfold(0, |high, bit| high << 1 | bit);
    bits.chunks(8).map(byte).chain([0; PADDING]).collect()
}

/// The numbers that [`write()`] was given.
pub struct Reader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits_read: 0 }
    }

    /// The next number, of which there must be one.
    #[inline]
    pub fn read(&mut self) -> u32 {
        let bytes = self.bytes[self.bits_read / 8..].first_chunk::<PADDING>();
        let bits = u64::from_le_bytes(*bytes.expect("it is padded")) >> (self.bits_read % 8);
        let zeros = bits.trailing_zeros();
        let digits = zeros + LEAST_BITS;
        self.bits_read += (zeros + 1 + digits) as usize;
        let others = (bits >> (zeros + 1)) as u32 & ((1 << digits) - 1);
        (1 << digits) + others - (1 << LEAST_BITS)
    }
}

#[cfg(test)]
#[test]
fn numbers_come_back() {
    let numbers = (0..300).chain([65_535, 0, 1 << 24, 0]);
    let bytes = write(numbers.clone());
    let mut reader = Reader::new(&bytes);
    numbers.for_each(|number| assert_eq!(reader.read(), number));
}
