//! The steps of each proof, in order. Their names are link parameters and key the prose.

use crate::model::Ucb;

named! {
    Step {
        Index = "index",
        Regret = "regret",
        GoodEvent = "good-event",
        Threshold = "threshold",
        Claim = "claim",
        BestDips = "best-dips",
        StaysHigh = "stays-high",
        Failure = "failure",
        Seeds = "seeds",
        Split = "split",
        InstanceDependent = "instance-dependent",
        InstanceIndependent = "instance-independent",
        LowerBounds = "lower-bounds",
        Hoeffding = "hoeffding",
        RandomCount = "random-count",
        UnionBound = "union-bound",
        ConfidenceBounds = "confidence-bounds",
        ThreeCases = "three-cases",
        LastFew = "last-few",
        Chain = "chain",
        Constant = "constant",
        AnytimeBound = "anytime-bound",
    }
}

impl Step {
    pub fn of_proof(ucb: Ucb) -> &'static [Step] {
        let (fixed, anytime) = Step::ALL.split_at(Step::Hoeffding as usize);
        if ucb.is_fixed() { fixed } else { anytime }
    }
}
