// Preloaded into a compiler's command and all that it starts. It logs the first run of each block that has a
// breakpoint, and changes only the process's own memory. The variables name files:
//
//   IRHOUND_LOG    receives a zero byte and a `struct block` for each breakpoint that fires
//   IRHOUND_IMAGE  describes the objects to watch, and has their code with breakpoints in it (see image.rs).
//                  Without it, the log receives the path of each object that is loaded
//   IRHOUND_TRACE  lists blocks. Only those get breakpoints, and the standard error goes to the log too
//
// Nothing here allocates: the compiler's heap must not depend on which breakpoints are left.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include "shim.h"

#if defined(__x86_64__)
typedef uint8_t opcode;
#define BREAKPOINT 0xcc
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.gregs[REG_RIP])
#define PAST_BREAKPOINT 1
#else
typedef uint32_t opcode;
#define BREAKPOINT 0xd4200000
#define PROGRAM_COUNTER(context) ((context)->uc_mcontext.pc)
#define PAST_BREAKPOINT 0
#endif

#define MOST_OBJECTS 1024
#define ANY_ACCESS (PROT_READ | PROT_WRITE | PROT_EXEC)

struct block {
  uint32_t offset, object;
};

struct object {
  uint64_t device, inode, modified, address, size, file_offset, image_offset;
};

static struct {
  uint64_t count;
  struct object objects[MOST_OBJECTS];
} image;

// By object: where its code lies in this process, and the same bytes in its file.
static char *code[MOST_OBJECTS];
static const char *original[MOST_OBJECTS];

static int log_file = -1, image_file = -1, trace_file = -1, is_watching, is_server;
// What the program believes to be its handler of traps.
static struct sigaction own_action;

// In a trace, the standard error waits here. LLVM writes it a word at a time, which would take longer than compiling.
static char unlogged[1 << 16];
static size_t unlogged_size;

static void log_bytes(const void *bytes, size_t size) {
  if (syscall(SYS_write, log_file, bytes, size) < 0) log_file = -1;
}

__attribute__((destructor)) static void flush(void) {
  size_t size = unlogged_size;
  unlogged_size = 0;
  if (size) log_bytes(unlogged, size);
}

ssize_t write(int file, const void *bytes, size_t size) {
  if (file != STDERR_FILENO || trace_file < 0 || !is_watching) return syscall(SYS_write, file, bytes, size);
  if (size > sizeof unlogged) return size;
  size_t start = unlogged_size;
  if (start + size > sizeof unlogged) {
    flush();
    start = 0;
  }
  memcpy(unlogged + start, bytes, size);
  unlogged_size = start + size;
  return size;
}

static void put(char *place, opcode instruction) {
  memcpy(place, &instruction, sizeof instruction);
  __builtin___clear_cache(place, place + sizeof instruction);
}

static void on_trap(int signal, siginfo_t *info, void *raw_context) {
  ucontext_t *context = raw_context;
  uintptr_t place = PROGRAM_COUNTER(context) - PAST_BREAKPOINT;
  for (uint32_t object = 0; object < image.count; object++) {
    uintptr_t offset = place - (uintptr_t)code[object];
    if (!code[object] || offset >= image.objects[object].size) continue;
    opcode instruction;
    memcpy(&instruction, original[object] + offset, sizeof instruction);
    int is_own_trap = instruction == BREAKPOINT || info->si_code <= 0;
    if (is_own_trap) break;
    put((char *)place, instruction);
    PROGRAM_COUNTER(context) = place;
    char record[1 + sizeof(struct block)] = {0};
    memcpy(record + 1, &(struct block){offset, object}, sizeof(struct block));
    flush();
    log_bytes(record, sizeof record);
    return;
  }
  // The program's own trap ends it, as it would have.
  NEXT(sigaction)(SIGTRAP, &(struct sigaction){.sa_handler = SIG_DFL}, 0);
  raise(SIGTRAP);
}

static void start_watching(void) {
  struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK};
  NEXT(sigaction)(SIGTRAP, &action, &own_action);
  is_watching = 1;
}

static void set_traced_breakpoints(uint32_t object) {
  struct block blocks[512];
  ssize_t size;
  for (off_t at = 0; (size = pread(trace_file, blocks, sizeof blocks, at)) > 0; at += size)
    for (size_t index = 0; index < size / sizeof(struct block); index++)
      if (blocks[index].object == object) put(code[object] + blocks[index].offset, BREAKPOINT);
}

