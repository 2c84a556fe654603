//! The list of policies to compare with.

use super::{Delta, Experiment, MOST_ROUNDS, draft::quoted, number};
use crate::{
    model::{Policy, Rule, Ucb},
    text,
};

const MOST_RIVALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    ExploreThenCommit(u32),
    Greedy(f64),
    Thompson,
    Fixed(Delta),
    Anytime(f64),
}

impl Rival {
    /// What the Compare tab opens with.
    pub fn telling_few(experiment: &Experiment) -> Vec<Self> {
        let samples = (experiment.horizon / 10 / experiment.table.arms.count() as u32).max(1);
        vec![Rival::ExploreThenCommit(samples), Rival::Greedy(0.1), Rival::Thompson]
    }

    pub fn policy(self, experiment: &Experiment) -> Policy {
        let sigma = experiment.ucb.sigma;
        match self {
            Rival::ExploreThenCommit(samples) => Policy::ExploreThenCommit { samples },
            Rival::Greedy(epsilon) => Policy::Greedy { epsilon },
            Rival::Thompson => Policy::Thompson { sigma },
            Rival::Fixed(delta) => {
                Policy::Ucb(Ucb { rule: Rule::Fixed { delta: delta.at(experiment.horizon) }, sigma })
            }
            Rival::Anytime(alpha) => Policy::Ucb(Ucb { rule: Rule::Anytime { alpha }, sigma }),
        }
    }

    /// As the `rivals` setting spells it.
    pub fn spelt(self) -> String {
        match self {
            Rival::ExploreThenCommit(samples) => format!("etc {samples}"),
            Rival::Greedy(epsilon) => format!("greedy {epsilon}"),
            Rival::Thompson => "thompson".into(),
            Rival::Fixed(delta) => format!("fixed {}", delta.spelt()),
            Rival::Anytime(alpha) => format!("anytime {alpha}"),
        }
    }

    pub fn label(self) -> String {
        match self {
            Rival::ExploreThenCommit(samples) => {
                format!("explore-then-commit, m = {}", text::number(samples))
            }
            Rival::Greedy(0.0) => "greedy".into(),
            Rival::Greedy(epsilon) => format!("ε-greedy, ε = {}", text::parameter(epsilon)),
            Rival::Thompson => "Thompson sampling".into(),
            Rival::Fixed(delta) => format!("UCB, δ = {}", delta.worded()),
            Rival::Anytime(alpha) => format!("anytime UCB, α = {}", text::parameter(alpha)),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Rival>, String> {
    let list = text.to_lowercase().replace(['(', ')', '[', ']', '{', '}', '"', '\''], " ").replace("ε-", "");
    if list.trim() == "none" {
        return Ok(Vec::new());
    }
    let separator = if list.contains(';') { ';' } else { ',' };
    let items: Vec<&str> = list.split(separator).map(str::trim).filter(|item| !item.is_empty()).collect();
    if items.len() > MOST_RIVALS {
        return Err(format!("Give at most {MOST_RIVALS} rivals; this has {}.", items.len()));
    }
    let with_item =
        |item: &str, advice: String| format!("The entry {} is the trouble. {advice}", quoted(item));
    items.into_iter().map(|item| parse_one(item).map_err(|advice| with_item(item, advice))).collect()
}

fn parse_one(item: &str) -> Result<Rival, String> {
    let (kind, value) =
        item.split_at(item.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(item.len()));
    match (kind, value.trim_start_matches([' ', '=', ':'])) {
        ("thompson", "" | "sampling") => Ok(Rival::Thompson),
        ("etc", value) => number::whole(value, 1, MOST_ROUNDS).map(Rival::ExploreThenCommit),
        ("greedy", value) => match number::real(value) {
            Ok(epsilon) if (0.0..=1.0).contains(&epsilon) => Ok(Rival::Greedy(epsilon)),
            _ => Err("Follow greedy with an ε from 0 to 1, such as greedy 0.1.".into()),
        },
        ("fixed", value) => Delta::parse(value).map(Rival::Fixed),
        ("anytime", value) => number::positive(value).map(Rival::Anytime),
        _ => Err("Use etc M, greedy EPSILON, thompson, fixed DELTA or anytime ALPHA, or none. \
             Separate entries with semicolons if a number has a comma in it."
            .into()),
    }
}
