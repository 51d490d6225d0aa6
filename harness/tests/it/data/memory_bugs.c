// Each function has one bug if `more` is 1, and none if it is 0. `main` runs the one that it is asked for.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))

struct __attribute__((packed)) odd { char tag; int value; };
struct large { long words[9]; };

int table[10];
static short hidden[3];
static int *volatile kept;
static jmp_buf way_out;

APART static int peek(const volatile int *place) { return *place; }
APART static void fill(volatile char *bytes, int count) { while (count--) bytes[count] = 1; }

APART static int stack(int more) { char letters[13]; fill(letters, 13 + more); return letters[2]; }
APART static int below(int more) { int numbers[4] = {1}; return peek(numbers - more); }
APART static int huge(int more) { char page[70000]; fill(page, sizeof page + more); return page[9]; }
APART static int global(int more) { return peek(table + 9 + more); }
APART static int local(int more) { fill((char *)hidden, sizeof hidden + more); return hidden[0]; }
APART static int by_value(struct large copy, int more) { fill((char *)&copy, sizeof copy + more); return 1; }
APART static int argument(int more) { return by_value((struct large){{0}}, more); }

APART static int heap(int more) {
  char *bytes = calloc(1, 21);
  int value = ((volatile struct odd *)(bytes + 16 + more))->value;
  free(bytes);
  return value;
}

APART static int freed(int more) {
  kept = calloc(1, sizeof *kept);
  if (more) free(kept);
  return peek(kept);
}

APART static int copied(int more) {
  char from[40] = "some text", to[24];
  memcpy(to, from, sizeof to + more);
  return to[more];
}

APART static int scope(int more) {
  int sum = 0;
  for (int round = 0; round < 3; round++) {
    int inner[300] = {round};
    kept = inner;
    sum += peek(kept);
  }
  return more ? peek(kept) : sum;
}

APART static void escape(void) { int mine = 7; kept = &mine; peek(kept); }
APART static int returned(int more) { escape(); return more ? peek(kept) : 0; }

APART static int variable(int more) {
  int sum = 0;
  for (volatile int length = 90; length > 0; length -= 17) {
    char row[length];
    fill(row, length + (more && length < 10));
    sum += row[0];
  }
  return sum;
}

// The redzones of a frame that is left this way must not hurt the next one.
APART static void jump(void) { char letters[5]; fill(letters, 5); longjmp(way_out, 1); }
APART static int jumped(int more) {
  if (!setjmp(way_out)) jump();
  return huge(more);
}

#define CASE(name) {#name, name}
static const struct { const char *name; int (*run)(int); } cases[] = {
    CASE(stack), CASE(below),  CASE(global), CASE(local),    CASE(argument), CASE(heap), CASE(freed),
    CASE(copied), CASE(scope), CASE(returned), CASE(variable), CASE(huge), CASE(jumped),
};

int main(int count, char **words) {
  int sum = 0;
  for (unsigned index = 0; index < sizeof cases / sizeof *cases; index++)
    sum += cases[index].run(count > 1 && !strcmp(words[1], cases[index].name));
  printf("%d\n", sum);
}
