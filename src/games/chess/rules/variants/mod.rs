//! The variants: those that are built in, and players' own files.

mod checkers;
mod file;
mod hexagonal;
mod orthodox;

use std::sync::{Arc, OnceLock};

pub use file::VariantError;

use super::variant::{Texts, Variant};

/// A variant that ships with the program. It costs nothing until it is first asked for.
#[derive(Debug)]
pub struct BuiltIn {
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    build: fn(&BuiltIn) -> Variant,
    built: OnceLock<Arc<Variant>>,
}

/// In the order of the menu.
pub static BUILT_IN: [BuiltIn; 8] = [
    BuiltIn::new("standard", "Chess", "The classic game.", orthodox::standard),
    BuiltIn::new("chess960", "Chess960", "Chess from one of 960 shuffled first ranks.", orthodox::chess960),
    BuiltIn::new("frontier", "Frontier", "Three new pieces: Miner, Falconer and Envoy.", file::frontier),
    BuiltIn::new("glinski", "Glinski", "Hexagonal chess for two, on 91 cells.", hexagonal::glinski),
    BuiltIn::new("wellisch", "Wellisch", "Hexagonal chess for three.", hexagonal::wellisch),
    BuiltIn::new("checkers-russian", "Russian checkers", "8x8, with flying kings.", checkers::russian),
    BuiltIn::new(
        "checkers-english",
        "English checkers",
        "8x8; men capture forwards only.",
        checkers::english,
    ),
    BuiltIn::new(
        "checkers-international",
        "International checkers",
        "10x10; the longest capture is compulsory.",
        checkers::international,
    ),
];

impl BuiltIn {
    const fn new(
        id: &'static str,
        name: &'static str,
        about: &'static str,
        build: fn(&Self) -> Variant,
    ) -> Self {
        Self { id, name, about, build, built: OnceLock::new() }
    }

    pub fn variant(&self) -> Arc<Variant> {
        Arc::clone(self.built.get_or_init(|| Arc::new((self.build)(self))))
    }

    /// Gives `variant` this entry's names, the paragraphs of its `rules` and its `start`.
    fn complete(&self, mut variant: Variant, rules: &[&str], start: &str) -> Variant {
        let [id, name, about] = [self.id, self.name, self.about].map(String::from);
        let rules = rules.iter().map(|&paragraph| paragraph.into()).collect();
        variant.texts = Texts { id, name, about, rules, source: None };
        let setup = variant.read_setup(start).expect("built-in starts are well formed");
        variant.first_player = setup.turn;
        variant.start = setup.validate(&variant).expect("built-in starts are playable");
        // These rights define where castling is possible, so validation could not know them yet.
        variant.start.castling = setup.castling;
        variant
    }
}

impl Variant {
    pub fn standard() -> Arc<Self> {
        BUILT_IN[0].variant()
    }

    pub fn chess960() -> Arc<Self> {
        BUILT_IN[1].variant()
    }

    pub fn is_standard(&self) -> bool {
        self.source().is_none() && self.id() == BUILT_IN[0].id
    }

    /// The built-in variant with this id, in either case.
    pub fn built_in(id: &str) -> Option<Arc<Self>> {
        BUILT_IN.iter().find(|entry| entry.id.eq_ignore_ascii_case(id)).map(BuiltIn::variant)
    }
}
