// From a claim to its certificate.
#pragma once

#include <string>

#include "checker/check.hpp"
#include "prover/budget.hpp"

namespace gamecert {

/// The text of a certificate for or against the claim, not yet checked. The claims that it cites are taken as proved.
/// Throws GaveUp.
std::string prove(const Claim& claim, Budget& budget);

/// Checks a new certificate and, unless it is rejected, puts it in place of the stored one.
Verdict check_and_store(const Claim& claim, const std::string& certificate);

}  // namespace gamecert
