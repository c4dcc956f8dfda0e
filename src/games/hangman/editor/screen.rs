//! The editor on the screen: turns keys and clicks into edits, and saves.

use std::path::PathBuf;

use anyhow::Result;

use super::controls::{EDITING, EditorAction};
use super::draft::{Draft, ListFile, MAX_ROWS};
use super::table::{Cell, Table, WORD};
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, Screen, Snapshot, Status, Task};
use crate::games::hangman::config::HangmanConfig;
use crate::games::hangman::mode::GameMode;
use crate::games::hangman::options::WORDS;
use crate::games::hangman::screen::Message;
use crate::games::hangman::settings::Settings;
use crate::games::hangman::words::folder;
use crate::games::hangman::{help, view};
use crate::text::{self, shown};
use crate::ui::widgets::Dialog;
use crate::ui::{Canvas, Controls, Key, PointerKind, Role};

#[derive(Clone, Copy)]
enum AfterSaving {
    Stay,
    Play,
    Leave,
}

#[derive(Clone, Copy)]
enum Answer {
    Save,
    KeepDraft,
    Discard,
    Cancel,
}

struct Saving {
    file: ListFile,
    path: PathBuf,
    then: AfterSaving,
    task: Task<Result<()>>,
}

pub struct Editor {
    pub table: Table,
    pub message: Option<Message>,
    pub has_changes: bool,
    question: Option<Dialog<Answer>>,
    saving: Option<Saving>,
}

impl Editor {
    pub fn open(draft: Draft, cx: &Context) -> Self {
        let is_copy = draft.stored.is_none() && !draft.rows.is_empty();
        let note = "This is a copy of the words that can be played. Your file stays as it is.";
        let message = is_copy.then(|| Message { text: note.into(), colour: Role::Text });
        Self { message, has_changes: false, ..Self::resume(draft, cx) }
    }

    pub fn resume(draft: Draft, cx: &Context) -> Self {
        let table = Table::new(draft, Settings::from_values(&cx.settings).language);
        Self { table, message: None, has_changes: true, question: None, saving: None }
    }

    fn act(&mut self, action: EditorAction, cx: &mut Context) {
        match action {
            EditorAction::NextCell => self.table.step(true),
            EditorAction::PreviousCell => self.table.step(false),
            EditorAction::Move(rows) => self.table.move_by(rows),
            EditorAction::Save => self.save(AfterSaving::Stay, cx),
            EditorAction::Play => self.save(AfterSaving::Play, cx),
            EditorAction::DeleteRow if self.table.delete_row() => {
                let key = cx.keys.label(EditorAction::RestoreRow);
                self.note_change(format!("Deleted. {key} puts it back."));
            }
            EditorAction::DeleteRow => {}
            EditorAction::RestoreRow if self.table.restore_row() => self.note_change("It is back.".into()),
            EditorAction::RestoreRow => self.message = Some(Message::warning("No row can be put back.")),
        }
    }

    fn note_change(&mut self, text: String) {
        (self.has_changes, self.message) = (true, Some(Message { text, colour: Role::Text }));
    }

    fn type_key(&mut self, key: Key) {
        self.has_changes |= self.table.edit(|line| _ = line.key(key));
        if self.table.cell == Cell::Name && !self.table.draft.name.trim().is_empty() {
            self.message = self.table.draft.name_error().map(Message::warning);
        }
    }

    /// Several lines, or cells of a spreadsheet, are read as a list. Anything else is typed.
    fn paste(&mut self, pasted: &str) {
        if !pasted.trim().contains(['\n', '\t']) {
            self.has_changes |= self.table.edit(|line| line.paste(pasted));
            return;
        }
        match folder::parse_pasted(pasted, self.table.language) {
            Ok(list) if self.table.append(list.column(None).words().rows()) => {
                self.note_change(list.column(None).report().of_paste())
            }
            Ok(_) => {
                self.message = Some(Message::warning(format!("The editor takes {MAX_ROWS} words at most.")))
            }
            Err(reason) => self.message = Some(Message::warning(format!("Nothing was pasted: {reason}."))),
        }
    }

    /// The first cell that keeps the list from being saved, and why.
    fn first_error(&self) -> Option<(Cell, String)> {
        let draft = &self.table.draft;
        let in_rows = || {
            let mut errors = draft.errors(self.table.language).into_iter().enumerate();
            let (row, error) = errors.find_map(|(row, error)| Some((row, error?)))?;
            Some((Cell::Row { row, column: WORD }, format!("Not saved: {error}.")))
        };
        let no_words = (Cell::Row { row: 0, column: WORD }, "Type at least one word.".into());
        let in_name = draft.name_error().map(|error| (Cell::Name, error));
        in_name.or_else(in_rows).or((draft.word_count() == 0).then_some(no_words))
    }

