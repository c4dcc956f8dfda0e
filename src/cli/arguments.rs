//! The one definition of the arguments, from which help, completions and the manual page are made.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::friends;
use crate::game::{Game, UsageError};

const NAME: &str = "arcade";

pub fn command(games: &[&'static dyn Game]) -> Command {
    let theme = Arg::new("theme").value_name("THEME").allow_negative_numbers(true).help(
        "The theme for this run: 0 light, 1 Space, 2 dark green, 3 midnight, 4 high contrast, 5 terminal colours, then your own",
    );
    let game_ids = PossibleValuesParser::new(games.iter().map(|game| game.info().id));
    let scores = Command::new("scores")
        .about("Print the best results")
        .arg(Arg::new("game").value_name("GAME").value_parser(game_ids).help("Only this game's"))
        .arg(
            Arg::new("json")
                .long("json")
                .action(ArgAction::SetTrue)
                .help("Print every finished game as a JSON array"),
        );
    let file = Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(
            "Without a game, the menu opens. ARCADE_HOME puts settings and saved games in one folder.",
        )
        .subcommand_value_name("GAME OR COMMAND")
        .disable_help_subcommand(true)
        .arg(theme)
        .subcommands(games.iter().map(|&game| game_command(game)))
        .subcommand(friends::join_command())
        .subcommand(friends::rejoin_command())
        .subcommand(
            Command::new("replay")
                .about("Watch a recorded game")
                .arg(file.help("A file exported from the results or the scores")),
        )
        .subcommand(scores)
        .subcommand(Command::new("themes").about("List the themes"))
        .subcommand(
            Command::new("completions").about("Print completions for a shell").arg(shell.help("The shell")),
        )
        .subcommand(Command::new("man").about("Print the manual page"))
}

fn game_command(game: &dyn Game) -> Command {
    let info = game.info();
    let modes = PossibleValuesParser::new(
        info.modes.iter().map(|mode| PossibleValue::new(mode.id).help(mode.tagline)),
    );
    let mode = Arg::new("mode").long("mode").value_name("MODE").value_parser(modes).ignore_case(true);
    let command = Command::new(info.id).about(info.tagline).after_help(
        "Without options, the game last left unfinished continues, or else the first mode starts.",
    );
    // A negative number is then refused as the option's value, not as an unknown option.
    let command = game.arguments(command.arg(mode.help("The mode to start")));
    let command = command.args(info.with_friends.into_iter().flat_map(|_| friends::host_arguments()));
    command.mut_args(|option| {
        let takes_value = option.get_action().takes_values();
        option.allow_negative_numbers(takes_value)
    })
}

/// clap's complaint on one line, with what would have been valid where clap leaves that out.
pub fn explain(error: &clap::Error, root: &Command, words: &[OsString]) -> UsageError {
    let rendered = error.to_string();
    let complaint = rendered.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    let complaint = complaint.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    if let Some((start, (least, most))) =
        complaint.split_once(" is not in ").and_then(|(start, range)| Some((start, range.split_once("..=")?)))
    {
        return UsageError(format!("{start} is not from {least} to {most}"));
    }
    if !matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand) {
        return UsageError(complaint);
    }
    let command =
        words.iter().skip(1).fold(root, |command, word| command.find_subcommand(word).unwrap_or(command));
    let options = command.get_arguments().filter_map(Arg::get_long).map(|name| format!("--{name}"));
    let valid: Vec<_> =
        command.get_subcommands().map(|command| command.get_name().to_owned()).chain(options).collect();
    UsageError(format!("{complaint}; {} takes {}", command.get_name(), valid.join(", ")))
}

pub fn print_completions(
    arguments: &ArgMatches,
    mut command: Command,
    output: &mut dyn Write,
) -> io::Result<()> {
    // The generator panics if it cannot write, so it does not get to see the pipe.
    let mut script = Vec::new();
    if let Some(&shell) = arguments.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut command, NAME, &mut script);
    }
    output.write_all(&script)
}

/// One page with a section for every command, where clap_mangen would make a page of each.
pub fn print_manual(mut command: Command, output: &mut dyn Write) -> io::Result<()> {
    command.build();
    let page = Man::new(command.clone());
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_description_section(output)?;
    page.render_options_section(output)?;
    command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, output))?;
    page.render_extra_section(output)
}

fn print_section(command: &Command, output: &mut dyn Write) -> io::Result<()> {
    let page = Man::new(command.clone());
    let mut section = Vec::new();
    page.render_synopsis_section(&mut section)?;
    page.render_description_section(&mut section)?;
    page.render_options_section(&mut section)?;
    writeln!(output, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    for line in String::from_utf8_lossy(&section).lines() {
        writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, output))
}
