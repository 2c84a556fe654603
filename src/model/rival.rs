//! The policies that are not UCB. They break ties at random, since ties to the first arm would
//! make an average depend on the order of the arms.

use super::{Family, Luck, Stream, Tally, player::Board};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use rand_distr::Beta;

enum Kind {
    ExploreThenCommit { samples: u32, committed: Option<usize> },
    Greedy { epsilon: f64 },
    Thompson { sigma: f64 },
}

pub(super) struct Rivalry {
    kind: Kind,
    coins: Xoshiro256PlusPlus,
}

impl Rivalry {
    fn new(kind: Kind, luck: Luck) -> Self {
        Self { kind, coins: luck.generator(Stream::RivalCoins) }
    }

    pub fn explore_then_commit(samples: u32, luck: Luck) -> Self {
        Self::new(Kind::ExploreThenCommit { samples, committed: None }, luck)
    }

    pub fn greedy(epsilon: f64, luck: Luck) -> Self {
        Self::new(Kind::Greedy { epsilon }, luck)
    }

    pub fn thompson(sigma: f64, luck: Luck) -> Self {
        Self::new(Kind::Thompson { sigma }, luck)
    }

    pub fn restart(&mut self, luck: Luck) {
        self.coins = luck.generator(Stream::RivalCoins);
        if let Kind::ExploreThenCommit { committed, .. } = &mut self.kind {
            *committed = None;
        }
    }

    pub fn play_until(&mut self, board: &mut Board, until: u32) {
        let (coins, arm_count) = (&mut self.coins, board.tallies.len());
        while board.round < until {
            let turn = board.round as usize % arm_count;
            let unpulled = board.tallies[turn].pulls == 0;
            let arm = match self.kind {
                Kind::ExploreThenCommit { samples, .. } if board.round / (arm_count as u32) < samples => turn,
                Kind::ExploreThenCommit { ref mut committed, .. } => {
                    let arm = *committed
                        .get_or_insert_with(|| best_by(&board.tallies, coins, |tally, _| tally.mean()));
                    // Later rewards change no choice, so they are not drawn.
                    board.tallies[arm].pulls += until - board.round;
                    board.round = until;
                    return;
                }
                Kind::Thompson { .. } if board.arms.family == Family::Bernoulli => {
                    best_by(&board.tallies, coins, draw_beta_posterior)
                }
                _ if unpulled => turn,
                Kind::Thompson { sigma } => best_by(&board.tallies, coins, |tally, coins| {
                    Family::Gaussian { sd: sigma / f64::from(tally.pulls).sqrt() }.draw(tally.mean(), coins)
                }),
                Kind::Greedy { epsilon } if coins.random::<f64>() < epsilon => {
                    coins.random_range(0..arm_count)
                }
                Kind::Greedy { .. } => best_by(&board.tallies, coins, |tally, _| tally.mean()),
            };
            board.pull(arm);
        }
    }
}

/// From a Beta(1, 1) prior.
fn draw_beta_posterior(tally: Tally, coins: &mut Xoshiro256PlusPlus) -> f64 {
    Beta::new(1.0 + tally.sum, 1.0 + f64::from(tally.pulls) - tally.sum)
        .map_or(0.0, |posterior| coins.sample(posterior))
}

/// The arm with the highest score, uniform among those that tie.
fn best_by(
    tallies: &[Tally],
    coins: &mut Xoshiro256PlusPlus,
    score: impl Fn(Tally, &mut Xoshiro256PlusPlus) -> f64,
) -> usize {
    let (mut best, mut highest, mut ties) = (0, f64::NEG_INFINITY, 1_u32);
    for (arm, &tally) in tallies.iter().enumerate() {
        let value = score(tally, coins);
        if value > highest {
            (best, highest, ties) = (arm, value, 1);
        } else if value == highest {
            ties += 1;
            if coins.random_range(0..ties) == 0 {
                best = arm;
            }
        }
    }
    best
}
