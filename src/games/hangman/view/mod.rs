//! Draws hangman: the picture, the keys beside it, and the word under both.

mod font;
mod keyboard;
mod layout;
pub mod picture;
mod word;

use ratatui::layout::{Margin, Rect};

pub use self::layout::Layout;
pub use self::picture::Motif;
use self::picture::Scene;
use super::controls::Action;
use super::rules::typed::Prefer;
use super::rules::{ATTEMPTS_LABEL, Move, Round, STROKES, Status};
use super::screen::{Focus, Form, Guessing, Stage, Table};
use super::terms::Duel;
use super::words::Report;
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Action as _, Canvas, Click, Role, centred};

/// With more attempts than this, a bar stands in for the dots.
const MAX_DOTS: u32 = 12;
/// Where the picture is narrower, a list's report goes in the message line.
const NARROWEST_REPORT: u16 = 30;

pub fn draw(table: &Table, canvas: &mut Canvas) {
    let layout = Layout::new(canvas.area());
    // Stars among letters would read as punctuation.
    for area in [layout.side, layout.large_word, layout.text] {
        canvas.fill(area, Role::Background);
    }
    draw_heading(canvas, layout.heading, table);
    match &table.stage {
        Stage::Setting(form) => draw_form(canvas, &layout, table, form),
        Stage::Guessing(guessing) => draw_round(canvas, &layout, table, guessing),
    }
    draw_message(canvas, &layout, table);
}

fn draw_heading(canvas: &mut Canvas, row: Rect, table: &Table) {
    let status = table.round().map_or(Status::Playing, Round::status);
    let standing = match table.terms.duel() {
        Some(duel) => format!("Score {}", duel.after(status).score()),
        None if table.terms.has_streak() => {
            format!("Streak {}, best {}", table.streak.current, table.streak.best)
        }
        None => "No streak".into(),
    };
    canvas.text_right(row, &standing, Role::Text);
    let left = Rect { width: row.width.saturating_sub(text::width(&standing) + 1), ..row };
    widgets::heading(canvas, left, "Hangman", &table.terms.title());
}

fn draw_round(canvas: &mut Canvas, layout: &Layout, table: &Table, guessing: &Guessing) {
    let round = &guessing.round;
    match table.report().filter(|_| layout.picture.width >= NARROWEST_REPORT) {
        Some(report) => draw_report(canvas, layout.picture, report),
        None => {
            let effect = guessing.effect;
            let scene =
                Scene { motif: table.motif, strokes: round.strokes(), status: round.status(), effect };
            picture::draw(canvas, layout.picture, &scene);
        }
    }
    word::draw(canvas, layout, guessing);
    // At the end, the results take the place of the rest.
    if table.is_revisit {
        draw_old_result(canvas, layout.results, table, round);
    } else if !round.is_over() {
        draw_category(canvas, layout.category, table);
        draw_attempts(canvas, layout.attempts, round);
        keyboard::draw(canvas, layout, guessing);
        draw_buttons(canvas, layout.buttons, round);
        draw_wrong_words(canvas, layout.wrong_words, round);
    }
}

fn draw_old_result(canvas: &mut Canvas, area: Rect, table: &Table, round: &Round) {
    let verdict = round.status().verdict().unwrap_or_default();
    let panel = widgets::panel(canvas, centred(area, area.width, 9), verdict, Emphasis::Strong);
    let inside = panel.inner(Margin::new(1, 1));
    canvas.paragraph(inside, "You have played today's word.\nA new one comes tomorrow.", Role::Text.bold());
    let figures = [("Streak", table.streak.current), ("Best", table.streak.best)];
    for (row, (label, value)) in inside.rows().skip(3).zip(figures) {
        widgets::figure(canvas, row, label, &value.to_string(), Role::Text.bold());
    }
}

fn draw_report(canvas: &mut Canvas, area: Rect, report: &Report) {
    let inside = widgets::panel(canvas, area, "Your list", Emphasis::Quiet).inner(Margin::new(1, 0));
    let skipped = report.skipped().join("\n");
    let skipped =
        if skipped.is_empty() { "Nothing was skipped.".into() } else { format!("Skipped:\n{skipped}") };
    let used = canvas.paragraph(inside, &report.summary(), Role::Good.bold());
    canvas.paragraph(
        Rect { y: inside.y + used, height: inside.height - used, ..inside },
        &skipped,
        Role::Text,
    );
}

fn draw_category(canvas: &mut Canvas, row: Rect, table: &Table) {
    let letters = text::count(table.round().map_or(0, Round::length), "letter");
    let topic = match (table.terms.duel(), &table.terms.category) {
        (Some(duel), _) => format!("{} guesses", Duel::NAMES[duel.guesser()]),
        (None, Some(category)) => category.clone(),
        (None, None) if table.round().is_some_and(|round| round.candidates().is_some()) => {
            "It keeps changing".into()
        }
        (None, None) => "No category".into(),
    };
    canvas.text_right(row, &letters, Role::Dim);
    let left = Rect { width: row.width.saturating_sub(text::width(&letters) + 1), ..row };
    canvas.text_in(left, &topic, canvas.accent.bold());
}

