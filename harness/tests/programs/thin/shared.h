template <class T> __attribute__((noinline)) T clamp(T x, T most) { return x < most ? x : most; }

inline int next_ticket() {
  static int ticket;
  return ticket++;
}

extern int limit;
extern "C" int scaled(int), also_scaled(int);
int opaque(int), chosen();
const char *name();
void checked(int);
