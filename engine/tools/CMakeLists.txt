find_package(CLI11 REQUIRED)

add_library(tools elo.cpp files.cpp gomocup.cpp gtp.cpp match.cpp outside_players.cpp perft.cpp
                  player.cpp process.cpp progress_line.cpp)
target_link_libraries(tools PUBLIC engine records weights)
target_compile_definitions(tools PUBLIC FLIPFIVE_VERSION="${PROJECT_VERSION}")

file(GLOB commands CONFIGURE_DEPENDS *_command.cpp)
add_executable(flipfive-engine main.cpp options.cpp ${commands})
set_target_properties(flipfive-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(flipfive-engine PRIVATE CLI11::CLI11 tools self_play review
                      records othello_training row_training)
# These files only parse options and print, and CLI11 is slow to optimise or instrument. A release
# needs -O1 all the same, since the linker gives their copies of inline functions to every library.
target_compile_options(flipfive-engine PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1> -g0
                                               -fno-sanitize=undefined)
