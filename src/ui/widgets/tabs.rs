//! A row of titles, of which one is open.

use ratatui::layout::Rect;

use crate::text;
use crate::ui::{Canvas, Click, Role};

/// The click target of a title.
#[derive(Clone, Copy)]
pub struct Tab(pub usize);

/// Draws as many titles as fit around the open one.
pub fn tabs(canvas: &mut Canvas, row: Rect, titles: &[&str], open: usize) {
    let width = |title: &&str| u32::from(text::width(title)) + 2;
    let fits_from =
        |first: &usize| titles[*first..=open].iter().map(width).sum::<u32>() + 2 <= u32::from(row.width);
    let first = (0..open).find(fits_from).unwrap_or(open);
    let mut x = row.x;
    if let Some(hidden) = first.checked_sub(1) {
        canvas.on_click(Rect::new(x, row.y, 1, 1), Click::on(Tab(hidden)));
        x = canvas.text(x, row.y, "‹", canvas.accent);
    }
    for (index, title) in titles.iter().enumerate().skip(first) {
        let place = Rect::new(x, row.y, width(title) as u16, 1);
        if place.right() >= row.right() && index != open {
            canvas.text(x, row.y, "›", canvas.accent);
            canvas.on_click(Rect::new(x, row.y, 1, 1), Click::on(Tab(index)));
            break;
        }
        let style =
            if index == open { Role::OnAccent.on(canvas.accent).bold().marked() } else { Role::Dim.into() };
        x = canvas.text(x, row.y, &format!(" {title} "), style);
        canvas.on_click(place, Click::on(Tab(index)));
    }
}
