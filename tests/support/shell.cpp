#include "tests/support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace gamecert {

namespace fs = std::filesystem;

Scratch::Scratch() : folder_(fs::temp_directory_path() / "gamecert-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Scratch::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

bool Scratch::has(const std::string& name) const { return fs::exists(path(name)); }

Ran Scratch::shell(const std::string& script) const {
  const Scratch streams;
  const std::string whole =
      "exec </dev/null >\"$3/out\" 2>\"$3/err\"; export REPO=$PWD BUILD=$1 PATH=$1:$PATH; cd \"$2\"\n" + script;
  const std::string programs = fs::read_symlink("/proc/self/exe").parent_path();
  const pid_t child = fork();
  if (child == 0) {
    execlp("bash", "bash", "-c", whole.c_str(), "test", programs.c_str(), folder_.c_str(), streams.folder_.c_str(),
           nullptr);
    _exit(127);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"), streams.read("err")};
}

}  // namespace gamecert
