//! Named starting points. Links rely on them, so a released preset never changes.

use super::{Delta, FamilyName, Given, PolicyName};

named! {
    Preset {
        FirstSteps = "first-steps",
        Coins = "coins",
        ThreeArms = "three-arms",
        FailuresByReroll = "failures-by-reroll",
        StarvedBestArm = "starved-best-arm",
        TightClaim = "tight-claim",
        ForcedFailure = "forced-failure",
        GapFreeWins = "gap-free-wins",
        AnytimeDefault = "anytime-default",
        ThreeCasesValidAlpha = "three-cases-valid-alpha",
        ThreeCasesSmallAlpha = "three-cases-small-alpha",
    }
}

pub struct Recipe {
    pub label: &'static str,
    pub policy: PolicyName,
    pub family: FamilyName,
    pub means: &'static [f64],
    pub horizon: u32,
    pub delta: Delta,
    pub alpha: f64,
    /// Chosen so that the run shows the preset's point; `tests/presets.rs` says which.
    pub seed: u32,
    pub given: Given,
}

impl Preset {
    pub fn recipe(self) -> Recipe {
        let gaussian = |label, means, horizon, seed| Recipe {
            label,
            policy: PolicyName::Fixed,
            family: FamilyName::Gaussian,
            means,
            horizon,
            delta: Delta::InverseSquare,
            alpha: 3.0,
            seed,
            given: Given::Nothing,
        };
        let coins = |label, means, horizon, seed| Recipe {
            family: FamilyName::Bernoulli,
            ..gaussian(label, means, horizon, seed)
        };
        let with_delta = |delta, recipe| Recipe { delta: Delta::Value(delta), ..recipe };
        let with_alpha = |alpha, recipe| Recipe { policy: PolicyName::Anytime, alpha, ..recipe };
        match self {
            Preset::FirstSteps => gaussian("First steps", &[2.0, 0.0], 50, 5),
            Preset::Coins => coins("Two coins", &[0.9, 0.1], 60, 3),
            Preset::ThreeArms => gaussian("Three arms", &[2.0, 1.0, 0.0], 200, 35),
            Preset::FailuresByReroll => with_delta(0.3, gaussian("Failure is common", &[1.0, 0.0], 60, 41)),
            Preset::StarvedBestArm => with_delta(0.5, coins("The best arm starves", &[0.8, 0.6], 200, 234)),
            Preset::TightClaim => with_delta(0.3, gaussian("The claim is tight", &[1.0, 0.0], 60, 273)),
            Preset::ForcedFailure => {
                Recipe { given: Given::DeepDip, ..gaussian("A forced failure", &[1.0, 0.0], 200, 84) }
            }
            Preset::GapFreeWins => gaussian("The gap-free bound wins", &[4.0, 3.85, 0.0], 200, 14),
            Preset::AnytimeDefault => with_alpha(3.0, coins("Anytime UCB", &[0.9, 0.1], 100, 4)),
            Preset::ThreeCasesValidAlpha => {
                with_alpha(2.1, coins("Anytime: all three cases", &[0.86, 0.14], 100, 561))
            }
            Preset::ThreeCasesSmallAlpha => {
                with_alpha(0.25, coins("Anytime: α too small", &[0.6, 0.4], 100, 1175))
            }
        }
    }
}
