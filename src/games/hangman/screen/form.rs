//! Where one of two players types the secret word and its hint.

use crate::games::hangman::rules::{Entry, Flaw};
use crate::ui::widgets::TextLine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Word,
    Hint,
}

impl Focus {
    /// In the order of the screen, which numbers them for clicks.
    pub const ALL: [Self; 2] = [Self::Word, Self::Hint];
}

#[derive(Debug, Default)]
pub struct Form {
    pub word: TextLine,
    pub hint: TextLine,
    pub focus: Focus,
}

impl Form {
    pub fn line(&mut self) -> &mut TextLine {
        match self.focus {
            Focus::Word => &mut self.word,
            Focus::Hint => &mut self.hint,
        }
    }

    pub fn switch(&mut self) {
        self.focus = match self.focus {
            Focus::Word => Focus::Hint,
            Focus::Hint => Focus::Word,
        };
    }

    /// Goes on from the word to the hint, and from the hint to the finished entry.
    pub fn submit(&mut self) -> Result<Option<Entry>, Flaw> {
        let entry = Entry::new(self.word.text(), self.hint.text()).inspect_err(|_| {
            // Nobody can mend a row of dots.
            self.word = TextLine::default();
            self.focus = Focus::Word;
        })?;
        let is_done = self.focus == Focus::Hint;
        self.focus = Focus::Hint;
        Ok(is_done.then_some(entry))
    }
}
