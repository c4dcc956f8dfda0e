//! Saving the game, and moving on to other games.

use std::sync::Arc;

use anyhow::Result;

use super::AnalysisBoard;
use super::actions::ReviewAnswer;
use crate::game::{Context, Navigation, Screen, Task};
use crate::games::chess::components::SaveDialog;
use crate::games::chess::pgn::{self, GameTree, SavedGame};
use crate::games::chess::study::analysis::ReviewOptions;
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::games::chess::study::database::{self, Direction, Explorer, ListHandle};
use crate::text::shown;
use crate::ui::widgets::Dialog;

const MAX_SURNAME_LETTERS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveChoice {
    Back,
    Append,
    OtherFile,
    Cancel,
}

/// A write into the game's own file.
pub struct Saving {
    game: Arc<GameTree>,
    task: Task<Result<SavedGame>>,
}

impl AnalysisBoard {
    /// A resumed board has its file's name from a save, so the whole path is shown before anything is written.
    pub(super) fn ask_where_to_save(&mut self) {
        let Some(origin) = &self.document.origin else { return self.ask_for_file_name() };
        let question = format!(
            "This is game {} of {}. Save it back in its place, or append it as a new game?",
            origin.number,
            shown(&origin.path)
        );
        let answers = [
            ("Save back", SaveChoice::Back),
            ("Append", SaveChoice::Append),
            ("Other file", SaveChoice::OtherFile),
        ];
        let dialog = Dialog::new("Save", &question, answers, SaveChoice::Back, SaveChoice::Cancel);
        self.modal.open(dialog, ReviewAnswer::SaveChosen);
    }

    pub(super) fn ask_for_file_name(&mut self) {
        let game = Arc::clone(&self.cursor.tree);
        let dialog = SaveDialog::new(GameTree::clone(&game), &suggested_stem(&game));
        self.modal.open(dialog, move |saved| ReviewAnswer::Saved(Arc::clone(&game), saved));
    }

    pub(super) fn save(&mut self, choice: SaveChoice, cx: &mut Context) {
        let origin = match (choice, &self.document.origin) {
            (SaveChoice::Cancel, _) => return,
            (SaveChoice::OtherFile, _) | (_, None) => return self.ask_for_file_name(),
            _ if self.saving.is_some() => return self.status.info("The last save is still being written."),
            (_, Some(origin)) => origin.clone(),
        };
        let (original, game) = (Arc::clone(&self.document.original), Arc::clone(&self.cursor.tree));
        let task = cx.spawn(move |worker| {
            worker.send(match choice {
                SaveChoice::Back => origin.save_back(worker.platform(), &original, &game),
                _ => pgn::append_games(worker.platform(), &origin.path, &game.to_string()),
            })
        });
        self.saving = Some(Saving { game: Arc::clone(&self.cursor.tree), task });
    }

    pub(super) fn collect_save(&mut self, cx: &mut Context) {
        let Some(result) = self.saving.as_ref().and_then(|saving| saving.task.answer()) else { return };
        match (self.saving.take(), result) {
            (Some(saving), Ok(saved)) => self.finish_save(saving.game, saved, cx),
            (_, Err(error)) => self.status.error(format!("{error:#}. Your work is kept")),
            (None, Ok(_)) => {}
        }
    }

    pub(super) fn finish_save(&mut self, game: Arc<GameTree>, saved: SavedGame, cx: &mut Context) {
        self.document.mark_saved(game, saved.origin, cx);
        self.status.success(saved.message);
    }

    pub(super) fn open_file(&mut self, cx: &mut Context) {
        let picker = database::file_picker(self.options_for_others(), cx);
        cx.navigate(Navigation::Open(picker));
    }

    pub(super) fn open_pasted(&mut self, text: &str, cx: &mut Context) {
        match database::pasted(text, self.options_for_others(), cx) {
            Ok(screen) => cx.navigate(Navigation::Open(screen)),
            Err(error) => self.status.error(format!("the pasted text cannot be opened: {error}")),
        }
    }

    pub(super) fn step_game(&mut self, direction: Direction, cx: &mut Context) {
        if self.saving.is_some() {
            return self.status.info("The game is still being saved.");
        }
        if let Some(Err(error)) = self.list_or_explain(cx).map(|list| list.step(direction, cx)) {
            self.status.error(error);
        }
    }

    pub(super) fn toggle_explorer(&mut self, cx: &Context) {
        let shown = self.explorer.take();
        self.explorer = self.list_or_explain(cx).and_then(|list| Explorer::next(shown, list));
        if self.explorer.as_ref().zip(self.list.as_ref()).is_some_and(|(shown, list)| shown.can_filter(list))
        {
            let key = cx.keys.label(ReviewAction::Explorer);
            self.status.info(format!(
                "These are all the games. {key} again counts only those that fit your search."
            ));
        }
    }

    pub(super) fn find_position(&mut self, cx: &mut Context) {
        let (variant, position, options) =
            (Arc::clone(self.cursor.tree.variant()), *self.cursor.position(), self.options.clone());
        let found = self.list_or_explain(cx).map(|list| list.games_with(&variant, &position, options));
        found.into_iter().for_each(|screen| self.open_screen(screen, cx));
    }

    pub(super) fn open_screen(&mut self, screen: Result<Box<dyn Screen>>, cx: &mut Context) {
        match screen {
            Ok(screen) => cx.navigate(Navigation::Open(screen)),
            Err(error) => self.status.error(error),
        }
    }

    /// Takes the list's next or previous game onto this board. The engine and the explorer stay as they are.
    pub(super) fn collect_listed_game(&mut self, cx: &mut Context) {
        let Some(listed) = self.list.as_mut().and_then(|list| list.poll(cx)) else { return };
        match listed.and_then(|listed| Ok(Self::of_listed(listed, self.options.clone())?)) {
            Ok(next) => {
                let (work, mut previous) = (self.unsaved_work(), std::mem::replace(self, next));
                previous.analyst.stop_review();
                (self.analyst, self.explorer) = (previous.analyst, previous.explorer);
                self.earlier_work =
                    work.filter(|work| work.original.fingerprint() != self.document.original.fingerprint());
                self.board.shows_threats = previous.board.shows_threats;
                self.show(cx);
            }
            Err(error) => self.status.error(error),
        }
    }

    fn list_or_explain(&mut self, cx: &Context) -> Option<&mut ListHandle> {
        if self.list.is_none() {
            let key = cx.keys.label(ReviewAction::OpenFile);
            self.status.info(format!("That needs a game from a list. {key} opens a file."));
        }
        self.list.as_mut()
    }

    fn options_for_others(&self) -> ReviewOptions {
        ReviewOptions { default_variant: Arc::clone(self.cursor.tree.variant()), ..self.options.clone() }
    }
}

/// A file name from the players' surnames. They come from a file, so only letters and digits are kept.
fn suggested_stem(game: &GameTree) -> String {
    let surname = |name: &str| -> String {
        let letters =
            name.chars().take_while(|&letter| letter != ',').filter(|letter| letter.is_alphanumeric());
        letters.take(MAX_SURNAME_LETTERS).collect()
    };
    let names = game.variant().players().iter().filter_map(|&player| game.player(player));
    let surnames: Vec<_> = names.map(surname).filter(|surname| !surname.is_empty()).collect();
    if surnames.is_empty() { "game".into() } else { surnames.join("-") }
}
