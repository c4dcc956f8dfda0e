//! Holds the architecture: which folder may import which, and what a game may reach.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// The top modules of `src/`. Each may import only those on later rows.
const LAYERS: &[&[&str]] = &[
    &["bench"],
    &["cli"],
    &["app", "games"],
    &["store", "terminal"],
    &["game"],
    &["ui", "platform"],
    &["net"],
    &["files"],
    &["text", "rng"],
];

type ModulePath = Vec<String>;

/// Every path that a file names outside its tests, made absolute where it starts from this crate.
#[derive(Default)]
struct Paths {
    module: ModulePath,
    children: Vec<String>,
    found: BTreeSet<ModulePath>,
}

impl Paths {
    fn add(&mut self, written: ModulePath) {
        let mut path = match written[0].as_str() {
            "self" | "super" => self.module.clone(),
            first if written.len() > 1 && self.children.iter().any(|child| child == first) => {
                self.module.clone()
            }
            _ => Vec::new(),
        };
        for segment in written {
            match segment.as_str() {
                "self" => {}
                "super" => drop(path.pop()),
                _ => path.push(segment),
            }
        }
        self.found.insert(path);
    }

    fn add_use(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_use(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.add(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.add(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.add(prefix.to_vec()),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        // The only inline modules are tests and the public re-exports.
        self.children.push(module.ident.to_string());
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let outside_tests =
        paths.filter(|path| !["tests", "testing"].iter().any(|name| path.file_stem().unwrap() == *name));
    let files = outside_tests.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each module below the crate's root, with the paths that it names.
fn imports() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let names = name.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
        let mut paths = Paths {
            module: ["crate"].into_iter().chain(names).map(Into::into).collect(),
            ..Paths::default()
        };
        paths.visit_file(&syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap());
        (paths.module, paths.found)
    };
    source_files(&root)
        .into_iter()
        .map(read)
        .filter(|(module, _)| !["lib", "main"].contains(&&*module[1]))
        .collect()
}

/// Asserts that no module names a path for which `is_forbidden` holds.
fn forbid(is_forbidden: impl Fn(&[String], &[String]) -> bool) {
    let mut found = Vec::new();
    for (module, paths) in imports() {
        let forbidden = paths.iter().filter(|path| is_forbidden(&module, path));
        found.extend(forbidden.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))));
    }
    assert_eq!(found, [""; 0]);
}

fn starts_with(path: &[String], prefix: &str) -> bool {
    format!("{}::", path.join("::")).starts_with(&format!("{prefix}::"))
}

#[test]
fn imports_go_only_down_the_layers() {
    let layer = |name: &str| {
        LAYERS.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("{name} has no layer"))
    };
    forbid(|module, path| path[0] == "crate" && path[1] != module[1] && layer(&path[1]) <= layer(&module[1]));
}

#[test]
fn a_game_knows_no_other_game_and_neither_the_store_nor_the_terminal() {
    forbid(|module, path| {
        let is_other_game = || starts_with(path, "crate::games") && path.get(2) != module.get(2);
        let is_the_apps = ["crate::store", "crate::terminal"].iter().any(|prefix| starts_with(path, prefix));
        module[1] == "games" && module.len() > 2 && (is_other_game() || is_the_apps)
    });
}

#[test]
fn a_game_reaches_files_and_programs_only_through_the_platform_that_it_is_given() {
    const DIRECT: [&str; 4] = ["std::fs", "std::net", "std::process::Command", "crate::platform::System"];
    forbid(|module, path| {
        let is_benchmark = module.iter().any(|name| name == "bench");
        module[1] == "games" && !is_benchmark && DIRECT.iter().any(|prefix| starts_with(path, prefix))
    });
}

#[test]
fn no_files_of_the_app_import_each_other_in_a_circle() {
    let all = imports();
    let file_of = |path: &ModulePath| all.keys().filter(|module| path.starts_with(module)).max().cloned();
    let mut left: BTreeMap<_, BTreeSet<_>> = all
        .iter()
        .filter(|(module, _)| module[1] == "app")
        .map(|(module, paths)| {
            (module, paths.iter().filter_map(file_of).filter(|file| file != module).collect())
        })
        .collect();
    assert!(left.values().any(|imported| imported.iter().any(|file| left.contains_key(file))));
    // A topological sort: whatever cannot be removed is in a circle, or imports one.
    while let Some((&leaf, _)) =
        left.iter().find(|(_, imported)| !imported.iter().any(|file| left.contains_key(file)))
    {
        left.remove(leaf);
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}