fn draw_attempts(canvas: &mut Canvas, row: Rect, round: &Round) {
    let (left, all) = (round.attempts_left(), round.attempts());
    let colour = if left <= 2 && left < all { Role::Bad } else { Role::Text };
    let x = canvas.text(row.x, row.y, ATTEMPTS_LABEL, Role::Dim);
    canvas.text(x + 1, row.y, &left.to_string(), colour.bold());
    let gauge = |width: u32| Rect { x: row.right().saturating_sub(width as u16), width: width as u16, ..row };
    if all > MAX_DOTS {
        return widgets::progress_bar(canvas, gauge(MAX_DOTS), left.into(), all.into());
    }
    let full = if colour == Role::Bad { colour } else { canvas.accent };
    let x = canvas.text(gauge(all).x, row.y, &"●".repeat(left as usize), full);
    canvas.text(x, row.y, &"·".repeat((all - left) as usize), Role::Dim);
}

fn draw_buttons(canvas: &mut Canvas, row: Rect, round: &Round) {
    let mut buttons = vec![("Whole word", Action::OpenLine)];
    buttons.extend(round.check_hint().is_ok().then_some(("Hint: 1 attempt", Action::Hint)));
    let width: u16 = buttons.iter().map(|(label, _)| widgets::button_width(label) + 2).sum();
    let mut canvas = canvas.within(row);
    let mut x = centred(row, width - 2, 1).x;
    for (label, action) in buttons {
        let area = Rect { x, width: widgets::button_width(label), ..row };
        widgets::button(&mut canvas, area, label, Emphasis::Quiet, action.click());
        x = area.right() + 2;
    }
}

fn draw_wrong_words(canvas: &mut Canvas, area: Rect, round: &Round) {
    let newest_first = round.turns().iter().rev().map(|turn| &turn.played);
    let words: Vec<_> =
        newest_first.filter(|played| matches!(played, Move::Word(_))).map(Move::to_string).collect();
    if !words.is_empty() {
        let list = format!("Wrong words: {}", words.join(", "));
        let lines = text::wrap(&list, area.width).len();
        let gap = u16::from(lines < area.height.into());
        canvas.paragraph(Rect { y: area.y + gap, height: area.height - gap, ..area }, &list, Role::Bad);
    }
}

fn draw_form(canvas: &mut Canvas, layout: &Layout, table: &Table, form: &Form) {
    let scene = Scene { motif: table.motif, strokes: STROKES / 2, status: Status::Won, effect: None };
    picture::draw(canvas, layout.picture, &scene);
    let duel = table.terms.duel().unwrap_or_default();
    let title = format!("{} sets the word", Duel::NAMES[duel.setter()]);
    let area = centred(layout.side, layout.side.width, 10);
    let inside = widgets::panel(canvas, area, &title, Emphasis::Strong).inner(Margin::new(1, 0));
    let row = |offset| Rect { y: inside.y + offset, height: 1, ..inside };
    canvas.text_in(row(0), &format!("{}, look away!", Duel::NAMES[duel.guesser()]), Role::Text);
    let fields = [("Word or phrase", &form.word.masked(), 2), ("Hint, if you like", &form.hint, 5)];
    for (item, (label, line, offset)) in fields.into_iter().enumerate() {
        canvas.text_in(row(offset), label, Role::Dim);
        let field = row(offset + 1);
        if Focus::ALL[item] == form.focus {
            line.draw(canvas, field, "▶ ");
        } else {
            canvas.fill(field, Role::Panel);
            canvas.text_in(field, &format!("  {}", line.text()), Role::Text);
        }
        canvas.on_click(field, Click::Item(item));
    }
}

fn draw_message(canvas: &mut Canvas, layout: &Layout, table: &Table) {
    let row = layout.message;
    if let Stage::Guessing(guessing) = &table.stage
        && let Some(line) = &guessing.line
    {
        let prompt = match line.prefer {
            Prefer::Word => format!(" The word ({}): ", text::count(guessing.round.length(), "letter")),
            Prefer::Command => " :".into(),
        };
        return line.text.draw(canvas, row, &prompt);
    }
    let report = table.report().filter(|_| layout.picture.width < NARROWEST_REPORT);
    let (message, style) = match (&table.message, report) {
        (Some(message), _) => (message.text.clone(), message.tone),
        (None, Some(report)) => (report.lines().join(". "), Role::Text),
        (None, None) => (prompt(table).into(), Role::Dim),
    };
    // A long message grows upwards, over the hint.
    let lines = text::wrap(&message, row.width);
    let top = row.bottom().saturating_sub(lines.len() as u16);
    for (y, line) in (top..).zip(lines) {
        canvas.fill(Rect { y, ..row }, Role::Background);
        canvas.text_centred(Rect { y, ..row }, &line, style);
    }
}

fn prompt(table: &Table) -> &'static str {
    match &table.stage {
        Stage::Setting(Form { focus: Focus::Word, .. }) => "Type the secret word. It shows only as dots.",
        Stage::Setting(_) => "Type a hint or leave it empty, then hand over.",
        Stage::Guessing(guessing) => match guessing.round.status() {
            Status::Playing if guessing.cursor.is_some() => "Space guesses the marked letter.",
            Status::Playing => "Type a letter, or click one.",
            _ if table.terms.date().is_some() => "One word a day: come back for the next.",
            _ if table.terms.duel().is_some() => "Enter starts the next round.",
            _ => "Enter starts a new game.",
        },
    }
}
