// `gamecert encode` and `gamecert prove --from`, with the real cadical and z3 programs as the outside solvers.
#include <gtest/gtest.h>

#include "tests/support/sat.hpp"
#include "tests/support/shell.hpp"

namespace gamecert {
namespace {

const std::string hex = "[game]\ntype = 'hex'\nsize = 3\n";
const std::string no_draw = hex + "[claim]\ntype = 'no-draw'\n";
const std::string centre = hex + "black = ['b2']\nturns = 'WB'\n[claim]\ntype = 'pairing'\nplayer = 'black'\n";
const std::string rows = "[game]\ntype = 'polyomino'\nboard = [3, 3]\n";
const std::string blocked = "[claim]\ntype = 'pairing'\nplayer = 'white'\n";
const std::string square = rows + "shape = [[0, 0], [0, 1], [1, 0], [1, 1]]\n" + blocked;
const std::string design = "[claim]\ntype = 'design'\nt = 2\nlambda = 1\n";

struct Example {
  std::string name;
  std::string claim;
  std::string answers;  // Of a solver, to the instances in order.
  std::string status;
};

const std::vector<Example> examples = {
    {"NoDraw", no_draw + "exclusive = true", "unsat unsat", "proved"},
    {"SeveralCases", "[game]\ntype = 'hex'\nsize = '2..4'\n[claim]\ntype = 'no-draw'", "unsat unsat unsat", "proved"},
    {"ADraw", rows + "line = 3\nstrong = true\n[claim]\ntype = 'no-draw'", "sat", "refuted"},
    {"GoodPairs", centre + "pairs = [['b1', 'c1'], ['a3', 'b3']]", "unsat", "proved"},
    {"BadPairs", centre + "pairs = [['a1', 'c1'], ['a3', 'b3']]", "sat", "refuted"},
    {"GoodBlockingPairs", square + "pairs = [['a2', 'b2'], ['b1', 'c1'], ['b3', 'c3']]", "unsat", "proved"},
    {"BadBlockingPairs", square + "pairs = [['a2', 'b2']]", "sat", "refuted"},
    {"SomePairing", square, "sat", "proved"},
    {"NoPairing", rows + "line = 3\n" + blocked, "unsat", "refuted"},
    {"SomeDesign", design + "v = 7", "sat", "proved"},
    {"NoDesign", design + "v = 5", "unsat", "refuted"},
    {"Characterisation", design + "v = 6\nsays = 'characterisation'", "unsat unsat", "proved"},
    {"NoSizeBound", design + "v = 5\nsays = 'characterisation'\nsize-bound = false", "sat unsat", "refuted"},
};

class OutsideSolvers : public testing::TestWithParam<Example> {
 protected:
  void SetUp() override {
    if (scratch.shell("command -v cadical && command -v z3").code != 0)
      GTEST_SKIP() << "cadical or z3 is not installed";
    scratch.write("c.toml", "expect = '" + GetParam().status + "'\n" + GetParam().claim);
  }

  void expect_success(const std::string& line) const {
    const Ran ran = scratch.shell(line);
    EXPECT_EQ(ran.code, 0) << line << "\n" << ran.out << ran.err;
  }

  Scratch scratch;
};

TEST_P(OutsideSolvers, CadicalAgreesAndItsAnswersBecomeTheCertificate) {
  expect_success("gamecert prove c.toml && rm c.cert && gamecert encode c.toml --format dimacs -o out");
  EXPECT_EQ(scratch
                .shell("echo $(for f in out/*.cnf; do cadical $f ${f%cnf}drat > ${f%cnf}out; "
                       "case $? in 10) echo sat;; 20) echo unsat;; esac; done)")
                .out,
            GetParam().answers + "\n");
  expect_success("gamecert prove c.toml --from out && gamecert-check c.toml");
}

TEST_P(OutsideSolvers, Z3Agrees) {
  expect_success("gamecert encode c.toml --format smt2 -o out");
  EXPECT_EQ(scratch.shell("echo $(for f in out/*.smt2; do z3 $f; done)").out, GetParam().answers + "\n");
  if (GetParam().answers.starts_with("sat")) {
    expect_success("for f in out/*.smt2; do z3 -model $f > ${f%smt2}out; done; gamecert prove c.toml --from out");
  }
}

INSTANTIATE_TEST_SUITE_P(Claims, OutsideSolvers, testing::ValuesIn(examples),
                         [](const auto& example) { return example.param.name; });

class ProveFrom : public testing::Test {
 protected:
  void SetUp() override {
    scratch.write("c.toml", no_draw);
    const Ran ran = scratch.shell(
        "gamecert encode c.toml -o out; cadical out/c.cnf out/c.drat; gamecert prove c.toml --from out && rm "
        "out/c.drat");
    ASSERT_EQ(ran.code, 0) << ran.out;
    certificate = scratch.read("c.cert");
    lrat = certificate.substr(certificate.find("neither-1 0\n") + 12);
  }

