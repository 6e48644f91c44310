// Mayer-Eichberger and Saffidine's .pg format, read as a game of `sets`. A line "#name" opens a section, and each
// further line is a row of words. The cells' names are checked later, as those of any game, at their places here.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/formats/game_file.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

const std::vector<std::string_view> section_names = {"#times",         "#blackturns", "#positions",
                                                     "#blackwins",     "#whitewins",  "#blackinitials",
                                                     "#whiteinitials", "#firstmoves", "#version"};

/// A table with one list of rows for each section.
Value read_sections(std::string_view text, const std::string& file) {
  Value sections = empty_value(Value::Kind::table, "", {file});
  Place place{file, 0};
  for (const std::string_view line : split(text, '\n')) {
    ++place.line;
    bool row_open = false;
    for (const std::string_view word : split_words(line.substr(0, line.find('%')))) {
      place.column = static_cast<int>(word.data() - line.data()) + 1;
      if (word.starts_with('#')) {
        const std::string name = lowercase(word);
        if (std::count(section_names.begin(), section_names.end(), name) == 0) {
          throw FileError(place, "unknown section '" + printable(word) + "'" + suggestion(name, section_names));
        }
        if (sections.find(name)) throw FileError(place, "the section " + name + " stands twice");
        sections.items.push_back(empty_value(Value::Kind::list, name, place));
        row_open = false;
        continue;
      }
      if (sections.items.empty())
        throw FileError(place, "expected a section, such as #positions; comments start with %");
      Value& section = sections.items.back();
      if (!row_open) section.items.push_back(empty_value(Value::Kind::list, section.key, place));
      section.items.back().items.push_back(string_value(section.key, word, place));
      row_open = true;
    }
  }
  for (const std::string name : {"#times", "#blackturns", "#positions", "#blackwins"}) {
    const Value* section = sections.find(name);
    if (!section) throw FileError({file, place.line}, "the file has no section " + name + "; is it cut short?");
    if (section->items.empty() && name != "#blackturns") section->fail("the section " + name + " is empty");
  }
  return sections;
}

/// A section's words in one list.
Value words(const Value& section) {
  Value list = empty_value(Value::Kind::list, section.key, section.place);
  for (const Value& row : section.items) list.items.insert(list.items.end(), row.items.begin(), row.items.end());
  return list;
}

/// Spells each cell as #positions does, if letter case tells no two of them apart.
void match_case(Value& sections) {
  std::map<std::string, std::string> spelling;
  for (const Value& cell : words(sections.at("#positions")).items) {
    if (!spelling.emplace(lowercase(cell.text), cell.text).second) return;
  }
  for (Value& section : sections.items) {
    for (Value& row : section.items) {
      for (Value& word : row.items) word.text = spelling.emplace(lowercase(word.text), word.text).first->second;
    }
  }
}

/// One letter, B or W, for each time.
std::string movers(const Value& times, const Value& black_turns) {
  std::map<std::string, std::size_t> plies;
  for (const Value& time : times.items) {
    const std::size_t ply = plies.size();
    if (!plies.emplace(lowercase(time.text), ply).second) time.fail("'" + printable(time.text) + "' is listed twice");
  }
  std::string letters(plies.size(), 'W');
  for (const Value& time : black_turns.items) {
    const auto found = plies.find(lowercase(time.text));
    if (found == plies.end()) time.fail("'" + printable(time.text) + "' is not one of the #times");
    if (letters[found->second] == 'B') time.fail("'" + printable(time.text) + "' is listed twice");
    letters[found->second] = 'B';
  }
  return letters;
}

/// A short turn order that begins with these movers, or else the movers themselves.
std::string abbreviated(const std::string& movers) {
  constexpr std::size_t longest = 12;
  for (std::size_t length = 1; length <= std::min(longest, movers.size() - 1); ++length) {
    for (std::size_t opening = 0; opening < length; ++opening) {
      if (!std::string_view(movers).substr(opening).starts_with(std::string_view(movers).substr(length))) continue;
      const std::string cycle = movers.substr(opening, length - opening);
      return opening == 0 ? cycle : fmt::format("{}({})", movers.substr(0, opening), cycle);
    }
  }
  return movers;
}

}  // namespace

Value parse_pg(std::string_view text, const std::string& file) {
  Value sections = read_sections(text, file);
  match_case(sections);
  const Value times = words(sections.at("#times"));
  const std::string order = movers(times, words(sections.at("#blackturns")));
  Value game = empty_value(Value::Kind::table, "game", {file});
  game.set(string_value("type", "sets", game.place));
  game.set(string_value("turns", abbreviated(order), sections.at("#blackturns").place));
  game.set(integer_value("move-limit", static_cast<long>(order.size()), times.place));
  const std::map<std::string_view, std::string_view> keys = {
      {"#positions", "cells"},     {"#blackwins", "black-wins"}, {"#whitewins", "white-wins"},
      {"#blackinitials", "black"}, {"#whiteinitials", "white"},  {"#firstmoves", "first-moves"}};
  for (Value& section : sections.items) {
    const auto key = keys.find(section.key);
    if (key == keys.end() || section.items.empty()) continue;
    Value value = key->second.ends_with("wins") ? std::move(section) : words(section);
    value.key = key->second;
    game.set(std::move(value));
  }
  return game;
}

}  // namespace gamecert
