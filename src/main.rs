fn main() -> std::process::ExitCode {
    arcade::run()
}
