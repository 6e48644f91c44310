// The commands of `gamecert`. Each has a file of its own, and a line in main.cpp.
#pragma once

#include "checker/run/command_line.hpp"

namespace gamecert {

Command verify_command();
Command prove_command();
Command solve_command();
Command import_command();
Command advantage_command();
Command encode_command();
Command drat_command();

}  // namespace gamecert
