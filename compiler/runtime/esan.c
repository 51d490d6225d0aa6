// The runtime of irhound's EfficiencySanitizer, for 64-bit Linux. Compile it without instrumentation, and link it
// into the program. It reports on standard error when the program ends, and whenever that calls __esan_report().

#define _GNU_SOURCE
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum tool { NO_TOOL, CACHE_FRAGMENTATION, WORKING_SET };

static enum tool tool;
static int live_units;
static atomic_flag is_locked = ATOMIC_FLAG_INIT;

static void lock(void) {
  while (atomic_flag_test_and_set_explicit(&is_locked, memory_order_acquire)) {
  }
}

static void unlock(void) { atomic_flag_clear_explicit(&is_locked, memory_order_release); }

static _Noreturn void fail(const char *reason) {
  fprintf(stderr, "EfficiencySanitizer: %s\n", reason);
  _Exit(1);
}

// Zeroed memory that doesn't come from malloc, which may be instrumented. Pages that stay untouched cost nothing.
static void *reserve(void *place, size_t size) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (place ? MAP_FIXED_NOREPLACE : 0);
  void *start = mmap(place, size, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (start == MAP_FAILED || (place && start != place))
    fail("there is no room for the shadow memory");
  return start;
}

// The working set. Each cache line has a byte of shadow, which instrumented code reads in line.

#define LINE_SIZE 64
#define ADDRESS_MASK ((UINT64_C(1) << 44) - 1)
#define SHADOW ((_Atomic unsigned char *)0x130000000000)
#define SHADOW_SIZE ((ADDRESS_MASK + 1) / LINE_SIZE)
#define COUNTED 1

static atomic_uint_fast64_t lines;

static void touch(const void *address, size_t size) {
  if (size == 0)
    return;
  uintptr_t last = ((uintptr_t)address + size - 1) / LINE_SIZE;
  for (uintptr_t line = (uintptr_t)address / LINE_SIZE; line <= last; line++) {
    _Atomic unsigned char *shadow = SHADOW + line % SHADOW_SIZE;
    if (atomic_load_explicit(shadow, memory_order_relaxed) != COUNTED && atomic_exchange(shadow, COUNTED) != COUNTED)
      lines++;
  }
}

#define ACCESSES(size)                                                                                             \
  void __esan_aligned_load##size(void *address) { touch(address, size); }                                          \
  void __esan_aligned_store##size(void *address) { touch(address, size); }                                         \
  void __esan_unaligned_load##size(void *address) { touch(address, size); }                                        \
  void __esan_unaligned_store##size(void *address) { touch(address, size); }
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)
void __esan_unaligned_loadN(void *address, size_t size) { touch(address, size); }
void __esan_unaligned_storeN(void *address, size_t size) { touch(address, size); }

static void report_working_set(void) {
  uint64_t count = lines;
  fprintf(stderr, "EfficiencySanitizer: the working set is %" PRIu64 " cache lines (%" PRIu64 " bytes)\n", count,
          count * LINE_SIZE);
}

// Cache fragmentation. The pass makes one `struct unit` for each module.

struct field {
  uint64_t offset, size;
  const char *type;
};

struct structure {
  uint64_t size, field_count;
  const char *name;
  // One for each field, and a last one for steps through an array of such structures.
  uint64_t *counters;
  // Null without aux-field-info.
  const struct field *fields;
};

struct unit {
  uint64_t structure_count;
  const struct structure *structures;
};

#define MOST_STRUCTURES (1 << 20)
static const struct structure **structures;
static size_t structure_count;

// Sorts by name, so that the same structure of several modules comes together.
static int compare(const void *left, const void *right) {
  const struct structure *a = *(const struct structure **)left, *b = *(const struct structure **)right;
  int order = strcmp(a->name, b->name);
  if (order == 0)
    order = (a->size > b->size) - (a->size < b->size);
  if (order == 0)
    order = (a->field_count > b->field_count) - (a->field_count < b->field_count);
  return order;
}

