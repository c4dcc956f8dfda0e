//! Writing through a temporary file, so that a crash leaves either the old contents or the new.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".arcade-";

/// Who may read a file.
#[derive(Clone, Copy)]
enum Access {
    /// Those who could read the old one, or whom the umask allows.
    Usual,
    Owner,
}

/// Writes `path`, replacing any file that is there.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    update(path, |file| file.write_all(contents).map(|()| true)).map(drop)
}

/// As [`replace`], for a file with secrets: on Unix only its owner can read it, from the first byte on.
pub fn replace_private(path: &Path, contents: &[u8]) -> io::Result<()> {
    update_with(path, Access::Owner, |file| file.write_all(contents).map(|()| true), || true).map(drop)
}

/// As [`replace`], if `is_wanted` still holds at the last moment, when the new contents are on the disk.
pub fn replace_if(path: &Path, contents: &[u8], is_wanted: impl Fn() -> bool) -> io::Result<bool> {
    update_with(path, Access::Usual, |file| file.write_all(contents).map(|()| true), is_wanted)
}

/// Replaces `path` with what `write` writes, unless that returns `false`. `write` may read the old file.
///
/// No update is lost if two processes do this at once, even if one is stopped halfway, which a lock cannot
/// promise. Before reading, each removes the other's temporary file, so that the other's rename fails and
/// it starts again from the new contents.
pub fn update(path: &Path, write: impl FnMut(&mut dyn Write) -> io::Result<bool>) -> io::Result<bool> {
    update_with(path, Access::Usual, write, || true)
}

fn update_with(
    path: &Path,
    access: Access,
    mut write: impl FnMut(&mut dyn Write) -> io::Result<bool>,
    is_wanted: impl Fn() -> bool,
) -> io::Result<bool> {
    // Renaming over a link would cut it from the file that the player keeps elsewhere.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    loop {
        let temporary = temporary_for(&path, access)?;
        let others = temporary_files(folder_of(&path), &tag_of(&path));
        others
            .filter(|other| other.file_name() != temporary.path().file_name())
            .for_each(|other| _ = fs::remove_file(other));
        let mut buffered = BufWriter::new(temporary.as_file());
        if !write(&mut buffered)? {
            return Ok(false);
        }
        buffered.into_inner()?.sync_all()?;
        if let (Access::Usual, Ok(old)) = (access, fs::metadata(&path)) {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        if !is_wanted() {
            return Ok(false);
        }
        match temporary.persist(&path) {
            Err(failed) if failed.error.kind() == io::ErrorKind::NotFound => {}
            Err(failed) => return Err(failed.error),
            Ok(_) => {
                sync_folder_of(&path);
                return Ok(true);
            }
        }
    }
}

/// Writes `path`, or fails with [`io::ErrorKind::AlreadyExists`] and leaves what is there.
pub fn create_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut temporary = temporary_for(path, Access::Usual)?;
    temporary.write_all(contents)?;
    temporary.as_file().sync_all()?;
    temporary.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

/// Opens `path` to add to its end. On Unix only its owner can read a file that this creates.
pub fn append_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// The temporary files in `folder` whose name goes on with `tag`.
pub fn temporary_files(folder: &Path, tag: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let prefix = format!("{TEMPORARY_PREFIX}{tag}");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()))
        .map(|entry| entry.path())
}

fn temporary_for(path: &Path, access: Access) -> io::Result<NamedTempFile> {
    let prefix = format!("{TEMPORARY_PREFIX}{}", tag_of(path));
    let mut builder = tempfile::Builder::new();
    match access {
        Access::Usual => builder.prefix(&prefix).make_in(folder_of(path), |path| File::create_new(path)),
        Access::Owner => builder.prefix(&prefix).tempfile_in(folder_of(path)),
    }
}

/// Tells which file a temporary file is for. The name itself might make too long a name.
fn tag_of(path: &Path) -> String {
    format!("{:08x}-", crc32fast::hash(path.file_name().unwrap_or_default().as_encoded_bytes()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the rename outlast a power cut. Some systems cannot, and the file is whole either way.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        replace(&path, b"old").unwrap();
        let full = |file: &mut dyn Write| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into()));
        assert!(update(&path, full).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_update_that_another_overtakes_starts_again_and_both_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        replace(&path, b"old").unwrap();
        let append =
            |file: &mut dyn Write, word| write!(file, "{} {word}", fs::read_to_string(&path)?).map(|()| true);
        let mut is_overtaken = false;
        let slow = |file: &mut dyn Write| {
            append(file, "slow")?;
            if std::mem::replace(&mut is_overtaken, true) {
                Ok(true)
            } else {
                update(&path, |file| append(file, "quick"))
            }
        };
        update(&path, slow).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old quick slow");
    }

    #[test]
    fn creating_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        create_new(&path, b"first").unwrap();
        assert_eq!(create_new(&path, b"second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
    }
}
