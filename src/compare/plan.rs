//! What to simulate for each question.

use crate::{
    model::{Arms, Family, Policy, Ucb},
    order::sorted,
    proof::{bounds::theory_delta, lower::best_commit_samples},
    settings::{Experiment, Problem, Question, Rival, Settings},
    text,
};

/// What an entry is there to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The policy and instance of the settings.
    Own,
    Rival(Rival),
    /// One point of a sweep: which series, and the value swept.
    Sweep {
        series: usize,
        at: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub label: String,
    pub role: Role,
    pub arms: Arms,
    pub policy: Policy,
    /// The rounds at which regret is recorded; the last is the horizon.
    pub checkpoints: Vec<u32>,
    pub keeps_finals: bool,
}

impl Entry {
    fn own(experiment: &Experiment) -> Self {
        let rule = if experiment.ucb.is_fixed() {
            Rival::Fixed(experiment.delta)
        } else {
            Rival::Anytime(experiment.alpha)
        };
        Self {
            label: rule.label(),
            role: Role::Own,
            arms: experiment.table.arms.clone(),
            policy: Policy::Ucb(experiment.ucb),
            checkpoints: vec![experiment.horizon],
            keeps_finals: false,
        }
    }

    pub fn horizon(&self) -> u32 {
        self.checkpoints.last().copied().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub seed: u32,
    pub runs: u32,
    pub entries: Vec<Entry>,
    /// The arm whose good event is checked on the first entry's tables.
    pub watched_arm: Option<usize>,
}

impl Plan {
    fn new(settings: &Settings, entries: Vec<Entry>, watched_arm: Option<usize>) -> Result<Self, Problem> {
        let work =
            |entry: &Entry| f64::from(entry.horizon()) * entry.policy.weight(entry.arms.count()) as f64;
        let runs = settings.runs_within_limit(entries.iter().map(work).sum())?;
        Ok(Self { seed: settings.experiment.table.luck.seed, runs, entries, watched_arm })
    }

    /// The policy and the rivals that were asked for, at the horizon only.
    pub fn average(settings: &Settings) -> Result<Self, Problem> {
        let (experiment, rivals) = (&settings.experiment, settings.rivals.as_deref().unwrap_or_default());
        Self::new(settings, with_rivals(Entry::own(experiment), experiment, rivals), None)
    }

    /// The policy alone over the first rounds, with every run's regret.
    pub fn spread(experiment: &Experiment, rounds: u32, runs: u32) -> Self {
        let entry = Entry { checkpoints: checkpoints(rounds), keeps_finals: true, ..Entry::own(experiment) };
        Self { seed: experiment.table.luck.seed, runs, entries: vec![entry], watched_arm: None }
    }

    pub fn for_question(settings: &Settings) -> Result<Self, Problem> {
        let (experiment, own) = (&settings.experiment, Entry::own(&settings.experiment));
        let entries = match settings.question {
            Question::Growth => {
                let rivals = settings.rivals.clone().unwrap_or_else(|| Rival::telling_few(experiment));
                with_rivals(
                    Entry { checkpoints: checkpoints(experiment.horizon), ..own },
                    experiment,
                    &rivals,
                )
            }
            Question::Tightness => horizon_sweep(own, experiment),
            Question::Gap => gap_sweep(&own, experiment),
            Question::Exploration => exploration_sweep(&own, experiment),
        };
        let watches = settings.question == Question::Tightness && experiment.ucb.is_fixed();
        Self::new(settings, entries, settings.arm.filter(|_| watches))
    }
}

/// Dense enough to draw on a linear and on a logarithmic axis.
fn checkpoints(horizon: u32) -> Vec<u32> {
    let even = (1..=40).map(|step| (horizon * step).div_ceil(40));
    let geometric = (0..30).map(|step| libm::pow(f64::from(horizon), f64::from(step) / 30.0).round() as u32);
    let mut rounds = sorted(&even.chain(geometric).collect::<Vec<u32>>(), f64::from);
    rounds.dedup();
    rounds
}

fn with_rivals(own: Entry, experiment: &Experiment, rivals: &[Rival]) -> Vec<Entry> {
    let entry = |&rival: &Rival| Entry {
        label: rival.label(),
        role: Role::Rival(rival),
        policy: rival.policy(experiment),
        ..own.clone()
    };
    std::iter::once(own.clone()).chain(rivals.iter().map(entry)).collect()
}

/// 1, 2, 5, 10, 20, … times `first`.
fn round_numbers(first: f64) -> impl Iterator<Item = f64> {
    (0..).flat_map(move |power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power) * first))
}

