// A comment runs from a `c` to the end of its line, however long. A clause may span lines, and a line may hold several.
#include "checker/dimacs.hpp"

#include "checker/numbers.hpp"

namespace gamecert {

Cnf read_dimacs(Input& input) {
  std::optional<Cnf> formula;
  std::int64_t announced = 0;
  Clause clause;
  while (const auto line = input.line()) {
    TextNumbers numbers(*line);
    if (numbers.accept('%')) break;  // The files of SATLIB end so.
    while (!numbers.done() && !numbers.accept('c')) {
      if (!formula) {
        for (const char letter : {'p', 'c', 'n', 'f'}) {
          require(numbers.accept(letter), "expected the header 'p cnf VARIABLES CLAUSES'");
        }
        const std::int64_t variables = numbers.next();
        announced = numbers.next();
        require(variables >= 0 && announced >= 0, "a number in the header is negative");
        require(variables <= INT_MAX, "the number of variables is past the limit of 2^31 - 1");
        require(numbers.done() || numbers.accept('c'), "there is more in the header than two numbers");
        formula.emplace(static_cast<int>(variables));
        break;
      } else if (const std::int64_t literal = numbers.next()) {
        require(std::abs(literal) <= formula->variables(), "a variable is greater than the header allows");
        clause.push_back(static_cast<Literal>(literal));
      } else {
        require(std::ssize(*formula) < announced, "there are more clauses than the header says");
        formula->add(clause);
        clause.clear();
      }
    }
  }
  require(formula.has_value(), "expected the header 'p cnf VARIABLES CLAUSES'");
  require(clause.empty(), "the last clause has no closing 0");
  require(std::ssize(*formula) == announced, "there are fewer clauses than the header says");
  return std::move(*formula);
}

}  // namespace gamecert
