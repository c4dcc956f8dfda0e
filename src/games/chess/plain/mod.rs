//! `--plain`: a game in lines of text, for pipes and screen readers.

mod board;
mod prompt;
mod round;
mod transcript;

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use round::PlainRound;

use self::transcript::Transcript;
use super::commands::storage::{self, SaveResult};
use super::commands::{
    CommandError, DRAW_DECLINED, Edit, GameCommand, GameController, Question, Reply, USAGE, sentence,
};
use super::computer::{Engine, EngineError};
use super::matches::{HistorySpan, Match, MoveEntry};
use super::pgn::GameTree;
use super::rules::Setup;
use super::settings::Settings;
use crate::files::typed_lines;
use crate::game::Context;
use crate::platform::{IfExists, Platform};
use crate::text::shown;

pub struct PlainGame<'a> {
    controller: GameController,
    engine: Engine,
    /// The position being set up. The game is kept until play begins from this one.
    draft: Option<Setup>,
    /// The last match that was replaced. Undo at the start of its successor brings it back.
    replaced: Option<Match>,
    question: Option<Question>,
    /// The computer waits, after a failure or while a game that it plays alone is taken back.
    is_suspended: bool,
    transcript: Transcript,
    has_quit: bool,
    started: Instant,
    platform: &'a dyn Platform,
    output: &'a mut dyn Write,
}

impl<'a> PlainGame<'a> {
    pub fn new(
        game_match: Match,
        cx: &Context,
        platform: &'a dyn Platform,
        output: &'a mut dyn Write,
    ) -> Self {
        Self {
            engine: game_match.engine(),
            draft: None,
            replaced: None,
            question: None,
            is_suspended: false,
            transcript: Transcript::default(),
            has_quit: false,
            started: Instant::now(),
            controller: GameController::new(game_match, Settings::of(cx).letters),
            platform,
            output,
        }
    }

    /// Reads until `quit` or the end of the input, also after the game has ended.
    pub fn play(mut self, input: impl BufRead) -> io::Result<()> {
        let mut lines = typed_lines(input);
        self.print_board();
        while !self.has_quit {
            self.let_computer_move()?;
            self.transcript.say(self.prompt());
            self.flush()?;
            let Some(line) = lines.next() else { break };
            match line? {
                Ok(text) => self.handle_line(&text),
                Err(reason) => self.transcript.say(reason),
            }
        }
        self.flush()
    }

    fn handle_line(&mut self, line: &str) {
        if self.controller.game_match.check_flag(self.started.elapsed()) {
            self.controller.entry = MoveEntry::default();
            let mover = self.controller.game_match.variant().player_name(self.shown().turn);
            self.transcript.say(format!("{mover}'s time has run out."));
        }
        if let Some(question) = self.question.take() {
            match (line.to_lowercase().as_str(), &question) {
                ("y" | "yes", _) | ("draw" | "accept", Question::AgreeDraw) => {
                    return self.agree_to(&question);
                }
                ("n" | "no", _) => return self.transcript.say(question.declined()),
                // Anything else declines too, so that a script's next command is not swallowed.
                _ => self.transcript.say(question.declined()),
            }
        }
        if line.is_empty() {
            self.controller.entry.step_back();
            return;
        }
        match GameCommand::parse(line, self.controller.game_match.variant())
            .and_then(|command| self.run(command))
        {
            Ok(reply) => self.show_reply(reply),
            Err(error) => self.transcript.say(sentence(error)),
        }
    }

    fn run(&mut self, command: GameCommand) -> Result<Reply, CommandError> {
        match command {
            GameCommand::Undo(HistorySpan::Step) if self.draft.take().is_some() => {
                return Ok(Reply::Changed("The set-up is dropped, and the game is back.".into()));
            }
            GameCommand::Undo(HistorySpan::Step) if self.controller.game_match.plies() == 0 => {
                if let Some(game_match) = self.replaced.take() {
                    (self.controller.game_match, self.controller.entry) = (game_match, MoveEntry::default());
                    return Ok(Reply::Changed("The game before this one is back.".into()));
                }
            }
            GameCommand::Play if self.draft.is_some() || self.is_suspended => {
                self.play_from_draft()?;
                self.is_suspended = false;
                return Ok(Reply::Changed(String::new()));
            }
            GameCommand::Undo(_) | GameCommand::Redo(_) => {
                self.play_from_draft()?;
                self.is_suspended = self.controller.game_match.acting_person().is_none();
            }
            GameCommand::Edit(_)
            | GameCommand::ShowPosition
            | GameCommand::SetPosition(_)
            | GameCommand::Load(_) => {}
            GameCommand::Flip | GameCommand::Help | GameCommand::Quit => {}
            _ => self.play_from_draft()?,
        }
        self.controller.run(command, self.started.elapsed())
    }

