// WTHOR, the French federation's binary database: games in .wtb files, names in .JOU and .TRN.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "records/draft.h"

namespace flipfive::records {

struct WthorNames {
  std::vector<std::string> players;
  std::vector<std::string> tournaments;

  /// False when `bytes` is not a file of names.
  bool add(std::string_view bytes);
};

bool is_wthor(std::string_view bytes);
int count_wthor_games(std::string_view bytes);
std::unique_ptr<Parser> wthor_parser(std::string_view bytes, const WthorNames& names);

}  // namespace flipfive::records
