// Part of the preloaded library. Loading LLVM takes many times as long as compiling a batch of small cases, so
// a command can be started once, stop just before its `main`, and fork for each run.
//
// That happens in the child of the process whose id is in IRHOUND_SERVE. It reads requests from its standard input:
// a 32-bit length, then the paths of the run's three standard files and its further arguments, each ending in a zero
// byte. It writes a 32-bit number to its standard output: READY first, and then the wait status of each run.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shim.h"

#define READY 0x69726864
#define MOST_ARGUMENTS 4096
// The standard files lie in memory.
#define MOST_FILE_BYTES (1 << 30)

typedef int (*main_function)(int, char **, char **);

static main_function own_main;
static char request[1 << 18];
static char *arguments[MOST_ARGUMENTS + 1];

int is_asked_to_serve(void) {
  const char *client = getenv("IRHOUND_SERVE");
  return client && atoi(client) == getppid();
}

// The server ends when its client does.
static void receive(void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = read(STDIN_FILENO, (char *)bytes + done, size - done);
    if (count <= 0) _exit(0);
    done += count;
  }
}

static void answer(int32_t number) {
  if (write(STDOUT_FILENO, &number, sizeof number) != sizeof number) _exit(1);
}

static int run(int count, char **first_arguments, char *end) {
  char *next = request;
  for (int standard = 0; standard < 3; standard++, next += strlen(next) + 1) {
    int file = open(next, standard == STDIN_FILENO ? O_RDONLY : O_WRONLY);
    if (file < 0 || dup2(file, standard) < 0 || close(file)) _exit(127);
  }
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_FILE_BYTES, MOST_FILE_BYTES});
  memcpy(arguments, first_arguments, count * sizeof *arguments);
  for (; next < end && count < MOST_ARGUMENTS; next += strlen(next) + 1) arguments[count++] = next;
  begin_forked_run();
  return own_main(count, arguments, environ);
}

static int serve(int count, char **first_arguments, char **environment) {
  if (count > MOST_ARGUMENTS) _exit(1);
  prepare_forked_runs();
  answer(READY);
  for (;;) {
    uint32_t size;
    receive(&size, sizeof size);
    if (size > sizeof request) _exit(1);
    receive(request, size);
    pid_t child = fork();
    if (child == 0) return run(count, first_arguments, request + size);
    int status;
    while (waitpid(child, &status, 0) < 0)
      if (errno != EINTR) _exit(1);
    answer(status);
  }
}

int __libc_start_main(main_function main, int count, char **first_arguments, void *init, void *fini, void *loader_fini,
                      void *stack_end) {
  own_main = main;
  return NEXT(__libc_start_main)(is_asked_to_serve() ? serve : main, count, first_arguments, init, fini, loader_fini,
                                 stack_end);
}
