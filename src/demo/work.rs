//! Exact probabilities, computed in slices when a view asks for them, and kept.

use crate::proof::{
    dip::{Dip, DipChance},
    given::Event,
    tail::Probability,
};
use std::cell::RefCell;

const KEPT: usize = 8;

#[derive(Clone, Copy)]
pub struct Chance {
    pub probability: Probability,
    /// The sum of the chances at single sample counts.
    pub union: f64,
}

struct Job {
    chance: DipChance,
    wanted: bool,
}

#[derive(Default)]
pub struct Chances {
    /// The most recently wanted come last.
    jobs: RefCell<Vec<Job>>,
}

impl Chances {
    /// The answer if it is ready. Asking is what starts the work.
    pub fn of(&self, dip: Dip) -> Option<Chance> {
        let mut jobs = self.jobs.borrow_mut();
        let known = jobs.iter().position(|job| job.chance.dip == dip);
        let chance = known.map_or_else(|| DipChance::new(dip), |position| jobs.remove(position).chance);
        let answer = chance.result().map(|probability| Chance { probability, union: chance.total });
        if jobs.len() == KEPT {
            jobs.remove(0);
        }
        jobs.push(Job { chance, wanted: true });
        answer
    }

    pub fn of_event(&self, event: &Event) -> Option<Probability> {
        match *event {
            Event::Dip(dip) => self.of(dip).map(|chance| chance.probability),
            Event::Tail(_, tail) => Some(tail.probability()),
        }
    }

    pub(super) fn forget_wishes(&mut self) {
        self.jobs.get_mut().iter_mut().for_each(|job| job.wanted = false);
    }

    pub(super) fn advance(&mut self) -> bool {
        let waiting = self.jobs.get_mut().iter_mut().find(|job| job.wanted && job.chance.result().is_none());
        waiting.map(|job| job.chance.advance()).is_some()
    }
}
