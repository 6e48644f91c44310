// A claim file: one or more cases, each an assertion about a game, and the claims that it cites.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/game.hpp"

namespace gamecert {

enum class Status { proved, refuted, unknown, rejected, error };

std::string_view name(Status status);

/// What a `[claim]` table says. Each kind has a file in model/claims/.
struct Assertion {
  virtual ~Assertion() = default;
  /// The `type` that selects the checker's and the prover's function for it.
  virtual std::string_view type() const = 0;
  /// The assertion as a sentence, worded from what was parsed.
  virtual std::string statement(const Game& game) const = 0;
  /// The same in the fixed form that goes into the digest.
  virtual std::string fingerprint() const = 0;
};

struct Case {
  Game game;  // Empty for a kind of claim that has no `[game]`.
  std::shared_ptr<const Assertion> assertion;
  std::string label;  // What sets it apart in its file, such as "size 5". May be empty.

  template <class Kind>
  const Kind& as() const {
    return dynamic_cast<const Kind&>(*assertion);
  }
  std::string statement() const { return assertion->statement(game); }
};

struct Claim {
  std::string path;
  std::string title;
  std::string source;
  Status expect = Status::proved;
  std::vector<Case> cases;
  std::vector<std::shared_ptr<const Claim>> uses;
  std::string digest;
  int depth = 0;  // The length of the longest chain of citations from here.

  /// Every case in words.
  std::string statement() const;
};

/// The same for every way to name one file in one folder.
std::string identify_file(const std::string& name);

/// Reads claim files and those they cite, each once. Both calls throw FileError.
class Library {
 public:
  std::shared_ptr<const Claim> read(const std::string& path);
  /// For text in memory, which names other files relative to `path`.
  std::shared_ptr<const Claim> parse(std::string_view text, const std::string& path);

 private:
  std::map<std::string, std::shared_ptr<const Claim>> claims_;  // Null while the file is being read.
  int depth_ = 0;
};

/// Reads one claim in a library of its own.
std::shared_ptr<const Claim> read_claim(const std::string& path);
std::shared_ptr<const Claim> parse_claim(std::string_view text, const std::string& path);

/// The file that `file` names as `path`: absolute, or relative to the folder of `file`.
std::string path_from(const std::string& file, const std::string& path);
/// NAME.cert for NAME.toml.
std::string certificate_path(const std::string& claim_path);

}  // namespace gamecert
