// A file is a solver's report if it starts like one, and otherwise a proof. Reports are read first, since a solver that
// finds a model leaves an unfinished proof beside it.
#include "prover/sat/answer_files.hpp"

#include <fmt/core.h>

#include "checker/lrat.hpp"
#include "checker/rejection.hpp"
#include "model/text.hpp"
#include "prover/sat/drat.hpp"
#include "prover/sat/lrat_trim.hpp"

namespace gamecert {
namespace {

struct SolverReport {
  bool satisfiable = false;
  Clause values;
};

/// Reads the output of a competition solver (`s SATISFIABLE`, `v 1 -2 0`), of MiniSat (`SAT`, `1 -2 0`) or of an SMT
/// solver (`sat`, `(define-fun x1 () Bool true)`). Nothing if the file is none of these.
std::optional<SolverReport> read_report(const std::string& path) {
  Input input = Input::open(path);
  if (input.peek(1).starts_with('a') || input.peek(1).starts_with('d')) return std::nullopt;
  std::optional<SolverReport> report;
  int defined = 0;  // The SMT constant whose value comes next.
  while (const auto line = input.line()) {
    std::string text = lowercase(*line);
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter == '(' || letter == ')'; }, ' ');
    const std::vector<std::string_view> words = split_words(text);
    if (words.empty() || words[0] == "c") continue;
    if (!report && !std::isalpha(static_cast<unsigned char>(words[0][0]))) return std::nullopt;
    if (!report && words[0] == "d") return std::nullopt;
    if (!report) report.emplace();
    for (const std::string_view word : words) {
      const int number = parse_int(word).value_or(0);
      if (word == "sat" || word == "satisfiable" || word == "v") {
        report->satisfiable = true;
      } else if (word[0] == 'x') {
        defined = std::max(0, parse_int(word.substr(1)).value_or(0));
      } else if (defined != 0 && (word == "true" || word == "1" || word == "false" || word == "0")) {
        report->values.push_back(Literal{word == "true" || word == "1" ? defined : -defined});
        defined = 0;
      } else if (number != 0 && number != INT_MIN) {
        report->values.push_back(Literal{number});
      }
    }
  }
  return report;
}

/// The values may leave variables open, as those of a linear system leave its counters.
Model complete_model(const Cnf& formula, const Clause& values, const Budget& budget) {
  require(!values.empty() || formula.size() == 0, "it says satisfiable, but holds no model");
  SatSolver solver(budget);
  solver.add(formula);
  for (const Literal literal : values) {
    require(variable(literal) <= formula.variables(), "the model has a variable that the instance has not");
    solver.add({literal});
  }
  require(solver.solve() == SatSolver::Result::satisfiable, "the model does not satisfy the instance");
  Model model{std::vector<bool>(formula.variables() + 1)};
  for (int i = 1; i <= formula.variables(); ++i) model.values[i] = solver.holds(Literal{i});
  return model;
}

/// LRAT if the name says so, or says nothing and the file checks as LRAT; otherwise DRAT.
std::string read_refutation(const Cnf& formula, const std::string& path, const Budget& budget) {
  const std::string name = lowercase(path.substr(path.rfind('/') + 1));
  if (name.find(".drat") == std::string::npos) {
    Input proof = Input::open(path);
    try {
      check_lrat_file(formula, proof);
      Input again = Input::open(path);
      return trim_lrat(again, formula.size(), budget);
    } catch (const Rejection& rejection) {
      if (name.find(".lrat") != std::string::npos) throw GaveUp(proof.place() + ": " + rejection.what());
    }
  }
  std::string lrat;
  Input proof = Input::open(path);
  drat_to_lrat(formula, proof, budget, [&](std::string_view text) { lrat += text; });
  return lrat;
}

}  // namespace

SatAnswer read_answer(const Cnf& formula, const std::vector<std::string>& paths, const Budget& budget) {
  std::string failure;
  const auto fail = [&](const std::string& path, const std::string& cause) {
    failure = cause.starts_with(path) ? cause : fmt::format("{}: {}", path, cause);
  };
  std::vector<std::string> proofs;
  for (const std::string& path : paths) {
    try {
      const std::optional<SolverReport> report = read_report(path);
      if (report && report->satisfiable) return {complete_model(formula, report->values, budget), {}};
      report ? fail(path, "it holds neither a model nor a proof") : proofs.push_back(path);
    } catch (const Rejection& rejection) {
      throw GaveUp(fmt::format("{}: {}", path, rejection.what()));
    }
  }
  // A solver may write no proof at all for a formula that has the empty clause.
  for (std::size_t i = 0; i < formula.size(); ++i) {
    if (formula[i].empty()) return {std::nullopt, fmt::format("{} 0 {} 0\n", formula.size() + 1, i + 1)};
  }
  for (const std::string& path : proofs) {
    try {
      return {std::nullopt, read_refutation(formula, path, budget)};
    } catch (const Rejection& rejection) {
      fail(path, rejection.what());
    }
  }
  throw GaveUp(failure);
}

}  // namespace gamecert
