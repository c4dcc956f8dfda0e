//! Custom rules: the presets, the screen that edits them, and what starts a game by them.

mod controls;
mod dialogs;
mod editor;
mod form;
mod notation;
mod presets;
mod view;

use anyhow::Result;
use clap::Args;

pub use self::controls::EditorAction;
use self::editor::Editor;
use self::presets::Library;
use super::config::SEED;
use super::controls::MODERN;
use super::record::Recording;
use super::recorder::Recorder;
use super::rules::{CustomRules, Mode};
use super::screen::PlayScreen;
use crate::game::{self, Config, Context, HelpPage, Screen, Setup};

pub const CUSTOM_MODE: game::Mode = game::Mode {
    id: "custom",
    name: "Custom",
    tagline: "Your own rules, with records",
    about: "Play 20G, invisible pieces, rising garbage or a four-wide combo, or set the rules yourself and keep \
            them under a name.",
    scope: MODERN,
};

const RULES: &str = "rules";
const PRESET: &str = "preset";

const HELP: &str = "\
Choose a preset and press Enter to play it. Press Tab to change its rules, with the arrows or by typing a number.

Changed rules go to the Unsaved row, and stay there until you change other rules or save them under a name. \
Your own presets can be renamed and deleted.

Records belong to the rules and not to the name. Games under equal rules share a table in Scores, and the best of \
them plays beside you.

Rules can be copied as a line of text, such as lines=20 gravity=20G hold=off. Paste such a line here to try it.";

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// Play this preset of custom rules, built in or your own
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,

    /// Play by these custom rules, as in "lines=20 gravity=20G hold=off"
    #[arg(long, value_name = "RULES", conflicts_with = "preset")]
    rules: Option<String>,
}

impl Arguments {
    pub fn implied_mode(&self) -> Option<&'static str> {
        (self.preset.is_some() || self.rules.is_some()).then_some(CUSTOM_MODE.id)
    }

    /// The configuration, if `mode` is the custom one.
    pub fn config(
        &self,
        mode: &str,
        seed: Option<u64>,
        cx: &Context,
    ) -> Result<Option<Box<dyn Config>>, String> {
        let (rules, preset) = match (&self.preset, &self.rules) {
            (None, None) if mode != CUSTOM_MODE.id => return Ok(None),
            _ if mode != CUSTOM_MODE.id => {
                return Err(format!("--preset and --rules are for --mode custom, not {mode}"));
            }
            (Some(name), _) => {
                let (name, rules) = Library::of(cx).find(name).map_err(|error| error.to_string())?;
                (Some(rules), Some(name))
            }
            (_, Some(text)) => {
                (Some(notation::parse(text).map_err(|cause| format!("--rules: {cause}"))?), None)
            }
            (None, None) => (None, None),
        };
        Ok(Some(Box::new(CustomConfig { rules, preset, seed })))
    }
}

pub struct CustomConfig {
    /// Without rules, it opens the screen on which they are chosen.
    rules: Option<CustomRules>,
    preset: Option<String>,
    seed: Option<u64>,
}

impl CustomConfig {
    pub fn of(Setup { mode, options }: &Setup) -> Option<Self> {
        (mode == CUSTOM_MODE.id).then(|| Self {
            rules: options.text(RULES).and_then(|text| notation::parse(text).ok()),
            preset: options.get(PRESET),
            seed: options.get(SEED),
        })
    }

    pub fn help(&self) -> Vec<HelpPage> {
        self.rules.map_or_else(help, |rules| super::help::pages(Mode::Custom(rules)))
    }
}

fn help() -> Vec<HelpPage> {
    vec![HelpPage::new("Custom rules", HELP)]
}

impl Config for CustomConfig {
    fn setup(&self) -> Setup {
        let setup = Setup::new(CUSTOM_MODE.id).with_some(RULES, self.rules.map(notation::write));
        setup.with_some(PRESET, self.preset.as_ref()).with_some(SEED, self.seed)
    }

    /// Looking at the presets must not replace a saved game.
    fn slot(&self) -> String {
        match (self.rules, &self.preset) {
            (None, _) => "custom-rules".into(),
            (Some(_), None) => CUSTOM_MODE.id.into(),
            (Some(_), Some(preset)) => format!("{}: {preset}", CUSTOM_MODE.id),
        }
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let Some(rules) = self.rules else { return Ok(Box::new(Editor::new(self.seed, cx))) };
        let seed = self.seed.unwrap_or_else(|| cx.rng.next_u64());
        let mut recording = Recording::new(Mode::Custom(rules), seed, self.seed.is_some());
        recording.preset.clone_from(&self.preset);
        Ok(Box::new(PlayScreen::new(Recorder::new(recording), cx)))
    }
}

#[cfg(test)]
mod tests;
