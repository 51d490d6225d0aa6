// What the two parts of the preloaded library know of each other.

// The function that this one stands in front of.
#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))
#define PRIVATE __attribute__((visibility("hidden")))

PRIVATE int is_asked_to_serve(void);
// Once in the server, and then in each child.
PRIVATE void prepare_forked_runs(void);
PRIVATE void begin_forked_run(void);
