// What opening a square could show, as in bots/master: sample, outcomes, leaks and floods.
#pragma once
#include "solver.h"

constexpr int MOST_WORDS = 64, PROBED_WORDS = 32, TOO_FEW_TO_TELL = 6;
constexpr float EXPOSED_TAKEN = 0.4;

using Layouts = std::array<uint64_t, MOST_WORDS>;  // a set of a sample's layouts

struct Outcome {
  int square, shown, size;
  float weight;
  Layouts layouts;
};

struct Flood {
  int sure, exposed, rim, undecided, ground;
  int scored, room;  // by a bomb; and the most undecided squares that one could cover next
};

struct Sample {
  const View& view;
  const Solution& solution;
  int words;
  Squares mines[64 * MOST_WORDS];
  Layouts bits[SQUARES];
  float shares[SQUARES], leaks[SQUARES];
  std::vector<Outcome> showing[SQUARES];  // each closed square's outcomes

  // `truth`, if given, is the last layout.
  Sample(const View& view, const Solution& solution, int size, Rng& rng, const Squares* truth = {})
      : view(view), solution(solution), words(size / 64) {
    for (int layout = 0; layout < size; layout++) mines[layout] = solution.draw({rng.word()});
    if (truth) mines[size - 1] = *truth;
    for (int word = 0; word < words; word++) transpose(word);
    for (int square = 0; square < SQUARES; square++)
      shares[square] = float(shared(bits[square], bits[square], words)) / size;
    Layouts all;
    all.fill(~0ull);
    for (int square : members(view.closed)) {
      showing[square] = outcomes_of(square);
      leaks[square] = leak(square, all, solution.undecided);
    }
  }

  int size() const { return 64 * words; }

  static int shared(const Layouts& one, const Layouts& other, int words) {
    uint64_t total = 0;
    for (int word = 0; word < words; word++) total += __builtin_popcountll(one[word] & other[word]);
    return total;
  }

  float leak(int square, const Layouts& among, Squares undecided) const {
    int used = std::min(words, PROBED_WORDS), net = 0;
    for (const Outcome& outcome : showing[square]) {
      if (outcome.shown == BLANK) continue;
      Squares always = undecided & ~only(square);
      int tried = 0;
      for (int word = 0; word < used && (word % 8 || any(always)); word++) {
        uint64_t both = outcome.layouts[word] & among[word];
        const Squares* first = both ? &mines[64 * word + __builtin_ctzll(both)] : &view.field;
        always &= *first, tried += both != 0;
      }
      if (tried < TOO_FEW_TO_TELL || !any(always)) continue;
      int sure = count(always) * shared(outcome.layouts, among, used);
      net += outcome.shown == MINE ? -sure : sure;
    }
    return net ? float(net) / shared(among, among, used) : 0;
  }

  // Scaled to the square's exact chance of a mine.
  std::vector<Outcome> outcomes_of(int square) const {
    Layouts digits[4];
    for (Layouts& digit : digits) std::fill_n(digit.begin(), words, 0);
    int fewest = count(block(square) & view.found), most = fewest;
    for (int near : members(block(square) & solution.undecided & ~only(square))) {
      most++;
      for (int word = 0; word < words; word++) {
        uint64_t carry = bits[near][word];
        for (Layouts& digit : digits) digit[word] ^= carry, carry &= ~digit[word];
      }
    }
    int hits = shared(bits[square], bits[square], words), misses = 64 * words - hits;
    float hit = !misses ? 1 : !hits ? 0 : solution.chances[square];
    std::vector<Outcome> outcomes;
    outcomes.reserve(most - fewest + 2);
    for (int shown = fewest; shown <= most; shown++) {
      Outcome outcome;
      uint64_t flips[4];
      for (int place = 0; place < 4; place++) flips[place] = ((shown - fewest) >> place & 1) - 1ull;
      for (int word = 0; word < words; word++) {
        uint64_t showing = ~bits[square][word];
        for (int place = 0; place < 4; place++) showing &= digits[place][word] ^ flips[place];
        outcome.layouts[word] = showing;
      }
      outcome.square = square, outcome.shown = shown;
      outcome.size = shared(outcome.layouts, outcome.layouts, words);
      outcome.weight = (1 - hit) * outcome.size / std::max(misses, 1);
      if (outcome.size) outcomes.push_back(outcome);
    }
    if (hits) outcomes.push_back({square, MINE, hits, hit, bits[square]});
    return outcomes;
  }

  // The squares that are a mine in all the outcome's layouts, but for the one opened.
  int sure_count(const Outcome& outcome) const {
    if (outcome.size < TOO_FEW_TO_TELL) return 0;
    Squares always = solution.undecided & ~only(outcome.square);
    for (int word = 0; word < words && any(always); word++)
      for (uint64_t rest = outcome.layouts[word]; rest; rest &= rest - 1)
        always &= mines[64 * word + __builtin_ctzll(rest)];
    return count(always);
  }

  // Of a blank square, or of a bomb's area.
  Flood flood_in(Squares opening, Squares layout) const {
    Squares closed = view.closed & ~(opening & layout);
    Squares fresh = flood(opening & closed, closed, layout);
    Squares undecided = solution.undecided & closed & ~fresh;
    Squares numbers = ((view.field & ~closed) | fresh) & ~layout, settled;
    do {
      Squares two_sided = spread(undecided & layout) & spread(undecided & ~layout);
      undecided ^= settled = spread(numbers & ~two_sided) & undecided;
    } while (any(settled));
    Squares rim = spread(fresh) & undecided;
    int room = 0;
    if (view.armed())
      for (const Squares& area : view.areas()) room = std::max(room, count(area & undecided));
    return {count(layout & closed & ~undecided),
            count(rim & layout),
            count(rim),
            count(undecided),
            count(undecided & ~spread(numbers | (layout & ~undecided))),
            count(closed ^ view.closed),
            room};
  }

  Flood blast_in(Squares area, Squares layout) const {
    Flood blast = flood_in(area, layout);
    blast.sure += view.forgone(area), blast.scored -= view.forgone(area);
    return blast;
  }

  std::vector<Flood> floods_of(const Outcome& blank, int most) const {
    std::vector<Flood> floods;
    floods.reserve(most = std::min(most, blank.size));
    for (int word = 0; int(floods.size()) < most; word++)
      for (uint64_t rest = blank.layouts[word]; rest && int(floods.size()) < most; rest &= rest - 1)
        floods.push_back(flood_in(only(blank.square), mines[64 * word + __builtin_ctzll(rest)]));
    return floods;
  }

 private:
  void transpose(int word) {
    Squares rows[64];
    std::copy_n(mines + 64 * word, 64, rows);
    uint64_t mask = 0xFFFFFFFF;
    for (int step = 32; step; step /= 2, mask ^= mask << step)
      for (int row = 0; row < 64; row = (row + step + 1) & ~step) {
        Squares swapped = (rows[row] >> step ^ rows[row + step]) & mask;
        rows[row] ^= swapped << step, rows[row + step] ^= swapped;
      }
    for (int square = 0; square < SQUARES; square++)
      bits[square][word] = rows[square % 64][square / 64];
  }
};
