//! The settings file, which both the arcade and its player edit.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::format::{self, LoadError, Loaded, VERSION};
use super::{Notices, Store};
use crate::files::{self, Mistake, TomlFile};
use crate::platform::{Platform, System};

const MAX_FILE_BYTES: u64 = 1 << 20;

fn path_in(config_folder: &Path) -> PathBuf {
    config_folder.join("settings.toml")
}

impl Store {
    /// Hands the settings file to `read_values`, and tells the player of the mistakes in it.
    pub fn read_settings(&self, read_values: impl FnOnce(&mut TomlFile)) {
        let Some(path) = self.config_folder().map(path_in) else { return };
        let Some(mut file) = read(&path, &self.notices).contents() else { return };
        let backup = file.has_mistakes().then(|| format::back_up(&path).ok()).flatten();
        read_values(&mut file);
        report(&self.notices, &path, &file.into_mistakes());
        if let Some(name) = backup.as_ref().and_then(|backup| backup.file_name()) {
            self.notices.add(format!("The damaged settings file is kept as {}.", name.display()));
        }
    }

    /// Sets or removes `key` in the nested `tables`, keeping everything else, comments included.
    pub fn change_setting(&self, tables: Vec<&'static str>, key: &'static str, value: Option<Value>) {
        self.writer.submit(move |disk| {
            let path = path_in(&disk.folders.config);
            // The config folder may be read-only for good, so a failure is reported here and not retried.
            let edit = |table: &mut dyn TableLike| change(table, &tables, key, value.clone());
            if let Err(error) = format::update(&path, |file| rewrite(&path, &disk.notices, edit, file)) {
                let (path, cause) = (path.display(), files::cause_of(&error));
                disk.notices.add(format!("Settings last for this run only: cannot write {path}: {cause}"));
            }
            Ok(())
        });
    }
}

pub(super) fn report(notices: &Notices, path: &Path, mistakes: &[Mistake]) {
    for mistake in mistakes {
        notices.add(format!("{}, {mistake}", path.display()));
    }
}

fn rewrite(
    path: &Path,
    notices: &Notices,
    edit: impl FnOnce(&mut dyn TableLike),
    new: &mut dyn Write,
) -> io::Result<bool> {
    let text = match read(path, notices) {
        Loaded::Contents(file) if file.has_mistakes() => {
            format::back_up(path).map(|_| file.repaired_text().into())?
        }
        Loaded::Contents(file) => file.repaired_text().to_owned(),
        Loaded::Missing => {
            format!("# Settings of arcade. Comments that you add here are kept.\nversion = {VERSION}\n")
        }
        Loaded::Unusable => return Ok(false),
    };
    let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
    document.entry("version").or_insert(toml_edit::value(i64::from(VERSION)));
    edit(document.as_table_mut());
    write!(new, "{document}").map(|()| true)
}

fn read(path: &Path, notices: &Notices) -> Loaded<TomlFile> {
    let file = match System.read_text(path, MAX_FILE_BYTES) {
        Ok(decoded) => Ok(TomlFile::parse(&decoded.text)),
        Err(error) if error.is_too_large() => Err(LoadError::Damaged(error.cause.to_string())),
        Err(error) => Err(error.into()),
    };
    let current = file.and_then(|file| match file.root().get("version").and_then(Item::as_integer) {
        Some(version) if version > i64::from(VERSION) => Err(LoadError::Newer(version.unsigned_abs())),
        _ => Ok(file),
    });
    Loaded::of(current, path, notices)
}

fn change(table: &mut dyn TableLike, tables: &[&str], key: &str, value: Option<Value>) {
    let wanted = tables.first().unwrap_or(&key);
    let spelling = table.iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(wanted));
    let name = spelling.unwrap_or(wanted).to_owned();
    match (tables, value) {
        ([], None) => drop(table.remove(&name)),
        ([], Some(mut value)) => {
            let entry = table.entry(&name).or_insert(Item::None);
            if let Some(old) = entry.as_value() {
                value.decor_mut().clone_from(old.decor());
            }
            *entry = Item::Value(value);
        }
        ([_, deeper @ ..], value) => {
            let entry = table.entry(&name).or_insert(Item::None);
            if !entry.is_table_like() {
                let mut new = Table::new();
                new.set_implicit(true);
                *entry = Item::Table(new);
            }
            if let Some(inner) = entry.as_table_like_mut() {
                change(inner, deeper, key, value);
            }
        }
    }
}
