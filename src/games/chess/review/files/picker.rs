//! Choosing a file of games: by walking through folders, by typing a path, or by pasting instead.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use ratatui::layout::Rect;

use super::finder::{Captions, Change, Findable, Finder, MIN_SIZE, folded, prompt_style};
use super::{GameList, Source};
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, Screen, Status, Task};
use crate::games::chess::pgn::{ImportError, typed_path};
use crate::games::chess::review::controls::{LISTS, ListAction};
use crate::games::chess::review::{Preferences, help, pasted};
use crate::text::{self, shown};
use crate::ui::{Canvas, Controls, Role, Scope};

const EXTENSIONS: [&str; 2] = ["pgn", "pdn"];
const SIZE_WIDTH: u16 = 9;

struct Item {
    name: String,
    path: PathBuf,
    /// Folders have none.
    size: Option<u64>,
    words: String,
}

impl Findable for Item {
    fn words(&self) -> &str {
        &self.words
    }
}

impl Item {
    fn new(name: String, path: PathBuf, size: Option<u64>) -> Self {
        Self { words: folded(&name), name, path, size }
    }

    /// A visible folder or file of games.
    fn of(path: PathBuf) -> Option<Self> {
        let name = shown(path.file_name()?);
        let facts = fs::metadata(&path).ok().filter(|_| !name.starts_with('.'))?;
        if facts.is_dir() {
            return Some(Self::new(format!("{name}/"), path, None));
        }
        let is_wanted = EXTENSIONS
            .iter()
            .any(|wanted| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(wanted)));
        (is_wanted && facts.is_file()).then(|| Self::new(name, path, Some(facts.len())))
    }

    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let name = Rect { width: row.width.saturating_sub(SIZE_WIDTH), ..row };
        canvas.text_in(
            name,
            &self.name,
            if self.size.is_some() { Role::Text.bold() } else { Role::Text.into() },
        );
        let size = match self.size {
            None => "folder".into(),
            Some(bytes @ ..1_000_000) => format!("{} kB", bytes.div_ceil(1000)),
            Some(bytes) => format!("{:.1} MB", bytes as f64 / 1e6),
        };
        canvas.text_right(row, &size, Role::Dim);
    }
}

/// The files of games, then the folders, then the way up.
fn items_in(folder: &Path) -> io::Result<Vec<Item>> {
    let mut items: Vec<_> =
        fs::read_dir(folder)?.flatten().filter_map(|entry| Item::of(entry.path())).collect();
    items.sort_by(|a, b| (a.size.is_none(), &a.words).cmp(&(b.size.is_none(), &b.words)));
    items.extend(folder.parent().map(|parent| Item::new("../".into(), parent.into(), None)));
    Ok(items)
}

pub struct Picker {
    folder: PathBuf,
    preferences: Preferences,
    finder: Finder<Item>,
    listing: Option<Task<io::Result<Vec<Item>>>>,
    refusal: Option<String>,
}

impl Picker {
    /// In the current folder.
    pub(in crate::games::chess::review) fn new(preferences: Preferences, cx: &mut Context) -> Self {
        let mut picker =
            Self { folder: PathBuf::new(), preferences, finder: Finder::new(), listing: None, refusal: None };
        picker.enter(&cx.current_folder.join("."), cx);
        picker
    }

    fn enter(&mut self, folder: &Path, cx: &mut Context) {
        let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
        (self.folder, self.finder) = (folder.clone(), Finder::new());
        self.listing = Some(cx.spawn(move |worker| worker.send(items_in(&folder))));
    }

    fn path_named(&self, name: &str) -> PathBuf {
        self.folder.join(typed_path(name))
    }

    /// A typed name that exists comes before the row that it happens to match.
    fn open(&mut self, cx: &mut Context) {
        let typed =
            Some(self.finder.text()).filter(|text| !text.trim().is_empty()).map(|text| self.path_named(text));
        let chosen = self.finder.chosen().map(|item| item.path.clone());
        if let Some(path) = typed.clone().filter(|path| path.is_file()).or(chosen).or(typed) {
            self.open_path(&path, cx);
        }
    }

