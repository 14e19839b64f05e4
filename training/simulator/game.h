// A game as material for fitting: at each real decision, all that the move could show.
#pragma once
#include "evaluation.h"

constexpr int FLOODS = 8;

// A square to dig, or else an area to bomb.
struct Choice {
  int square;
  Squares area{};
  bool explored = false;
};

// A move made once the sure mines are taken.
struct Turn {
  int32_t side, explored, mover_score, rival_score, mover_bomb, rival_bomb;
  int32_t start, happened;  // rows: the first of its outcomes, and the one that it had
  char cells[SQUARES];
};

// A position that a move could lead to.
struct Row {
  float weight;
  int32_t taker, won;
  float inputs[MOST_INPUTS];
};

struct Game {
  int32_t winner, turn_count, row_count;
  Turn turns[SQUARES];
  Row rows[SQUARES * (MINE + FLOODS)];

  void add_row(const Positions& positions, int lane, float weight, int taker) {
    bool lost = positions.lost[lane];
    Row& row = rows[row_count++] = {weight, taker ^ lost, lost || positions.won[lane], {}};
    for (int at = 0; at < positions.size; at++) row.inputs[at] = positions.inputs[at][lane];
  }

  // The sample must hold the true layout, so that what really happened is among its outcomes.
  void add_turn(const Sample& sample, Choice choice, Squares mines, Model model, int side) {
    const View& view = sample.view;
    Turn& turn = turns[turn_count++] = {
        side,            choice.explored, view.mover, view.rival, view.mover_bomb,
        view.rival_bomb, row_count,       row_count,  {}};
    for (int each : members(view.field))
      turn.cells[view.place_of(each)] = has(view.closed, each)  ? '.'
                                        : has(view.found, each) ? '*'
                                                                : '0' + view.numbers[each];

    Positions positions;
    if (any(choice.area)) {
      Flood blasts[LANES];
      for (int lane = 0; lane < LANES; lane++)
        blasts[lane] = sample.blast_in(choice.area, lane ? sample.mines[sample.size() - 1 - lane] : mines);
      positions.after_floods(view, blasts, LANES, model, true);
      for (int lane = 0; lane < LANES; lane++) add_row(positions, lane, 1.f / LANES, 1 - side);
      return;
    }
    int square = choice.square, shown = has(mines, square) ? MINE : count(block(square) & mines);
    std::vector<Outcome> outcomes = sample.showing[square];
    if (outcomes[0].shown == BLANK) {
      std::vector<Flood> floods = sample.floods_of(outcomes[0], FLOODS);
      if (shown == BLANK) floods[0] = sample.flood_in(only(square), mines);
      positions.after_floods(view, floods.data(), floods.size(), model, false);
      for (size_t lane = 0; lane < floods.size(); lane++)
        add_row(positions, lane, outcomes[0].weight / floods.size(), 1 - side);
      outcomes.erase(outcomes.begin());
    }
    positions.after_outcomes(sample, outcomes.data(), outcomes.size(), model);
    for (size_t lane = 0; lane < outcomes.size(); lane++) {
      if (outcomes[lane].shown == shown) turn.happened = row_count;
      add_row(positions, lane, outcomes[lane].weight,
              outcomes[lane].shown == MINE ? side : 1 - side);
    }
  }
};
