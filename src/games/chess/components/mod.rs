//! The stateful parts that the play, editor and review screens are built from.

mod autoplay;
mod board_pane;
mod command_line;
mod list_viewer;
mod modal;
mod promotion;
mod save_dialog;
mod status_line;

pub use autoplay::Autoplay;
pub use board_pane::{BoardPane, DragState};
pub use command_line::CommandLine;
pub use list_viewer::ListViewer;
pub use modal::{Modal, ModalKey, Popup};
pub use promotion::PromotionChooser;
pub use save_dialog::SaveDialog;
pub use status_line::StatusLine;