    fn open_path(&mut self, path: &Path, cx: &mut Context) {
        if path.is_dir() {
            return self.enter(path, cx);
        }
        // Reading a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() {
            self.refusal = Some("That is not an ordinary file.".into());
            return;
        }
        match Source::file(path) {
            Ok(source) => {
                let list = GameList::new(source, self.preferences.clone(), cx);
                cx.navigate(Navigation::Open(Box::new(list)));
            }
            Err(error) => self.refusal = Some(error.to_string()),
        }
    }

    /// Returns whether the text was meant as a game rather than as a name.
    fn open_pasted(&mut self, text: &str, cx: &mut Context) -> bool {
        let is_one_line = !text.trim().contains('\n');
        if is_one_line && self.path_named(text).exists() {
            return false;
        }
        match pasted(text, self.preferences.clone(), cx) {
            Ok(session) => cx.navigate(Navigation::Open(session)),
            Err(ImportError::NoGames) if is_one_line => return false,
            Err(error) => self.refusal = Some(format!("The pasted text cannot be opened: {error}.")),
        }
        true
    }

    fn take_listing(&mut self) {
        let Some(listed) = self.listing.as_ref().and_then(Task::answer) else { return };
        self.listing = None;
        match listed {
            Ok(items) => self.finder.extend(items),
            Err(error) => {
                self.refusal = Some(format!("This folder cannot be read: {error}. Type ../ to leave it."))
            }
        }
    }

    fn prompt(&self) -> &str {
        match (&self.refusal, self.finder.chosen()) {
            (Some(refusal), _) => refusal,
            (None, None) if !self.finder.text().is_empty() => "No name here fits. Enter opens it as a path.",
            _ => "Choose a PGN or PDN file, type a name or a path, or paste a game.",
        }
    }
}

/// The end of `text`, which says most about a path.
fn tail(text: &str, columns: u16) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    reversed(&text::truncate(&reversed(text), columns))
}

impl Screen for Picker {
    fn status(&self, _: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: InputMode::Text,
            can_cancel: !self.finder.text().is_empty(),
            min_size: MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => {}
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let captions = Captions {
            detail: "review",
            title: "Open a file",
            prompt: self.prompt(),
            prompt_style: prompt_style(self.refusal.is_some()),
        };
        let places = self.finder.draw_frame(canvas, &captions);
        let folder = tail(&shown(&self.folder), places.header.width);
        canvas.text_in(places.header, &folder, Role::Dim.bold());
        self.finder.draw_rows(canvas, &places, |canvas, room, item| item.draw(canvas, room));
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![help::files_page()]
    }
}

impl Picker {
    pub fn scope(&self) -> Scope {
        LISTS
    }

    fn in_footer(&self, _: ListAction) -> bool {
        true
    }

    pub fn act(&mut self, action: ListAction, cx: &mut Context) {
        self.refusal = None;
        if action == ListAction::Open { self.open(cx) } else { self.finder.step(action) }
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match &event {
            Event::Answer => return self.take_listing(),
            Event::Paste(text) if self.open_pasted(text, cx) => return,
            _ => {}
        }
        let change = self.finder.handle(&event);
        if change != Change::Nothing {
            self.refusal = None;
        }
        let typed = self.path_named(self.finder.text());
        match (change, self.finder.chosen()) {
            (Change::Clicked, Some(item)) => self.open_path(&item.path.clone(), cx),
            (Change::Typed, _) if self.finder.text().ends_with(path::is_separator) && typed.is_dir() => {
                self.enter(&typed, cx);
            }
            _ => {}
        }
    }

    fn step_back(&mut self, _: &mut Context) {
        self.refusal = None;
        self.finder.clear_line();
    }
}
