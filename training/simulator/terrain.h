// The twin of bots/master/terrain.py, for 16 positions side by side. A test keeps them alike.
#pragma once
#include "board.h"

constexpr int LANES = 16;
using Lanes = float __attribute__((vector_size(4 * LANES)));
using Plane = std::array<Lanes, SQUARES>;  // in the engine's numbering; a truth is 0 or 1

constexpr Lanes ZERO{}, ONE = ZERO + 1;
template <class Truth>
inline Lanes is(Truth truth) {
  return truth ? ONE : ZERO;
}
inline Lanes plus(Lanes a, Lanes b) { return a + b; }
inline Lanes times(Lanes a, Lanes b) { return a * b; }
inline Lanes most(Lanes a, Lanes b) { return a > b ? a : b; }
inline Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes clip(Lanes a, float low, float high) { return least(most(a, ONE * low), ONE * high); }
inline Lanes whole(Lanes a) {
  using Ints = int __attribute__((vector_size(4 * LANES)));
  return __builtin_convertvector(__builtin_convertvector(a, Ints), Lanes);
}
inline Lanes odd(Lanes a) { return a - 2 * whole(a / 2); }
inline Lanes root(Lanes a) {
  for (int lane = 0; lane < LANES; lane++) a[lane] = std::sqrt(a[lane]);
  return a;
}

struct Terrain {
  int side;
  Plane chance, closed, settled, leak;

  template <class Each>
  Plane plane(Each each) const {
    Plane values;
    for (int s = 0; s < side * side; s++) values[s] = each(s);
    return values;
  }
  template <Lanes join(Lanes, Lanes), class Each>
  Lanes over_all(Each each) const {
    Lanes joined = each(0);
    for (int s = 1; s < side * side; s++) joined = join(joined, each(s));
    return joined;
  }
  template <Lanes join(Lanes, Lanes), class Each>
  Plane over_blocks(Each each) const {
    Plane across, values = plane(each);
    for (int y = 0, s = 0; y < side; y++)
      for (int x = 0; x < side; x++, s++) {
        Lanes joined = x ? join(values[s], values[s - 1]) : values[s];
        across[s] = x + 1 < side ? join(joined, values[s + 1]) : joined;
      }
    for (int s = 0; s < side * side; s++) {
      Lanes joined = s >= side ? join(across[s], across[s - side]) : across[s];
      values[s] = s + side < side * side ? join(joined, across[s + side]) : joined;
    }
    return values;
  }
};

// Each takes an expression in the square `s`, and stands for one line of numpy.
#define EACH(value) [&](int s) -> Lanes { return value; }
#define PLANE(value) terrain.plane(EACH(value))
#define BLOCKS(join, value) terrain.over_blocks<join>(EACH(value))
#define TOTAL(value) terrain.over_all<plus>(EACH(value))
#define MOST(value) terrain.over_all<most>(EACH(value))
#define SUM(value) (TOTAL(whole((value) * 1024)) / 1024)
#define MEAN(value, among) (SUM((value) * (among)) / most(TOTAL(among), ONE))

