//! The reward table: the s-th reward of an arm depends only on (seed, replicate, arm, s).
//!
//! Links quote seeds, so nothing here may change a drawn value.

use super::{Arms, Family};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::StandardNormal;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub seed: u32,
    /// Counts from 1, and must fit in 24 bits.
    pub replicate: u32,
}

/// Each use of randomness has its own generator, so that none disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Rewards(usize),
    Conditioning,
    RivalCoins,
    Shuffle,
}

impl Luck {
    pub fn generator(self, stream: Stream) -> Xoshiro256PlusPlus {
        let stream = match stream {
            Stream::Rewards(arm) => arm as u64,
            Stream::Conditioning => 128,
            Stream::RivalCoins => 129,
            Stream::Shuffle => 130,
        };
        Xoshiro256PlusPlus::seed_from_u64(
            u64::from(self.seed) << 32 | u64::from(self.replicate) << 8 | stream,
        )
    }
}

impl Family {
    #[inline(always)]
    pub fn draw(self, mean: f64, generator: &mut Xoshiro256PlusPlus) -> f64 {
        match self {
            Family::Gaussian { sd } => mean + sd * generator.sample::<f64, _>(StandardNormal),
            Family::Bernoulli => f64::from(u8::from(generator.random::<f64>() < mean)),
        }
    }
}

/// Rows are drawn again whenever they are read, so memory does not grow with arms × horizon.
#[derive(Clone, Debug, PartialEq)]
pub struct RewardTable {
    pub arms: Arms,
    pub luck: Luck,
    /// Values that replace the first rewards of each arm. Empty when there are none.
    pub supplied: Rc<Vec<Vec<f64>>>,
}

impl RewardTable {
    pub fn drawn(arms: Arms, luck: Luck) -> Self {
        Self { arms, luck, supplied: Rc::default() }
    }

    /// The endless row of an arm's rewards.
    pub fn row(&self, arm: usize) -> impl Iterator<Item = f64> + '_ {
        let mut generator = self.luck.generator(Stream::Rewards(arm));
        let mut supplied = self.supplied.get(arm).map_or(&[][..], Vec::as_slice).iter();
        let (family, mean) = (self.arms.family, self.arms.means()[arm]);
        std::iter::repeat_with(move || {
            // Drawn even when replaced, so that supplied rewards do not shift the later ones.
            let drawn = family.draw(mean, &mut generator);
            supplied.next().copied().unwrap_or(drawn)
        })
    }

    /// An arm's tally after 1, 2, 3, … of its rewards.
    pub fn tallies(&self, arm: usize) -> impl Iterator<Item = super::Tally> + '_ {
        self.row(arm).scan(super::Tally::default(), |tally, reward| {
            tally.add(reward);
            Some(*tally)
        })
    }
}
