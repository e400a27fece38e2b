# One libFuzzer target for each reader, under ASan and UBSan. docs/formats.md says how to run them.
cmake_minimum_required(VERSION 3.25)
project(flipfive_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -O2 -g1
                    -UNDEBUG -D_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. flipfive EXCLUDE_FROM_ALL)

foreach(format moves position pgn ggf sgf psq wthor)
  add_executable(fuzz_${format} fuzz_reader.cpp)
  target_compile_definitions(fuzz_${format} PRIVATE FLIPFIVE_FORMAT="${format}")
  target_link_libraries(fuzz_${format} PRIVATE records)
  target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
