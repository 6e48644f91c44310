// What the words of the theorem language mean. None of them names or compares particular points, so a statement keeps
// its truth when the points are relabelled. The encoder relies on that.
#include <algorithm>
#include <bit>
#include <stdexcept>

#include "model/theorem/expression.hpp"

namespace gamecert::theorem {
namespace {

void need(bool condition, const char* failure) {
  if (!condition) throw std::domain_error(failure);
}

Datum bounded(Datum number) {
  need(std::abs(number) <= largest_number, "a number is over the limit of 1,000,000,000");
  return number;
}

Datum equal(Arguments x) { return x.a == x.b; }
Datum ones(Datum bits) { return std::popcount(static_cast<std::uint64_t>(bits)); }
Datum length(Datum order) { return std::bit_width(static_cast<std::uint64_t>(order)) - 1; }

Datum quotient(Arguments x) {
  need(x.a >= 0 && x.b > 0, "division needs a positive divisor, and a dividend that is not negative");
  return x.a / x.b;
}

Datum choose(Arguments x) {
  Datum ways = 0 <= x.b && x.b <= x.a;
  for (Datum i = 0; ways > 0 && i < std::min(x.b, x.a - x.b); ++i) ways = bounded(ways * (x.a - i) / (i + 1));
  return ways;
}

/// The order whose letter i is B if `black(i)`.
template <class Rule>
Datum spell(Datum count, Rule black) {
  need(count >= 0, "an order cannot have a negative length");
  need(count <= most_letters, "an order is over the limit of 60 letters");
  Datum order = 1;
  while (count-- > 0) order = 2 * order + (black(count) ? 1 : 0);
  return order;
}

Datum repeat(Arguments x) {
  return spell(length(x.a) * x.b, [&](Datum i) { return x.a >> i % length(x.a) & 1; });
}

Datum reverse(Arguments x) {
  return spell(length(x.a), [&](Datum i) { return x.a >> (length(x.a) - 1 - i) & 1; });
}

Datum first(Arguments x) {
  need(0 <= x.b && x.b <= length(x.a), "the order does not have that many letters");
  return spell(x.b, [&](Datum i) { return x.a >> i & 1; });
}

Datum periodic(Arguments x) {
  need(x.b > 0, "a run has at least one letter");
  return spell(x.a, [&](Datum i) { return i / x.b % 2 == 0; });
}

Datum compose(Arguments x) {
  Datum product = 0;
  for (int point = 0; point < x.points; ++point) product |= image(x.a, image(x.b, point)) << 4 * point;
  return product;
}

Datum invert(Arguments x) {
  Datum inverse = 0;
  for (Datum point = 0; point < x.points; ++point) inverse |= point << 4 * image(x.a, point);
  return inverse;
}

}  // namespace

Datum image_of_set(Datum permutation, Datum set) {
  Datum images = 0;
  for (int point = 0; set >> point != 0; ++point) images |= (set >> point & 1) << image(permutation, point);
  return images;
}

Datum identity(int points) { return 0xba9876543210 & ((Datum{1} << 4 * points) - 1); }

std::string letters(Datum order) { return order == 1 ? "" : "WB"[order & 1] + letters(order >> 1); }

Datum order_of(std::string_view letters) {
  return spell(std::ssize(letters), [&](Datum i) { return letters[i] == 'B'; });
}

const std::vector<Primitive>& primitives() {
  using enum Type;
  static const std::vector<Primitive> table = {
      {"not", {truth}, truth, nullptr, Kind::negation, "not ({0})"},
      {"and", {truth, truth}, truth, nullptr, Kind::conjunction},
      {"(", {judge, set}, truth, nullptr, Kind::verdict, "{1} wins under {0}"},
      {"wins", {judge, order, set, set}, truth, nullptr, Kind::wins, "Black, with {2} against {3}, wins {1} under {0}"},
      {"=", {number, number}, truth, equal},
      {"=", {point, point}, truth, equal},
      {"=", {set, set}, truth, equal},
      {"=", {order, order}, truth, equal},
      {"=", {permutation, permutation}, truth, equal},
      {"n", {}, number, [](Arguments x) -> Datum { return x.points; }},
      {"<", {number, number}, truth, [](Arguments x) -> Datum { return x.a < x.b; }},
      {"+", {number, number}, number, [](Arguments x) { return bounded(x.a + x.b); }},
      {"-", {number, number}, number, [](Arguments x) { return bounded(x.a - x.b); }},
      {"*", {number, number}, number, [](Arguments x) { return bounded(x.a * x.b); }},
      {"/", {number, number}, number, quotient},
      {"choose", {number, number}, number, choose},
      {"points", {}, set, [](Arguments x) { return (Datum{1} << x.points) - 1; }},
      {"{", {point}, set, [](Arguments x) { return Datum{1} << x.a; }},
      {"+", {set, set}, set, [](Arguments x) { return x.a | x.b; }},
      {"-", {set, set}, set, [](Arguments x) { return x.a & ~x.b; }},
      {"size", {set}, number, [](Arguments x) { return ones(x.a); }},
      {"+", {order, order}, order, [](Arguments x) { return order_of(letters(x.a) + letters(x.b)); }},
      {"*", {order, number}, order, repeat},
      {"length", {order}, number, [](Arguments x) { return length(x.a); }},
      {"blacks", {order}, number, [](Arguments x) { return ones(x.a) - 1; }},
      {"swap", {order}, order, [](Arguments x) { return x.a ^ ((Datum{1} << length(x.a)) - 1); }},
      {"reverse", {order}, order, reverse},
      {"first", {order, number}, order, first},
      {"per", {number, number}, order, periodic},
      {"identity", {}, permutation, [](Arguments x) { return identity(x.points); }},
      {"(", {permutation, point}, point, [](Arguments x) { return image(x.a, x.b); }, Kind::operation, "{0}({1})"},
      {"(", {permutation, set}, set, [](Arguments x) { return image_of_set(x.a, x.b); }, Kind::operation, "{0}({1})"},
      {"*", {permutation, permutation}, permutation, compose},
      {"inverse", {permutation}, permutation, invert},
  };
  return table;
}

// The text in quotes words a definition. Only the prelude may have one, since words can lie.
const std::string_view prelude = R"prelude(
let or(truth p, truth q) = not (not p and not q);
let iff(truth p, truth q) "{0} exactly when {1}" = (if p then q) and (if q then p);
let >(number i, number j) = j < i;
let <=(number i, number j) = not j < i;
let >=(number i, number j) = not i < j;
let mod(number i, number j) = i - i / j * j;

let &(set S, set T) = S - (S - T);
let complement(set S) = points - S;
let subset(set S, set T) "{0} lies within {1}" = S - T = {};
let disjoint(set S, set T) "{0} misses {1}" = S - T = S;
let in(point x, set S) "{0} is in {1}" = subset({x}, S);

let whites(order a) = length(a) - blacks(a);
let last(order a, number k) = reverse(first(reverse(a), k));
let drop_first(order a, number k) = last(a, length(a) - k);
let drop_last(order a, number k) = first(a, length(a) - k);
let letter(order a, number i) = last(first(a, i), 1);
let rper(number k, number p) = reverse(per(k, p));

let wins(judge J, order a) "Black wins {1} under {0}" = wins(J, a, {}, {});
let wins(judge J, order a, set P) "Black, with {2}, wins {1} under {0}" = wins(J, a, P, {});
let given(judge J, set P, set Q) "({0} once Black has {1} and White {2})" = judge of S: J(S + P - Q);

let regular(judge J, point x) "{1} is regular for {0}" = for all set S: if not x in S and J(S) then J(S + {x});
let misere(judge J, point x) "{1} is misère for {0}" = for all set S: if not x in S and J(S + {x}) then J(S);
let dead(judge J, point x) "{1} is dead for {0}" = regular(J, x) and misere(J, x);
let regular(judge J, set T) "{1} is regular for {0}" =
  for all set U: if subset(U, T) then for all set S: if disjoint(S, U) and J(S) then J(S + U);
let misere(judge J, set T) "{1} is misère for {0}" =
  for all set U: if subset(U, T) then for all set S: if disjoint(S, U) and J(S + U) then J(S);
let dead(judge J, set T) "{1} is dead for {0}" = for all set S: J(S) iff J(S - T);
let regular(judge J) "{0} is regular" = for all point x: regular(J, x);
let misere(judge J) "{0} is misère" = for all point x: misere(J, x);
let anti(judge J, permutation s) "{1} is an anti-automorphism of {0}" =
  for all set S: J(S) iff not J(complement(s(S)));
let impartial(judge J) "{0} is impartial" = for some permutation s: anti(J, s);
let strongly_impartial(judge J) "{0} is strongly impartial" = anti(J, identity);
)prelude";

}  // namespace gamecert::theorem
