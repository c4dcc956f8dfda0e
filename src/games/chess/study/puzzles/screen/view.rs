//! Draws a puzzle: the board, the task, the moves and the player's figures.

use ratatui::layout::{Margin, Rect};

use super::PuzzleScreen;
use crate::games::chess::study::puzzles::controls::PuzzleAction;
use crate::games::chess::study::puzzles::motifs;
use crate::games::chess::study::puzzles::progress::FirstTry;
use crate::games::chess::study::puzzles::puzzle::Goal;
use crate::games::chess::study::puzzles::round::Round;
use crate::games::chess::study::puzzles::supply::{Occasion, Source};
use crate::games::chess::view::Tone;
use crate::text::{self, clean, count, sentence};
use crate::ui::widgets::{Chart, Emphasis, chart, heading, panel, stat_row};
use crate::ui::{Canvas, Keymap, Role, Style, centred, take_bottom, take_top};

const BORDERS: u16 = 2;
const MIN_MOVES_HEIGHT: u16 = 4;
const CHART_HEIGHT: u16 = 5;
/// The side column's height from which the rating's chart is shown.
const MIN_HEIGHT_FOR_CHART: u16 = 26;
/// The chart's lowest bar stands for this many points.
const CHART_FLOOR: u16 = 20;
const MESSAGE_WIDTH: u16 = 60;

