//! Plays run after run of one policy, keeping only the tallies, and can pause at any round.

use super::{Arms, Luck, Stream, Tally, Ucb, leap::Leaper, rival::Rivalry};
use rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    Ucb(Ucb),
    ExploreThenCommit { samples: u32 },
    Greedy { epsilon: f64 },
    Thompson { sigma: f64 },
}

impl Policy {
    /// The work of one round, in rounds of UCB, as the limit on work counts it.
    pub fn weight(self, arm_count: usize) -> usize {
        if matches!(self, Policy::Thompson { .. }) { arm_count } else { 1 }
    }
}

/// The state that every policy acts on.
pub(super) struct Board {
    pub arms: Arms,
    pub generators: Vec<Xoshiro256PlusPlus>,
    pub tallies: Vec<Tally>,
    pub round: u32,
}

impl Board {
    #[inline(always)]
    pub fn pull(&mut self, arm: usize) {
        self.tallies[arm].add(self.arms.family.draw(self.arms.means()[arm], &mut self.generators[arm]));
        self.round += 1;
    }
}

enum Strategy {
    Ucb(Leaper),
    Rival(Rivalry),
}

pub struct Player {
    board: Board,
    strategy: Strategy,
}

impl Player {
    pub fn new(arms: Arms, policy: Policy, horizon: u32, luck: Luck) -> Self {
        let strategy = match policy {
            Policy::Ucb(ucb) => Strategy::Ucb(Leaper::new(ucb, horizon)),
            Policy::ExploreThenCommit { samples } => {
                Strategy::Rival(Rivalry::explore_then_commit(samples, luck))
            }
            Policy::Greedy { epsilon } => Strategy::Rival(Rivalry::greedy(epsilon, luck)),
            Policy::Thompson { sigma } => Strategy::Rival(Rivalry::thompson(sigma, luck)),
        };
        let board = Board { arms, generators: Vec::new(), tallies: Vec::new(), round: 0 };
        let mut player = Self { board, strategy };
        player.restart(luck);
        player
    }

    pub fn restart(&mut self, luck: Luck) {
        let board = &mut self.board;
        board.generators.clear();
        board.generators.extend((0..board.arms.count()).map(|arm| luck.generator(Stream::Rewards(arm))));
        board.tallies.clear();
        board.tallies.resize(board.arms.count(), Tally::default());
        board.round = 0;
        match &mut self.strategy {
            Strategy::Ucb(leaper) => leaper.restart(),
            Strategy::Rival(rivalry) => rivalry.restart(luck),
        }
    }

    pub fn play_until(&mut self, round: u32) {
        match &mut self.strategy {
            Strategy::Ucb(leaper) => leaper.play_until(&mut self.board, round),
            Strategy::Rival(rivalry) => rivalry.play_until(&mut self.board, round),
        }
    }

    pub fn round(&self) -> u32 {
        self.board.round
    }

    pub fn tallies(&self) -> &[Tally] {
        &self.board.tallies
    }
}
