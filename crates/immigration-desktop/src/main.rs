//! The screensaver for Windows and Linux. It is a thin shell round a [`Saver`](immigration_saver::Saver),
//! and has only what a desktop needs: flags, a settings file, fonts, windows and input.
#![windows_subsystem = "windows"]

mod app;
mod arrangement;
mod choices;
mod command;
mod fonts;
mod input;
mod labels;
mod output;
mod place;
mod screenshot;
mod settings_file;
mod show;
mod system;

use anyhow::Result;
use choices::Choices;
use command::{Action, Command};
use place::Place;
use std::process::ExitCode;
use system::HostWindow;

fn main() -> ExitCode {
    system::attach_console();
    let arguments = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into());
    match Command::parse(arguments.collect()).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("immigration: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Command { action, choices }: Command) -> Result<()> {
    let chosen = || stored_or_defaults().under(choices.clone());
    let play = |place| app::run(chosen(), place);
    match action {
        Action::FillMonitors => play(Place::Monitors),
        Action::OpenWindow => play(Place::Window),
        Action::FillRoot => play(Place::Within(HostWindow::root()?.into())),
        Action::FillWindow(id) => play(Place::Within(HostWindow::open(id)?.into())),
        Action::Screenshot(shot) => screenshot::write(&chosen(), &shot),
        Action::Save => settings_file::update(choices),
        Action::Print(text) => {
            println!("{text}");
            Ok(())
        }
        Action::System(action) => action.run(),
    }
}

/// A screensaver must start, whatever has become of its file.
fn stored_or_defaults() -> Choices {
    settings_file::read().unwrap_or_else(|error| {
        eprintln!("immigration: {error:#}. Using the defaults.");
        Choices::default()
    })
}
