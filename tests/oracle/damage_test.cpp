// A certificate that is damaged, or moved under another claim's header, never gives a false status.
#include "tests/oracle/damage.hpp"
#include "tests/oracle/product.hpp"

namespace oracle {
namespace {

struct Settled {
  std::string text;
  gamecert::Claim claim;
  gamecert::Status status;
  std::string certificate;
};

/// Claims that differ only in position, turns, limits and what is asserted, so that their certificates nearly fit each
/// other.
std::vector<Settled> related_claims(Random& random, Family family, int count) {
  const Table rules = random_rules(random, family, 7);
  std::vector<Settled> claims;
  for (Table table = with_random_position(random, rules); std::ssize(claims) < count;) {
    if (random.percent(40)) table = with_random_position(random, rules);
    const Kind kind = random.one_of(kinds);
    const Sample sample = random.percent(10) ? random_cases(random, rules, kind) : random_claim(random, table, kind);
    if (sample.truth == Truth::meaningless) continue;
    const gamecert::Claim claim = parsed(sample.text);
    claims.push_back({sample.text, claim, status_of(sample.truth), certificate_for(claim)});
  }
  return claims;
}

using Certificates = EachFamily;

TEST_P(Certificates, ThatAreDamagedNeverGiveAFalseStatus) {
  Tally tally;
  for (int round = 0; round < rounds(15); ++round) {
    Random random = seeded(GetParam(), round);
    const std::vector<Settled> claims = related_claims(random, GetParam(), 8);
    for (const Settled& one : claims) {
      for (int copy = 0; copy < 25; ++copy) {
        const std::string text = damaged(random, one.certificate, random.one_of(claims).certificate);
        ASSERT_TRUE(tally.is_not_fooled(one.claim, one.status, text)) << one.text;
      }
    }
  }
  EXPECT_GT(tally.rejected, 1000);
  EXPECT_GT(tally.accepted, 30);
}

TEST_P(Certificates, UnderAnotherClaimsHeaderNeverGiveAFalseStatus) {
  Tally tally;
  for (int round = 0; round < rounds(8); ++round) {
    Random random = seeded(GetParam(), round);
    const std::vector<Settled> claims = related_claims(random, GetParam(), 14);
    for (const Settled& one : claims) {
      for (const Settled& other : claims) {
        if (&one == &other) continue;
        const std::string text = under_header_of(one.claim, other.certificate);
        ASSERT_TRUE(tally.is_not_fooled(one.claim, one.status, text)) << one.text;
        ASSERT_TRUE(tally.is_not_fooled(one.claim, one.status, with_other_verdict(text))) << one.text;
      }
    }
  }
  EXPECT_GT(tally.rejected, 1000);
  EXPECT_GT(tally.accepted, 10);
}

INSTANTIATE_TEST_SUITE_P(Oracle, Certificates, testing::ValuesIn(families), family_name);

}  // namespace
}  // namespace oracle
