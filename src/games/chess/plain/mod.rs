//! `--plain`: a game in lines of text, for pipes and screen readers.

mod board;
mod prompt;

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use jiff::civil::Date;

use super::commands::storage::{self, Existing, Written};
use super::commands::{
    ABOUT_MOVES, Command, DRAW_DECLINED, Desk, Edit, Question, Refusal, Reply, USAGE, lists, sentence,
};
use super::computer::{Engine, EngineError};
use super::rules::{Game, Setup};
use super::table::{Entry, Span, Table};
use crate::files::typed_lines;
use crate::platform::Platform;
use crate::text::shown;

pub struct Plain<'a> {
    desk: Desk,
    engine: Engine,
    /// The position being set up. The game stays on the table until this one is played from.
    draft: Option<Setup>,
    /// The last game that another took the place of. Undo brings it back from the other's start.
    replaced: Option<Table>,
    question: Option<Question>,
    /// The computer waits, after a failure or while a game that it plays alone is taken back.
    is_held: bool,
    is_flipped: bool,
    has_quit: bool,
    began: Instant,
    today: fn() -> Date,
    platform: &'a dyn Platform,
    output: &'a mut dyn Write,
}

impl<'a> Plain<'a> {
    pub fn new(
        desk: Desk,
        today: fn() -> Date,
        platform: &'a dyn Platform,
        output: &'a mut dyn Write,
    ) -> Self {
        Self {
            engine: desk.table.engine(),
            draft: None,
            replaced: None,
            question: None,
            is_held: false,
            is_flipped: false,
            has_quit: false,
            began: Instant::now(),
            desk,
            today,
            platform,
            output,
        }
    }

