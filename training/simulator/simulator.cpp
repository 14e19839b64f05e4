// Plays duels for training, some ten times as fast as the engine. training/games.py calls it.
#include <memory>

#include "game.h"
#include "players.h"

constexpr int LAYOUTS = 2048, CAREFUL_LAYOUTS = 1024;

struct Deal {
  int32_t side, mines, first;
  const char* cells;   // the view at the start
  const char* layout;  // 1 for a mine, and otherwise 0
  float slack[2];
};

// Returns false if a position was too complex. `choose` gives a square, and whether it explores.
template <class Layouts, class Choose>
static bool play_out(const Deal& deal, const float* weights, Rng& rng, Game& game, Layouts layouts,
                     Choose choose) try {
  View view(deal.side, deal.mines);
  Squares mines{};
  for (int place = 0; place < deal.side * deal.side; place++) {
    if (deal.layout[place]) mines |= only(view.square_at(place));
    if (deal.cells[place] != '.') view.show(view.square_at(place), deal.cells[place] - '0');
  }
  game.turn_count = game.row_count = 0;
  for (int side = deal.first;;) {
    Solution solution(view);
    view.take(solution.sure);
    if (view.needed(view.mover) <= 0) return game.winner = side, true;
    Model model{weights, deal.slack[side], deal.slack[1 - side]};
    auto sample = std::make_unique<Sample>(view, solution, layouts(side), rng, &mines);
    auto [square, explored] = choose(*sample, model, side);
    game.add_turn(*sample, square, mines, model, side, explored);
    if (has(mines, square)) {
      view.take(only(square));
      continue;
    }
    for (int each : members(flood(square, view.closed, mines)))
      view.show(each, count(block(each) & mines));
    view.pass(), side = 1 - side;
  }
} catch (TooComplex) {
  return false;
}

// Master against a rival of some kind. Master explores on `exploring` percent of its turns.
extern "C" bool play(const Deal* deal, Kind rival, int exploring, const float* weights,
                     uint64_t seed, Game* game) {
  Rng rng{seed};
  auto layouts = [&](int side) { return side && rival != MASTER ? CAREFUL_LAYOUTS : LAYOUTS; };
  return play_out(*deal, weights, rng, *game, layouts,
                  [&](const Sample& sample, Model model, int side) {
                    Kind kind = side ? rival : MASTER;
                    bool explore = kind == MASTER && rng.below(100) < exploring;
                    int square = kind == HARD ? rng.choice(likeliest(sample.view, sample.solution))
                                 : kind == CAREFUL ? careful(sample, rng)
                                                   : master(sample, model, explore, rng);
                    return std::pair{square, explore};
                  });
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
    return std::pair{sample.view.square_at(*places), false};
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
