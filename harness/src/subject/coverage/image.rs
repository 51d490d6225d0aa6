//! A copy in memory of the code of a compiler's objects, with a breakpoint at each block that is yet to be
//! reached. The shim maps it over the real code.

use std::hash::BuildHasher;
use std::io;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use foldhash::fast::FixedState;
use object::{Object, ObjectSection, ObjectSymbol};

use super::blocks::Processor;
use super::functions::functions;
use crate::model::point::Point;
use crate::sys::shared_file::SharedFile;

/// As in `shim.c`.
const MOST_OBJECTS: usize = 1024;
/// Room for the description of so many objects, in whole pages of any size.
const HEADER_BYTES: u64 = 64 << 10;

/// An executable or a library whose blocks are watched.
#[derive(Clone)]
pub(crate) struct WatchedObject {
    pub path: PathBuf,
    /// Their offsets in the object's part of the image, in order.
    blocks: Vec<u32>,
    /// What the breakpoints have replaced, one after the other.
    replaced: Vec<u8>,
    breakpoint: &'static [u8],
    image_offset: u64,
    /// Of its code, so it is the same on any machine that has this build.
    pub digest: u64,
}

impl WatchedObject {
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }
}

/// Whether the object offers passes to `opt`.
pub(super) fn is_plugin(path: &Path) -> bool {
    let Ok(file) = std::fs::File::open(path) else { return false };
    let cache = object::ReadCache::new(file);
    object::File::parse(&cache).is_ok_and(|elf| {
        elf.dynamic_symbols()
            .any(|symbol| symbol.is_definition() && symbol.name() == Ok("llvmGetPassPluginInfo"))
    })
}

pub(super) struct Image {
    pub file: SharedFile,
    pub objects: Vec<WatchedObject>,
    /// What the shim needs to know of each object: the fields of its `struct object`.
    descriptions: Vec<[u64; 7]>,
    end: u64,
}

impl Image {
    /// Of the objects that mention LLVM. That leaves out shells, and the system's libraries.
    pub fn of(paths: Vec<PathBuf>) -> io::Result<Image> {
        let file = SharedFile::new()?;
        let mut image = Image { file, objects: Vec::new(), descriptions: Vec::new(), end: HEADER_BYTES };
        for path in paths.into_iter().take(MOST_OBJECTS) {
            image.add(path)?;
        }
        let words = std::iter::once(image.objects.len() as u64).chain(image.descriptions.concat());
        image.file.write_all_at(&words.flat_map(u64::to_ne_bytes).collect::<Vec<_>>(), 0)?;
        Ok(image)
    }

    fn add(&mut self, path: PathBuf) -> io::Result<()> {
        let source = std::fs::File::open(&path)?;
        let facts = source.metadata()?;
        // Debug information can take gigabytes, so only the sections that matter are read.
        let cache = object::ReadCache::new(&source);
        let Ok(elf) = object::File::parse(&cache) else { return Ok(()) };
        let mentions_llvm = |name| {
            let bytes = elf.section_by_name(name).and_then(|section| section.data().ok()).unwrap_or_default();
            ["llvm", "LLVM"].iter().any(|word| memchr::memmem::find(bytes, word.as_bytes()).is_some())
        };
        let (Some(processor), Some(text)) = (Processor::of(elf.architecture()), elf.section_by_name(".text"))
        else {
            return Ok(());
        };
        let Some((offset, size)) = text.file_range().filter(|(_, size)| *size < 1 << 31) else {
            return Ok(());
        };
        if !mentions_llvm(".dynstr") && !mentions_llvm(".rodata") {
            return Ok(());
        }
        let functions = functions(&elf, text.address()..text.address() + size).unwrap_or_default();
        if functions.is_empty() {
            return Ok(());
        }

        // Only whole pages can be mapped.
        let page = rustix::param::page_size() as u64;
        let lead = offset % page;
        let length = (lead + size).next_multiple_of(page);
        let mut pages = vec![0; length.min(facts.len().saturating_sub(offset - lead)) as usize];
        source.read_exact_at(&mut pages, offset - lead)?;
        pages.resize(length as usize, 0);

        let digest = FixedState::default().hash_one(&pages);
        let mut blocks = processor.blocks(&pages[lead as usize..][..size as usize], &functions);
        let breakpoint = processor.breakpoint();
        let mut replaced = Vec::new();
        for block in &mut blocks {
            *block += lead as u32;
            let place = &mut pages[*block as usize..][..breakpoint.len()];
            replaced.extend_from_slice(place);
            place.copy_from_slice(breakpoint);
        }
        self.file.write_all_at(&pages, self.end)?;
        let modified = facts.mtime() as u64 * 1_000_000_000 + facts.mtime_nsec() as u64;
        let address = text.address() - lead;
        self.descriptions.push([
            facts.dev(),
            facts.ino(),
            modified,
            address,
            length,
            offset - lead,
            self.end,
        ]);
        self.objects.push(WatchedObject {
            path,
            blocks,
            replaced,
            breakpoint,
            image_offset: self.end,
            digest,
        });
        self.end += length;
        Ok(())
    }

    /// A copy with all breakpoints in place.
    pub fn renewed(&self) -> io::Result<Image> {
        let mut bytes = vec![0; self.end as usize];
        self.file.read_exact_at(&mut bytes, 0)?;
        for WatchedObject { blocks, breakpoint, image_offset, .. } in &self.objects {
            for &block in blocks {
                bytes[*image_offset as usize + block as usize..][..breakpoint.len()]
                    .copy_from_slice(breakpoint);
            }
        }
        Ok(Image {
            file: SharedFile::holding(&bytes)?,
            objects: self.objects.clone(),
            descriptions: self.descriptions.clone(),
            end: self.end,
        })
    }

    /// Takes a block's breakpoint away, so that it costs no process anything from now on.
    pub fn clear(&self, point: Point) -> io::Result<()> {
        let Point::Block { object, offset } = point else { return Ok(()) };
        let Some(object) = self.objects.get(object as usize) else { return Ok(()) };
        let Ok(index) = object.blocks.binary_search(&offset) else { return Ok(()) };
        let size = object.replaced.len() / object.blocks.len();
        self.file
            .write_all_at(&object.replaced[index * size..][..size], object.image_offset + u64::from(offset))
    }
}