    /// Reads until `quit` or the end of the input, also after the game has ended.
    pub fn play(mut self, input: impl BufRead) -> io::Result<()> {
        let mut lines = typed_lines(input);
        self.print_board()?;
        while !self.has_quit {
            self.let_computer_move()?;
            self.say(self.prompt())?;
            self.output.flush()?;
            let Some(line) = lines.next() else { break };
            match line? {
                Ok(text) => self.obey(&text)?,
                Err(reason) => self.say(reason)?,
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        if self.desk.table.watch_flag(self.began.elapsed()) {
            self.desk.entry = Entry::default();
            self.say(format!("{}'s time has run out.", self.mover_name()))?;
        }
        if let Some(question) = self.question.take() {
            match (line.to_lowercase().as_str(), &question) {
                ("y" | "yes", _) | ("draw" | "accept", Question::AgreeDraw) => {
                    return self.agree_to(&question);
                }
                ("n" | "no", _) => return self.say(question.declined()),
                // Anything else declines too, so that a script's next command is not swallowed.
                _ => self.say(question.declined())?,
            }
        }
        if line.is_empty() {
            self.desk.entry.step_back();
            return Ok(());
        }
        match Command::parse(line, self.desk.table.variant()).and_then(|command| self.run(command)) {
            Ok(reply) => self.follow(reply),
            Err(refusal) => self.say(sentence(refusal)),
        }
    }

    fn run(&mut self, command: Command) -> Result<Reply, Refusal> {
        match command {
            Command::Undo(Span::Step) if self.draft.take().is_some() => {
                return Ok(Reply::Changed("The set-up is dropped, and the game is back.".into()));
            }
            Command::Undo(Span::Step) if self.desk.table.plies() == 0 => {
                if let Some(table) = self.replaced.take() {
                    (self.desk.table, self.desk.entry) = (table, Entry::default());
                    return Ok(Reply::Changed("The game before this one is back.".into()));
                }
            }
            Command::Play if self.draft.is_some() || self.is_held => {
                self.play_from_draft()?;
                self.is_held = false;
                return Ok(Reply::Changed(String::new()));
            }
            Command::Undo(_) | Command::Redo(_) => {
                self.play_from_draft()?;
                self.is_held = self.desk.table.acting_person().is_none();
            }
            Command::Edit(_) | Command::ShowPosition | Command::SetPosition(_) | Command::Load(_) => {}
            Command::Flip | Command::Help | Command::Quit => {}
            _ => self.play_from_draft()?,
        }
        self.desk.run(command, self.began.elapsed())
    }

    fn follow(&mut self, reply: Reply) -> io::Result<()> {
        let table = &self.desk.table;
        match reply {
            Reply::Entering => Ok(()),
            Reply::Moved { .. } => self.print_move(),
            Reply::Changed(news) if news.is_empty() => self.print_board(),
            Reply::Changed(news) => self.say(news).and_then(|()| self.print_board()),
            Reply::Said(text) => self.say(text),
            Reply::List(list) => {
                self.say(format!("{}.", list.title))?;
                list.lines.iter().try_for_each(|line| self.say(line))
            }
            Reply::Ask(question) => {
                self.question = Some(question);
                Ok(())
            }
            Reply::DrawOffered if table.computer_takes_draw() => {
                let reply = self.desk.put_draw_to_people(self.began.elapsed());
                self.follow(reply)
            }
            Reply::DrawOffered => self.say(DRAW_DECLINED),
            Reply::Start(game) => self.start(*game),
            Reply::Edit(edit) => self.edit(&edit),
            Reply::Load(path) => self.load(&path),
            Reply::Save(path) => self.save(&path, Existing::Keep),
            Reply::Position => self.say(table.variant().setup_text(&self.shown())),
            Reply::Replay => self.replay(),
            Reply::Hint => self.hint(),
            Reply::Flip => {
                self.is_flipped = !self.is_flipped;
                self.print_board()
            }
            Reply::Help => {
                self.say(ABOUT_MOVES)?;
                USAGE.iter().try_for_each(|(usage, meaning)| self.say(format!("{usage}: {meaning}")))
            }
            Reply::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }

    fn agree_to(&mut self, question: &Question) -> io::Result<()> {
        let reply = self.desk.agree_to(question, self.began.elapsed());
        if matches!(question, Question::UseBuiltIn(_)) {
            (self.engine, self.is_held) = (self.desk.table.engine(), false);
        }
        match reply {
            Ok(Reply::Save(path)) => self.save(&path, Existing::Replace),
            Ok(reply) => self.follow(reply),
            Err(refusal) => self.say(sentence(refusal)),
        }
    }

    fn let_computer_move(&mut self) -> io::Result<()> {
        while self.desk.table.is_computers_turn() && !self.is_held && self.draft.is_none() {
            self.output.flush()?;
            let (plies, now) = (self.desk.table.plies(), self.began.elapsed());
            match self.desk.table.decide(&self.engine, now, self.platform, &AtomicBool::new(false)) {
                Ok(decision) => self.desk.table.follow(decision, self.began.elapsed()),
                Err(error) => self.engine_failed(error),
            }
            if self.desk.table.plies() > plies {
                self.print_move()?;
            }
        }
        Ok(())
    }

    fn engine_failed(&mut self, error: EngineError) {
        self.is_held = self.desk.table.is_computers_turn();
        self.question = Some(Question::UseBuiltIn(error));
    }

    fn hint(&mut self) -> io::Result<()> {
        let table = &self.desk.table;
        match self.engine.hint(table.game(), self.platform, &AtomicBool::new(false)) {
            Ok(good) => self.say(format!(
                "Hint: {}",
                table.variant().move_text(table.position(), good, self.desk.letters)
            )),
            Err(error) => {
                self.engine_failed(error);
                Ok(())
            }
        }
    }

    fn load(&mut self, path: &Path) -> io::Result<()> {
        let variant = self.desk.table.variant();
        let which = if storage::holds_several_games(path, variant) { "the first game of " } else { "" };
        match storage::load(path, variant) {
            Ok(tree) => {
                self.say(format!("Loaded {which}{}.", shown(path)))?;
                self.start(tree.main_game())
            }
            Err(error) => self.say(format!("{error:#}")),
        }
    }

    fn start(&mut self, game: Game) -> io::Result<()> {
        self.put_on_table(game);
        self.print_board()
    }

    fn put_on_table(&mut self, game: Game) {
        if self.desk.table.plies() > 0 {
            self.replaced = Some(self.desk.table.clone());
        }
        self.desk.table.replace_game(game);
        (self.desk.entry, self.draft, self.is_held) = (Entry::default(), None, false);
    }

    fn edit(&mut self, edit: &Edit) -> io::Result<()> {
        let mut draft = self.shown();
        if let Err(refusal) = edit.apply(&mut draft, self.desk.table.variant()) {
            return self.say(sentence(refusal));
        }
        self.draft = Some(draft);
        self.print_board()
    }

    fn play_from_draft(&mut self) -> Result<(), Refusal> {
        let variant = Arc::clone(self.desk.table.variant());
        if let Some(draft) = &self.draft {
            let start = draft.validate(&variant).map_err(Refusal::Unplayable)?;
            self.put_on_table(Game::new(variant, start));
        }
        Ok(())
    }

    fn save(&mut self, path: &Path, existing: Existing) -> io::Result<()> {
        match storage::save(path, &storage::export(&self.desk.table, Some((self.today)())), existing) {
            Ok(Written::Yes) => self.say(format!("Saved to {}.", shown(path))),
            Ok(Written::AlreadyExists) => self.follow(Reply::Ask(Question::Overwrite(path.into()))),
            Err(error) => self.say(sentence(format!("{error:#}"))),
        }
    }

    fn replay(&mut self) -> io::Result<()> {
        let game = self.desk.table.game().clone();
        for (plies, position) in game.positions().iter().enumerate() {
            let caption = lists::played(&game, plies, self.desk.letters).unwrap_or("The start".into());
            self.say(format!("{caption}."))?;
            self.print(&Setup::of(position))?;
        }
        Ok(())
    }

    /// The draft, or else the game's position.
    fn shown(&self) -> Setup {
        self.draft.clone().unwrap_or_else(|| Setup::of(self.desk.table.position()))
    }

    fn mover_name(&self) -> &'static str {
        self.desk.table.variant().player_name(self.shown().turn)
    }

    fn print_move(&mut self) -> io::Result<()> {
        let played = lists::played(self.desk.table.game(), self.desk.table.plies(), self.desk.letters);
        played.into_iter().try_for_each(|played| self.say(format!("{played}.")))?;
        self.print_board()
    }

    fn print_board(&mut self) -> io::Result<()> {
        self.print(&self.shown())
    }

    fn print(&mut self, setup: &Setup) -> io::Result<()> {
        self.say(board::rows(self.desk.table.variant(), setup, self.desk.letters, self.is_flipped).join("\n"))
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }
}
