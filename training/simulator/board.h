// Sets of squares, views and random bits. A square is 16 * row + column, so a side is at most 16.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

constexpr int SIDE = 16, SQUARES = SIDE * SIDE, BLANK = 0, MINE = 9;

using Squares = uint64_t __attribute__((vector_size(32)));
using Rows = uint16_t __attribute__((vector_size(32)));

inline bool any(Squares set) {
  set |= __builtin_shuffle(set, Squares{2, 3, 0, 1});
  return set[0] | set[1];
}
inline bool has(const Squares& set, int square) { return set[square / 64] >> square % 64 & 1; }
inline Squares only(int square) {
  return (Squares)(Squares{0, 1, 2, 3} == uint64_t(square / 64)) & 1ull << square % 64;
}

inline int count(Squares set) {
  int total = 0;
  for (int word = 0; word < 4; word++) total += __builtin_popcountll(set[word]);
  return total;
}

inline std::vector<int> members(Squares set) {
  std::vector<int> squares;
  squares.reserve(count(set));
  for (int word = 0; word < 4; word++)
    for (uint64_t bits = set[word]; bits; bits &= bits - 1)
      squares.push_back(64 * word + __builtin_ctzll(bits));
  return squares;
}

// The squares and their neighbours, which may lie off the field.
inline Squares spread(Squares set) {
  Rows rows = (Rows)set, none{};
  rows |= rows << 1 | rows >> 1;
  Rows down{16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
  Rows up{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  return (Squares)(rows | __builtin_shuffle(rows, none, down) | __builtin_shuffle(rows, none, up));
}

inline Squares block(int square) { return spread(only(square)); }

// All that opens with some safe squares.
inline Squares flood(Squares squares, Squares closed, Squares mines) {
  Squares blanks = closed & ~spread(mines), fresh{}, wider = squares;
  while (any(wider ^ fresh)) fresh = wider, wider = (fresh | spread(fresh & blanks)) & closed;
  return fresh;
}

struct Rng {  // wyrand
  uint64_t state;
  uint64_t word() {
    state += 0xA0761D6478BD642F;
    __uint128_t product = __uint128_t(state) * (state ^ 0xE7037ED1A0B428DB);
    return uint64_t(product >> 64) ^ uint64_t(product);
  }
  int below(int limit) { return (word() >> 32) * limit >> 32; }
  double fraction() { return int64_t(word() >> 11) * 0x1p-53; }
  int choice(const std::vector<int>& among) { return among[below(among.size())]; }
};

struct View {
  int side, mines;
  Squares field{}, closed{}, found{};
  int8_t numbers[SQUARES]{};
  int mover = 0, rival = 0;  // the scores
  bool mover_bomb = false, rival_bomb = false;
  Squares just_taken{};  // the sure mines, which a thrower might have left

  View(int side, int mines) : side(side), mines(mines) {
    for (int place = 0; place < side * side; place++) field |= only(square_at(place));
    closed = field;
  }
  // From and to the engine's numbering, which has no gaps.
  int square_at(int place) const { return place / side * SIDE + place % side; }
  int place_of(int square) const { return square / SIDE * side + square % SIDE; }
  int needed(int score) const { return mines / 2 + 1 - score; }
  void take(Squares taken) { closed ^= taken, found |= taken, mover += count(taken); }
  void show(int square, int number) { closed ^= only(square), numbers[square] = number; }
  void pass() { std::swap(mover, rival), std::swap(mover_bomb, rival_bomb); }
  bool armed() const { return mover_bomb || rival_bomb; }
  bool may_throw() const { return mover_bomb && mover - count(just_taken) < rival; }
  // The sure mines that the mover must leave to the rival, so as to be behind when it throws.
  int forgone(Squares area) const { return std::max(mover - rival + 1 - count(just_taken & area), 0); }
  // Every area that a bomb can cover.
  const std::vector<Squares>& areas() const {
    static std::vector<Squares> by_side[SIDE + 1];
    if (by_side[side].empty())
      for (int y = 2; y < side - 2; y++)
        for (int x = 2; x < side - 2; x++) by_side[side].push_back(spread(block(y * SIDE + x)));
    return by_side[side];
  }
};
