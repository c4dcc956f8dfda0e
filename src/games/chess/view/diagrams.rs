//! A piece's page of help: what it is, and small boards that show how it moves.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position as Point, Rect};

use super::board::BoardView;
use super::figurine::Figurine;
use super::grid::Grid;
use super::scale::Scale;
use super::tile::Tile;
use crate::games::chess::rules::{
    Bitboard, Cell, Diagram, Kind, Letters, Mark, Orientation, Piece, PieceType, Player, Setup, Shade,
    Variant,
};
use crate::text;
use crate::ui::{Canvas, Role, centred, take_top};

/// All that shows of a page at 80x24.
const HEIGHT: u16 = 19;
const TEXT_WIDTH: u16 = 28;
const GAP: u16 = 2;
const PORTRAIT_ROWS: u16 = 5;
const DIAGRAMS_PER_ROW: usize = 3;
const ROW_HEIGHT: u16 = 9;

const LEGEND: [(Mark, &str); 6] = [
    (Mark::MoveOrCapture, " ●  moves or captures"),
    (Mark::Move, " ○  only moves"),
    (Mark::Capture, "( ) only captures"),
    (Mark::Path, " ×  must be empty"),
    (Mark::Jumped, " ×  is captured"),
    (Mark::Hurdle, "The pawn is any piece."),
];

pub struct Diagrams {
    variant: Arc<Variant>,
    kind: Kind,
    letters: Letters,
    diagrams: Vec<Diagram>,
}

impl Diagrams {
    pub fn new(variant: Arc<Variant>, kind: Kind, letters: Letters) -> Self {
        Self { diagrams: variant.diagrams(kind), variant, kind, letters }
    }

    pub fn height(&self) -> u16 {
        HEIGHT + ROW_HEIGHT * self.diagrams.len().div_ceil(DIAGRAMS_PER_ROW).saturating_sub(1) as u16
    }

    /// One diagram stands beside the words, and several under them.
    pub fn draw(&self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        if let [diagram] = &self.diagrams[..] {
            let columns = [Length(TEXT_WIDTH.min(area.width / 2)), Fill(1)];
            let [mut words, board] = area.layout(&Layout::horizontal(columns).spacing(GAP));
            if canvas.look.has_blocks() {
                let size = Tile::largest(canvas.look, PORTRAIT_ROWS, |_| true);
                self.draw_portrait(canvas, Rect { width: size.width, ..take_top(&mut words, size.height) });
                take_top(&mut words, 1);
            }
            self.draw_description(canvas, &mut words, "\n");
            return self.draw_diagram(canvas, board, diagram);
        }
        self.draw_description(canvas, &mut area, "   ");
        let rows = self.diagrams.chunks(DIAGRAMS_PER_ROW);
        for (&row, diagrams) in Layout::vertical(vec![Fill(1); rows.len()]).split(area).iter().zip(rows) {
            let columns = Layout::horizontal(vec![Fill(1); diagrams.len()]).split(row);
            for (&column, diagram) in columns.iter().zip(diagrams) {
                self.draw_diagram(canvas, column, diagram);
            }
        }
    }

    fn draw_portrait(&self, canvas: &mut Canvas, area: Rect) {
        let piece = Piece::new(self.kind, Player::First);
        let figurine = Figurine::new(&self.variant, piece, self.letters);
        Tile { figurine, shade: Shade::Dark, is_selected: false, key: None }.draw(canvas, area);
    }

    /// The name, the description and the legend, whose entries are joined by `separator`.
    fn draw_description(&self, canvas: &mut Canvas, area: &mut Rect, separator: &str) {
        let kind = self.variant.kind(self.kind);
        let row = take_top(area, 1);
        let x = canvas.text_in(row, &kind.name, canvas.accent.bold());
        let worth = if kind.value > 0 {
            format!(", worth {}", f64::from(kind.value / 10) / 10.0)
        } else {
            String::new()
        };
        canvas.text(x + 1, row.y, &format!("{}{worth}", kind.letter_in(self.letters)), Role::Dim);
        let rows = canvas.paragraph(*area, &kind.about, Role::Text);
        take_top(area, rows + u16::from(separator == "\n"));
        let is_used = |mark| self.diagrams.iter().any(|diagram| !marked(diagram, &[mark]).is_empty());
        let legend: Vec<_> =
            LEGEND.iter().filter(|(mark, _)| is_used(*mark)).map(|(_, words)| *words).collect();
        let rows = canvas.paragraph(*area, &legend.join(separator), Role::Dim);
        take_top(area, rows);
    }

    fn draw_diagram(&self, canvas: &mut Canvas, area: Rect, diagram: &Diagram) {
        let board = &diagram.board;
        let Some(centre) = marked(diagram, &[Mark::Piece]).first() else { return };
        let used = self.diagrams.iter().flat_map(|diagram| board.cells() - marked(diagram, &[Mark::Empty]));
        let radius = used.map(|cell| board.distance(centre, cell)).fold(2, u8::max);
        let caption_rows = u16::from(!diagram.caption.is_empty() || self.diagrams.len() > 1);
        let across = 2 * radius + 1;
        let size = |scale: Scale| scale.size((across, across));
        let scale = Scale::largest(board, canvas.look, area.height / u16::from(across), |scale| {
            size(scale).width + GAP <= area.width && size(scale).height + caption_rows <= area.height
        });
        let block = centred(area, size(scale).width, size(scale).height + caption_rows);
        if caption_rows > 0 {
            let caption =
                text::capitalised(if diagram.caption.is_empty() { "usual moves" } else { &diagram.caption });
            canvas.text_centred(Rect { y: block.bottom().saturating_sub(1), ..area }, &caption, Role::Text);
        }
        let mut view = self.view(diagram);
        view.cells = board.cells().filter(|cell| board.distance(centre, cell) <= radius);
        let corner = Point::new(block.x, block.y);
        view.draw(canvas, &Grid::cropped(scale, corner, (across, across), board.files() / 2 - radius));
    }

    fn view<'a>(&'a self, diagram: &'a Diagram) -> BoardView<'a> {
        let variant = &*self.variant;
        let mut pieces = Setup::empty(variant);
        for cell in diagram.board.cells() {
            self.piece_at(diagram, cell).map(|piece| pieces.put(cell, piece));
        }
        let mut view = BoardView::new(variant, pieces, Orientation::Upright, self.letters);
        (view.board, view.has_coordinates) = (&diagram.board, false);
        view.marks.moves = marked(diagram, &[Mark::MoveOrCapture]);
        view.marks.captures = marked(diagram, &[Mark::Capture]);
        view.marks.path = marked(diagram, &[Mark::Move]);
        view.marks.jumped = marked(diagram, &[Mark::Jumped, Mark::Path]);
        view
    }

    fn piece_at(&self, diagram: &Diagram, cell: Cell) -> Option<Piece> {
        let variant = &self.variant;
        match diagram.mark(cell) {
            Mark::Piece => Some(Piece::new(self.kind, Player::First)),
            Mark::Hurdle | Mark::Jumped => Some(Piece::new(Kind::PAWN, *variant.players().last()?)),
            Mark::OwnKing => {
                let king = variant.kinds().find(|&kind| variant.kind(kind).piece_type == PieceType::King)?;
                Some(Piece::new(king, Player::First))
            }
            _ => None,
        }
    }
}

fn marked(diagram: &Diagram, marks: &[Mark]) -> Bitboard {
    diagram.board.cells().filter(|cell| marks.contains(&diagram.mark(cell)))
}
