//! What the play screen waits for: answers to draw offers, files and pasted games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::{Play, PlayAnswer};
use crate::game::{Context, Event, Navigation, Task};
use crate::games::chess::commands::{CommandError, DRAW_DECLINED, GameCommand, Question, Reply, storage};
use crate::games::chess::components::Popup;
use crate::games::chess::config::MatchOptions;
use crate::games::chess::pgn::{self, GameTree, ImportError, UNFINISHED};
use crate::games::chess::rules::Variant;
use crate::games::chess::study::analysis::AnalysisBoard;
use crate::games::chess::study::database::{self, GameSource, ReviewOptions};
use crate::platform::Platform;

pub enum Loaded {
    Game(Box<GameTree>),
    SeveralGames(GameSource),
}

impl Play {
    pub(super) fn offer_draw(&mut self, cx: &mut Context) {
        let game_match = self.game_match().clone();
        let task = cx.spawn(move |worker| worker.send(game_match.computer_takes_draw()));
        self.draw_offer = Some(task);
    }

    pub(super) fn load(&mut self, path: PathBuf, cx: &mut Context) {
        let (path, default_variant) = (cx.current_folder.join(path), Arc::clone(self.game_match().variant()));
        self.loading =
            Some(cx.spawn(move |worker| worker.send(load(worker.platform(), &path, &default_variant))));
    }

    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        if self.game_match().is_remote() {
            return self.status.error(CommandError::SharedGame);
        }
        if storage::is_a_position(text, self.variant()) {
            return self.run(GameCommand::SetPosition(text.into()), cx);
        }
        match pgn::read_game(text, self.game_match().variant()) {
            Ok(game) if is_unfinished(&game) => self.open_game(game, cx),
            Err(ImportError::NoGames) => {
                self.status.error("what was pasted is neither a position nor a game")
            }
            _ => match database::pasted(text, self.review_options(cx), cx) {
                Ok(review) => cx.navigate(Navigation::Open(review)),
                Err(error) => self.status.error(error),
            },
        }
    }

    pub(super) fn review_options(&self, cx: &Context) -> ReviewOptions {
        ReviewOptions::new(self.game_match().variant(), MatchOptions::of(self.game_match()), cx)
    }

    /// An unfinished game is played on, and a finished one or a diagram is reviewed.
    fn open_game(&mut self, game: GameTree, cx: &mut Context) {
        if is_unfinished(&game) {
            self.show_reply(Ok(Reply::Start(Box::new(game))), cx);
        } else {
            cx.navigate(Navigation::Open(Box::new(AnalysisBoard::new(game, self.review_options(cx)))));
        }
    }

    pub(super) fn collect_answers(&mut self, cx: &mut Context) {
        if let Err(error) = self.engine_turn.poll() {
            self.ask(Question::UseBuiltIn(error));
        }
        self.collect_advice(cx);
        self.collect_draw_answer(cx);
        self.handle_modal(&Event::Answer, cx);
        for mut save in std::mem::take(&mut self.saves) {
            match save.handle(&Event::Answer, cx) {
                Some(saved) => self.status.announce(saved.message),
                None if save.is_writing() => self.saves.push(save),
                None => self.modal.open(save, |saved| PlayAnswer::Closed(saved.message)),
            }
        }
        match self.loading.as_ref().and_then(Task::answer) {
            Some(Ok(Loaded::Game(game))) => self.open_game(*game, cx),
            Some(Ok(Loaded::SeveralGames(source))) => {
                let list = database::game_list(source, self.review_options(cx), cx);
                cx.navigate(Navigation::Open(list));
            }
            Some(Err(error)) => self.status.error(error),
            None => {}
        }
    }

    fn collect_draw_answer(&mut self, cx: &mut Context) {
        let Some(is_accepted) = self.draw_offer.as_ref().and_then(Task::answer) else { return };
        self.draw_offer = None;
        if is_accepted {
            let reply = self.controller.offer_draw_to_people(cx.now);
            self.show_reply(Ok(reply), cx);
        } else {
            self.status.announce(DRAW_DECLINED);
        }
    }
}

fn load(platform: &dyn Platform, path: &Path, default_variant: &Arc<Variant>) -> Result<Loaded> {
    storage::refuse_stream(platform, path)?;
    Ok(if storage::holds_several_games(platform, path, default_variant) {
        Loaded::SeveralGames(GameSource::open(platform, path)?)
    } else {
        Loaded::Game(Box::new(storage::load(platform, path, default_variant)?))
    })
}

fn is_unfinished(game: &GameTree) -> bool {
    game.result == UNFINISHED && !game.is_diagram()
}