template <class Put>
void describe(const Terrain& terrain, Put put) {
  const Plane &given = terrain.chance, &closed = terrain.closed, &settled = terrain.settled;
  const Plane& leak = terrain.leak;
  Plane undecided = PLANE(is(given[s] > 0) * is(given[s] < 1));
  Plane safe = PLANE(closed[s] * is(given[s] == 0));
  Plane numbers = PLANE((1 - closed[s]) * is(given[s] == 0));
  Plane told = BLOCKS(most, numbers[s]);
  Plane front = PLANE(undecided[s] * told[s]), far = PLANE(undecided[s] - front[s]);
  Lanes far_chance = MEAN(given[s], far[s]);
  Plane chance = PLANE(far[s] > 0 ? far_chance : given[s]), doubt = PLANE(chance[s] * undecided[s]);

  Plane clear = BLOCKS(times, 1 - chance[s]), blank = PLANE(clear[s] * closed[s]);
  Plane blanks = BLOCKS(plus, blank[s]), flood = PLANE(blank[s] * (1 + blanks[s] / 2));
  Plane room = BLOCKS(plus, undecided[s]), mean = BLOCKS(plus, doubt[s]);
  Plane lacking = PLANE(whole(mean[s] + 0.5f) * numbers[s]);
  Plane waits = PLANE(safe[s] * settled[s] * is(blank[s] == 0));
  Plane cost = PLANE(leak[s] + 3 * blank[s]);
  Plane worth = PLANE(undecided[s] + safe[s] - waits[s] > 0 ? doubt[s] - cost[s] : -ONE);

  Lanes top = MOST(chance[s] * front[s]);
  Plane likeliest = PLANE(front[s] * is(chance[s] >= top - 0.02f));
  Lanes cold = clip(0.5f + (far_chance - top) * 60, 0, 1) * MOST(far[s]);
  Plane hot = PLANE(front[s] * is(chance[s] > far_chance));
  Plane hot_numbers = PLANE(lacking[s] * is(lacking[s] > room[s] * far_chance));
  Lanes ranked[6] = {-ONE, -ONE, -ONE, -ONE, -ONE, -ONE};
  for (int s = 0; s < terrain.side * terrain.side; s++) {
    Lanes rest = worth[s];
    for (Lanes& rank : ranked) {
      Lanes higher = most(rank, rest);
      rest = least(rank, rest), rank = higher;
    }
  }
  Lanes best = ranked[0], waiting = TOTAL(waits[s]), far_flood = MEAN(flood[s], far[s]);
  Lanes cheap = TOTAL(safe[s] * is(worth[s] > -0.15f));
  Lanes parity = odd(waiting) * 2 - 1, calm = clip(1 - 3 * best, 0, 1);
  Plane hottest = BLOCKS(most, hot_numbers[s]), mined = BLOCKS(most, is(chance[s] == 1));
  put("ground", TOTAL(far[s] * (1 - mined[s])) / 50);
  put("floods", SUM(flood[s]) / 20);
  put("far", TOTAL(far[s]) / 50);
  put("far chance", far_chance);
  put("far flood", far_flood);
  put("sheltered far", root(TOTAL(far[s] * is(blank[s] == 0)) / 8));
  put("likeliest", top);
  put("likeliest, count", root(TOTAL(likeliest[s]) / 8));
  put("likeliest, room", MEAN(room[s], likeliest[s]) / 8);
  put("cold", cold);
  put("greedy flood", cold * far_flood + (1 - cold) * MEAN(flood[s], likeliest[s]));
  put("greedy leak", cold * MEAN(leak[s], far[s]) + (1 - cold) * MEAN(leak[s], likeliest[s]));
  put("heat", root(SUM((chance[s] - far_chance) * hot[s])));
  put("hot squares", root(TOTAL(hot[s]) / 8));
  put("hot mines", SUM(doubt[s] * hot[s]) / 3);
  put("hot numbers", root(TOTAL(is(hot_numbers[s] > 0)) / 4));
  put("hottest number", MOST(hot_numbers[s]) / 3);
  put("hot flood", MEAN(flood[s], hot[s]));
  put("hot leak", MEAN(leak[s], hot[s]));
  put("lukewarm flood", MEAN(flood[s], front[s] - hot[s]));
  put("front mines", SUM(doubt[s] * front[s]) / 5);
  put("even chances", root(SUM(doubt[s] * is(chance[s] > 0.42f))));
  put("best", best);
  put("second best", ranked[1]);
  put("sixth best", ranked[5]);
  put("best far", MOST(far[s] > 0 ? worth[s] : -ONE));
  put("best safe", MOST(safe[s] > 0 ? worth[s] : -ONE));
  put("good moves", root(TOTAL(is(worth[s] > 0)) / 16));
  put("safe", root(TOTAL(safe[s]) / 8));
  put("cheap safe", root(cheap / 8));
  put("waits", root(waiting / 4));
  put("any wait", least(waiting, ONE));
  put("odd waits", odd(waiting) / (1 + waiting / 4));
  put("parity", parity);
  put("parity, calm", parity * calm);
  put("parity, cheap", odd(waiting + cheap) * 2 - 1);
  put("best, bold", MOST(worth[s] + doubt[s]));
  put("best, timid", MOST(worth[s] - cost[s]));
  put("best, streak", MOST(worth[s] + doubt[s] * is(hottest[s] > 1)));
  put("best, quiet",
      MOST(worth[s] - (1 - chance[s]) * least(room[s] - undecided[s], 3 * ONE) / 16));
  put("best, hot", MOST(hot[s] > 0 ? worth[s] : -ONE / 4));
  put("surplus", root(SUM(most(worth[s] - far_chance, ZERO))));
  put("fair moves", root(TOTAL(is(worth[s] > 0.1f)) / 16));
  Lanes free = TOTAL(safe[s] * is(cost[s] < 0.02f));
  put("free", root(free / 4));
  put("parity, free", (odd(free) * 2 - 1) * calm);
  put("best guess", MOST(undecided[s] > 0 ? worth[s] : -ONE));
  put("best or wait", most(best, least(waiting, ONE) - 1));
  put("best, sheltered", MOST(blank[s] == 0 ? worth[s] : -ONE));
  put("best, exposed", MOST(blank[s] > 0 ? worth[s] + 1.5f * blank[s] : -ONE));
  put("near waits", root(TOTAL((safe[s] - waits[s]) * is(room[s] <= 4)) / 4));
  put("leaks", SUM(least(leak[s], ONE) * front[s]) / 16);
  put("pairs", root(TOTAL(is(lacking[s] == 1) * is(room[s] == 2)) / 4));

  Plane bold = PLANE(worth[s] + 0.6f * doubt[s]);
  Lanes boldest = MOST(bold[s]);
  Plane bests = PLANE(is(worth[s] >= best - 0.02f)), bolds = PLANE(is(bold[s] >= boldest - 0.02f));
  Lanes best_count = TOTAL(bests[s]), bold_count = TOTAL(bolds[s]);
  Plane fars = BLOCKS(plus, far[s]), widest = BLOCKS(most, numbers[s] * room[s]);
  Plane missed = BLOCKS(most, lacking[s] / most(room[s] - 1, ONE));
  Plane clues = BLOCKS(plus, numbers[s] * is(room[s] > 0)), beside = BLOCKS(most, doubt[s]);
#define TRAIT(name, value)                                    \
  put("best, " name, TOTAL((value) * bests[s]) / best_count); \
  put("bold, " name, TOTAL((value) * bolds[s]) / bold_count)
  TRAIT("chance", doubt[s]);
  TRAIT("leak", leak[s]);
  TRAIT("blank", blank[s]);
  TRAIT("far", far[s]);
  TRAIT("shelter", mined[s]);
  TRAIT("room", (room[s] - undecided[s]) / 8);
  TRAIT("mines", mean[s] - doubt[s]);
  TRAIT("far beside", (fars[s] - far[s]) / 8);
  TRAIT("after a miss", missed[s]);
  TRAIT("numbers", clues[s] / 4);
  TRAIT("widest number", widest[s] / 8);
  TRAIT("likeliest beside", beside[s]);
}

// The most mines, of those not sure, that a bomb can expect.
inline Lanes richest_of(const Terrain& terrain) {
  Plane doubt = PLANE(whole(terrain.chance[s] * is(terrain.chance[s] < 1) * 1024)), across;
  Lanes richest{};
  int side = terrain.side;
  for (int y = 0; y < side; y++)
    for (int x = 0, s = y * side; x + 5 <= side; x++, s++) {
      across[s] = doubt[s] + doubt[s + 1] + doubt[s + 2] + doubt[s + 3] + doubt[s + 4];
      Lanes sum{};
      for (int up = 0; up < 5 && y >= 4; up++) sum += across[s - up * side];
      richest = most(richest, sum);
    }
  return richest / 1024;
}
