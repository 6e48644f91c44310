// A temporary folder, and shell commands run in it with our programs on the PATH.
#pragma once

#include <string>

namespace gamecert {

struct Ran {
  int code = 0;
  std::string out;
  std::string err;
};

class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name = "") const { return folder_ + "/" + name; }
  /// Makes the folders on the way, and returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;
  bool has(const std::string& name) const;
  /// Runs bash. `$REPO` is the checkout, and `$BUILD` the folder of the programs.
  Ran shell(const std::string& script) const;

 private:
  std::string folder_;
};

inline bool contains(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace gamecert
