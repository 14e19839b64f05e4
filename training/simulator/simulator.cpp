// Plays duels for training, some ten times as fast as the engine. training/games.py calls it.
#include <memory>

#include "game.h"
#include "players.h"

constexpr int LAYOUTS = 2048, CAREFUL_LAYOUTS = 1024;

struct Deal {
  int32_t side, mines, first, bombs;
  const char* cells;   // the view at the start
  const char* layout;  // 1 for a mine, and otherwise 0
  float slack[2];
};

// Returns false if a position was too complex.
template <class Layouts, class Choose>
static bool play_out(const Deal& deal, const float* weights, Rng& rng, Game& game, Layouts layouts,
                     Choose choose) try {
  View view(deal.side, deal.mines);
  Squares mines{};
  for (int place = 0; place < deal.side * deal.side; place++) {
    if (deal.layout[place]) mines |= only(view.square_at(place));
    if (deal.cells[place] != '.') view.show(view.square_at(place), deal.cells[place] - '0');
  }
  view.mover_bomb = view.rival_bomb = deal.bombs;
  game.turn_count = game.row_count = 0;
  for (int side = deal.first;;) {
    Solution solution(view);
    view.take(view.just_taken = solution.sure);
    if (view.needed(view.mover) <= 0) return game.winner = side, true;
    Model model{weights, deal.slack[side], deal.slack[1 - side]};
    auto sample = std::make_unique<Sample>(view, solution, layouts(side), rng, &mines);
    Choice choice = choose(*sample, model, side);
    game.add_turn(*sample, choice, mines, model, side);
    Squares opening = (any(choice.area) ? choice.area : only(choice.square)) & view.closed;
    if (any(choice.area)) {
      std::vector<int> left = members(view.just_taken & ~choice.area);
      left.resize(view.forgone(choice.area));
      for (int each : left) view.closed |= only(each), view.found ^= only(each), view.mover--;
      view.mover_bomb = false;
    }
    view.take(opening & mines);
    if (view.needed(view.mover) <= 0) return game.winner = side, true;
    if (!any(choice.area) && any(opening & mines)) continue;
    for (int each : members(flood(opening & ~mines, view.closed, mines)))
      view.show(each, count(block(each) & mines));
    view.pass(), side = 1 - side;
  }
} catch (TooComplex) {
  return false;
}

// Master against a rival of some kind. Master explores on `exploring` percent of its turns.
extern "C" bool play(const Deal* deal, Kind rival, float caution, int exploring,
                     const float* weights, uint64_t seed, Game* game) {
  Rng rng{seed};
  auto layouts = [&](int side) { return side && rival != MASTER ? CAREFUL_LAYOUTS : LAYOUTS; };
  auto choose = [&](const Sample& sample, Model model, int side) {
    if (!side || rival == MASTER) return master(sample, model, rng.below(100) < exploring, rng);
    int square = rival == HARD ? rng.choice(likeliest(sample.view, sample.solution))
                               : careful(sample, caution, rng);
    return Choice{square, plain_throw(sample)};
  };
  return play_out(*deal, weights, rng, *game, layouts, choose);
}

// A game that the engine played, between players that take every sure mine.
extern "C" bool replay(const Deal* deal, const int32_t* places, int moves, uint64_t seed,
                       Game* game) {
  Rng rng{seed};
  const int32_t* end = places + moves;
  auto layouts = [](int) { return LAYOUTS; };
  return play_out(*deal, nullptr, rng, *game, layouts, [&](const Sample& sample, Model, int) {
    while (places < end && !has(sample.view.closed, sample.view.square_at(*places))) places++;
    if (places == end) throw TooComplex{};
    return Choice{sample.view.square_at(*places)};
  });
}

// The inputs' names, a line each.
extern "C" const char* input_names() {
  static std::string names;
  View view(4, 3);
  Solution solution(view);
  Rng rng{};
  auto sample = std::make_unique<Sample>(view, solution, 64, rng);
  Positions positions;
  positions.after_outcomes(*sample, nullptr, 0, {});
  names.clear();
  for (int at = 0; at < positions.size; at++) (names += positions.names[at]) += '\n';
  return names.c_str();
}
