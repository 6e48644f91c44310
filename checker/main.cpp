// gamecert-check: checks stored certificates. It links no solver and writes no certificate.
#include "checker/run/runner.hpp"

int main(int argc, char** argv) {
  using namespace gamecert;
  Run run;
  const Command program{"gamecert-check", "Check the stored certificates of claims (default: those under proofs/).",
                        "gamecert-check\ngamecert-check proofs/hex --junit results.xml", run.options(),
                        [&] { return run.execute([](const Job& job) { return check_stored(job.claim); }); }};
  return run_command_line(program, {}, argc, argv);
}
