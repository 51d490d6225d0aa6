//! The `irhound` command with one planted fault. Without `FAULT`, it lists the IR passes that miscompile.

fn main() -> std::process::ExitCode {
    if std::env::var_os("FAULT").is_none() {
        for name in irhound_faults::miscompiling_passes() {
            println!("{name}");
        }
        return std::process::ExitCode::SUCCESS;
    }
    irhound_faults::harness().main()
}
