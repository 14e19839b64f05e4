// Hard, the careful player and Master, in positions with no sure mine.
#pragma once
#include <numeric>

#include "game.h"

enum Kind { HARD, CAREFUL, MASTER };

constexpr int CANDIDATES = 7, AREAS = 6, FIRST_BLASTS = 64, BLASTS = 512;
constexpr float WORTH_A_LOOK = 0.1;

inline std::vector<int> best_first(const std::vector<float>& values) {
  std::vector<int> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return values[a] > values[b]; });
  return order;
}

inline std::vector<int> likeliest(const View& view, const Solution& solution) {
  std::vector<int> squares = members(view.closed);
  float top = 0;
  for (int square : squares) top = std::max(top, solution.chances[square]);
  std::erase_if(squares, [&](int square) { return solution.chances[square] < top - 1e-6f; });
  return squares;
}

// The careful player proper has a `caution` of 1: a mine handed over costs what one won gains.
inline int careful(const Sample& sample, float caution, Rng& rng) {
  std::vector<int> squares = members(sample.view.closed), best;
  std::vector<Outcome> blanks;
  std::vector<float> worths;
  float top = -1e9;
  auto offer = [&](int square, float worth) {
    if (worth > top) top = worth, best.clear();
    if (worth == top) best.push_back(square);
  };
  for (int square : squares) {
    const auto& outcomes = sample.showing[square];
    float worth = 0;
    for (const Outcome& outcome : outcomes) {
      if (outcome.shown == BLANK) continue;
      int sure = sample.sure_count(outcome);
      worth += outcome.weight * (outcome.shown == MINE ? 1 + sure : -caution * sure);
    }
    if (outcomes[0].shown != BLANK)
      offer(square, worth);
    else if (worth >= top)
      blanks.push_back(outcomes[0]), worths.push_back(worth);
  }
  // A flood only costs, so few need be played out for a square that is plainly behind.
  for (int index : best_first(worths)) {
    auto less = [&](int most, float share) {
      std::vector<Flood> floods = sample.floods_of(blanks[index], most);
      float handed = 0;
      for (const Flood& flood : floods) handed += flood.sure + EXPOSED_TAKEN * flood.exposed;
      return worths[index] - caution * share * blanks[index].weight * handed / floods.size();
    };
    if (worths[index] >= top && less(4, 0.3) >= top && less(16, 0.7) >= top)
      offer(blanks[index].square, less(1024, 1));
  }
  return rng.choice(best);
}

inline std::vector<int> shortlist(const Sample& sample, int length) {
  std::vector<int> squares = members(sample.view.closed), picked;
  std::vector<float> worths;
  std::vector<bool> waits;
  const float* chances = sample.solution.chances;
  float top = 0;
  for (int square : squares) {
    const auto& outcomes = sample.showing[square];
    float blank = outcomes[0].shown == BLANK ? outcomes[0].weight : 0;
    float worth = chances[square] - sample.leaks[square] - 2.5f * blank;
    worths.push_back(worth), top = std::max(top, chances[square]);
    waits.push_back(outcomes.size() == 1 && !worth && !chances[square]);
  }
  int plain = 0, waiting = 0, safe = 0, likely = 0, few = 1 + length / 8;
  for (int index : best_first(worths)) {
    float chance = chances[squares[index]];
    bool wanted = waits[index] ? waiting++ < 1 : plain++ < length;
    wanted |= !chance && !waits[index] && safe++ < few;
    wanted |= chance >= top - 0.1f && likely++ < few;
    if (wanted) picked.push_back(squares[index]);
  }
  return picked;
}

