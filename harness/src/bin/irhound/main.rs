mod allocator;

#[global_allocator]
static ALLOCATOR: allocator::Recycling = allocator::Recycling;

fn main() -> std::process::ExitCode {
    allocator::recycle_on_this_thread();
    irhound::Harness::new().main()
}
