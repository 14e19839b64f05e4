// Positions as the network's inputs, and its answers: bots/master/features.py and evaluation.py.
#pragma once
#include <string>

#include "outcomes.h"
#include "terrain.h"

constexpr int MOST_INPUTS = 112, HIDDEN = 96;
constexpr float NOISE = 2.5, CHANGED = 0.1, HOPELESS = 0.15;

struct Model {
  const float* weights;  // [input, hidden], and then the output's row
  float mover, rival;    // their slack
};

// Up to 16 positions. The inputs are the standing's and the bombs', then a flood's, then the terrain's.
struct Positions {
  static constexpr int STANDING = 27, GROUND = STANDING + 6;
  Lanes inputs[MOST_INPUTS], won, lost, scale;
  const char* names[MOST_INPUTS];
  int size = STANDING;

  void put(const char* name, Lanes value) { names[size] = name, inputs[size++] = value; }

  void after_floods(const View& view, const Flood* floods, int lanes, Model model, bool blast) {
    Lanes sure{}, exposed{}, rim{}, undecided{}, ground{}, scored{}, room{};
    for (int lane = 0; lane < lanes; lane++) {
      const Flood& flood = floods[lane];
      sure[lane] = flood.sure, exposed[lane] = flood.exposed, rim[lane] = flood.rim;
      undecided[lane] = flood.undecided, ground[lane] = flood.ground;
      scored[lane] = flood.scored, room[lane] = flood.room;
    }
    put_flood(ONE, ONE * float(blast), sure, exposed, rim);
    put("ground", ground / 50);
    Lanes taker = float(view.needed(view.rival)) - sure;
    Lanes other = float(view.needed(view.mover)) - scored;
    won = is(taker <= 0), lost = is(other <= 0);
    Lanes richest = room * (taker + other - 1) / most(undecided, ONE);
    Bombs bombs{ONE * float(view.rival_bomb), ONE * float(view.mover_bomb && !blast), richest};
    put_standing(taker - EXPOSED_TAKEN * exposed, other, sure, undecided, ZERO, bombs, model);
  }

  void after_outcomes(const Sample& sample, const Outcome* outcomes, int lanes, Model model) {
    const View& view = sample.view;
    Terrain terrain;
    Plane counts, opened;
    Squares doubtful[LANES]{};
    Lanes cases = ONE, hit{};
    terrain.side = view.side;
    std::fill_n(opened.begin(), view.side * view.side, ZERO);
    for (int lane = 0; lane < lanes; lane++) {
      cases[lane] = outcomes[lane].size, hit[lane] = outcomes[lane].shown == MINE;
      opened[view.place_of(outcomes[lane].square)][lane] = 1;
    }
    Plane near = BLOCKS(most, opened[s]), changed = PLANE(ZERO);
    for (int s = 0; s < view.side * view.side; s++) {
      int square = view.square_at(s);
      float exact = sample.solution.chances[square];
      terrain.closed[s] = (1 - opened[s]) * float(has(view.closed, square));
      terrain.chance[s] = ONE * exact, counts[s] = cases * float(exact == 1);
      if (exact == 0 || exact == 1) continue;
      for (int lane = 0; lane < lanes; lane++)
        counts[s][lane] = Sample::shared(sample.bits[square], outcomes[lane].layouts, sample.words);
      Lanes seen = counts[s] / cases, change = seen - sample.shares[square];
      Lanes real = is(change * change * cases > NOISE * NOISE * exact * (1 - exact));
      real = most(real * is(cases >= TOO_FEW_TO_TELL), near[s]);
      Lanes certain = real * (is(counts[s] == 0) + is(counts[s] == cases));
      terrain.chance[s] = certain > 0 ? seen : clip(exact + change * real, 0.001, 0.999);
      changed[s] = real * is(change * change > CHANGED * CHANGED);
      for (int lane = 0; lane < lanes; lane++)
        if (!certain[lane]) doubtful[lane] |= only(square);
    }
    Plane around = BLOCKS(plus, counts[s]);
    terrain.settled = PLANE(is(whole(around[s] / cases + 0.5f) * cases == around[s]));
    Plane touched = BLOCKS(most, most(near[s], changed[s])),
          clear = BLOCKS(times, 1 - terrain.chance[s]);
    for (int s = 0; s < view.side * view.side; s++) {
      int square = view.square_at(s);
      Lanes open = terrain.closed[s] * is(terrain.chance[s] < 1);
      terrain.leak[s] = has(view.closed, square) ? open * sample.leaks[square] : ZERO;
      Lanes probed = open * touched[s] * is(clear[s] < HOPELESS);
      for (int lane = 0; lane < lanes; lane++)
        if (probed[lane])
          terrain.leak[s][lane] = sample.leak(square, outcomes[lane].layouts, doubtful[lane]);
    }

    put_flood(ZERO, ZERO, ZERO, ZERO, ZERO);
    describe(terrain, [&](const char* name, Lanes value) { put(name, value); });
    Lanes mover = ONE * float(view.needed(view.mover)),
          rival = ONE * float(view.needed(view.rival));
    Lanes sure = TOTAL(terrain.closed[s] * is(terrain.chance[s] == 1));
    Lanes taker = (hit > 0 ? mover - 1 : rival) - sure;
    won = is(taker <= 0), lost = ZERO;
    Lanes undecided = TOTAL(is(terrain.chance[s] > 0) * is(terrain.chance[s] < 1));
    Lanes own = ONE * float(view.mover_bomb), theirs = ONE * float(view.rival_bomb);
    Bombs bombs{hit > 0 ? own : theirs, hit > 0 ? theirs : own,
                view.armed() ? richest_of(terrain) : ZERO};
    put_standing(taker, hit > 0 ? rival : mover, sure, undecided, hit, bombs, model);
  }