type Figure = (&'static str, String, Role);

impl PuzzleScreen {
    pub(super) fn draw_round(&self, canvas: &mut Canvas, round: &Round) {
        let layout = round.board.layout(canvas);
        heading(canvas, layout.heading, self.title(round), &self.detail(round));
        let mut side = layout.side;
        self.draw_figures(canvas, &mut side, round);
        self.draw_task(canvas, &mut side, round);
        round.board.draw_moves(canvas, side);
        let hint_key = canvas.keys.label(PuzzleAction::Hint);
        round.board.draw(canvas, &layout, prompt(round, canvas.keys), &hint_key);
    }

    fn title(&self, round: &Round) -> &'static str {
        match (round.dealt.occasion, &self.supply.source) {
            (Occasion::Daily(_), _) => "Daily puzzle",
            (_, Source::Mistakes(..)) => "Retry my mistakes",
            _ => "Puzzles",
        }
    }

    fn detail(&self, round: &Round) -> String {
        let variant = round.board.pane.variant();
        let day = if let Occasion::Daily(day) = round.dealt.occasion { Some(day.to_string()) } else { None };
        let parts = [
            day,
            self.supply.file().map(|file| file.name()),
            self.supply.motif.as_deref().map(motifs::in_words),
            (!variant.is_standard()).then(|| variant.name().into()),
        ];
        clean(&parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    /// Until the puzzle is over, it shows nothing that would give the solution away.
    fn draw_task(&self, canvas: &mut Canvas, side: &mut Rect, round: &Round) {
        let details = &round.attempt.puzzle.details;
        let once_over = |text: String| if round.is_over() { text } else { String::new() };
        let (verdict, role) = verdict(round);
        let paragraphs: [(String, Style); 5] = [
            (verdict, role.bold()),
            (details.caption.clone(), Role::Dim.into()),
            (
                once_over(details.rating.map(|rating| format!("Rated {rating}")).unwrap_or_default()),
                Role::Text.into(),
            ),
            (once_over(motifs::summary(&details.themes)), Role::Text.into()),
            (once_over(round.attempt.comments()), Role::Dim.into()),
        ];
        let width = side.width.saturating_sub(2 * BORDERS);
        let lines = paragraphs.iter().filter(|(text, _)| !text.is_empty()).flat_map(|(text, style)| {
            text::wrap(&clean(text), width).iter().map(|line| (line.to_string(), *style)).collect::<Vec<_>>()
        });
        let room = side.height.saturating_sub(BORDERS + MIN_MOVES_HEIGHT).max(1);
        let lines: Vec<_> = lines.take(room.into()).collect();
        let area = take_top(side, lines.len() as u16 + BORDERS);
        let inside = panel(canvas, area, &self.task_title(round), Emphasis::Strong).inner(Margin::new(1, 0));
        for (row, (line, style)) in inside.rows().zip(lines) {
            canvas.text_in(row, &line, style);
        }
    }

    fn task_title(&self, round: &Round) -> String {
        let details = &round.attempt.puzzle.details;
        let last = self.supply.file().and_then(|file| file.summary.as_ref()).map(|summary| summary.last_game);
        match (round.dealt.occasion, details.goal, details.rating, last) {
            (Occasion::Retry, ..) => "Another try".into(),
            (_, Goal::BetterMove, ..) => "Your game".into(),
            (_, _, Some(_), _) => format!("Puzzle {}", clean(&details.id)),
            (.., Some(last)) => format!("Problem {} of {last}", clean(&details.id)),
            (.., None) => format!("Problem {}", clean(&details.id)),
        }
    }

    fn figures(&self, round: &Round) -> Vec<Figure> {
        let mut figures = Vec::new();
        if round.attempt.puzzle.details.rating.is_some() {
            let change = i32::from(self.rating.value()) - i32::from(self.rating_before);
            let value =
                format!("{}{}", self.rating.value(), if self.rating.is_provisional() { "?" } else { "" });
            figures.push(match change {
                0 => ("Rating", value, Role::Text),
                _ => (
                    "Rating",
                    format!("{change:+}  {value}"),
                    if change > 0 { Role::Good } else { Role::Bad },
                ),
            });
        }
        if let Occasion::Daily(day) = round.dealt.occasion {
            let streak = format!("{}, best {}", self.streak.days_on(day), self.streak.best);
            figures.push(("Days in a row", streak, Role::Text));
            figures.extend(
                (self.streak.last_solved == Some(day)).then(|| ("Today", "solved".into(), Role::Good)),
            );
        } else if let Source::Mistakes(left, total) = &self.supply.source {
            let open = left.len() + usize::from(round.first_try.is_none());
            figures.push(("Mistakes left", format!("{open} of {total}"), Role::Text));
        } else if !figures.is_empty() && self.rating.attempts() > 0 {
            figures.push((
                "Solved",
                format!("{} of {}", self.rating.solved, self.rating.attempts()),
                Role::Text,
            ));
        }
        let skipped =
            self.supply.file().and_then(|file| file.summary.as_ref()).map_or(0, |summary| summary.skipped);
        figures.extend((skipped > 0).then(|| ("Damaged, skipped", skipped.to_string(), Role::Warning)));
        figures
    }

    fn draw_figures(&self, canvas: &mut Canvas, side: &mut Rect, round: &Round) {
        let figures = self.figures(round);
        let is_rated = round.attempt.puzzle.details.rating.is_some();
        let has_chart = is_rated && side.height >= MIN_HEIGHT_FOR_CHART && self.rating.history.len() > 2;
        let rows =
            figures.len() as u16 + u16::from(!self.results.is_empty()) + CHART_HEIGHT * u16::from(has_chart);
        if rows == 0 {
            return;
        }
        let area = take_bottom(side, rows + BORDERS);
        let mut inside = panel(canvas, area, "You", Emphasis::Quiet).inner(Margin::new(1, 0));
        for (label, value, role) in figures {
            stat_row(canvas, take_top(&mut inside, 1), label, &value, role.bold());
        }
        if has_chart {
            chart(canvas, take_bottom(&mut inside, CHART_HEIGHT), &self.rating_chart(inside.width));
        }
        let latest =
            &self.results[self.results.len().saturating_sub(usize::from(inside.width.div_ceil(2)))..];
        for (x, result) in (inside.x..).step_by(2).zip(latest) {
            let (sign, role) = match result {
                FirstTry::Solved => ("✓", Role::Good),
                FirstTry::Failed => ("✗", Role::Bad),
                FirstTry::Hinted => ("?", Role::Warning),
                FirstTry::Skipped => ("-", Role::Dim),
            };
            canvas.text(x, inside.y, sign, role.bold());
        }
    }

    fn rating_chart(&self, columns: u16) -> Chart {
        let history = &self.rating.history[self.rating.history.len().saturating_sub(columns.into())..];
        let (low, high) =
            (history.iter().min().copied().unwrap_or(0), history.iter().max().copied().unwrap_or(0));
        let bars =
            history.iter().map(|&rating| (u64::from(rating - low) + u64::from(CHART_FLOOR), Role::Blue));
        Chart { title: format!("Lately {low} to {high}"), bars: bars.collect() }
    }

    pub(super) fn draw_without_puzzle(&self, canvas: &mut Canvas) {
        let (title, message) = self.why_no_puzzle(&canvas.keys.label(PuzzleAction::Next));
        let width = MESSAGE_WIDTH.min(canvas.area().width);
        let rows = text::wrap(&message, width.saturating_sub(3 * BORDERS)).len() as u16;
        let area = centred(canvas.area(), width, rows + 2 * BORDERS);
        let inside = panel(canvas, area, &title, Emphasis::Strong).inner(Margin::new(2, 1));
        canvas.paragraph(inside, &message, Role::Text);
    }

    fn why_no_puzzle(&self, key: &str) -> (String, String) {
        let with_motif =
            self.supply.motif.as_ref().map(|motif| format!(" with the motif \"{}\"", text::quoted(motif)));
        let none = format!("There is no puzzle{} here.", with_motif.unwrap_or_default());
        let file = match &self.supply.source {
            Source::File(file) => file,
            Source::Mistakes(..) => {
                return ("Done".into(), format!("That was the last. {key} goes back to the game."));
            }
            Source::BuiltIn | Source::Daily(_) | Source::Single(_) => return ("Puzzles".into(), none),
        };
        let message = match file.summary.as_ref().filter(|_| !file.is_reading()) {
            None => "Reading…".into(),
            Some(summary) if summary.puzzles > 0 => {
                format!("That was the last of {}. {key} starts again.", count(summary.puzzles, "problem"))
            }
            Some(summary) => {
                let skipped = summary.skipped_text().map(|text| sentence(&text)).unwrap_or_default();
                format!("{} {skipped}", summary.error.as_ref().map_or(none, |error| format!("{error}.")))
            }
        };
        (file.name(), message)
    }
}

fn verdict(round: &Round) -> (String, Role) {
    let side = round.board.pane.variant().player_name(round.attempt.solver);
    match (round.first_try, round.attempt.puzzle.details.goal) {
        _ if round.has_given_up => ("The solution".into(), Role::Text),
        (Some(FirstTry::Solved), _) if round.is_over() => ("Solved!".into(), Role::Good),
        (Some(FirstTry::Hinted), _) if round.is_over() => ("Solved with a hint".into(), Role::Text),
        _ if round.is_over() => ("Solved in the end".into(), Role::Text),
        (_, Goal::MateIn(moves)) => (format!("{side} mates in {moves}"), Role::Text),
        _ => (format!("{side} to move"), Role::Text),
    }
}

fn prompt(round: &Round, keys: &Keymap) -> (String, Tone) {
    let (side, next) =
        (round.board.pane.variant().player_name(round.attempt.solver), keys.label(PuzzleAction::Next));
    let goal = round.attempt.puzzle.details.goal;
    if round.is_over() && round.first_try == Some(FirstTry::Solved) {
        (format!("Well done. {next} goes on."), Tone::Good)
    } else if round.is_over() {
        (format!("This one will come back. {next} goes on."), Tone::Plain)
    } else if round.is_searching() {
        ("Checking that move…".into(), Tone::Plain)
    } else if round.attempt.has_begun() {
        ("Right! Keep going.".into(), Tone::Good)
    } else {
        let task = if goal == Goal::BetterMove { "a better move" } else { "the best move" };
        let is_at_stake = round.dealt.is_rated && round.first_try.is_none();
        (
            format!("Find {task} for {side}.{}", if is_at_stake { " A hint makes it unrated." } else { "" }),
            Tone::Plain,
        )
    }
}
