//! The memory of a process, as a file that has no name.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;

/// A file with these contents and then zeros, whose size nothing can change.
#[cfg(target_os = "linux")]
pub(super) fn nameless_file(contents: &[u8], size: u64) -> io::Result<File> {
    use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};

    let file = File::from(memfd_create("irhound", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?);
    file.set_len(size)?;
    file.write_all_at(contents, 0)?;
    fcntl_add_seals(&file, SealFlags::GROW | SealFlags::SHRINK)?;
    Ok(file)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn nameless_file(_: &[u8], _: u64) -> io::Result<File> {
    Err(io::Error::other("that needs Linux"))
}

/// Addresses, and where they are in the file.
struct Window {
    addresses: Range<u64>,
    offset: u64,
    is_writable: bool,
}

impl Window {
    fn offset_of(&self, address: u64, size: u64) -> Option<u64> {
        let holds = self.addresses.contains(&address) && size <= self.addresses.end - address;
        holds.then(|| self.offset + (address - self.addresses.start))
    }
}

pub(super) struct Memory {
    file: File,
    /// All that has room in the file.
    reserved: Vec<Window>,
    /// What the process sees of that.
    mapped: Vec<Window>,
}

impl Memory {
    pub fn new(regions: impl Iterator<Item = Range<u64>>) -> io::Result<Memory> {
        let mut reserved = Vec::new();
        let mut offset = 0;
        for addresses in regions {
            let size = addresses.end - addresses.start;
            reserved.push(Window { addresses, offset, is_writable: true });
            offset += size;
        }
        Ok(Memory { file: nameless_file(&[], offset)?, reserved, mapped: Vec::new() })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    fn reserved_offset(&self, address: u64, size: u64) -> io::Result<u64> {
        let offset = self.reserved.iter().find_map(|window| window.offset_of(address, size));
        offset.ok_or_else(|| io::ErrorKind::OutOfMemory.into())
    }

    /// Returns the offset in the file.
    pub fn map(&mut self, addresses: Range<u64>, is_writable: bool) -> io::Result<u64> {
        let offset = self.reserved_offset(addresses.start, addresses.end - addresses.start)?;
        self.mapped.push(Window { addresses, offset, is_writable });
        Ok(offset)
    }

    pub fn unmap(&mut self, addresses: &Range<u64>) {
        self.mapped.retain(|window| window.addresses != *addresses);
    }

    /// Writes, whether the process could or not.
    pub fn fill(&mut self, address: u64, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all_at(bytes, self.reserved_offset(address, bytes.len() as u64)?)
    }

    pub fn read(&self, address: u64, bytes: &mut [u8]) -> bool {
        let offset = self.mapped.iter().find_map(|window| window.offset_of(address, bytes.len() as u64));
        offset.is_some_and(|offset| self.file.read_exact_at(bytes, offset).is_ok())
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> bool {
        let mut writable = self.mapped.iter().filter(|window| window.is_writable);
        let offset = writable.find_map(|window| window.offset_of(address, bytes.len() as u64));
        offset.is_some_and(|offset| self.file.write_all_at(bytes, offset).is_ok())
    }
}