  // The taker's chance of winning.
  Lanes chances(const float* weights) const {
    Lanes lead{};
    for (int first = 0; first < HIDDEN; first += 16) {
      Lanes hidden[16]{};
      for (int input = 0; input < size; input++)
        for (int k = 0; k < 16; k++)
          hidden[k] += inputs[input] * weights[input * HIDDEN + first + k];
      const float* output = weights + MOST_INPUTS * HIDDEN + first;
      for (int k = 0; k < 16; k++)
        lead += (first + k ? most(hidden[k], ZERO) : hidden[k]) * output[k];
    }
    Lanes growth = 1 + clip(lead * scale, -16, 16) / 4096;
    for (int squaring = 0; squaring < 12; squaring++) growth *= growth;
    return lost > 0 ? ZERO : won > 0 ? ONE : growth / (1 + growth);
  }

 private:
  struct Bombs {
    Lanes taker, other, richest;
  };

  void put_flood(Lanes flooded, Lanes blast, Lanes sure, Lanes exposed, Lanes rim) {
    size = STANDING;
    put("flood", flooded);
    put("flood, blast", blast);
    put("flood, sure", sure / 4);
    put("flood, exposed", exposed / 4);
    put("flood, rim", rim / 10);
    put("flood, exposed share", exposed / most(rim, ONE));
  }

  void put_standing(Lanes taker, Lanes other, Lanes sure, Lanes undecided, Lanes mover_takes,
                    Bombs bombs, Model model) {
    int filled = size;
    taker = most(taker, ONE), other = most(other, ONE);
    Lanes left = taker + other - 1, loose = mover_takes > 0 ? ONE * model.mover : ONE * model.rival;
    Lanes edge = model.mover + model.rival - 2 * loose;
    scale = 1 / root(left), size = 0;
    put("one", ONE);
    put("scale", scale);
    put("lead", other - taker);
    put("scaled lead", (other - taker) * scale);
    put("left", left / 10);
    put("taker to go", 1 / taker);
    put("other to go", 1 / other);
    put("undecided", undecided / 50);
    put("density", left / most(undecided, left));
    put("loose", loose);
    put("edge", edge);
    put("edge, left", edge * left / 10);
    put("edge, undecided", edge * undecided / 50);
    put("edge, ground", edge * inputs[GROUND]);
    put("lead, clipped", clip(other - taker, -2, 2));

    Lanes behind = clip(taker - other, 0, 1), ahead = clip(other - taker, 0, 1);
    Lanes could = bombs.taker * clip(taker + sure - other, 0, 1);
    Lanes finish = clip((bombs.richest - taker + 2.5f) / 4, 0, 1);
    Lanes other_finish = clip((bombs.richest - other + 2.5f) / 4, 0, 1);
    put("bomb", bombs.taker);
    put("bomb, may", bombs.taker * behind);
    put("bomb, could", could);
    put("bomb, richest", bombs.taker * bombs.richest / 4);
    put("bomb, finish", bombs.taker * finish);
    put("bomb, finish now", could * finish);
    put("other bomb", bombs.other);
    put("other bomb, may", bombs.other * ahead);
    put("other bomb, level", bombs.other * clip(other - taker + 1, 0, 1));
    put("other bomb, richest", bombs.other * bombs.richest / 4);
    put("other bomb, finish", bombs.other * other_finish);
    put("other bomb, finish now", bombs.other * ahead * other_finish);
    size = filled;
  }
};
