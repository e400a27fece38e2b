add_library(othello_rules game.cpp)
target_link_libraries(othello_rules PUBLIC core)

add_library(othello_search evaluator.cpp model.cpp searcher.cpp solver.cpp tree_search.cpp)
target_link_libraries(othello_search PUBLIC othello_rules search)

if(NOT EMSCRIPTEN)
  add_library(othello_training training/learner.cpp training/spread_fit.cpp training/train.cpp)
  target_link_libraries(othello_training PUBLIC training PRIVATE othello_search)
  # Square roots vectorise only when they need not set errno.
  target_compile_options(othello_training PRIVATE -fno-math-errno)
endif()