    fn show_reply(&mut self, reply: Reply) {
        let game_match = &self.controller.game_match;
        match reply {
            Reply::Entering => {}
            Reply::Moved { .. } => self.transcript.last_move(&self.controller),
            Reply::Changed(news) => {
                self.transcript.announce(&news);
                self.print_board()
            }
            Reply::Message(text) => self.transcript.say(text),
            Reply::List(list) => self.transcript.list(&list),
            Reply::Ask(question) => self.question = Some(question),
            Reply::DrawOffered if game_match.computer_takes_draw() => {
                let reply = self.controller.offer_draw_to_people(self.started.elapsed());
                self.show_reply(reply)
            }
            Reply::DrawOffered => self.transcript.say(DRAW_DECLINED),
            Reply::Start(game) => self.start(*game),
            Reply::Edit(edit) => self.edit(&edit),
            Reply::Load(path) => self.load(&path),
            Reply::Save(path) => self.save(&path, IfExists::Keep),
            Reply::Position => self.transcript.say(game_match.variant().setup_text(&self.shown())),
            Reply::Replay => self.transcript.replay(&self.controller),
            Reply::Hint => self.hint(),
            Reply::Flip => {
                self.transcript.flip();
                self.print_board()
            }
            Reply::Help => self.transcript.help(USAGE),
            Reply::Quit => self.has_quit = true,
        }
    }

    fn agree_to(&mut self, question: &Question) {
        let reply = self.controller.agree_to(question, self.started.elapsed());
        if matches!(question, Question::UseBuiltIn(_)) {
            (self.engine, self.is_suspended) = (self.controller.game_match.engine(), false);
        }
        match reply {
            Ok(Reply::Save(path)) => self.save(&path, IfExists::Replace),
            Ok(reply) => self.show_reply(reply),
            Err(error) => self.transcript.say(sentence(error)),
        }
    }

    fn let_computer_move(&mut self) -> io::Result<()> {
        while self.controller.game_match.is_computers_turn() && !self.is_suspended && self.draft.is_none() {
            self.flush()?;
            let (plies, now) = (self.controller.game_match.plies(), self.started.elapsed());
            match self.controller.game_match.decide(&self.engine, now, self.platform, &AtomicBool::new(false))
            {
                Ok(decision) => self.controller.game_match.apply_decision(decision, self.started.elapsed()),
                Err(error) => self.engine_failed(error),
            }
            if self.controller.game_match.plies() > plies {
                self.transcript.last_move(&self.controller);
            }
        }
        Ok(())
    }

    fn engine_failed(&mut self, error: EngineError) {
        self.is_suspended = self.controller.game_match.is_computers_turn();
        self.question = Some(Question::UseBuiltIn(error));
    }

    fn hint(&mut self) {
        let game_match = &self.controller.game_match;
        match self.engine.hint(game_match.game(), self.platform, &AtomicBool::new(false)) {
            Ok(good) => self.transcript.hint(&self.controller, good),
            Err(error) => self.engine_failed(error),
        }
    }

    fn load(&mut self, path: &Path) {
        let variant = self.controller.game_match.variant();
        let which = if storage::holds_several_games(self.platform, path, variant) {
            "the first game of "
        } else {
            ""
        };
        match storage::load_playable(self.platform, path, variant) {
            Ok(tree) => {
                self.transcript.say(format!("Loaded {which}{}.", shown(path)));
                self.start(tree)
            }
            Err(error) => self.transcript.say(format!("{error:#}")),
        }
    }

    fn start(&mut self, game: GameTree) {
        self.replace_game(game);
        self.print_board()
    }

    fn replace_game(&mut self, game: GameTree) {
        if self.controller.game_match.plies() > 0 {
            self.replaced = Some(self.controller.game_match.clone());
        }
        self.controller.game_match.replace_game(game);
        (self.controller.entry, self.draft, self.is_suspended) = (MoveEntry::default(), None, false);
    }

    fn edit(&mut self, edit: &Edit) {
        let mut draft = self.shown();
        if let Err(error) = edit.apply(&mut draft, self.controller.game_match.variant()) {
            return self.transcript.say(sentence(error));
        }
        self.draft = Some(draft);
        self.print_board()
    }

    fn play_from_draft(&mut self) -> Result<(), CommandError> {
        let variant = Arc::clone(self.controller.game_match.variant());
        if let Some(draft) = &self.draft {
            let start = draft.validate(&variant).map_err(CommandError::Unplayable)?;
            self.replace_game(GameTree::new(variant, start));
        }
        Ok(())
    }

    fn save(&mut self, path: &Path, if_exists: IfExists) {
        match storage::save(self.platform, path, &self.controller.game_match.export().to_string(), if_exists)
        {
            Ok(SaveResult::Written) => self.transcript.say(format!("Saved to {}.", shown(path))),
            Ok(SaveResult::AlreadyExists) => self.show_reply(Reply::Ask(Question::Overwrite(path.into()))),
            Err(error) => self.transcript.say(sentence(format!("{error:#}"))),
        }
    }

    /// The draft, or else the game's position.
    fn shown(&self) -> Setup {
        self.draft.clone().unwrap_or_else(|| Setup::of(self.controller.game_match.position()))
    }

    fn prompt(&self) -> String {
        match (&self.question, &self.draft) {
            (Some(question), _) => prompt::question(&question.text(&self.controller.game_match)),
            (_, Some(draft)) => prompt::of_draft(self.controller.game_match.variant(), draft),
            _ => prompt::of_match(&self.controller, self.started.elapsed()),
        }
    }

    fn print_board(&mut self) {
        self.transcript.pieces(&self.controller, &self.shown());
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(self.transcript.take().as_bytes())?;
        self.output.flush()
    }
}
