//! The stateful parts that the play, editor and review screens are built from.

mod autoplay;
mod board_pane;
mod command_line;
mod exercise_board;
mod list_viewer;
mod menu;
mod modal;
mod mouse;
mod move_input;
mod new_game_dialog;
mod premove;
mod promotion;
mod save_dialog;
mod status_line;
mod typing;

pub use autoplay::Autoplay;
pub use board_pane::BoardPane;
pub use command_line::CommandLine;
pub use exercise_board::ExerciseBoard;
pub use list_viewer::ListViewer;
pub use menu::{Menu, MenuEntry};
pub use modal::{MOVE, Modal, ModalKey, Popup, PopupStatus, as_key};
pub use mouse::{Gesture, Mouse};
pub use move_input::{CursorAction, Entered, MoveInput};
pub use new_game_dialog::NewGameDialog;
pub use premove::Premove;
pub use promotion::PromotionChooser;
pub use save_dialog::SaveDialog;
pub use status_line::StatusLine;
pub use typing::{Typed, Typing, TypingContext, free_move_letters, is_move_key};
