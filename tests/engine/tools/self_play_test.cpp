#include "training/self_play.h"

#include <unistd.h>

#include <filesystem>

#include "engines.h"

using namespace flipfive;
using namespace flipfive::testing;

TEST_CASE("self-play that is cut off resumes into the same games") {
  Engine engine = loaded_engine();
  const auto path =
      std::filesystem::temp_directory_path() / ("flipfive-" + std::to_string(getpid()));
  const SelfPlay settings{
      .variants = {Variant{}, *Variant::parse("renju")}, .limits = {.depth = 1}, .noise = 0.1};
  const auto write_and_read = [&] {
    REQUIRE(write_samples(engine, settings, path, 4, [](int) {}).has_value());
    std::vector<Sample> samples;
    REQUIRE(
        read_samples(path, [&](const Sample& sample) { samples.push_back(sample); }).has_value());
    return samples;
  };
  const auto whole = write_and_read();
  std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
  CHECK(whole.size() == 4);
  CHECK((write_and_read() == whole));
  std::filesystem::remove(path);
}

TEST_CASE("sample lines") {
  const std::string line = "othello f5 d6 c3/c5/e-1.25 d3/d3/x4";
  CHECK(sample_line(*parse_sample(line)) == line);
  for (const char* wrong :
       {"othello a1", "othello f5/a1/e0", "othello f5/f5/q0", "othello f5/f5/enan", "go f5"}) {
    CHECK_FALSE(parse_sample(wrong).has_value());
  }
}
