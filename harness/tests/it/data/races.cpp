// Two threads run the function that the argument names, one after the other, with nothing that orders them.
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define APART __attribute__((noinline))
struct __attribute__((packed)) Packed { char first; int unaligned; };
struct Base { virtual int number() { return 1; } virtual ~Base() { touch(); } APART void touch() { asm volatile("" : : "r"(this) : "memory"); } };
struct Derived : Base { int number() override { return 2; } };

int plain, guarded, published, flag, counter;
char bytes[64], other[64];
Packed packed;
int *on_stack;
Base *object = new Derived;
pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
volatile size_t length = 40;
thread_local volatile int sink;

APART void write_write(bool) { plain++; }
APART void read_write(bool is_first) { if (is_first) sink = plain; else plain = 2; }
APART void unaligned(bool is_first) { packed.unaligned = is_first; }
APART void copy(bool is_first) { if (is_first) memcpy(bytes, other, length); else bytes[33] = 1; }
APART void stack(bool is_first) { *on_stack = is_first; }
APART void destroyed(bool is_first) { if (is_first) sink = object->number(); else object->~Base(); }
template <int store, int load> APART void hand_over(bool is_first) {
  if (is_first) { published = 1; __atomic_store_n(&flag, 1, store); }
  else if (__atomic_load_n(&flag, load)) sink = published;
}
APART void thrower() { throw 1; }
APART void passes_through() { thrower(); sink = 1; }
APART void after_throw(bool) { try { passes_through(); } catch (int) {} plain++; }

// These have no race.
APART void locked(bool) { pthread_mutex_lock(&mutex); guarded++; pthread_mutex_unlock(&mutex); }
APART void neighbours(bool is_first) { bytes[is_first] = 1; }
APART void atomics(bool is_first) {
  int expected = is_first ? 1 : 6;
  __atomic_fetch_add(&counter, 1, __ATOMIC_RELAXED);
  __atomic_compare_exchange_n(&counter, &expected, expected + 4, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
}
APART __attribute__((no_sanitize("thread"))) void unchecked(bool) { plain++; }

#define ENTRY(name) {#name, name}
const struct { const char *name; void (*run)(bool); } all[] = {
  ENTRY(write_write), ENTRY(read_write), ENTRY(unaligned), ENTRY(copy), ENTRY(stack), ENTRY(destroyed), ENTRY(after_throw),
  {"relaxed", hand_over<__ATOMIC_RELAXED, __ATOMIC_RELAXED>}, {"released", hand_over<__ATOMIC_RELEASE, __ATOMIC_ACQUIRE>},
  ENTRY(locked), ENTRY(neighbours), ENTRY(atomics), ENTRY(unchecked),
};

void (*chosen)(bool);
int turn;

void *first(void *) {
  chosen(true);
  __atomic_store_n(&turn, 1, __ATOMIC_RELAXED);
  return nullptr;
}

int main(int, char **words) {
  for (auto &entry : all)
    if (strcmp(words[1], entry.name) == 0) chosen = entry.run;
  int local = 0;
  on_stack = &local;
  pthread_t thread;
  pthread_create(&thread, nullptr, first, nullptr);
  while (!__atomic_load_n(&turn, __ATOMIC_RELAXED)) sched_yield();
  chosen(false);
  pthread_join(thread, nullptr);
  printf("%d\n", counter);
}
