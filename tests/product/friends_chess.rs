//! Chess between real processes on loopback.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use rustix::process::Signal;

use crate::lobby::home_of;
use crate::support::{BINARY, Home, WAIT_TIMEOUT};

const HOST: &str = "chess --host --listen 127.0.0.1:0";

/// An arcade in `--plain`. It is killed when dropped.
struct Piped {
    child: Child,
    lines: Receiver<String>,
    printed: String,
}

impl Piped {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut command = Command::new(BINARY);
        command
            .args(arguments.split(' '))
            .arg("--plain")
            .env("ARCADE_HOME", home.path())
            .current_dir(home.path());
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines, printed: String::new() }
    }

    fn send(&mut self, lines: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    /// What follows `text` in the next line that has it.
    #[track_caller]
    fn read_after(&mut self, text: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(WAIT_TIMEOUT) {
            self.printed += &format!("{line}\n");
            if let Some((_, rest)) = line.split_once(text) {
                return rest.into();
            }
        }
        panic!("{text:?} did not come after\n{}", self.printed);
    }

    /// The arguments that join this host.
    fn invitation(&mut self) -> String {
        format!("join {} --address {}", self.read_after("code: "), self.read_after("address: "))
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn two_scripts_play_with_every_line_typed_early() {
    let (ana, ben) = (home_of("Ana"), home_of("Ben"));
    let mut host = Piped::start(&ana, HOST);
    let join = host.send("f3\nhint\nclear\ndraw\ndraw\ng4").invitation();
    let guest = ben.output(&format!("{join} --plain"), "e4\ne5\nQh4\n");
    assert_eq!(host.read_after("Game over: "), "Black wins by checkmate, 0-1.");
    assert!(host.child.wait().unwrap().success() && host.printed.starts_with("code: "));
    for said in ["White: Ana (you). Black: Ben.", "Hints and threats are off", "The draw is declined."] {
        assert!(host.printed.contains(said), "no {said:?} in\n{}", host.printed);
    }
    let boards = |output: &str| output.lines().filter(|line| line.starts_with("8 ")).count();
    assert_eq!((boards(&host.printed), boards(&guest)), (5, 5), "{guest}");
    assert!(guest.contains("Ana offers a draw. Type yes or no."), "{guest}");
    assert!(ben.read("chess/scores.jsonl").contains("0-1 with Ana"));
}

#[test]
fn a_watcher_without_input_follows_a_takeback_to_the_end() {
    let homes = ["Ana", "Ben", "Cleo"].map(home_of);
    let mut host = Piped::start(&homes[0], &format!("{HOST} --side black --clock 5+3"));
    let join = host.invitation();
    let mut watcher = Piped::start(&homes[2], &format!("{join} --watch"));
    drop(watcher.child.stdin.take());
    host.read_after("Cleo is watching");
    let mut guest = Piped::start(&homes[1], &join);
    guest.send("e4\nundo");
    host.send("e5\nyes");
    guest.read_after("Ben's move is taken back.");
    guest.send("resign");
    watcher.read_after("Ben's move is taken back.");
    assert_eq!(watcher.read_after("Game over: "), "Black wins by resignation, 0-1.");
}

#[test]
fn a_game_on_the_screen_goes_on_after_each_side_is_killed() {
    let (ana, ben) = (home_of("Ana"), home_of("Ben"));
    let mut host = Piped::start(&ana, HOST);
    let join = host.send("f3").invitation();
    let mut guest = ben.play(&join);
    guest.wait_for("I am ready").press("Enter").wait_for("White played f3").send("e5");
    host.read_after("Black played e5");
    let is_saved = |home: &Home| home.saves("chess").iter().any(|save| save.contains("e7e5"));
    guest.wait_until("both saves", |_| is_saved(&ana) && is_saved(&ben));

    drop(host);
    let mut host = ana.play("chess");
    host.wait_for("Reconnect").press("Enter").wait_for("Black played e5").send("g4");
    guest.wait_for("White played g4").signal(Signal::KILL).exit_status();

    let mut guest = ben.play("chess");
    guest.wait_for("Reconnect").press("Enter").wait_for("White played g4").send("Qh4");
    host.wait_for("Ben (Black) wins by checkmate.");
    guest.wait_for("Rematch");
}
