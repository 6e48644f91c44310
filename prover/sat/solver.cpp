// CaDiCaL 1.5.3 writes only DRAT. The proof goes to memory, and from there through the converter.
#include "prover/sat/solver.hpp"

#include <algorithm>
#include <cadical.hpp>
#include <cstdio>
#include <cstdlib>

#include "prover/sat/drat.hpp"

namespace gamecert {
namespace {

constexpr int satisfiable_code = 10;
constexpr int unsatisfiable_code = 20;

/// A FILE whose contents stay in memory.
class MemoryFile {
 public:
  MemoryFile() : file_(open_memstream(&bytes_, &size_)) {
    if (file_ == nullptr) throw std::bad_alloc();
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() {
    std::fclose(file_);
    std::free(bytes_);
  }

  std::FILE* file() const { return file_; }
  std::string_view contents() {
    if (std::fflush(file_) != 0 || std::ferror(file_) != 0) throw std::bad_alloc();
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* file_;
};

/// A silent solver that stops when the budget runs out.
class Cadical : CaDiCaL::Terminator {
 public:
  explicit Cadical(const Budget& budget, std::FILE* proof = nullptr) : budget_(budget) {
    solver.set("quiet", 1);
    if (proof != nullptr) solver.trace_proof(proof, "memory");
    solver.connect_terminator(this);
  }

  void add(std::span<const Literal> clause) {
    for (const Literal literal : clause) solver.add(dimacs(literal));
    solver.add(0);
  }

  void add(const Cnf& formula, std::size_t from) {
    for (std::size_t i = from; i < formula.size(); ++i) {
      if (i % 4096 == 0) budget_.check();
      add(formula[i]);
    }
  }

  int solve() {
    budget_.check();
    const int code = solver.solve();
    if (code == 0) budget_.check();
    return code;
  }

  /// A variable that is in no clause is false.
  bool holds(Literal literal) {
    const bool value = variable(literal) <= solver.vars() && solver.val(variable(literal)) > 0;
    return value == (dimacs(literal) > 0);
  }

  CaDiCaL::Solver solver;

 private:
  bool terminate() override { return budget_.exhausted(); }

  const Budget& budget_;
};

}  // namespace

bool same_clauses(const Cnf& a, const Cnf& b) {
  if (a.variables() != b.variables() || a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (!std::equal(a[i].begin(), a[i].end(), b[i].begin(), b[i].end())) return false;
  }
  return true;
}

SatAnswer solve_with_proof(const Cnf& formula, const Budget& budget, const LinearSystem* rows) {
  if (budget.outside != nullptr) {
    if (std::optional<SatAnswer> answer = budget.outside->answer(formula, rows)) return std::move(*answer);
  }
  SatAnswer answer;
  MemoryFile drat;
  {
    Cadical cadical(budget, drat.file());
    cadical.add(formula, 0);
    if (cadical.solve() == satisfiable_code) {
      answer.model = Model{std::vector<bool>(formula.variables() + 1)};
      for (int i = 1; i <= formula.variables(); ++i) answer.model->values[i] = cadical.holds(Literal{i});
      return answer;
    }
  }
  Input proof = Input::from_memory(drat.contents());
  drat_to_lrat(formula, proof, budget, [&](std::string_view text) { answer.lrat += text; });
  return answer;
}

struct SatSolver::State : Cadical {
  using Cadical::Cadical;
};

SatSolver::SatSolver(const Budget& budget) : state_(std::make_unique<State>(budget)) {}
SatSolver::~SatSolver() = default;

void SatSolver::add(std::span<const Literal> clause) { state_->add(clause); }
void SatSolver::add(const Cnf& formula, std::size_t from) { state_->add(formula, from); }

void SatSolver::prefer(Literal literal) {
  // CaDiCaL ignores the phase of a variable that it has not met.
  if (variable(literal) > state_->solver.vars()) state_->solver.reserve(variable(literal));
  state_->solver.phase(dimacs(literal));
}

SatSolver::Result SatSolver::solve(std::span<const Literal> assumptions, std::optional<int> conflicts) {
  for (const Literal literal : assumptions) state_->solver.assume(dimacs(literal));
  if (conflicts) state_->solver.limit("conflicts", *conflicts);
  const int code = state_->solve();
  if (code == satisfiable_code) return Result::satisfiable;
  return code == unsatisfiable_code ? Result::unsatisfiable : Result::undecided;
}

bool SatSolver::holds(Literal literal) const { return state_->holds(literal); }
bool SatSolver::failed(Literal assumption) const { return state_->solver.failed(dimacs(assumption)); }

}  // namespace gamecert
