//! Saving a game under a typed name. A file that is there is replaced only on request.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use ratatui::layout::Rect;

use super::actions::answer_to;
use crate::game::{Context, Event, Task};
use crate::games::chess::commands::sentence;
use crate::games::chess::commands::storage::{self, Existing, Written};
use crate::games::chess::pgn::{self, GameTree};
use crate::text::shown;
use crate::ui::widgets::{Dialog, Emphasis, TextLine, button, button_width, popup};
use crate::ui::{Canvas, Click, Key, Role, take_bottom, take_top};

const WIDTH: u16 = 52;
const HEIGHT: u16 = 6;
const LONGEST_NAME: usize = 20;

pub enum Progress {
    Open,
    /// With what to tell the player.
    Saved(String),
}

enum Stage {
    Naming { refusal: Option<String> },
    Writing(Task<Result<Written>>),
    Asking(Dialog<Existing>),
}

pub struct Saving {
    name: TextLine,
    extension: &'static str,
    stage: Stage,
}

impl Saving {
    pub fn new(game: &GameTree) -> Self {
        let extension = pgn::extension(game.variant());
        let name = TextLine::new(&format!("{}.{extension}", suggested_stem(game)));
        Self { name, extension, stage: Stage::Naming { refusal: None } }
    }

    pub fn handle(&mut self, event: &Event, game: &GameTree, cx: &mut Context) -> Progress {
        match (&mut self.stage, event) {
            (Stage::Naming { .. }, Event::Key(Key::Enter)) => self.write(game, Existing::Keep, cx),
            (Stage::Naming { .. }, Event::Key(key)) => drop(self.name.key(*key)),
            (Stage::Naming { .. }, Event::Paste(text)) => self.name.paste(text),
            (Stage::Asking(dialog), _) => match answer_to(dialog, event) {
                Some(Existing::Replace) => self.write(game, Existing::Replace, cx),
                Some(Existing::Keep) => self.stage = Stage::Naming { refusal: None },
                None => {}
            },
            (Stage::Writing(task), _) => {
                if let Some(outcome) = task.answer() {
                    return self.conclude(outcome, cx);
                }
            }
            _ => {}
        }
        Progress::Open
    }

    fn typed_path(&self, cx: &Context) -> PathBuf {
        cx.current_folder.join(pgn::typed_path(self.name.text()))
    }

    fn path(&self, cx: &Context) -> PathBuf {
        let path = self.typed_path(cx);
        if path.extension().is_none() { path.with_extension(self.extension) } else { path }
    }

    fn write(&mut self, game: &GameTree, existing: Existing, cx: &mut Context) {
        let name = self.name.text().trim();
        if name.is_empty() || name.ends_with(path::is_separator) || self.typed_path(cx).is_dir() {
            self.stage = Stage::Naming { refusal: Some("Type a name for the file.".into()) };
            return;
        }
        let (path, game) = (self.path(cx), game.clone());
        self.stage =
            Stage::Writing(cx.spawn(move |worker| worker.send(storage::save(&path, &game, existing))));
    }

    fn conclude(&mut self, outcome: Result<Written>, cx: &Context) -> Progress {
        let path = self.path(cx);
        self.stage = match outcome {
            Ok(Written::Yes) => {
                return Progress::Saved(format!("Saved to {}", shown(path::absolute(&path).unwrap_or(path))));
            }
            Ok(Written::AlreadyExists) => {
                let name = shown(Path::new(path.file_name().unwrap_or_default()));
                let question = format!("{name} exists. Replace all of it with this one game?");
                let answers = [("Keep it", Existing::Keep), ("Replace", Existing::Replace)];
                Stage::Asking(Dialog::new("Save", &question, answers))
            }
            Err(error) => Stage::Naming { refusal: Some(sentence(error)) },
        };
        Progress::Open
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (note, colour) = match &self.stage {
            Stage::Asking(dialog) => return dialog.draw(canvas),
            Stage::Writing(_) => ("Saving…", Role::Dim),
            Stage::Naming { refusal: Some(refusal) } => (refusal.as_str(), Role::Bad),
            Stage::Naming { refusal: None } => ("A name in the current folder, or a path.", Role::Dim),
        };
        let mut inside = popup(canvas, "Save", WIDTH, HEIGHT);
        self.name.draw(canvas, take_top(&mut inside, 2), " File: ");
        let mut row = take_bottom(&mut inside, 1);
        canvas.paragraph(inside, note, colour);
        for (label, key) in [("Cancel", Key::Esc), ("Save", Key::Enter)] {
            let width = button_width(label);
            let place = Rect { x: row.right().saturating_sub(width), width, ..row };
            button(canvas, place, label, Emphasis::when(key == Key::Enter), Click::Key(key));
            row.width = row.width.saturating_sub(width + 2);
        }
    }
}

/// The players' surnames. They come from a file, so only their letters and digits are used.
fn suggested_stem(game: &GameTree) -> String {
    let surname = |name: &str| -> String {
        let letters =
            name.chars().take_while(|&letter| letter != ',').filter(|letter| letter.is_alphanumeric());
        letters.take(LONGEST_NAME).collect()
    };
    let names = game.variant().players().iter().filter_map(|&player| game.player(player));
    let surnames: Vec<_> = names.map(surname).filter(|surname| !surname.is_empty()).collect();
    if surnames.is_empty() { "game".into() } else { surnames.join("-") }
}
