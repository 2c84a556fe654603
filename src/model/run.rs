//! One run of UCB, played round by round to the horizon and kept for replay.

use super::{RewardTable, Tally, Ucb};

/// About this many states are stored; any other is replayed from the one before it.
const CHECKPOINTS: u32 = 250;

pub struct Run {
    pub table: RewardTable,
    pub ucb: Ucb,
    pub horizon: u32,
    /// Entry t is the arm of round t + 1.
    pub pulls: Vec<u8>,
    pub rewards: Vec<f64>,
    /// The lowest and highest interval ends of the whole run, so that axes can stand still.
    pub extent: (f64, f64),
    stride: u32,
    checkpoints: Vec<Vec<Tally>>,
}

impl Run {
    pub fn play(table: RewardTable, ucb: Ucb, horizon: u32) -> Self {
        let stride = horizon.div_ceil(CHECKPOINTS);
        let mut rows: Vec<_> = (0..table.arms.count()).map(|arm| table.row(arm)).collect();
        let mut tallies = vec![Tally::default(); rows.len()];
        let (mut pulls, mut rewards) =
            (Vec::with_capacity(horizon as usize), Vec::with_capacity(horizon as usize));
        let mut checkpoints = vec![tallies.clone()];
        let mut extent = (f64::INFINITY, f64::NEG_INFINITY);
        let mut widen = |level: f64, tally: Tally| {
            if let Some(interval) = ucb.interval(level, tally) {
                extent = (extent.0.min(interval.lower), extent.1.max(interval.upper));
            }
        };
        let mut level = ucb.level(0);
        for round in 1..=horizon {
            let arm = ucb.choose(level, &tallies);
            // An idle interval only grows, so it is widest just before its next pull.
            widen(level, tallies[arm]);
            let reward = rows[arm].next().unwrap_or_default();
            tallies[arm].add(reward);
            pulls.push(arm as u8);
            rewards.push(reward);
            level = ucb.level(round);
            if round % stride == 0 {
                checkpoints.push(tallies.clone());
            }
        }
        tallies.iter().for_each(|&tally| widen(level, tally));

        Self { table, ucb, horizon, pulls, rewards, extent, stride, checkpoints }
    }

    pub fn tallies(&self, round: u32) -> Vec<Tally> {
        let mut tallies = self.checkpoints[(round / self.stride) as usize].clone();
        for played in round - round % self.stride..round {
            tallies[usize::from(self.pulls[played as usize])].add(self.rewards[played as usize]);
        }
        tallies
    }

    /// The arm pulled in the round after this one.
    pub fn next_arm(&self, round: u32) -> Option<usize> {
        self.pulls.get(round as usize).map(|&arm| usize::from(arm))
    }

    /// Evenly spaced states from round 0, ending with `round` itself.
    pub fn history(&self, round: u32) -> Vec<(u32, Vec<Tally>)> {
        let earlier = (0..round).step_by(self.stride as usize).zip(self.checkpoints.iter().cloned());
        earlier.chain([(round, self.tallies(round))]).collect()
    }

    /// Visits the state at every round from 0 to the horizon.
    pub fn replay(&self, mut visit: impl FnMut(u32, &[Tally])) {
        let mut tallies = self.tallies(0);
        visit(0, &tallies);
        for (round, (&arm, &reward)) in (1..).zip(self.pulls.iter().zip(&self.rewards)) {
            tallies[usize::from(arm)].add(reward);
            visit(round, &tallies);
        }
    }

    /// Whether the best arm is never pulled in the second half of the run.
    pub fn starved(&self) -> bool {
        let best = self.table.arms.best();
        self.tallies(self.horizon / 2)[best].pulls == self.tallies(self.horizon)[best].pulls
    }
}
