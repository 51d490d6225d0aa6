// Hash tables, maps of strings, exceptions that are kept for later, and std::endl.
#include <exception>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <unordered_map>

int main() {
  std::unordered_map<std::string, int> squares;
  for (int i = 0; i < 16; i++) squares["the square of " + std::to_string(i)] = i * i;
  std::map<std::string, int> sorted{{"b", 2}, {"a", 1}, {"c", 3}};
  sorted.erase("b");
  for (auto &entry : squares) std::cout << entry.second << ' ';
  std::cout << squares.bucket_count() << ' ' << sorted.size() << std::endl;

  std::exception_ptr kept;
  try {
    throw std::logic_error("kept");
  } catch (...) {
    kept = std::current_exception();
  }
  for (auto &pointer : {kept, std::make_exception_ptr(std::range_error("made"))}) {
    try {
      std::rethrow_exception(pointer);
    } catch (const std::exception &error) {
      std::cout << error.what() << std::endl;
    }
  }
}
