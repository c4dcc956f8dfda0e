//! Finds a PNG or JPEG file: by browsing, with a preview, or by a typed or pasted path.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use percent_encoding::percent_decode_str;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Size};

use crate::files::ReadError;
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, Screen, Status, Task};
use crate::games::jigsaw::controls::{Action, FILE_CHOOSER};
use crate::games::jigsaw::help;
use crate::games::jigsaw::picture::config::PictureConfig;
use crate::games::jigsaw::picture::source::{self, Import};
use crate::games::jigsaw::picture::view;
use crate::games::jigsaw::view::Message;
use crate::platform::{FileKind, Platform};
use crate::text;
use crate::ui::picture::Bitmap;
use crate::ui::widgets::{self, Emphasis, ListCursor, ListRow, TextLine};
use crate::ui::{Canvas, Controls, Key, PointerKind, Role};

const MAX_SIZE: Size = Size::new(140, 40);
const PREVIEW_SIDE: u32 = 900;
const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "jpe", "jfif"];

struct Entry {
    path: PathBuf,
    /// Safe to show. A folder's ends in a slash.
    name: String,
    is_folder: bool,
}

enum Opened {
    Folder(PathBuf, Vec<Entry>),
    Picture(Import),
}

pub struct FileChooser {
    pieces: usize,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// Narrows the list, or is a path.
    typed: TextLine,
    cursor: ListCursor,
    opening: Option<Task<Result<Opened>>>,
    preview: Option<(PathBuf, Option<Bitmap>)>,
    previewing: Option<Task<(PathBuf, Option<Bitmap>)>>,
    error: Option<String>,
}

impl FileChooser {
    pub fn new(pieces: usize, cx: &mut Context) -> Self {
        let mut chooser = Self {
            pieces,
            folder: cx.current_folder.clone(),
            entries: Vec::new(),
            typed: TextLine::default(),
            cursor: ListCursor::default(),
            opening: None,
            preview: None,
            previewing: None,
            error: None,
        };
        chooser.open(vec![chooser.folder.join(".")], cx);
        chooser
    }

    fn listed(&self) -> Vec<&Entry> {
        let typed = self.typed.text().to_lowercase();
        self.entries.iter().filter(|entry| entry.name.to_lowercase().contains(&typed)).collect()
    }

    fn chosen(&self) -> Option<&Entry> {
        self.listed().get(self.cursor.index).copied()
    }

    /// What the typed text may mean. A terminal quotes the path of a file that is dropped on it.
    fn typed_paths(&self) -> Vec<PathBuf> {
        let text = self.typed.text().trim();
        let unquoted = shlex::split(text).filter(|words| words.len() == 1).into_iter().flatten();
        let resolve = |text: String| match (Path::new(&text).strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(path_of_url(&text).unwrap_or(text)),
        };
        [text.to_owned()].into_iter().chain(unquoted).map(resolve).collect()
    }

    /// Opens the first of `paths` that exists.
    fn open(&mut self, paths: Vec<PathBuf>, cx: &mut Context) {
        let data_folder = cx.data_folder.clone();
        self.opening = Some(cx.spawn(move |worker| {
            let platform = worker.platform();
            let path = paths.iter().find(|path| platform.kind(path).is_some()).unwrap_or(&paths[0]);
            worker.send(match platform.kind(path) {
                Some(FileKind::Folder) => list(platform, path),
                _ => Import::new(platform, path, data_folder.as_deref()).map(Opened::Picture),
            });
        }));
    }

    fn open_chosen(&mut self, cx: &mut Context) {
        let is_path = self.typed.text().contains(path::is_separator);
        let chosen = self.chosen().filter(|_| !is_path).map(|entry| vec![entry.path.clone()]);
        self.open(chosen.unwrap_or_else(|| self.typed_paths()), cx);
    }

    fn take_answer(&mut self, cx: &mut Context) {
        let Some(opened) = self.opening.as_ref().and_then(Task::answer) else { return };
        self.opening = None;
        match opened {
            Ok(Opened::Folder(folder, entries)) => {
                let came_from = entries.iter().position(|entry| entry.path == self.folder);
                let first = usize::from(folder.parent().is_some() && entries.len() > 1);
                let index = came_from.filter(|&index| index >= first).unwrap_or(first);
                (self.typed, self.cursor) = (TextLine::default(), ListCursor::at(index));
                (self.folder, self.entries) = (folder, entries);
            }
            Ok(Opened::Picture(import)) => {
                let config = PictureConfig::of_import(import, self.pieces, cx);
                cx.navigate(Navigation::Start(Box::new(config)));
            }
            Err(error) => {
                let inside = text::shown(self.folder.join(""));
                self.error = Some(error.to_string().trim_start_matches(&inside).into());
            }
        }
    }

    /// Reads one preview at a time, so that running through a list starts few jobs.
    fn update_preview(&mut self, cx: &mut Context) {
        if let Some(preview) = self.previewing.as_ref().and_then(Task::answer) {
            (self.preview, self.previewing) = (Some(preview), None);
        }
        let Some(Entry { path, is_folder: false, .. }) = self.chosen() else { return };
        if self.previewing.is_none() && self.preview.as_ref().is_none_or(|(shown, _)| shown != path) {
            let path = path.clone();
            self.previewing = Some(cx.spawn(move |worker| {
                let bitmap = source::read(worker.platform(), &path, PREVIEW_SIDE).ok();
                worker.send((path, bitmap));
            }));
        }
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) {
        let before = self.typed.text().to_owned();
        if key == Key::Backspace && before.is_empty() {
            self.open(vec![self.folder.join("..")], cx);
        } else if !self.typed.key(key) {
            self.cursor.key(key, self.listed().len());
        } else if self.typed.text() != before {
            self.cursor = ListCursor::default();
        }
    }

