// The order of constructors, destructors and handlers shows in the output.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <typeinfo>

struct Noisy {
  const char* name;
  explicit Noisy(const char* name) : name(name) { std::printf("+%s ", name); }
  virtual ~Noisy() { std::printf("-%s ", name); }
  int twice(int x) const { return 2 * x; }
};
struct Louder : Noisy {
  using Noisy::Noisy;
};
struct Mine : std::runtime_error {
  Mine() : std::runtime_error("mine") {}
};

Noisy global("global");
thread_local int calls;
std::atomic<int> tickets{40};

void fail() {
  static Noisy once("static");
  Louder local("local");
  calls++;
  throw Mine();
}

int main() {
  std::atexit([] { std::printf("exit "); });
  for (int round = 0; round < 2; round++) {
    try {
      try {
        fail();
      } catch (int) {
        std::abort();
      } catch (...) {
        throw;
      }
    } catch (const std::exception& error) {
      std::printf("%s ", error.what());
    }
  }
  auto member = &Noisy::twice;
  tickets.fetch_add(calls);
  std::cout << (global.*member)(tickets) << ' ' << (dynamic_cast<Louder*>(&global) != nullptr) << ' ' << std::flush;
}
