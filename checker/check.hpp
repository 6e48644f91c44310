// Gives a claim its status from its certificate. This is the only source of `proved` and `refuted`.
#pragma once

#include <string>

#include "checker/proof.hpp"

namespace gamecert {

struct Verdict {
  Status status = Status::unknown;
  std::string message = {};        // A refutation in words, or why there is no result.
  std::string picture = {};        // A refutation drawn.
  bool lacks_certificate = false;  // There is none, or it is stale.
};

/// The caller must have had every claim that this one cites proved, in this run.
Verdict check_certificate(const Claim& claim, Input& certificate, const Observer& observer = {});
/// The same for a certificate in memory.
Verdict check_text(const Claim& claim, std::string_view certificate, const Observer& observer = {});
/// The same for the certificate beside the claim's file.
Verdict check_stored(const Claim& claim, const Observer& observer = {});

}  // namespace gamecert
