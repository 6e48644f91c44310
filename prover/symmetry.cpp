// A game becomes a coloured graph, whose automorphisms bliss finds. It has a vertex for each cell, terminal and player,
// and one for each part of a goal (a winning set, an edge, a terminal that conducts), joined to its owner and its
// nodes.
#include "prover/symmetry.hpp"

#include <bliss/graph.hh>
#include <set>

namespace gamecert {
namespace {

enum Colour : unsigned { cell_colour, terminal_colour, set_colour, edge_colour, conductor_colour, player_colour };

int count_nodes(const Game& game) {
  int nodes = game.board.size();
  for (const Goal* goal : {game.goal.black.get(), game.goal.white.get()}) {
    if (goal && goal->links()) nodes = std::max(nodes, static_cast<int>(goal->links()->neighbours.size()));
  }
  return nodes;
}

void add_part(bliss::Graph& graph, Colour colour, unsigned owner, const CellSet& nodes) {
  const unsigned part = graph.add_vertex(colour);
  graph.add_edge(part, owner);
  for (Cell node : nodes) graph.add_edge(part, index(node));
}

void add_goal(bliss::Graph& graph, unsigned owner, const Goal& goal) {
  if (const WinningSets* listed = goal.sets()) {
    for (const CellSet& set : listed->sets) add_part(graph, set_colour, owner, set);
    return;
  }
  const Links& links = *goal.links();
  for (int node = 0; node < static_cast<int>(links.neighbours.size()); ++node) {
    for (Cell neighbour : links.neighbours[node]) {
      if (node < index(neighbour)) add_part(graph, edge_colour, owner, {Cell{node}, neighbour});
    }
  }
  for (Cell terminal : links.conductors) add_part(graph, conductor_colour, owner, {terminal});
}

bool may_swap(const Goals& goals) {
  if (!goals.black || !goals.white) return false;
  const Links* black = goals.black->links();
  const Links* white = goals.white->links();
  return !black || !white || black->max_path == white->max_path;
}

/// Black's vertex comes right after the nodes.
void add_generator(void* found, unsigned /*vertices*/, const unsigned* images) {
  Automorphisms& group = *static_cast<Automorphisms*>(found);
  Symmetry& symmetry = group.generators.emplace_back();
  for (int node = 0; node < group.nodes; ++node) symmetry.images.push_back(static_cast<Cell>(images[node]));
  symmetry.swaps_colours = static_cast<int>(images[group.nodes]) != group.nodes;
}

}  // namespace

CellSet Symmetry::operator()(const CellSet& cells) const {
  CellSet image;
  for (Cell cell : cells) image.insert((*this)(cell));
  return image;
}

Position Symmetry::operator()(const Position& position) const {
  Position image{(*this)(position.black), (*this)(position.white)};
  if (swaps_colours) std::swap(image.black, image.white);
  return image;
}

Symmetry Symmetry::operator*(const Symmetry& first) const {
  Symmetry product{first.images, swaps_colours != first.swaps_colours};
  for (Cell& image : product.images) image = (*this)(image);
  return product;
}

std::vector<Symmetry> Automorphisms::elements(std::size_t limit) const {
  std::vector<Symmetry> found(1);
  for (int node = 0; node < nodes; ++node) found[0].images.push_back(Cell{node});
  std::set<std::pair<std::vector<Cell>, bool>> seen{{found[0].images, false}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Symmetry& generator : generators) {
      if (found.size() >= limit) return found;
      Symmetry product = generator * found[i];
      if (seen.emplace(product.images, product.swaps_colours).second) found.push_back(std::move(product));
    }
  }
  return found;
}

Automorphisms automorphisms(const Game& game, bool with_swaps) {
  Automorphisms group;
  group.nodes = count_nodes(game);
  bliss::Graph graph;
  for (int node = 0; node < group.nodes; ++node) {
    graph.add_vertex(node < game.board.size() ? cell_colour : terminal_colour);
  }
  const unsigned black = graph.add_vertex(player_colour);
  const unsigned white = graph.add_vertex(player_colour + (with_swaps && may_swap(game.goal) ? 0 : 1));
  if (game.goal.black) add_goal(graph, black, *game.goal.black);
  if (game.goal.white) add_goal(graph, white, *game.goal.white);
  bliss::Stats stats;
  graph.find_automorphisms(stats, add_generator, &group);
  group.order = stats.get_group_size_approx();
  return group;
}

}  // namespace gamecert