// The mover's chance of winning after opening each square.
inline std::vector<float> appraise(const Sample& sample, const std::vector<int>& squares,
                                   Model model) {
  std::vector<float> winning(squares.size());
  std::vector<Outcome> outcomes;
  std::vector<int> owners;
  Positions positions;
  for (size_t index = 0; index < squares.size(); index++)
    for (const Outcome& outcome : sample.showing[squares[index]]) {
      if (outcome.shown != BLANK) {
        outcomes.push_back(outcome), owners.push_back(index);
        continue;
      }
      std::vector<Flood> floods = sample.floods_of(outcome, LANES);
      positions.after_floods(sample.view, floods.data(), floods.size(), model, false);
      Lanes mover = 1 - positions.chances(model.weights);
      for (size_t lane = 0; lane < floods.size(); lane++)
        winning[index] += mover[lane] * outcome.weight / floods.size();
    }
  for (size_t first = 0; first < outcomes.size(); first += LANES) {
    int lanes = std::min<int>(LANES, outcomes.size() - first);
    positions.after_outcomes(sample, &outcomes[first], lanes, model);
    Lanes taker = positions.chances(model.weights);
    for (int lane = 0; lane < lanes; lane++) {
      const Outcome& outcome = outcomes[first + lane];
      float mover = outcome.shown == MINE ? taker[lane] : 1 - taker[lane];
      winning[owners[first + lane]] += mover * outcome.weight;
    }
  }
  return winning;
}

// Those that a bomb can cover, with the mines that each is expected to score, the richest first.
inline std::vector<std::pair<float, Squares>> richest_areas(const Sample& sample) {
  std::vector<std::pair<float, Squares>> areas;
  for (const Squares& area : sample.view.areas()) {
    float mines = -sample.view.forgone(area);
    for (int square : members(area & sample.view.closed)) mines += sample.solution.chances[square];
    if (any(area & sample.view.closed)) areas.push_back({mines, area});
  }
  std::sort(areas.begin(), areas.end(), [](auto& a, auto& b) { return a.first > b.first; });
  return areas;
}

// The thrower's chance of winning, over some of the layouts.
inline float appraise(const Sample& sample, Squares area, int first, int layouts, Model model) {
  float winning = 0;
  Flood blasts[LANES];
  Positions positions;
  for (int at = first; at < first + layouts; at += LANES) {
    for (int lane = 0; lane < LANES; lane++)
      blasts[lane] = sample.blast_in(area, sample.mines[at + lane]);
    positions.after_floods(sample.view, blasts, LANES, model, true);
    Lanes taker = positions.chances(model.weights);
    for (int lane = 0; lane < LANES; lane++) winning += 1 - taker[lane];
  }
  return winning / layouts;
}

// A rival's plain rule: throw to finish, or when the other side is about to.
inline Squares plain_throw(const Sample& sample) {
  const View& view = sample.view;
  if (!view.may_throw()) return Squares{};
  auto [mines, area] = richest_areas(sample)[0];
  return mines >= view.needed(view.mover) || view.needed(view.rival) <= 4 ? area : Squares{};
}

// With one move of look-ahead.
inline Choice master(const Sample& sample, Model model, bool explore, Rng& rng) {
  std::vector<int> squares = shortlist(sample, CANDIDATES);
  std::vector<float> winning = appraise(sample, squares, model);
  std::vector<int> order = best_first(winning);
  Choice choice{squares[order[0]], {}, explore};
  // The product of two draws leans to the better ones, which are those that play must tell apart.
  if (explore) choice.square = squares[order[rng.fraction() * rng.fraction() * order.size()]];
  if (!sample.view.may_throw()) return choice;

  auto areas = richest_areas(sample);
  std::vector<float> rough;
  for (size_t at = 0; at < std::min<size_t>(AREAS, areas.size()); at++)
    rough.push_back(appraise(sample, areas[at].second, 0, FIRST_BLASTS, model));
  int best = best_first(rough)[0];
  float digging = winning[order[0]];
  if (explore ? rng.below(2)
              : rough[best] > digging - WORTH_A_LOOK &&
                    appraise(sample, areas[best].second, FIRST_BLASTS, BLASTS, model) > digging)
    choice.area = areas[best].second;
  return choice;
}
