struct Base { virtual int size() { return 1; } virtual ~Base() {} };
template <int N> struct Box : Base { int cells[N]; unsigned bits : 3; int size() override { return N; } };
thread_local int calls;
void risky(Base &);

int guarded(int *counter, float *values, int count) {
  Box<4> box;
  try { risky(box); } catch (int code) { return code; } catch (...) { calls++; }
  __atomic_fetch_add(counter, 1, __ATOMIC_SEQ_CST);
  asm volatile("" ::: "memory");
  for (int i = 0; i < count; i++) values[i] = values[i] * 2 + 0.1f;
  switch (count) { case 1: return 7; case 9: return calls; default: return box.size(); }
}
