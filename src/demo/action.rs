//! What buttons and clicks do, beyond changing a setting to a value.

use super::{Demo, Guess, example};
use crate::{
    named::Named,
    settings::{Draft, Given, MOST_ARMS, Name, Preset, Problem, Tab, Value, table, whole},
};

named! {
    Action {
        Preset = "preset",
        Policy = "policy",
        NewRun = "new-run",
        Fail = "fail",
        OpenSeed = "open-seed",
        OpenReplicate = "open-replicate",
        OpenTable = "open-table",
        UseAverages = "use-averages",
        UnluckyTable = "unlucky-table",
        Stop = "stop",
        Resume = "resume",
        Guess = "guess",
        Pull = "pull",
        PullTen = "pull-ten",
        EndGame = "end-game",
        NewGame = "new-game",
    }
}

impl Action {
    /// As the page dispatches it.
    pub fn with(self, argument: impl std::fmt::Display) -> String {
        format!("do={}&with={argument}", self.name())
    }
}

/// What survives the choice of another preset.
const PRESENTATION: [Name; 8] =
    [Name::View, Name::Step, Name::Question, Name::Panel, Name::Axis, Name::Regret, Name::Mode, Name::Theme];

impl Demo {
    pub fn act(&mut self, action: Action, argument: &str) -> Result<(), Problem> {
        let mut draft = self.draft.clone();
        let horizon = self.settings.experiment.horizon;
        match action {
            Action::Preset => {
                Name::ALL
                    .iter()
                    .filter(|name| !PRESENTATION.contains(name))
                    .for_each(|&name| draft.clear(name));
                draft.put(Name::Preset, argument);
            }
            Action::Policy => {
                // Naming the preset keeps the arms and the seed, so both rules meet the same luck.
                draft.put(Name::Preset, self.settings.preset.name());
                draft.put(Name::Policy, argument);
                self.uncondition(&mut draft);
            }
            Action::NewRun => {
                draft.put(Name::Seed, (self.new_seed)());
                draft.clear(Name::Replicate);
                draft.clear(Name::Round);
            }
            Action::Fail => {
                draft.put(Name::Given, argument);
                draft.put(Name::Seed, (self.new_seed)());
                draft.put(Name::Round, horizon);
            }
            Action::OpenSeed => self.open_drawn_run(&mut draft, Name::Seed, argument),
            Action::OpenReplicate => {
                self.open_drawn_run(&mut draft, Name::Replicate, argument);
                [Name::Panel, Name::Mode].into_iter().for_each(|name| draft.clear(name));
                draft.put(Name::View, Tab::Run.name());
            }
            Action::OpenTable => self.open_table(&mut draft, argument)?,
            Action::UseAverages => [Name::Means, Name::Family].into_iter().for_each(|name| draft.clear(name)),
            Action::UnluckyTable => example::put_unlucky_table(&mut draft),
            _ => {
                self.take_part(action, argument);
                return Ok(());
            }
        }
        self.adopt(draft, &[])
    }

    /// The actions that change no setting.
    fn take_part(&mut self, action: Action, argument: &str) {
        let arm = whole(argument, 1, MOST_ARMS as u32).ok().map(|number| number as usize - 1);
        let guessable = arm.filter(|&arm| self.awaits_guess() && arm < self.arms().count());
        match (action, arm, &mut self.game) {
            (Action::Stop | Action::Resume, ..) => {
                self.study.iter_mut().for_each(|study| study.stopped = action == Action::Stop)
            }
            (Action::Guess, ..) => {
                self.guesses.extend(guessable.map(|arm| Guess { round: self.settings.round, arm }))
            }
            (Action::Pull, Some(arm), Some(game)) => game.pull(arm, 1),
            (Action::PullTen, Some(arm), Some(game)) => game.pull(arm, 10),
            (Action::EndGame, _, Some(game)) => game.end(),
            (Action::NewGame, ..) => {
                self.game = None;
                self.follow_settings();
            }
            _ => {}
        }
    }

    fn uncondition(&self, draft: &mut Draft) {
        match self.settings.preset {
            Preset::ForcedFailure => draft.put(Name::Given, Given::Nothing.name()),
            _ => draft.clear(Name::Given),
        }
    }

    /// Writes the means down, where a table or its absence would otherwise change them.
    fn keep_means(&self, draft: &mut Draft) {
        if draft.text(Name::Means).is_none() {
            self.settings
                .shown()
                .into_iter()
                .filter(|(name, _)| *name == Name::Means)
                .for_each(|(name, means)| draft.put(name, means));
        }
    }

    /// Opens, at its end, a run that comes from the arms' laws alone.
    fn open_drawn_run(&self, draft: &mut Draft, name: Name, value: &str) {
        if draft.table.is_some() {
            self.keep_means(draft);
            draft.clear(Name::Rewards);
        }
        self.uncondition(draft);
        draft.put(name, value);
        draft.put(Name::Round, self.settings.experiment.horizon);
    }

    /// Keeps the means if the table has as many arms. Blank text removes the table.
    fn open_table(&self, draft: &mut Draft, text: &str) -> Result<(), Problem> {
        draft.set(Name::Rewards, Value::Text(text.into()))?;
        let Some(table::Table { columns, .. }) = draft.table.clone() else { return Ok(()) };
        if columns.len() == self.arms().count() {
            self.keep_means(draft);
        } else {
            [Name::Means, Name::Family].into_iter().for_each(|name| draft.clear(name));
        }
        self.uncondition(draft);
        Ok(())
    }
}
