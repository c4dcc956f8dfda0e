//! Hosting and joining on loopback, for the tests of each game.

use crate::support::{Home, Terminal};

const NAMES: [&str; 3] = ["Ana", "Ben", "Cleo"];

pub fn home_of(name: &str) -> Home {
    let home = Home::new();
    home.write("settings.toml", format!("name = \"{name}\"\n"));
    home
}

/// Three players whose round has started. The first is the host.
pub fn start(arguments: &str) -> ([Home; 3], [Terminal; 3]) {
    let homes = NAMES.map(home_of);
    let mut host = homes[0].play(&format!("{arguments} --host --players 3 --listen 127.0.0.1:0"));
    let screen = host.wait_for("Friends join with").wait_for("I am ready").screen();
    let code = screen.lines().skip_while(|line| !line.contains("Code")).nth(1).unwrap();
    let address = screen.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();
    let join = format!("join {} --address {address}", code.trim_matches(|c: char| !c.is_alphabetic()));
    let [ben, cleo] = [1, 2].map(|guest| {
        let mut terminal = homes[guest].play(&join);
        terminal.wait_for("I am ready");
        terminal
    });
    let mut players = [host, ben, cleo];
    players.iter_mut().for_each(|player| _ = player.press("Enter"));
    (homes, players)
}

/// How many TCP and UDP sockets the program has open.
#[cfg(target_os = "linux")]
fn network_sockets(terminal: &Terminal) -> usize {
    let process = std::path::PathBuf::from(format!("/proc/{}", terminal.process.id()));
    let tables =
        ["tcp", "tcp6", "udp", "udp6"].map(|name| std::fs::read_to_string(process.join("net").join(name)));
    let rows = tables.iter().flatten().flat_map(|table| table.lines());
    let sockets: Vec<_> = rows
        .filter_map(|row| row.split_whitespace().nth(9))
        .map(|inode| format!("socket:[{inode}]"))
        .collect();
    let files =
        std::fs::read_dir(process.join("fd")).unwrap().flatten().flat_map(|entry| entry.path().read_link());
    files.filter(|file| sockets.iter().any(|socket| file.as_os_str() == socket.as_str())).count()
}

#[test]
#[cfg(target_os = "linux")]
fn playing_alone_opens_no_socket() {
    let home = Home::new();
    for game in ["", "tetris", "jigsaw", "chess", "hangman"] {
        assert_eq!(network_sockets(home.play(game).wait_for("help")), 0, "{game}");
    }
    home.play("chess --host --listen 127.0.0.1:0").wait_until("a socket", |host| network_sockets(host) > 0);
}
