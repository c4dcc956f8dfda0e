//! A round between friends in lines of text.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::prompt;
use super::transcript::Transcript;
use crate::game::{Context, Outcome, Participant, PlainGame, Snapshot, Task};
use crate::games::chess::commands::storage::{self, SaveResult};
use crate::games::chess::commands::{GameCommand, GameController, Question, Reply, sentence, usage_in};
use crate::games::chess::computer::EngineError;
use crate::games::chess::matches::{Change, Match, OfferKind};
use crate::games::chess::online::FriendSource;
use crate::games::chess::rules::Move;
use crate::games::chess::settings::Settings;
use crate::net::{Entry, Rejection};
use crate::platform::IfExists;
use crate::text::shown;

pub struct PlainRound {
    source: FriendSource,
    controller: GameController,
    transcript: Transcript,
    /// A line that declined an offer out of turn, and is still to be carried out.
    held_line: Option<String>,
    /// The file that the player is being asked to replace.
    overwrite: Option<PathBuf>,
    /// No line is read until it has answered.
    job: Option<Task<JobResult>>,
    is_prompt_due: bool,
    has_quit: bool,
}

enum JobResult {
    Hint(Result<Move, EngineError>),
    Saved(PathBuf, Result<SaveResult>),
}

impl PlainRound {
    pub fn new(source: FriendSource, cx: &Context) -> Self {
        let controller = GameController::new(source.latest(cx), Settings::of(cx).letters);
        let mut transcript = Transcript::default();
        transcript.say(prompt::seating(&controller.game_match));
        transcript.board(&controller);
        Self {
            source,
            controller,
            transcript,
            held_line: None,
            overwrite: None,
            job: None,
            is_prompt_due: true,
            has_quit: false,
        }
    }

    fn game_match(&self) -> &Match {
        &self.controller.game_match
    }

    /// Whoever has made an offer waits for its answer, unless that would cost them time. Someone who only
    /// watches has no turn to wait for.
    fn takes_commands(&self) -> bool {
        let game_match = self.game_match();
        let is_waiting = game_match.offer().is_some() && !game_match.is_clock_running();
        (game_match.is_persons_turn() && !is_waiting) || game_match.people().next().is_none()
    }

    fn is_idle(&self) -> bool {
        self.game_match().is_finished() || (self.game_match().is_confirmed() && self.job.is_none())
    }

    /// Answers the question or the offer that is open, and returns whether the line has been used up by that.
    /// Anything but a yes declines, so that a script's next command is not swallowed.
    fn answer(&mut self, line: &str, cx: &mut Context) -> bool {
        let word = line.trim().to_lowercase();
        let (is_yes, is_no) =
            (matches!(&*word, "y" | "yes" | "accept"), matches!(&*word, "n" | "no" | "decline"));
        if let Some(path) = self.overwrite.take() {
            match is_yes {
                true => self.save(path, IfExists::Replace, cx),
                false => self.transcript.say(Question::Overwrite(path).declined()),
            }
            return is_yes || is_no;
        }
        let Some(offer) = self.game_match().offer_to_answer() else { return false };
        let accepts = is_yes || word == if offer.kind == OfferKind::Draw { "draw" } else { "undo" };
        if let Err(error) = self.controller.answer_offer(accepts) {
            self.transcript.say(sentence(error));
        }
        accepts || is_no
    }

    fn run(&mut self, line: &str, cx: &mut Context) {
        self.is_prompt_due = true;
        if line.is_empty() {
            self.controller.entry.step_back();
            return;
        }
        let command = GameCommand::parse(line, self.game_match().variant());
        match command.and_then(|command| self.controller.run(command, cx.now)) {
            Ok(reply) => self.show_reply(reply, cx),
            Err(error) => self.transcript.say(sentence(error)),
        }
    }

