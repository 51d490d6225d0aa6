fn main() -> std::process::ExitCode {
    irhound::Harness::new().main()
}
