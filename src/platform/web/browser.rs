//! Opens an address in the player's browser, without giving that the terminal.

use std::process::{Command, Stdio};
use std::{io, thread};

use url::Url;

use super::Web;

pub fn open(url: &Url, web: &dyn Web) -> io::Result<()> {
    let words = opener(web).ok_or(io::ErrorKind::NotFound)?;
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
    let mut command = Command::new(program);
    command.args(arguments).arg(url.as_str());
    // A browser that this starts must outlive the arcade's Ctrl-C.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    thread::Builder::new().spawn(move || child.wait()).map(drop)
}

fn opener(web: &dyn Web) -> Option<Vec<String>> {
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| web.variable(name).is_some());
    let usual = match std::env::consts::OS {
        "windows" => Some("rundll32 url.dll,FileProtocolHandler"),
        "macos" => Some("open"),
        // Without a desktop it would start a text browser, which needs the terminal.
        _ => has_desktop.then_some("xdg-open"),
    };
    shlex::split(web.variable("BROWSER").as_deref().or(usual)?)
}
