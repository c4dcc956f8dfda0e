//! The rules of a variant, and a page for each of its pieces.

use super::rules::{Letters, Variant};
use crate::game::HelpPage;

pub fn pages(variant: &std::sync::Arc<Variant>, _letters: Letters) -> Vec<HelpPage> {
    vec![HelpPage::new("Rules", variant.rules().join("\n\n"))]
}