    fn show_reply(&mut self, reply: Reply, cx: &mut Context) {
        let (transcript, controller) = (&mut self.transcript, &self.controller);
        let game_match = &controller.game_match;
        match reply {
            Reply::Moved { .. } => transcript.last_move(controller),
            Reply::Changed(news) | Reply::Message(news) => transcript.announce(&news),
            Reply::List(list) => transcript.list(&list),
            Reply::Position => transcript.say(game_match.variant().position_text(game_match.position())),
            Reply::Replay => transcript.replay(controller),
            Reply::Flip => {
                transcript.flip();
                transcript.board(controller);
            }
            Reply::Help => transcript.help(&usage_in(game_match)),
            Reply::Hint => {
                let (game, engine) = (game_match.game().clone(), game_match.engine());
                self.job = Some(cx.spawn(move |worker| {
                    worker.send(JobResult::Hint(engine.hint(&game, worker.platform(), worker.cancelled())))
                }));
            }
            Reply::Save(path) => self.save(path, IfExists::Keep, cx),
            Reply::Quit => self.has_quit = true,
            // The prompt says what comes next after the first. The others belong to a match that is kept here.
            Reply::Entering
            | Reply::Ask(_)
            | Reply::DrawOffered
            | Reply::Start(_)
            | Reply::Edit(_)
            | Reply::Load(_) => {}
        }
    }

    fn save(&mut self, path: PathBuf, if_exists: IfExists, cx: &mut Context) {
        let (game, full_path) = (self.game_match().export(), cx.current_folder.join(&path));
        self.job = Some(cx.spawn(move |worker| {
            worker.send(JobResult::Saved(
                path,
                storage::save(worker.platform(), &full_path, &game.to_string(), if_exists),
            ))
        }));
    }

    fn collect_job(&mut self) {
        let Some(result) = self.job.as_ref().and_then(Task::answer) else { return };
        (self.job, self.is_prompt_due) = (None, true);
        match result {
            JobResult::Hint(Ok(good)) => self.transcript.hint(&self.controller, good),
            JobResult::Hint(Err(error)) => self.transcript.say(sentence(error)),
            JobResult::Saved(path, Ok(SaveResult::Written)) => {
                self.transcript.say(format!("Saved to {}.", shown(path)))
            }
            JobResult::Saved(path, Ok(SaveResult::AlreadyExists)) => self.overwrite = Some(path),
            JobResult::Saved(_, Err(error)) => self.transcript.say(sentence(format!("{error:#}"))),
        }
    }

    fn prompt(&self, now: Duration) -> String {
        match &self.overwrite {
            Some(path) => prompt::question(&Question::Overwrite(path.clone()).text(self.game_match())),
            None => prompt::of_match(&self.controller, now),
        }
    }
}

impl Participant for PlainRound {
    fn receive(&mut self, entry: &Entry, cx: &mut Context) -> Result<(), Rejection> {
        let news = self.source.receive(entry, cx)?;
        let plies = self.game_match().plies();
        let change = self.controller.follow(self.source.latest(cx));
        self.transcript.announce(&news);
        match change {
            Change::Moved => self.transcript.last_move(&self.controller),
            Change::Other if self.game_match().plies() != plies => self.transcript.board(&self.controller),
            Change::Other | Change::Nothing => {}
        }
        self.is_prompt_due = true;
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.source.half_points()
    }
}

impl PlainGame for PlainRound {
    fn wants_line(&self) -> bool {
        let is_asked = self.overwrite.is_some() || self.game_match().offer_to_answer().is_some();
        self.is_idle() && self.held_line.is_none() && (is_asked || self.takes_commands())
    }

    fn read_line(&mut self, line: &str, cx: &mut Context) -> bool {
        if self.answer(line, cx) {
            self.is_prompt_due = true;
        } else {
            self.held_line = Some(line.into());
        }
        self.update(cx);
        !self.has_quit
    }

    fn update(&mut self, cx: &mut Context) -> Option<Duration> {
        self.collect_job();
        if self.held_line.is_some() {
            // The line that waits declines any further offer too, whose maker would otherwise wait for ever.
            drop(self.controller.answer_offer(false));
        }
        if self.is_idle()
            && self.takes_commands()
            && let Some(line) = self.held_line.take()
        {
            self.run(&line, cx);
        }
        self.source.update(&mut self.controller.game_match, cx);
        if self.is_idle() && !self.has_quit && std::mem::take(&mut self.is_prompt_due) {
            self.transcript.say(self.prompt(cx.now));
        }
        self.source.next_wake(cx)
    }

    fn take_output(&mut self) -> String {
        self.transcript.take()
    }

    fn snapshot(&self) -> Snapshot {
        self.game_match().snapshot()
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        self.game_match().outcome()
    }
}
