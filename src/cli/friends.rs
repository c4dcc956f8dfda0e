//! The arguments for hosting and joining.

use std::net::SocketAddr;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::{Hosting, Invitation, Joining};
use crate::game::{Config, Game, UsageError};
use crate::net::Reach;

pub const JOIN: &str = "join";
pub const REJOIN: &str = "rejoin";
const HOST: &str = "host";

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn address(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name("IP:PORT").value_parser(value_parser!(SocketAddr)).help(help)
}

pub fn host_arguments() -> [Arg; 4] {
    let players = Arg::new("players").long("players").value_name("N").value_parser(value_parser!(usize));
    [
        flag(HOST, "Open a game for friends on this network, and show its code"),
        flag("internet", "Host for friends anywhere, with the help of a relay").requires(HOST),
        players.help("Host for exactly this many players").requires(HOST),
        address("listen", "Host at this address alone, and announce nothing; port 0 takes a free one")
            .requires(HOST)
            .conflicts_with("internet"),
    ]
    .map(|argument| argument.help_heading("With friends"))
}

pub fn join_command() -> Command {
    let code = Arg::new("code").value_name("CODE").required(true).num_args(1..);
    Command::new(JOIN)
        .about("Join a friend's game")
        .arg(code.help("The four or five words that the host's screen shows"))
        .arg(address("address", "The host's address, if it uses --listen; nothing is looked up"))
        .arg(flag("watch", "Watch a game of chess"))
        .arg(flag("plain", "Play chess in lines of text"))
}

pub fn rejoin_command() -> Command {
    Command::new(REJOIN)
        .about("Continue the last saved game with friends, and find them again")
        .arg(flag("plain", "Play chess in lines of text"))
}

/// Whether the command has this flag, and it was given.
fn is_set(arguments: &ArgMatches, flag: &str) -> bool {
    matches!(arguments.try_get_one(flag), Ok(Some(true)))
}

pub fn is_hosting(arguments: &ArgMatches) -> bool {
    is_set(arguments, HOST)
}

pub fn is_plain(arguments: &ArgMatches) -> bool {
    is_set(arguments, "plain")
}

pub fn hosting(game: &'static dyn Game, config: Box<dyn Config>, arguments: &ArgMatches) -> Invitation {
    let reach = match arguments.get_one("listen") {
        Some(&address) => Reach::Address(address),
        None if is_set(arguments, "internet") => Reach::Internet,
        None => Reach::Local,
    };
    Invitation::Host(Hosting { game, config, reach, players: arguments.get_one("players").copied() })
}

pub fn joining(arguments: &ArgMatches) -> Result<Invitation, UsageError> {
    let words: Vec<_> = arguments.get_many::<String>("code").into_iter().flatten().cloned().collect();
    let code = words.join(" ").parse().map_err(|error| UsageError(format!("{error}")))?;
    let (address, is_watcher) = (arguments.get_one("address").copied(), is_set(arguments, "watch"));
    Ok(Invitation::Join(Joining { code, address, is_watcher }))
}
