// A stream of bytes from a file, a pipe or memory, plain or zstd-compressed, read in one forward pass.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace gamecert {

class Input {
 public:
  /// Throws Rejection if the file cannot be read, now or later.
  static Input open(const std::string& path);
  /// The bytes must outlive the Input.
  static Input from_memory(std::string_view bytes);
  Input(Input&&) noexcept;
  ~Input();

  /// The next line without its LF or CRLF, and without a byte-order mark; nothing at the end. The view lasts until
  /// the next read.
  std::optional<std::string_view> line();
  /// The number of the line last read, from 1.
  std::uint64_t line_number() const;

 private:
  struct State;
  explicit Input(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace gamecert
