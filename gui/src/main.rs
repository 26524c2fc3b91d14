fn main() -> std::process::ExitCode {
    parlour::Parlour::new().run()
}
