#include "shared.h"

static int calls;
static const int factors[4] = {2, 3, 5, 7};
int limit = 40;
int last_seen;
int (*hook)(int) = opaque;

__attribute__((noinline)) static int local(int x) { return x * ++calls; }

extern "C" int scaled(int x) { return local(x) + factors[x & 3]; }
extern "C" int also_scaled(int) __attribute__((alias("scaled")));
__attribute__((noinline)) int opaque(int x) { last_seen = x; return clamp(x, 9) + next_ticket(); }
int chosen() { return 7; }
const char *name() { return "library"; }
void checked(int x) { if (x > 10) throw hook(x); }
int never_called(int x) { return opaque(x) * 77; }
