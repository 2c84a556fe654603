//! Everything that the page says about a demo, as named text, tables and controls.
//!
//! Templates and proof prose have slots with these names. A fact that would give an answer away
//! is left out here, so it never reaches the page in any form.

mod anytime_steps;
mod bound_steps;
mod choice;
mod compare;
mod controls;
mod event_steps;
mod game;
mod notices;
mod run;

pub use notices::void_reason;

use crate::{
    colour::Rgb,
    demo::Demo,
    named::Named,
    proof::tail::Probability,
    settings::Tab,
    text::{self, arm_number, number, parameter},
};
use serde::Serialize;

#[derive(Serialize, Default)]
pub struct Facts {
    pub round: u32,
    pub horizon: u32,
    /// The value in force of each setting.
    pub settings: Vec<(&'static str, String)>,
    /// A fact that is merely true has empty text; a false one is absent.
    pub values: Vec<(&'static str, String)>,
    pub tables: Vec<(&'static str, Grid)>,
    pub choices: Vec<(&'static str, Vec<Choice>)>,
    pub sliders: Vec<(&'static str, Slider)>,
}

#[derive(Serialize)]
pub struct Grid {
    pub head: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Row {
    pub colour: Option<Rgb>,
    pub cells: Vec<String>,
}

/// An option of a menu, or one of a row of buttons.
#[derive(Serialize)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub colour: Option<Rgb>,
}

/// A slider over a list of values of one setting.
#[derive(Serialize)]
pub struct Slider {
    pub stops: Vec<String>,
    pub at: usize,
    pub label: String,
    /// The stop that the theory picks, and its caption.
    pub mark: Option<(usize, &'static str)>,
}

impl Choice {
    fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), colour: None }
    }
}

impl Facts {
    pub fn of(demo: &Demo) -> Self {
        let settings = &demo.settings;
        let mut facts =
            Self { round: settings.round, horizon: settings.experiment.horizon, ..Self::default() };
        facts.settings = settings.shown().into_iter().map(|(name, value)| (name.name(), value)).collect();
        facts.put("activity", settings.activity().name());
        controls::add(&mut facts, demo);
        if let Some(game) = &demo.game {
            game::add(&mut facts, game);
            return facts;
        }
        facts.add_parameters(demo);
        notices::add(&mut facts, demo);
        match (settings.tab(), settings.arm) {
            (Tab::Run, _) => run::add(&mut facts, demo),
            (Tab::Compare, _) => compare::add(&mut facts, demo),
            (Tab::Proof, None) => {}
            (Tab::Proof, Some(arm)) => {
                run::announce(&mut facts, demo);
                event_steps::add(&mut facts, demo, arm);
                bound_steps::add(&mut facts, demo, arm);
                anytime_steps::add(&mut facts, demo, arm);
            }
        }
        facts
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    fn add_parameters(&mut self, demo: &Demo) {
        let (experiment, arms) = (&demo.settings.experiment, demo.arms());
        self.number("n", experiment.horizon);
        self.number("t", demo.settings.round);
        self.number("arm-count", arms.count() as f64);
        self.put("sigma-value", parameter(experiment.ucb.sigma));
        self.put("tuning", text::significant(experiment.ucb.tuning(), 4));
        self.put("level", text::significant(demo.level(), 4));
        self.put("best-mean", parameter(arms.best_mean()));
        if let Some(arm) = demo.settings.arm {
            self.put("i", arm_number(arm).to_string());
            self.put("gap", parameter(arms.gap(arm)));
        }
    }

    fn put(&mut self, name: &'static str, value: impl Into<String>) {
        self.values.push((name, value.into()));
    }

    fn number(&mut self, name: &'static str, value: impl Into<f64>) {
        self.put(name, number(value));
    }

    fn flag(&mut self, name: &'static str, is_true: bool) {
        if is_true {
            self.put(name, "");
        }
    }

    /// A probability that may still be on its way.
    fn probability(&mut self, name: &'static str, probability: Option<Probability>) {
        self.put(name, probability.map_or("computing…".into(), text::probability));
    }

    /// "a < b", "a = b" or "a > b", as is true at full precision.
    fn comparison(&mut self, name: &'static str, left: f64, right: f64) {
        self.put(name, text::compared(left, right));
    }

    fn table(&mut self, name: &'static str, head: &[&str], rows: Vec<Row>) {
        self.tables.push((name, Grid { head: head.iter().map(|&heading| heading.into()).collect(), rows }));
    }
}

/// For arithmetic lines, which rounding must not be allowed to fail.
fn at_most(left: f64, right: f64) -> bool {
    left <= right + 1e-9 * right.abs()
}

fn about_equal(left: f64, right: f64) -> bool {
    at_most(left, right) && at_most(right, left)
}
