#include "shared.h"

extern "C" int printf(const char *, ...);
static int calls;
__attribute__((weak)) int chosen() { return -1; }
static int local(int x) { return x + ++calls; }

int main(int count, char **) {
  int sum = 0;
  for (int i = 0; i < 100 * count; i++) sum += scaled(i) + local(i) + clamp(i, limit) + next_ticket();
  try {
    checked(sum);
  } catch (int code) {
    sum += code;
  }
  printf("%d %d %d %d %s\n", sum, chosen(), also_scaled(3), opaque(sum), name());
}
