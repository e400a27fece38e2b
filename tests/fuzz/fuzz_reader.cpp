// Reads the input, writes each game in every format that can hold it, and reads that back.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "../engine/records/round_trip.h"

namespace {

using namespace flipfive;
using namespace flipfive::records;

constexpr int kKeep = 0;
constexpr int kDiscard = -1;

// Chosen by the size, so that the input stays a plain file.
ReadOptions options_for(size_t size) {
  constexpr std::array kVariants = {"othello", "renju", "five", "row:4x3:3", "row:26x26:6"};
  const Variant variant = *Variant::parse(kVariants[size % kVariants.size()]);
  if (size % 3 == 0) return {};
  return size % 3 == 1 ? ReadOptions{.variant = variant} : ReadOptions{.prefer = variant};
}

// WTHOR's names come in files of their own, which here follow this mark.
std::vector<std::string> files_of(std::string_view input) {
  constexpr std::string_view kMark = "NEXTFILE";
  const size_t at = input.find(kMark);
  if (at == std::string_view::npos) return {std::string(input)};
  return {std::string(input.substr(0, at)), std::string(input.substr(at + kMark.size()))};
}

void check_round_trips(const Record& record) {
  for (const Format format : formats_for(record)) {
    const std::string loss = round_trip_loss(record, format);
    if (loss.empty()) continue;
    std::fprintf(stderr, "round trip: %s\n", loss.c_str());
    std::abort();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  Reader reader(files_of({reinterpret_cast<const char*>(data), size}), options_for(size));
  bool own_format = false;
  for (auto next = reader.next(); next && *next; next = reader.next()) {
    const Record& record = **next;
    own_format |= kFormatNames[std::to_underlying(record.format)] == std::string(FLIPFIVE_FORMAT);
    // Keeps the corpus, and so the time, on this target's reader.
    if (!own_format) return kDiscard;
    check_round_trips(record);
  }
  return kKeep;
}
