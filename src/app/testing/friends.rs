//! Several arcades on one simulated network, with one simulated clock.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use super::Arcade;
use crate::net::testing::SimulatedNetwork;

const NAMES: [&str; 9] = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"];
const STEP_MS: u64 = 50;
const MAX_WAIT_MS: u64 = 120_000;

/// The host is `friends[0]`. Their names are Ana, Ben, Cleo, Dev and so on.
///
/// Act on one with the methods of [`Arcade`], and then call [`Self::settle`] or [`Self::wait`].
pub struct Friends {
    pub network: SimulatedNetwork,
    arcades: Vec<Arcade>,
    pub code: String,
}

impl Friends {
    /// A network with no machine on it yet.
    pub fn new() -> Self {
        Self { network: SimulatedNetwork::default(), arcades: Vec::new(), code: String::new() }
    }

    /// Runs `arcade ARGUMENTS --host`. `prepare` can first put files into the host's home.
    pub fn host_with(arguments: &str, prepare: impl FnOnce(&mut Arcade)) -> Self {
        let mut friends = Self::new();
        let host = friends.add();
        prepare(host);
        host.start(&format!("{arguments} --host"));
        friends.read_code();
        friends
    }

    /// Takes the code from the host's screen.
    pub fn read_code(&mut self) -> &mut Self {
        let screen = self.settle()[0].screen();
        let words = screen.lines().skip_while(|line| !line.contains("Code")).nth(1).unwrap_or_default();
        self.code = words.trim_matches(|c: char| !c.is_alphabetic()).into();
        self
    }

    /// A lobby with this many people, the host included, none of whom is ready.
    pub fn in_lobby(arguments: &str, people: usize) -> Self {
        let mut friends = Self::host_with(arguments, |_| {});
        (1..people).for_each(|_| _ = friends.join(""));
        friends
    }

    /// A round that has just started.
    pub fn playing(arguments: &str, people: usize) -> Self {
        let mut friends = Self::in_lobby(arguments, people);
        friends.all_ready();
        friends
    }

    /// Another machine, whose arcade has not been started.
    pub fn add(&mut self) -> &mut Arcade {
        let mut arcade = Arcade::closed();
        arcade.network = self.network.new_machine();
        arcade.write("settings.toml", format!("name = \"{}\"\n", NAMES[self.arcades.len()]));
        self.arcades.push(arcade);
        self.arcades.last_mut().unwrap()
    }

    /// Runs `arcade join CODE OPTIONS` on another machine.
    pub fn join(&mut self, options: &str) -> &mut Self {
        let arguments = format!("join {} {options}", self.code);
        self.add().start(&arguments);
        self.settle()
    }

    pub fn all_ready(&mut self) -> &mut Self {
        self.arcades.iter_mut().for_each(|arcade| _ = arcade.press("Enter"));
        self.settle()
    }

    /// Delivers all that is due and waits for every job, without time passing.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            let running = self.arcades.iter_mut().filter(|arcade| arcade.is_running());
            let with_news = running.map(Arcade::collect_answers).filter(|&has_news| has_news).count();
            if !self.network.advance(Duration::ZERO) && with_news == 0 {
                return self;
            }
        }
        panic!("the arcades never stop talking");
    }

    /// Lets simulated time pass for all, in steps of 50 ms.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.settle();
        for passed in (0..milliseconds).step_by(STEP_MS as usize) {
            let step = STEP_MS.min(milliseconds - passed);
            self.arcades
                .iter_mut()
                .filter(|arcade| arcade.is_running())
                .for_each(|arcade| _ = arcade.wait(step));
            self.network.advance(Duration::from_millis(step));
            self.settle();
        }
        self
    }

    /// Lets time pass until `text` shows on one screen.
    #[track_caller]
    pub fn wait_for(&mut self, who: usize, text: &str) -> &mut Self {
        self.settle();
        let has_shown =
            (0..MAX_WAIT_MS / 250).any(|_| self[who].shows(text) || self.wait(250)[who].shows(text));
        assert!(has_shown, "{text:?} never showed in\n{}", self[who].screen());
        self
    }
}

impl Index<usize> for Friends {
    type Output = Arcade;

    fn index(&self, index: usize) -> &Arcade {
        &self.arcades[index]
    }
}

impl IndexMut<usize> for Friends {
    fn index_mut(&mut self, index: usize) -> &mut Arcade {
        &mut self.arcades[index]
    }
}