static uint64_t count_of(size_t first, size_t end, uint64_t counter) {
  uint64_t sum = 0;
  for (size_t index = first; index < end; index++)
    sum += structures[index]->counters[counter];
  return sum;
}

// The ratio adds up how many times more one field is used than its neighbour. It is high where hot and cold alternate.
static void report_structure(size_t first, size_t end) {
  const struct structure *it = structures[first];
  uint64_t total = 0, ratio = 0, previous = 0, steps = count_of(first, end, it->field_count);
  for (uint64_t field = 0; field < it->field_count; field++) {
    uint64_t count = count_of(first, end, field);
    uint64_t more = count > previous ? count : previous, less = count > previous ? previous : count;
    ratio += field == 0 ? 0 : more / (less ? less : 1);
    total += count;
    previous = count;
  }
  if (total == 0 && steps == 0)
    return;
  fprintf(stderr, "EfficiencySanitizer: %s: size %" PRIu64 ", count %" PRIu64 ", ratio %" PRIu64
                  ", array steps %" PRIu64 "\n", it->name, it->size, total, ratio, steps);
  for (uint64_t field = 0; field < it->field_count; field++) {
    fprintf(stderr, "  field %" PRIu64 ": count %" PRIu64, field, count_of(first, end, field));
    if (it->fields)
      fprintf(stderr, ", offset %" PRIu64 ", size %" PRIu64 ", type %s", it->fields[field].offset,
              it->fields[field].size, it->fields[field].type);
    fputc('\n', stderr);
  }
}

static void report_fragmentation(void) {
  qsort(structures, structure_count, sizeof *structures, compare);
  for (size_t first = 0, end; first < structure_count; first = end) {
    for (end = first + 1; end < structure_count && compare(&structures[first], &structures[end]) == 0;)
      end++;
    report_structure(first, end);
  }
}

// A library may be unloaded before the last report, so that needs copies of what it says.
static void keep_copies(const struct unit *unit) {
  for (size_t index = 0; index < structure_count; index++) {
    const struct structure *old = structures[index];
    if ((uintptr_t)old - (uintptr_t)unit->structures >= unit->structure_count * sizeof *old)
      continue;
    struct structure *copy = malloc(sizeof *copy);
    uint64_t *counters = calloc(old->field_count + 1, sizeof *counters);
    struct field *fields = calloc(old->field_count + 1, sizeof *fields);
    if (!copy || !counters || !fields)
      fail("out of memory");
    memcpy(counters, old->counters, (old->field_count + 1) * sizeof *counters);
    for (uint64_t field = 0; old->fields && field < old->field_count; field++) {
      fields[field] = old->fields[field];
      fields[field].type = strdup(old->fields[field].type);
    }
    *copy = (struct structure){old->size, old->field_count, strdup(old->name), counters, old->fields ? fields : NULL};
    structures[index] = copy;
  }
}

// The program's interface.

void __esan_report(void) {
  lock();
  if (tool == WORKING_SET)
    report_working_set();
  else if (tool == CACHE_FRAGMENTATION)
    report_fragmentation();
  unlock();
}

void __esan_init(int wanted, const struct unit *unit) {
  lock();
  if (tool == NO_TOOL && wanted == WORKING_SET)
    reserve((void *)SHADOW, SHADOW_SIZE);
  else if (tool == NO_TOOL)
    structures = reserve(NULL, MOST_STRUCTURES * sizeof *structures);
  else if ((int)tool != wanted)
    fail("the program's modules were instrumented for different tools");
  tool = wanted;
  live_units++;
  for (uint64_t index = 0; unit && index < unit->structure_count; index++) {
    if (structure_count == MOST_STRUCTURES)
      fail("the program has too many structures");
    structures[structure_count++] = &unit->structures[index];
  }
  unlock();
}

void __esan_exit(const struct unit *unit) {
  lock();
  int is_last = --live_units == 0;
  if (unit && !is_last)
    keep_copies(unit);
  unlock();
  if (is_last)
    __esan_report();
}