fn horizon_sweep(own: Entry, experiment: &Experiment) -> Vec<Entry> {
    // A short horizon is extended, since the bounds only beat the trivial one on long runs.
    let longest = experiment.horizon.max((25 * experiment.horizon).min(5_000));
    let horizons =
        round_numbers(10.0).map(|horizon| horizon as u32).take_while(|&horizon| horizon <= longest);
    let sweep = horizons
        .filter(|&horizon| horizon as usize >= own.arms.count() && horizon != experiment.horizon)
        .map(|horizon| Entry {
            role: Role::Sweep { series: 0, at: f64::from(horizon) },
            policy: Policy::Ucb(experiment.ucb_at(horizon)),
            checkpoints: vec![horizon],
            ..own.clone()
        });
    std::iter::once(Entry { keeps_finals: true, ..own.clone() }).chain(sweep).collect()
}

/// Two unit-variance Gaussian arms, for which explore-then-commit has a formula.
fn gap_sweep(own: &Entry, experiment: &Experiment) -> Vec<Entry> {
    let horizon = experiment.horizon;
    // The hardest gap is of order 1/√n; at n = 1,000 the sweep ends at 1.
    let thousandths =
        round_numbers(1.0).find(|&step| step >= 1_200.0 / f64::from(horizon).sqrt()).unwrap_or(1.0);
    let mut commitments = [40, 20, 10].map(|share| (horizon / share).max(1)).to_vec();
    commitments.dedup();
    let mut entries = Vec::new();
    for gap in (1..=20).map(|step| f64::from(step) * thousandths / 1_000.0) {
        let commit = |label: String, samples| (label, Policy::ExploreThenCommit { samples });
        let mut series = vec![
            (own.label.clone(), Policy::Ucb(Ucb { sigma: 1.0, ..experiment.ucb })),
            commit("best m for each gap".into(), best_commit_samples(gap, horizon)),
        ];
        series.extend(
            commitments.iter().map(|&samples| commit(format!("m = {}", text::number(samples)), samples)),
        );
        entries.extend(series.into_iter().enumerate().map(|(series, (label, policy))| Entry {
            label,
            role: Role::Sweep { series, at: gap },
            arms: Arms::new(Family::Gaussian { sd: 1.0 }, vec![0.0, -gap]),
            policy,
            ..own.clone()
        }));
    }
    entries
}

/// Values of δ or α, from almost no exploration to far too much.
pub fn exploration_choices(ucb: Ucb) -> &'static [f64] {
    if ucb.is_fixed() {
        &[0.97, 0.95, 0.9, 0.8, 0.7, 0.5, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-4, 1e-6, 1e-9, 1e-14, 1e-20]
    } else {
        &[0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0]
    }
}

fn exploration_sweep(own: &Entry, experiment: &Experiment) -> Vec<Entry> {
    let ucb = experiment.ucb;
    let mut values = exploration_choices(ucb).to_vec();
    values.push(ucb.tuning());
    values.extend(ucb.is_fixed().then(|| theory_delta(experiment.horizon)));
    values = sorted(&values, |value| value);
    values.dedup();
    let entry = |at: f64| Entry {
        label: "UCB".into(),
        role: Role::Sweep { series: 0, at },
        policy: Policy::Ucb(ucb.tuned(at)),
        ..own.clone()
    };
    values.into_iter().map(entry).collect()
}
