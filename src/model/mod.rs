//! Arms, rewards and policies: pure functions of their parameters.
//!
//! Arms count from 0 throughout the code. "At round t" means after that round's pull, so the
//! state at round t decides round t + 1.

mod arms;
mod leap;
mod player;
mod rewards;
mod rival;
mod run;
mod ucb;

pub use arms::{Arms, Family};
pub use player::{Player, Policy};
pub use rewards::{Luck, RewardTable, Stream};
pub use run::Run;
pub use ucb::{Interval, Rule, Tally, Ucb, index};
