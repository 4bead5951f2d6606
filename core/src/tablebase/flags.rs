//! Answers to questions of yes or no, in little more than the bits by which they surprise. Like a
//! [`Retrieval`](super::retrieval::Retrieval), it gives nonsense for a question that it was not made for.
//!
//! Questions of one *context* are about equally likely to have the answer yes. A block is the number of contexts in a
//! byte, a [`Plan`] for each, the filter's length in four bytes, the lowest first, and two ribbons. In the first, the
//! filter, a question with the unusual answer starts with its plan's zeros. For any question that does, the first bit
//! of the second says whether its answer is the unusual one.

use super::archive::{Damage, block};
use super::retrieval::stream;

/// A question of yes or no.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// No other of its block has the same.
    pub key: u64,
    /// See the module.
    pub context: u8,
}

/// How one context's answers are stored.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The answer that most of them have.
    pub usual: bool,
    /// `None` if all of them have it.
    pub zeros: Option<u8>,
}

impl Plan {
    /// As a block holds it.
    pub fn to_byte(self) -> u8 {
        self.zeros.map_or(0, |zeros| zeros + 1) << 1 | u8::from(self.usual)
    }

    fn from_byte(byte: u8) -> Self {
        Self { usual: byte & 1 == 1, zeros: (byte >> 1).checked_sub(1) }
    }

    /// Whether the question with this `key` may have the unusual answer.
    #[inline]
    pub fn passes(self, filter: &[u8], key: u64) -> bool {
        self.zeros.is_some_and(|zeros| !stream(filter, key).take(zeros.into()).any(|bit| bit))
    }
}

/// One block.
pub struct Flags {
    plans: Box<[u8; 256]>,
    filter: Vec<u8>,
    answers: Vec<u8>,
}

impl Flags {
    /// The block of `file` with this number.
    pub fn read(file: &[u8], number: usize) -> Result<Self, Damage> {
        Self::decode(&block(file, number)?).ok_or(Damage::Misshapen)
    }

    /// A block from its bytes, if they have its shape.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&count, rest) = bytes.split_first()?;
        let (listed, rest) = rest.split_at_checked(count.into())?;
        let (&len, rest) = rest.split_first_chunk()?;
        let (filter, answers) = rest.split_at_checked(u32::from_le_bytes(len) as usize)?;
        let mut plans = Box::new([0; 256]);
        plans[..listed.len()].copy_from_slice(listed);
        Some(Self { plans, filter: filter.into(), answers: answers.into() })
    }

    /// The answer to a question.
    #[inline]
    pub fn get(&self, Question { key, context }: Question) -> bool {
        let plan = Plan::from_byte(self.plans[usize::from(context)]);
        let is_unusual =
            plan.passes(&self.filter, key) && stream(&self.answers, key).next() == Some(true);
        plan.usual != is_unusual
    }
}
