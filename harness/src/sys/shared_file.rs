//! Files in memory that other processes can open. They go with this process, however it ends.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;

pub(crate) struct SharedFile(File);

impl SharedFile {
    #[cfg(target_os = "linux")]
    pub fn new() -> io::Result<SharedFile> {
        Ok(SharedFile(rustix::fs::memfd_create("irhound", rustix::fs::MemfdFlags::CLOEXEC)?.into()))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn new() -> io::Result<SharedFile> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn holding(bytes: &[u8]) -> io::Result<SharedFile> {
        let file = SharedFile::new()?;
        file.write_all_at(bytes, 0)?;
        Ok(file)
    }

    /// Paths of one length put a child's stack at one address.
    pub fn path(&self) -> String {
        let rest = format!("{}/fd/{}", std::process::id(), self.as_raw_fd());
        format!("/proc/{rest:/>20}")
    }

    /// Empties the file, and gives what it held.
    pub fn take(&self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.metadata()?.len() as usize];
        self.read_exact_at(&mut bytes, 0)?;
        self.set_len(0)?;
        Ok(bytes)
    }
}

impl std::ops::Deref for SharedFile {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}
