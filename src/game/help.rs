//! Pages of help, which the app lays out and scrolls.

use crate::ui::Canvas;

pub struct HelpPage {
    /// A word or two for its tab.
    pub title: String,
    /// Each line is a paragraph and is wrapped. `# ` starts a heading and `- ` an item of a list;
    /// a tab splits a line into a term and its meaning.
    pub text: String,
    /// Drawn under the text.
    pub illustration: Option<Illustration>,
}

pub struct Illustration {
    /// At most 14 rows, so that it can be seen whole at 80x24.
    pub height: u16,
    /// Draws into the canvas's area, which is about 70 columns wide.
    pub draw: Box<dyn Fn(&mut Canvas)>,
}

impl HelpPage {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), illustration: None }
    }
}
