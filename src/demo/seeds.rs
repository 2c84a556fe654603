//! The good event of one arm under each of many seeds.

use crate::{
    model::{Luck, RewardTable},
    proof::good_event::{GoodEvent, first_dip},
    settings::Experiment,
};

pub struct SeedGrid {
    /// With seed 0 and nothing supplied or conditioned.
    experiment: Experiment,
    arm: usize,
    /// Entry k is for seed k + 1.
    pub events: Vec<GoodEvent>,
}

impl SeedGrid {
    pub const SEEDS: usize = 200;

    pub fn reusing(old: Option<Self>, experiment: &Experiment, arm: usize) -> Self {
        let table =
            RewardTable::drawn(experiment.table.arms.clone(), Luck { seed: 0, ..experiment.table.luck });
        let experiment = Experiment { table, given: None, ..experiment.clone() };
        old.filter(|old| old.experiment == experiment && old.arm == arm).unwrap_or(Self {
            experiment,
            arm,
            events: Vec::new(),
        })
    }

    /// Draws about `rounds` rewards. Returns false if the grid was already full.
    pub fn advance(&mut self, rounds: usize) -> bool {
        let (Experiment { ucb, horizon, .. }, mut table) =
            (self.experiment.clone(), self.experiment.table.clone());
        let seeds = (self.events.len() + 1..=Self::SEEDS).take(rounds.div_ceil(horizon as usize));
        let worked = seeds.clone().next().is_some();
        for seed in seeds {
            table.luck.seed = seed as u32;
            self.events.push(GoodEvent::new(&table, ucb, horizon, self.arm, first_dip(&table, ucb, horizon)));
        }
        worked
    }
}

pub const OUTCOMES: [&str; 4] =
    ["neither half fails", "▼ the best arm dips", "▲ the bad arm stays high", "◆ both halves fail"];

/// Which halves of the good event failed, as a position in `OUTCOMES`.
pub fn kind(event: GoodEvent) -> usize {
    usize::from(event.best_dips()) + 2 * usize::from(event.stays_high() == Some(true))
}

pub fn outcome(event: GoodEvent) -> &'static str {
    OUTCOMES[kind(event)]
}
