#include "checker/run/command_line.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "model/text.hpp"

namespace gamecert {
namespace {

template <class T>
CLI::Option* add(CLI::App& app, const Option& option, T* target) {
  if constexpr (std::is_same_v<T, bool>) {
    return app.add_flag(option.names, *target, option.help);
  } else {
    // An unset shell variable must not pass for an option that was left out.
    const auto filled = [](const std::string& value) { return value.empty() ? "the value is empty" : ""; };
    CLI::Option* added = app.add_option(option.names, *target, option.help)->type_name(option.value);
    return option.value == "FILE" || option.value == "DIR" ? added->check(filled) : added;
  }
}

void describe(CLI::App& app, const Command& command) {
  for (const Option& option : command.options) {
    std::visit([&](auto* target) { add(app, option, target)->required(option.required); }, option.target);
  }
  std::string examples = "Examples:";
  for (const std::string_view line : split(trim(command.examples), '\n')) examples.append("\n  ").append(line);
  app.footer(command.examples.empty() ? "" : examples);
}

/// The parser would fill `--name=` from the next argument, and take `[a,b]` or `{}` for a list. Either loses a claim.
void refuse_misreadable(std::string_view argument) {
  if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
    throw std::runtime_error(fmt::format("the value after {} is empty", argument));
  if ((argument.starts_with('[') && argument.ends_with(']')) || argument == "{}")
    throw std::runtime_error(fmt::format("an argument cannot be in brackets; for a path, write ./{}", argument));
}

}  // namespace

int run_command_line(const Command& program, const std::vector<Command>& subcommands, int argc, char** argv) {
  try {
    for (int i = 1; i < argc; ++i) refuse_misreadable(argv[i]);
    CLI::App app(program.summary, program.name);
    app.set_version_flag("--version", program.name + " " GAMECERT_VERSION);
    describe(app, program);
    std::vector<std::string_view> names;
    for (const Command& command : subcommands) {
      describe(*app.add_subcommand(command.name, command.summary), command);
      names.push_back(command.name);
    }
    if (!names.empty() && argc > 1 && argv[1][0] != '-' &&
        std::find(names.begin(), names.end(), argv[1]) == names.end()) {
      throw std::runtime_error(fmt::format("unknown command '{}'{}", argv[1], suggestion(argv[1], names)));
    }
    app.require_subcommand(0, 1);
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    for (const Command& command : subcommands) {
      if (app.got_subcommand(command.name)) return command.run();
    }
    if (program.run) return program.run();
    fmt::print(stderr, "{}", app.help());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", program.name.c_str(), printable(error.what()).c_str());
  }
  return 2;
}

}  // namespace gamecert
