//! The opening explorer: the moves that the open file's games play from a position, and how they scored.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::ListHandle;
use super::entry::PlayerResult;
use super::indexing::Progress;
use super::position_index::PositionKey;
use crate::games::chess::rules::{Letters, Move, Position, Variant};
use crate::text::{self, count};
use crate::ui::widgets::{Emphasis, ListCursor, panel, progress_bar, scroll_marks};
use crate::ui::{Canvas, Click, Key, Role, take_top};

const MIN_MOVE_WIDTH: u16 = 5;
const MAX_MOVE_WIDTH: u16 = 11;

/// The click target of one of the explorer's rows.
#[derive(Clone, Copy, Debug)]
pub struct ExplorerMove(pub Move);

#[derive(Clone, Debug, PartialEq, Eq)]
struct MoveStatistics {
    played: Move,
    name: String,
    games: usize,
    /// The mover's wins, draws and losses. Games without a result are in none of them.
    results: [usize; 3],
}

impl MoveStatistics {
    /// The mover's share of the points, in percent.
    fn score(&self) -> Option<usize> {
        let [won, drawn, lost] = self.results;
        let finished = won + drawn + lost;
        (100 * won + 50 * drawn + finished / 2).checked_div(finished)
    }
}

/// A panel for a side column. Its screen calls [`Self::follow`] after every event, and draws it.
#[derive(Default)]
pub struct Explorer {
    /// The position, and the database's revision and size, that the moves were counted for.
    counted: Option<(PositionKey, u32, usize)>,
    /// Whether it counts only the games that fit the list's Find line.
    is_filtered: bool,
    /// The most played first.
    moves: Vec<MoveStatistics>,
    /// With those that end in the position.
    games: usize,
    unindexed: usize,
    progress: Option<Progress>,
    cursor: ListCursor,
}

impl Explorer {
    /// What the key that opens it does next: it shows every game, then those that the list's filter leaves,
    /// if there is one, and then it closes.
    pub fn next(shown: Option<Self>, list: &ListHandle) -> Option<Self> {
        match shown {
            None => Some(Self::default()),
            Some(shown) if shown.can_filter(list) => Some(Self { is_filtered: true, ..Self::default() }),
            Some(_) => None,
        }
    }

    pub fn can_filter(&self, list: &ListHandle) -> bool {
        !self.is_filtered && !list.selection.borrow().query().is_empty()
    }

    /// Counts again if the position or the database has changed.
    pub fn follow(&mut self, list: &ListHandle, variant: &Variant, position: &Position, letters: Letters) {
        let selection = list.selection.borrow();
        let (database, key) = (selection.database(), PositionKey::of(variant, position));
        (self.progress, self.unindexed) = (database.progress(), database.unindexed);
        let current = (key, database.revision, database.games().len());
        match self.counted.replace(current) {
            Some(before) if before == current => return,
            Some((before, ..)) if before == key => {}
            _ => self.cursor = ListCursor::default(),
        }
        let unplayed = |played| MoveStatistics { played, name: String::new(), games: 0, results: [0; 3] };
        (self.moves, self.games) = (variant.legal_moves(position).into_iter().map(unplayed).collect(), 0);
        for (game, played) in
            database.find(key).filter(|&(game, _)| !self.is_filtered || selection.fits_query(game))
        {
            self.games += 1;
            let Some(row) = self.moves.iter_mut().find(|row| Some(row.played) == played) else { continue };
            row.games += 1;
            if let Some(result) = database.games()[game].results[position.turn().index()] {
                row.results[result as usize] += 1;
            }
        }
        self.moves.retain(|row| row.games > 0);
        self.moves.iter_mut().for_each(|row| row.name = variant.move_text(position, row.played, letters));
        self.moves.sort_by_key(|row| (Reverse(row.games), Reverse(row.score())));
    }

    /// Moves the highlight with the arrows and the page keys; `false` for any other key.
    pub fn key(&mut self, key: Key) -> bool {
        self.cursor.key(key, self.moves.len())
    }

    pub fn chosen(&self) -> Option<Move> {
        self.moves.get(self.cursor.index).map(|row| row.played)
    }

    /// The rows in which it would show every move.
    pub fn height(&self) -> u16 {
        3 + self.moves.len() as u16 + u16::from(self.progress.is_some())
    }

    /// With [`Emphasis::Strong`] it has the keys, and shows which move is chosen.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, emphasis: Emphasis) {
        let partial = if self.unindexed > 0 { " or more" } else { "" };
        let name = if self.is_filtered { "Filtered" } else { "Explorer" };
        let title = format!("{name} · {}{partial}", count(self.games, "game"));
        let mut inside = panel(canvas, area, &title, emphasis);
        let padded = |row: Rect| row.inner(Margin::new(1, 0));
        if let Some(Progress { done, total }) = self.progress {
            progress_bar(canvas, padded(take_top(&mut inside, 1)), done, total);
        }
        let header = padded(take_top(&mut inside, 1));
        if self.moves.is_empty() {
            let note = if self.games == 0 { "No game reaches this." } else { "No game goes on from here." };
            canvas.text_in(header, note, Role::Dim);
            return;
        }
        let widest = self.moves.iter().map(|row| text::width(&row.name)).max().unwrap_or(0);
        let games_width = text::width(&self.moves[0].games.to_string()).max(5);
        let widths =
            [Length(widest.clamp(MIN_MOVE_WIDTH, MAX_MOVE_WIDTH)), Length(games_width), Length(5), Fill(1)];
        let columns: [Rect; 4] = Layout::horizontal(widths).spacing(1).areas(header);
        canvas.text_in(columns[0], "Move", Role::Dim.bold());
        canvas.text_right(columns[1], "Games", Role::Dim.bold());
        canvas.text_right(columns[2], "Score", Role::Dim.bold());
        let visible = self.cursor.visible(self.moves.len(), inside.height);
        for (index, row) in visible.clone().zip(inside.rows()) {
            if index == self.cursor.index && emphasis == Emphasis::Strong {
                canvas.fill(row, Role::Selection);
                canvas.text(row.x, row.y, "▶", canvas.accent);
            }
            draw_move(canvas, columns.map(|column| Rect { y: row.y, ..column }), &self.moves[index]);
            canvas.on_click(row, Click::on(ExplorerMove(self.moves[index].played)));
        }
        scroll_marks(canvas, inside, &visible, self.moves.len());
    }
}

fn draw_move(canvas: &mut Canvas, [name, games, score, bar]: [Rect; 4], row: &MoveStatistics) {
    canvas.text_in(name, &row.name, Role::Text.bold());
    canvas.text_right(games, &row.games.to_string(), Role::Text);
    let Some(percent) = row.score() else { return };
    canvas.text_right(score, &format!("{percent}%"), Role::Text);
    let (finished, mut counted, mut x) = (row.results.iter().sum::<usize>(), 0, bar.x);
    let parts = [
        (PlayerResult::Won, '■', Role::Good),
        (PlayerResult::Drawn, '═', Role::Dim),
        (PlayerResult::Lost, '─', Role::Bad),
    ];
    for (result, glyph, role) in parts {
        counted += row.results[result as usize];
        let end = bar.x + ((counted * usize::from(bar.width) + finished / 2) / finished) as u16;
        canvas.tile(Rect { x, width: end - x, ..bar }, glyph, role);
        x = end;
    }
}