    fn message(&self) -> Message {
        match &self.error {
            Some(error) => Message::new(error, Role::Bad),
            None if self.opening.is_some() => Message::plain("Opening…"),
            None if self.listed().is_empty() && !self.typed.text().is_empty() => {
                Message::plain("No name in this folder matches. Enter opens it as a path.")
            }
            None if self.entries.iter().all(|entry| entry.is_folder) => {
                Message::plain("No PNG or JPEG is here. Open a folder, or type or paste a path.")
            }
            None => Message::plain("Choose a picture, or type or paste a path."),
        }
    }
}

/// A file manager copies a file as a `file://` URL.
fn path_of_url(text: &str) -> Option<String> {
    Some(percent_decode_str(text.strip_prefix("file://")?).decode_utf8_lossy().into())
}

/// The folder above, then the pictures, then the folders inside.
fn list(platform: &dyn Platform, folder: &Path) -> Result<Opened> {
    let unreadable = |error| ReadError::io(folder, error);
    let folder = platform.canonicalize(folder).map_err(unreadable)?;
    let entry = |path: PathBuf, is_folder| {
        let name = text::shown(path.file_name().unwrap_or_default()) + if is_folder { "/" } else { "" };
        Entry { path, name, is_folder }
    };
    let inside = platform.read_dir(&folder).map_err(unreadable)?.into_iter();
    let folders =
        inside.filter(|path| platform.kind(path) == Some(FileKind::Folder)).map(|path| entry(path, true));
    let pictures = platform.list(&folder, &EXTENSIONS).into_iter().map(|path| entry(path, false));
    let mut entries: Vec<_> = pictures.chain(folders.filter(|entry| !entry.name.starts_with('.'))).collect();
    entries.sort_by_cached_key(|entry| (entry.is_folder, entry.name.to_lowercase()));
    let above = folder.parent().map(|path| Entry { path: path.into(), name: "../".into(), is_folder: true });
    Ok(Opened::Folder(folder, above.into_iter().chain(entries).collect()))
}

impl Screen for FileChooser {
    fn status(&self, _: &Context) -> Status {
        Status {
            controls: Controls::of(FILE_CHOOSER, |_: Action| true),
            input: InputMode::Text,
            can_cancel: !self.typed.text().is_empty(),
            min_size: view::MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Control(..) | Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            self.error = None;
        }
        match (event.action(), event.clicked(), event) {
            (Some(Action::Browse([rows, _])), ..) => {
                self.on_key(if rows < 0 { Key::Up } else { Key::Down }, cx)
            }
            (Some(_), ..) | (.., Event::Key(Key::Enter)) => self.open_chosen(cx),
            (_, Some(ListRow(index)), _) => {
                let was_chosen = std::mem::replace(&mut self.cursor.index, index) == index;
                if was_chosen || self.chosen().is_some_and(|entry| entry.is_folder) {
                    self.open_chosen(cx);
                }
            }
            (.., Event::Key(key)) => self.on_key(key, cx),
            (.., Event::Pointer(pointer)) if pointer.kind == PointerKind::WheelUp => self.on_key(Key::Up, cx),
            (.., Event::Pointer(pointer)) if pointer.kind == PointerKind::WheelDown => {
                self.on_key(Key::Down, cx)
            }
            (.., Event::Paste(text)) => {
                self.typed.paste(&text);
                self.cursor = ListCursor::default();
            }
            (.., Event::Cancel) => self.typed = TextLine::default(),
            (.., Event::Answer) => self.take_answer(cx),
            _ => {}
        }
        self.update_preview(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [title, body] = widgets::page_areas(canvas, MAX_SIZE);
        widgets::heading(canvas, title, "Jigsaw", &format!("Your own picture, in {} pieces", self.pieces));
        let [body, line, bottom] = Layout::vertical([Fill(1), Length(1), Length(2)]).areas(body);
        let [files, preview] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(body);
        let folder = text::shown(self.folder.file_name().map_or(&*self.folder, Path::new));
        let (files, listed) = (widgets::panel(canvas, files, &folder, Emphasis::Strong), self.listed());
        let visible = self.cursor.visible(listed.len(), files.height);
        for (index, row) in visible.clone().zip(files.rows()) {
            let inside = widgets::list_row(canvas, row, ListRow(index), index == self.cursor.index);
            canvas.text_in(
                inside,
                &listed[index].name,
                if listed[index].is_folder { Role::Dim } else { Role::Text },
            );
        }
        widgets::scroll_marks(canvas, files, &visible, listed.len());
        match self.preview.as_ref().filter(|(path, _)| self.chosen().is_some_and(|entry| entry.path == *path))
        {
            Some((_, Some(bitmap))) => view::draw_bitmap(canvas, bitmap, preview.inner(Margin::new(0, 1))),
            Some((_, None)) => {
                canvas.text_centred(preview.inner(Margin::new(0, 1)), "This file cannot be shown", Role::Dim)
            }
            None => {}
        }
        let [line, buttons] = Layout::horizontal([Fill(1), Length(22)]).areas(line);
        self.typed.draw(canvas, line, " Name or path: ");
        widgets::ok_or_cancel(canvas, buttons, "Open");
        let Message { text, role } = self.message();
        canvas.paragraph(bottom.inner(Margin::new(1, 0)), &text, role);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::gallery_pages()
    }
}
