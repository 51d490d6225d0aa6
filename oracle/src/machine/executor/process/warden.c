/* Runs a program that, once it has started, can do nothing but compute and use the files that it has open.
 *
 * Usage: warden PROGRAM ARGUMENT...
 *
 * QEMU hands its guest's system calls to the host, and needs many of its own to start. So every call that isn't
 * harmless goes to a second process, the porter, which lets it through until the program calls `getsid`. Then the
 * porter exits, and the kernel fails all such calls with ENOSYS for good. */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define HOST AUDIT_ARCH_X86_64
#else
#define HOST AUDIT_ARCH_AARCH64
#endif

#define MOST_MEMORY ((rlim_t)2 << 30)

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ANSWER(action) BPF_STMT(BPF_RET | BPF_K, action)
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ALLOW(call) SKIP_UNLESS(SYS_##call, 1), ANSWER(SECCOMP_RET_ALLOW)
#define ALLOW_ON(call, first) \
  SKIP_UNLESS(SYS_##call, 4), LOAD(args[0]), SKIP_UNLESS(first, 1), ANSWER(SECCOMP_RET_ALLOW), LOAD(nr)

static void fail(const char *what) {
  fprintf(stderr, "%s: %s\n", what, strerror(errno));
  _exit(127);
}

static void lower_limit(int resource, rlim_t most) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) != 0) fail("getrlimit");
  if (limit.rlim_cur > most) limit.rlim_cur = most;
  limit.rlim_max = limit.rlim_cur;
  if (setrlimit(resource, &limit) != 0) fail("setrlimit");
}

static void die_with(pid_t parent) {
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) _exit(127);
}

static void close_inherited_files(void) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, 3, ~0U, 0) == 0) return;
#endif
  for (long file = sysconf(_SC_OPEN_MAX); file >= 3; file--) close(file);
}

/* Returns the file on which the other calls are announced. */
static int install_filter(void) {
  unsigned self = getpid();
  struct sock_filter rules[] = {
      LOAD(arch),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, HOST, 1, 0),
      ANSWER(SECCOMP_RET_ERRNO | ENOSYS),
      LOAD(nr),
      ALLOW(read), ALLOW(write), ALLOW(close),
      ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(brk),
      ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn), ALLOW(sigaltstack),
      /* QEMU has a second thread, which may start late. */
      ALLOW(futex), ALLOW(set_robust_list), ALLOW(rseq), ALLOW(clock_nanosleep), ALLOW(clock_gettime),
      ALLOW(getpid), ALLOW(gettid), ALLOW(exit), ALLOW(exit_group), ALLOW_ON(kill, self), ALLOW_ON(tgkill, self),
      ANSWER(SECCOMP_RET_USER_NOTIF),
  };
  struct sock_fprog program = {sizeof rules / sizeof *rules, rules};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) fail("prctl");
  int listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
  if (listener < 0) fail("it can't be confined with seccomp");
  return listener;
}

static void admit_until_started(int listener) {
  for (;;) {
    struct seccomp_notif call = {0};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
      if (errno == EINTR || errno == ENOENT) continue;
      return;
    }
    if (call.data.nr == SYS_getsid) return;
    struct seccomp_notif_resp answer = {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer) != 0 && errno != ENOENT) return;
  }
}

int main(int count, char **words) {
  if (count < 2) return 127;
  die_with(getppid());
  close_inherited_files();
  lower_limit(RLIMIT_AS, MOST_MEMORY);
  lower_limit(RLIMIT_CORE, 0);
  /* Nobody waits for the porter. */
  signal(SIGCHLD, SIG_IGN);

  int channel[2], listener;
  if (pipe(channel) != 0) fail("pipe");
  pid_t self = getpid();
  /* The two share their open files until `exec`, which leaves the listener to the porter alone. */
  long porter = syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0);
  if (porter < 0) fail("clone");
  if (porter == 0) {
    die_with(self);
    if (read(channel[0], &listener, sizeof listener) != sizeof listener) _exit(127);
    close(channel[0]);
    close(channel[1]);
    admit_until_started(listener);
    _exit(0);
  }
  listener = install_filter();
  if (write(channel[1], &listener, sizeof listener) != sizeof listener) fail("write");
  execvp(words[1], words + 1);
  fail(words[1]);
}
