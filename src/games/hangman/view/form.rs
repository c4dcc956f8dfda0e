//! Draws the form in which a player sets a word.

use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::Areas;
use super::large_word::{self, Letter};
use super::picture::{self, Scene};
use crate::games::hangman::controls::Action;
use crate::games::hangman::rules::Status;
use crate::games::hangman::screen::{Focus, HangmanScreen, SecretForm};
use crate::ui::widgets::{self, Emphasis, TextLine};
use crate::ui::{Action as _, Canvas, Click, Role, centred};

pub fn draw(canvas: &mut Canvas, areas: &Areas, screen: &HangmanScreen, form: &SecretForm) {
    let scene =
        Scene { motif: screen.settings.motif, attempts: 10, used: 3, status: Status::Won, animation: None };
    picture::draw(canvas, areas.picture, &scene);
    let blank = |_| Letter { key: None, colour: Role::Violet };
    let blanks: Vec<_> = (0..form.word.text().chars().count().max(1)).map(blank).collect();
    large_word::draw(canvas, areas.large_word, &blanks);
    let Some(players) = screen.info.players() else { return };
    let title = format!("{} sets the word", players.name(players.setter()));
    let area = centred(areas.side, areas.side.width, 11);
    let inside = widgets::panel(canvas, area, &title, Emphasis::Strong).inner(Margin::new(1, 0));
    let [warning, word, hint, last] = Layout::vertical([1, 2, 2, 1]).spacing(1).areas(inside);
    canvas.text_in(warning, &format!("{}, look away!", players.name(players.guesser())), Role::Text);
    let (shown, label) = if form.is_peeking { (&form.word, "Hide") } else { (&form.word.masked(), "Peek") };
    draw_fields(canvas, [word, hint], form, shown);
    let [peek, submit] =
        Layout::horizontal([widgets::button_width(label); 2]).flex(Flex::SpaceEvenly).areas(last);
    widgets::button(canvas, peek, label, Emphasis::Quiet, Action::Peek.click());
    let label = if form.focus == Focus::Word { "Next" } else { "Done" };
    widgets::button(canvas, submit, label, Emphasis::Strong, Action::Submit.click());
}

pub fn draw_fields(canvas: &mut Canvas, [word, hint]: [Rect; 2], form: &SecretForm, shown_word: &TextLine) {
    for (focus, label, line, area) in [
        (Focus::Word, "Word or phrase", shown_word, word),
        (Focus::Hint, "Hint, if you like", &form.hint, hint),
    ] {
        let [caption, field] = Layout::vertical([1, 1]).areas(area);
        canvas.text_in(caption, label, Role::Dim);
        if focus == form.focus {
            line.draw(canvas, field, "▶ ");
        } else {
            canvas.fill(field, Role::Panel);
            canvas.text_in(field, &format!("  {}", line.text()), Role::Text);
        }
        canvas.on_click(field, Click::on(focus));
    }
}
