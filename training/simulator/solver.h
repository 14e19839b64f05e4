// Exact chances and uniform layouts, by listing each region's solutions. A duel's are few.
#pragma once
#include "board.h"

struct TooComplex {};

inline double binomial(int squares, int mines) {
  static const auto table = [] {
    std::vector<std::array<double, 64>> rows(SQUARES + 1, {1});
    for (int n = 1; n <= SQUARES; n++)
      for (int k = 1; k < 64; k++) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    return rows;
  }();
  return table[squares][mines];
}

struct Clue {
  Squares squares;
  int lacking, room;
};

// Squares that touch the same clues.
struct Group {
  Squares squares;
  std::vector<int> clues;
  std::vector<Squares> patterns[9];  // by their mines
};

struct Region {
  struct Solutions {
    std::vector<uint8_t> mines;   // [solution, group]
    std::vector<double> running;  // layouts, up to each solution
    double ways() const { return running.empty() ? 0 : running.back(); }
  };
  std::vector<Group> groups;
  std::vector<Solutions> holding;  // by their mines

  void list(std::vector<Clue>& clues, uint8_t* chosen, size_t at, int held, double ways,
            int& work) {
    if (--work < 0) throw TooComplex{};
    if (at == groups.size()) {
      holding[held].mines.insert(holding[held].mines.end(), chosen, chosen + at);
      holding[held].running.push_back(holding[held].ways() + ways);
      return;
    }
    int size = count(groups[at].squares), fewest = 0;
    int most = std::min<int>(size, holding.size() - 1 - held);
    for (int clue : groups[at].clues) {
      clues[clue].room -= size;
      fewest = std::max(fewest, clues[clue].lacking - clues[clue].room);
      most = std::min(most, clues[clue].lacking);
    }
    for (int mines = fewest; mines <= most; mines++) {
      for (int clue : groups[at].clues) clues[clue].lacking -= mines;
      chosen[at] = mines;
      list(clues, chosen, at + 1, held + mines, ways * binomial(size, mines), work);
      for (int clue : groups[at].clues) clues[clue].lacking += mines;
    }
    for (int clue : groups[at].clues) clues[clue].room += size;
  }
};

class Solution {
 public:
  float chances[SQUARES]{};
  Squares sure{}, undecided{};  // of the closed squares

  explicit Solution(const View& view) : found(view.found), left(view.mines - count(view.found)) {
    std::vector<Clue> clues;
    Squares front{};
    for (int square : members(view.field & ~view.closed & ~found & spread(view.closed))) {
      Squares near = block(square) & view.closed;
      clues.push_back({near, view.numbers[square] - count(block(square) & found), count(near)});
      front |= near;
    }
    far = members(view.closed & ~front);
    for (int square : far) far_sets.push_back(only(square));
    while (any(front)) front ^= add_region(clues, front);
    count_layouts();
    for (int square : members(view.closed)) {
      if (chances[square] == 1)
        sure |= only(square);
      else if (chances[square] > 0)
        undecided |= only(square);
    }
    for (int square : members(found)) chances[square] = 1;
  }

  Squares draw(Rng rng) const {
    Squares mines = found;
    int wanted = left, total = left + count(found);
    for (size_t at = 0; at < regions.size(); at++) {
      const Region& region = regions[at];
      double point = rng.fraction() * later[at][wanted], running = 0;
      int held = spans[at][0];
      for (int k = held; k < std::min(spans[at][1], wanted); k++)
        held += (running += region.holding[k].ways() * later[at + 1][wanted - k]) <= point;
      wanted -= held;
      const auto& [solutions, ways] = region.holding[held];
      point = rng.fraction() * ways.back();
      size_t pick = std::upper_bound(ways.begin(), ways.end() - 1, point) - ways.begin();
      const uint8_t* each = &solutions[pick * region.groups.size()];
      for (const Group& group : region.groups) {
        const auto& patterns = group.patterns[*each++];
        mines |= patterns[rng.below(patterns.size())];
      }
    }
    for (; wanted; wanted = total - count(mines))
      while (wanted--) mines |= far_sets[rng.below(far_sets.size())];
    return mines;
  }

 private:
  Squares found;
  int left, work = 300000;
  std::vector<int> far;
  std::vector<Squares> far_sets;
  std::vector<Region> regions;
  std::vector<std::array<int, 2>> spans;   // each region's fewest and most mines
  std::vector<std::vector<double>> later;  // [region, mines]: ways from it on, far squares included

  Squares add_region(std::vector<Clue>& clues, Squares front) {
    Region& region = regions.emplace_back();
    std::vector<int> queue{members(front)[0]};
    Squares queued = only(queue[0]), grouped{};
    for (size_t next = 0; next < queue.size(); next++) {
      if (has(grouped, queue[next])) continue;
      Group& group = region.groups.emplace_back(Group{front});
      for (size_t clue = 0; clue < clues.size(); clue++) {
        Squares near = clues[clue].squares;
        group.squares &= has(near, queue[next]) ? near : ~near;
        if (!has(near, queue[next])) continue;
        group.clues.push_back(clue);
        for (int square : members(near & ~queued)) queue.push_back(square);
        queued |= near;
      }
      grouped |= group.squares;
      group.patterns[0] = {Squares{}};
      for (int square : members(group.squares))
        for (int mines = 7; mines >= 0; mines--)
          for (Squares set : group.patterns[mines])
            group.patterns[mines + 1].push_back(set | only(square));
    }
    uint8_t chosen[SQUARES];
    region.holding.resize(left + 1);
    region.list(clues, chosen, 0, 0, 1, work);
    auto& [fewest, most] = spans.emplace_back(std::array{0, left});
    while (!region.holding[fewest].ways()) fewest++;
    while (!region.holding[most].ways()) most--;
    return grouped;
  }

  void count_layouts() {
    later.assign(regions.size() + 1, std::vector<double>(left + 1));
    for (int mines = 0; mines <= left; mines++) later.back()[mines] = binomial(far.size(), mines);
    for (int at = regions.size() - 1; at >= 0; at--)
      for (int held = spans[at][0]; held <= spans[at][1]; held++)
        for (int mines = held; mines <= left; mines++)
          later[at][mines] += regions[at].holding[held].ways() * later[at + 1][mines - held];

    std::vector<double> reached(left + 1);  // the earlier regions' ways, by the mines they leave
    reached[left] = 1 / later[0][left];
    for (size_t at = 0; at < regions.size(); at++) {
      const auto& groups = regions[at].groups;
      std::vector<double> next(left + 1), means(groups.size());
      for (int held = spans[at][0]; held <= spans[at][1]; held++) {
        const auto& solutions = regions[at].holding[held];
        double weight = 0, before = 0;
        for (int mines = held; mines <= left; mines++) {
          weight += reached[mines] * later[at + 1][mines - held];
          next[mines - held] += reached[mines] * solutions.ways();
        }
        const uint8_t* each = solutions.mines.data();
        for (double running : solutions.running) {
          for (double& mean : means) mean += weight * (running - before) * *each++;
          before = running;
        }
      }
      for (size_t group = 0; group < groups.size(); group++)
        for (int square : members(groups[group].squares))
          chances[square] = means[group] / count(groups[group].squares);
      reached = next;
    }
    double mean = 0;
    for (int mines = 0; mines <= left; mines++)
      mean += mines * reached[mines] * later.back()[mines];
    for (int square : far) chances[square] = mean / far.size();
  }
};
