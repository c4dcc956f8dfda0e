//! Whatever takes time or comes from outside: hints, draw offers, files and pasted text.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Play;
use super::overlay::Overlay;
use crate::game::{Aid, Context, Task};
use crate::games::chess::commands::storage::{self, Existing, Written};
use crate::games::chess::commands::{Command, DRAW_DECLINED, Question, Reply};
use crate::games::chess::computer::EngineError;
use crate::games::chess::pgn::{self, GameTree, ImportError};
use crate::games::chess::review;
use crate::games::chess::rules::Move;
use crate::text::shown;

pub enum Advice {
    Hint(Task<Result<Move, EngineError>>),
    /// Whether the computer takes it.
    Draw(Task<bool>),
}

pub enum Errand {
    Saved(PathBuf, Result<Written>),
    Loaded(Result<Box<GameTree>>),
    /// The file holds several games to choose from.
    Listed(PathBuf),
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let (game, engine) = (self.table().game().clone(), self.engine.clone());
        self.advice =
            Some(Advice::Hint(cx.spawn(move |worker| {
                worker.send(engine.hint(&game, worker.platform(), worker.cancelled()))
            })));
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) {
        let table = self.table().clone();
        self.advice = Some(Advice::Draw(cx.spawn(move |worker| worker.send(table.computer_takes_draw()))));
    }

    pub(super) fn save(&mut self, path: PathBuf, existing: Existing, cx: &mut Context) {
        let game = storage::export(self.table(), Some((cx.today)()));
        let place = cx.current_folder.join(&path);
        self.errands.push(cx.spawn(move |worker| {
            let written = storage::save(&place, &game, existing);
            worker.send(Errand::Saved(path, written));
        }));
    }

    pub(super) fn load(&mut self, path: PathBuf, cx: &mut Context) {
        let path = cx.current_folder.join(path);
        // Reading a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() && !path.is_dir() {
            return self.refuse("that is not an ordinary file");
        }
        let likely = Arc::clone(self.table().variant());
        self.errands.push(cx.spawn(move |worker| {
            worker.send(if storage::holds_several_games(&path, &likely) {
                Errand::Listed(path)
            } else {
                Errand::Loaded(storage::load(&path, &likely).map(Box::new))
            });
        }));
    }

    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        let variant = Arc::clone(self.table().variant());
        match self.overlay {
            Some(Overlay::Line) => self.line.paste(text),
            Some(_) => {}
            None if storage::is_a_position(text, &variant) => self.run(Command::SetPosition(text.into()), cx),
            None => match pgn::read_game(text, &variant) {
                Ok(game) if is_unfinished(&game) => self.take_up(game, cx),
                Err(ImportError::NoGames) => self.refuse("what was pasted is neither a position nor a game"),
                _ => {
                    let review = review::of_text(text, &variant, cx);
                    self.open(review, cx);
                }
            },
        }
    }

    /// An unfinished game is played on, and a finished one reviewed.
    fn take_up(&mut self, game: GameTree, cx: &mut Context) {
        if is_unfinished(&game) {
            self.follow(Ok(Reply::Start(Box::new(game.main_game()))), cx);
        } else {
            let review = review::of_game(game, cx);
            self.open(review, cx);
        }
    }

    pub(super) fn collect_answers(&mut self, cx: &mut Context) {
        if let Err(failure) = self.thinker.listen() {
            self.waiting_questions.push_back(Question::UseBuiltIn(failure));
        }
        self.collect_advice(cx);
        let mut finished = Vec::new();
        self.errands.retain(|task| task.answer().map(|errand| finished.push(errand)).is_none());
        for errand in finished {
            match errand {
                Errand::Saved(path, Ok(Written::Yes)) => self.report(format!("Saved to {}.", shown(&path))),
                Errand::Saved(path, Ok(Written::AlreadyExists)) => {
                    self.waiting_questions.push_back(Question::Overwrite(path))
                }
                Errand::Loaded(Ok(game)) => self.take_up(*game, cx),
                Errand::Listed(path) => {
                    let list = review::of_file(&path, self.table().variant(), cx);
                    self.open(list, cx);
                }
                Errand::Saved(_, Err(error)) | Errand::Loaded(Err(error)) => {
                    self.refuse(format!("{error:#}"))
                }
            }
        }
    }

    fn collect_advice(&mut self, cx: &mut Context) {
        match &self.advice {
            Some(Advice::Hint(task)) => match task.answer() {
                Some(Ok(good)) => {
                    self.desk.table.note_aid(Aid::Hints);
                    self.hint = Some(good);
                }
                Some(Err(failure)) => self.waiting_questions.push_back(Question::UseBuiltIn(failure)),
                None => return,
            },
            Some(Advice::Draw(task)) => match task.answer() {
                Some(true) => {
                    let reply = self.desk.put_draw_to_people(cx.now);
                    self.follow(Ok(reply), cx);
                }
                Some(false) => self.report(DRAW_DECLINED.into()),
                None => return,
            },
            None => {}
        }
        self.advice = None;
    }
}

fn is_unfinished(game: &GameTree) -> bool {
    game.result == game.variant().result_text(None)
}
