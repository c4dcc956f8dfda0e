//! A list while it is edited, what keeps it from being saved, and saving it.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::files::cause_of;
use crate::game::Record;
use crate::games::hangman::record::has_field;
use crate::games::hangman::rules::{Entry, EntryError, Language};
use crate::games::hangman::words::edited::{self, Row};
use crate::games::hangman::words::folder;
use crate::platform::{IfExists, Platform};
use crate::text::{clean, shown};

pub const MAX_ROWS: usize = 2000;
const MAX_NAME_CHARACTERS: usize = 60;
/// Some systems allow none of these in a file's name.
const FORBIDDEN_IN_NAME: &str = r#"/\:*?"<>|"#;
const EXTENSION: &str = "txt";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draft {
    #[serde(rename = "list")]
    pub name: String,
    /// Blank rows are not saved.
    pub rows: Vec<Row>,
    /// The file as it was last read or written. No file with another name or other contents is replaced.
    pub stored: Option<ListFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListFile {
    name: String,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Word(#[from] EntryError),
    /// With the index of the first.
    #[error("this word is in row {} already", .0 + 1)]
    Duplicate(usize),
}

pub fn is_blank(row: &Row) -> bool {
    row.iter().all(|cell| cell.trim().is_empty())
}

impl Draft {
    /// A list that another program wrote may hold more than words and hints, so it is opened as a copy.
    pub fn open(platform: &dyn Platform, path: &Path, language: Language) -> Result<Self> {
        let (file, name) = (platform.read_text(path, folder::MAX_BYTES)?, folder::title(path));
        let draft = match edited::read(&file.text).filter(|_| path.extension() == Some(EXTENSION.as_ref())) {
            Some(rows) => Self {
                rows: rows.into_iter().map(|(_, row)| row.map(clean)).collect(),
                stored: Some(ListFile { name: name.clone(), text: file.text.to_string() }),
                name,
            },
            None => {
                let list = folder::parse(path, &file, language)?;
                Self { name: format!("{name} copy"), rows: list.column(None).words().rows(), stored: None }
            }
        };
        let count = draft.rows.len();
        ensure!(count <= MAX_ROWS, "{}: it has {count} words, and the editor takes {MAX_ROWS}", shown(path));
        Ok(draft)
    }

    /// `None` for a record of another kind.
    pub fn restore(record: &Record) -> Result<Option<Self>> {
        if !has_field(record, "list") {
            return Ok(None);
        }
        let draft = record.read::<Self>().ok().filter(|draft| draft.rows.len() <= MAX_ROWS);
        let Self { name, rows, stored } = draft.context("this word list is damaged")?;
        let rows = rows.iter().map(|[word, hint]| [clean(word), clean(hint)]).collect();
        Ok(Some(Self { name: clean(&name), rows, stored }))
    }

    pub fn word_count(&self) -> usize {
        self.rows.iter().filter(|row| !is_blank(row)).count()
    }

    /// The index after the last row that holds anything.
    pub fn first_free_row(&self) -> usize {
        self.rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1)
    }

    /// What is wrong with each row.
    pub fn errors(&self, language: Language) -> Vec<Option<RowError>> {
        let mut first_rows = HashMap::new();
        let mut check = |index: usize, [word, _]: &Row| {
            let keys: String = language.keys(Entry::new(word, "")?.word()).collect();
            let first = *first_rows.entry(keys).or_insert(index);
            if first == index { Ok(()) } else { Err(RowError::Duplicate(first)) }
        };
        let rows = self.rows.iter().enumerate();
        rows.map(|(index, row)| if is_blank(row) { None } else { check(index, row).err() }).collect()
    }

    /// Why the name cannot be that of a file in the words folder.
    pub fn name_error(&self) -> Option<String> {
        Some(match self.name.trim() {
            "" => "Give the list a name.".into(),
            name if name.starts_with('.') => "A name cannot start with a dot.".into(),
            name if name.chars().count() > MAX_NAME_CHARACTERS => {
                format!("A name has at most {MAX_NAME_CHARACTERS} characters.")
            }
            name => format!(
                "A name cannot contain \"{}\".",
                name.chars().find(|&c| FORBIDDEN_IN_NAME.contains(c))?
            ),
        })
    }

    pub fn file(&self) -> ListFile {
        let text = edited::write(self.rows.iter().filter(|row| !is_blank(row)));
        ListFile { name: self.name.trim().into(), text }
    }
}

impl ListFile {
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.{EXTENSION}", self.name))
    }

    /// Writes a new file, or replaces one that is still as `stored` says.
    pub fn save(&self, stored: Option<&Self>, folder: &Path, platform: &dyn Platform) -> Result<()> {
        let created = platform.create_folder(folder);
        created.map_err(|error| anyhow!("Cannot make {}: {}.", shown(folder), cause_of(&error)))?;
        let path = self.path_in(folder);
        let seen = platform.metadata(&path).ok();
        let text = seen.and_then(|_| platform.read_text(&path, folder::MAX_BYTES).ok());
        let found = text.map(|file| Self { name: self.name.clone(), text: file.text.to_string() });
        let written = match seen {
            _ if found.as_ref() == Some(self) => Ok(true),
            Some(seen) if found.is_some() && found.as_ref() == stored => {
                platform.replace_unchanged(&path, self.text.as_bytes(), seen)
            }
            _ => platform.write(&path, self.text.as_bytes(), IfExists::Keep).map(|()| true),
        };
        match written {
            Ok(true) => Ok(()),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                Err(anyhow!("Cannot write {}: {}.", shown(&path), cause_of(&error)))
            }
            _ if stored.is_some_and(|stored| stored.name == self.name) => {
                bail!("Another program has changed this list. Save yours under a new name.")
            }
            _ => bail!("There is a list with this name already. Choose another name."),
        }
    }
}
