// Each visible function uses the standard library as application code does.
#include <algorithm>
#include <array>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

int sum(const std::vector<int>& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0u); }

std::vector<int> squares(unsigned char count) {
  std::vector<int> all;
  for (int i = 0; i < count % 16; i++) all.push_back(i * i);
  return all;
}

int median(int a, int b, int c) {
  std::array<int, 3> three{a, b, c};
  std::sort(three.begin(), three.end());
  return three[1];
}

int checked(unsigned index) {
  std::vector<int> few{1, 2, 3};
  try {
    return few.at(index);
  } catch (const std::out_of_range&) {
    return -1;
  }
}

size_t distinct(int a, int b, int c) { return std::set<int>{a, b, c}.size(); }

int most_common(char a, char b, char c) {
  std::map<char, int> counts;
  for (char each : {a, b, c}) counts[each]++;
  return std::max_element(counts.begin(), counts.end(), [](auto& x, auto& y) { return x.second < y.second; })->first;
}

int hashed(unsigned a, unsigned b) {
  std::unordered_map<unsigned, int> table{{a, 1}};
  table[b] += 2;
  return table[a];
}

int rotated(int a, int b) {
  std::list<int> ring{a, b};
  ring.push_front(ring.back());
  ring.pop_back();
  return ring.front();
}

int queued(int a, int b) {
  std::deque<int> queue{a};
  queue.push_front(b);
  return queue.back() ^ queue.size();
}

std::string greeting(bool formal) { return std::string(formal ? "Good evening, dear " : "Hi ") + "reader"; }

size_t position(char wanted) { return std::string("miscompile").find(wanted); }

std::optional<int> half(int number) { return number % 2 ? std::nullopt : std::optional(number / 2); }

long shared(int value) {
  auto first = std::make_shared<int>(value);
  auto second = first;
  return second.use_count() + *first;
}

unsigned applied(unsigned factor, unsigned value) {
  std::function<unsigned(unsigned)> scale = [factor](unsigned x) { return x * factor; };
  return scale(value);
}

struct Shape {
  virtual ~Shape() = default;
  virtual unsigned area() const = 0;
};

unsigned doubled(const Shape& shape) { return 2 * shape.area(); }

void append(std::vector<long>& numbers, long value) { numbers.push_back(value); }

bool contains(const std::map<int, int>& table, int key) { return table.count(key); }

void shout(std::string& text) { text += '!'; }