    fn save(&mut self, then: AfterSaving, cx: &mut Context) {
        if let Some((cell, error)) = self.first_error() {
            self.table.go_to(cell);
            self.message = Some(Message::warning(error));
            return;
        }
        let Some(folder) = cx.config_folder.as_deref().map(folder::path) else {
            self.message = Some(Message::warning("Not saved: there is no home folder to keep lists in."));
            return;
        };
        if let Some(saving) = &mut self.saving {
            saving.then = then;
            return;
        }
        let (file, stored) = (self.table.draft.file(), self.table.draft.stored.clone());
        let (path, copy) = (file.path_in(&folder), file.clone());
        let task =
            cx.spawn(move |worker| worker.send(copy.save(stored.as_ref(), &folder, worker.platform())));
        self.saving = Some(Saving { file, path, then, task });
    }

    fn finish_saving(&mut self, cx: &mut Context) {
        let Some(result) = self.saving.as_ref().and_then(|saving| saving.task.answer()) else { return };
        let Some(Saving { file, path, then, .. }) = self.saving.take() else { return };
        if let Err(error) = result {
            self.table.go_to(Cell::Name);
            self.message = Some(Message::warning(error));
            return;
        }
        // The player may have typed on meanwhile.
        self.has_changes = self.table.draft.file() != file;
        self.table.draft.stored = Some(file);
        self.message = Some(Message { text: format!("Saved as {}", shown(&path)), colour: Role::Good });
        cx.choose_option(GameMode::Lesson.id(), WORDS, path.display());
        match then {
            AfterSaving::Stay => {}
            AfterSaving::Leave => cx.navigate(Navigation::Leave),
            AfterSaving::Play => cx.navigate(Navigation::Start(Box::new(HangmanConfig {
                mode: GameMode::Lesson,
                language: self.table.language,
                list_path: Some(path),
                ..HangmanConfig::default()
            }))),
        }
    }

    fn ask_before_leaving(&mut self) {
        let answers = [
            ("Save", Answer::Save),
            ("Later", Answer::KeepDraft),
            ("Discard", Answer::Discard),
            ("Cancel", Answer::Cancel),
        ];
        let question =
            "Only a saved list can be played. If you save later, your changes wait under Continue.";
        self.question =
            Some(Dialog::new("Save the list?", question, answers, Answer::Save, Answer::KeepDraft));
    }

    fn answer(&mut self, event: &Event, cx: &mut Context) {
        let answer = self.question.as_mut().and_then(|dialog| match event {
            Event::Key(key) => dialog.key(*key),
            Event::Click(target) => dialog.click(target),
            Event::Cancel => Some(Answer::Cancel),
            _ => None,
        });
        match answer {
            None => return,
            Some(Answer::Save) => self.save(AfterSaving::Leave, cx),
            Some(Answer::KeepDraft) => cx.navigate(Navigation::Leave),
            Some(Answer::Discard) => {
                self.has_changes = false;
                cx.navigate(Navigation::Leave);
            }
            Some(Answer::Cancel) => {}
        }
        self.question = None;
    }
}

impl Screen for Editor {
    fn status(&self, _: &Context) -> Status {
        let (controls, input) = match self.question {
            Some(_) => (Controls::default(), InputMode::Question),
            None => (Controls::of(EDITING, |_: EditorAction| true), InputMode::Text),
        };
        Status {
            controls,
            input,
            can_cancel: self.has_changes,
            min_size: view::MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Control(..) | Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            self.message = None;
        }
        match &event {
            Event::Answer => self.finish_saving(cx),
            _ if self.question.is_some() => self.answer(&event, cx),
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Key(key) => self.type_key(*key),
            Event::Paste(pasted) => self.paste(pasted),
            Event::Click(_) => event.clicked().into_iter().for_each(|cell| self.table.go_to(cell)),
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelUp => self.table.move_by(-1),
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelDown => self.table.move_by(1),
            Event::Cancel => self.ask_before_leaving(),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::editor::draw(self, canvas);
        self.question.iter().for_each(|dialog| dialog.draw(canvas));
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(GameMode::Lists)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let draft = &self.table.draft;
        let summary = format!("Unsaved list, {}", text::count(draft.word_count(), "word"));
        self.has_changes.then(|| Snapshot::new(summary, true, draft.clone()))
    }
}