  /// Expects `unknown` for this cause, and the stored certificate unharmed.
  void expect_refused(const std::string& cause) const {
    const Ran ran = scratch.shell("gamecert prove c.toml --from out");
    EXPECT_EQ(ran.code, 1);
    EXPECT_TRUE(ran.out.starts_with("unknown") && contains(ran.out, cause)) << ran.out;
    EXPECT_EQ(scratch.read("c.cert"), certificate);
  }

  Scratch scratch;
  std::string certificate;
  std::string lrat;
};

TEST_F(ProveFrom, TakesLratInAnyFormAndTrimsIt) {
  const std::string padded = "900 500 0 0\n901 -501 500 0 0\n901 d 900 0\n" + lrat + "999 d 1 0\n";
  for (const auto& [name, bytes] :
       {std::pair{"c.lrat", padded}, {"c.lrat.zst", zstd_frame(padded)}, {"c.cnf.proof", binary_proof(padded)}}) {
    scratch.write(std::string("answers/") + name, bytes);
    EXPECT_EQ(scratch.shell("rm c.cert; gamecert prove c.toml --from answers && rm -r answers").code, 0) << name;
    EXPECT_EQ(scratch.read("c.cert"), certificate) << name;
  }
}

TEST_F(ProveFrom, NamesTheFilesThatItLacks) { expect_refused("save a model as c.out, or a proof as c.drat or c.lrat"); }

TEST_F(ProveFrom, DoesNotTakeASolversWord) {
  scratch.write("out/c.out", "c some solver\ns UNSATISFIABLE\n");
  expect_refused("out/c.out: it holds neither a model nor a proof");
  scratch.write("out/c.out", "s SATISFIABLE\n");
  expect_refused("holds no model");
}

TEST_F(ProveFrom, RefusesAWrongModel) {
  scratch.write("out/c.out", "s SATISFIABLE\nv 1 2 -3 0\n");
  expect_refused("out/c.out: the model does not satisfy the instance");
}

TEST_F(ProveFrom, RefusesAWrongProof) {
  scratch.write("out/c.drat", "0\n");
  expect_refused("out/c.drat: unit propagation finds no conflict");
  scratch.write("out/c.lrat", "1000 0 0\n");
  expect_refused("out/c.lrat:1: the hints of the empty clause reach no conflict");
}

TEST(Encode, NamesTheVariablesAndSaysWhatAnAnswerMeans) {
  const Scratch scratch;
  scratch.write("c.toml", no_draw);
  EXPECT_EQ(scratch.shell("gamecert encode c.toml -o 'my out'; gamecert encode c.toml --format SMT2 -o 'my out'").out,
            "my out/c.cnf\nmy out/c.smt2\n");
  EXPECT_TRUE(
      contains(scratch.read("my out/c.cnf"), "c This is true if the instance is unsatisfiable.\nc 1 black a1\n"));
  EXPECT_TRUE(contains(scratch.read("my out/c.smt2"), "; x2 black b1\n"));
}

TEST(Encode, WritesAClaimAboutPlayOnlyAsAQbf) {
  const Scratch scratch;
  scratch.write("c.toml", rows + "line = 2\n[claim]\ntype = 'wins'\nplayer = 'black'");
  const Ran refused = scratch.shell("gamecert encode c.toml --format dimacs -o out");
  EXPECT_EQ(refused.code, 2);
  EXPECT_TRUE(contains(refused.err, "--format qdimacs"));
  EXPECT_EQ(scratch.shell("gamecert encode c.toml --format qdimacs -o out").out,
            "out/c.qdimacs\tthe claim needs it true\n");
  EXPECT_TRUE(contains(scratch.read("out/c.qdimacs"), "p cnf "));
}

TEST(Encode, SuggestsAFormat) {
  EXPECT_EQ(Scratch().shell("gamecert encode c.toml --format smt -o out").err,
            "gamecert: unknown format 'smt'; did you mean 'smt2'?\n");
}

}  // namespace
}  // namespace gamecert
