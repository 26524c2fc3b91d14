// Windows would otherwise open a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    parlour::Parlour::new().run()
}

#[cfg(windows)]
fn print_to_the_callers_console() {
    use std::os::windows::io::AsRawHandle;

    // Attaching could take the output away from a file or a pipe that it was sent to.
    if std::io::stdout().as_raw_handle().is_null() {
        // It fails where there is no console, as after a double click.
        let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}