static void watch(uint32_t object, const char *path, uintptr_t base) {
  const struct object *facts = &image.objects[object];
  int file = open(path, O_RDONLY | O_CLOEXEC);
  const char *bytes = mmap(0, facts->size, PROT_READ, MAP_PRIVATE, file, facts->file_offset);
  close(file);
  char *start = (char *)(base + facts->address);
  // A system that forbids writable code refuses this, and the code is still whole.
  if (bytes == MAP_FAILED || mprotect(start, trace_file >= 0 ? facts->size : 1, ANY_ACCESS)) return;
  original[object] = bytes;
  code[object] = start;
  if (!is_watching) start_watching();
  if (trace_file < 0)
    mmap(start, facts->size, ANY_ACCESS, MAP_PRIVATE | MAP_FIXED, image_file, facts->image_offset);
  else if (!is_server)
    set_traced_breakpoints(object);
}

static void log_path(const char *path) {
  char line[PATH_MAX + 1];
  if (realpath(path, line)) log_bytes(line, strlen(line) + 1);
}

static int visit(struct dl_phdr_info *loaded, size_t size, void *unused) {
  const char *path = loaded->dlpi_name[0] ? loaded->dlpi_name : "/proc/self/exe";
  struct stat file;
  if (image_file < 0) log_path(path);
  if (stat(path, &file)) return 0;
  // A file that was rebuilt has other code than the image.
  uint64_t modified = file.st_mtim.tv_sec * 1000000000ull + file.st_mtim.tv_nsec;
  for (uint32_t object = 0; object < image.count; object++) {
    const struct object *facts = &image.objects[object];
    if (!code[object] && facts->device == file.st_dev && facts->inode == file.st_ino && facts->modified == modified)
      watch(object, path, loaded->dlpi_addr);
  }
  return 0;
}

static int open_named(const char *variable, int flags) {
  const char *path = getenv(variable);
  return path ? open(path, flags | O_CLOEXEC) : -1;
}

__attribute__((constructor)) static void start(void) {
  log_file = open_named("IRHOUND_LOG", O_WRONLY | O_APPEND);
  image_file = open_named("IRHOUND_IMAGE", O_RDONLY);
  trace_file = open_named("IRHOUND_TRACE", O_RDONLY);
  if (pread(image_file, &image, sizeof image, 0) < 0) image.count = 0;
  // A breakpoint that fired in the server would give it a page of its own, on which no other is ever taken away.
  is_server = is_asked_to_serve();
  if (log_file >= 0 && !is_server) dl_iterate_phdr(visit, 0);
}

void prepare_forked_runs(void) {
  if (log_file >= 0) dl_iterate_phdr(visit, 0);
}

void begin_forked_run(void) {
  is_server = 0;
  for (uint32_t object = 0; object < image.count && trace_file >= 0; object++)
    if (code[object]) set_traced_breakpoints(object);
}

// Plugins come this way.
void *dlopen(const char *path, int mode) {
  void *handle = NEXT(dlopen)(path, mode);
  if (handle && log_file >= 0 && !is_server) dl_iterate_phdr(visit, 0);
  return handle;
}

// LLVM installs a handler of its own for traps.
int sigaction(int signal, const struct sigaction *new, struct sigaction *old) {
  if (signal != SIGTRAP || !is_watching) return NEXT(sigaction)(signal, new, old);
  struct sigaction before = own_action;
  if (new) own_action = *new;
  if (old) *old = before;
  return 0;
}

// A trap that is blocked kills, and LLVM blocks all signals while it closes a file.
static const sigset_t *without_traps(const sigset_t *signals, sigset_t *copy) {
  if (!signals || !is_watching) return signals;
  *copy = *signals;
  sigdelset(copy, SIGTRAP);
  return copy;
}

int pthread_sigmask(int how, const sigset_t *new, sigset_t *old) {
  sigset_t copy;
  return NEXT(pthread_sigmask)(how, without_traps(new, &copy), old);
}

int sigprocmask(int how, const sigset_t *new, sigset_t *old) {
  sigset_t copy;
  return NEXT(sigprocmask)(how, without_traps(new, &copy), old);
}
