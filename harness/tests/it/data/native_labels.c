// The functions of labels.c that have no instrumentation. A custom one gives the label of its last argument.
#include <sanitizer/dfsan_interface.h>

int discarded(int x) { return x; }
int functional(int x, int y) { return x + y; }
int unknown(int x) { return x; }
int custom(int x, int y) { return y; }
int custom_variadic(int x, ...) { return x; }

int __dfsw_custom(int x, int y, dfsan_label of_x, dfsan_label of_y, dfsan_label *result) {
  *result = of_y;
  return y;
}

int __dfso_custom(int x, int y, dfsan_label of_x, dfsan_label of_y, dfsan_label *result, dfsan_origin from_x,
                  dfsan_origin from_y, dfsan_origin *origin) {
  *origin = from_y;
  return __dfsw_custom(x, y, of_x, of_y, result);
}

int __dfsw_custom_variadic(int x, dfsan_label of_x, dfsan_label *of_rest, dfsan_label *result, ...) {
  *result = of_rest[1];
  return x;
}

int __dfso_custom_variadic(int x, dfsan_label of_x, dfsan_label *of_rest, dfsan_label *result, dfsan_origin from_x,
                           dfsan_origin *from_rest, dfsan_origin *origin, ...) {
  *origin = from_rest[1];
  return __dfsw_custom_variadic(x, of_x, of_rest, result);
}
