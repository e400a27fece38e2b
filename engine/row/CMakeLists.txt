add_library(row_rules game.cpp renju.cpp)
target_link_libraries(row_rules PUBLIC core)

add_library(row_search alpha_beta.cpp board.cpp evaluator.cpp network.cpp networks.cpp
                       open_windows.cpp prospects.cpp prover.cpp searcher.cpp shapes.cpp tactics.cpp
                       traps.cpp)
target_link_libraries(row_search PUBLIC row_rules search)

if(NOT EMSCRIPTEN)
  add_library(row_training training/examples.cpp training/model.cpp training/train.cpp)
  target_link_libraries(row_training PUBLIC row_search training)
  # Lets sums and square roots use vectors. Only the engine has to be the same on every platform.
  target_compile_options(row_training PRIVATE -fassociative-math -fno-signed-zeros
                                              -fno-trapping-math -fno-math-errno)
endif()
