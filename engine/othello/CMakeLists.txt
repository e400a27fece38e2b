add_library(othello_rules game.cpp)
target_link_libraries(othello_rules PUBLIC core)

add_library(othello_search evaluator.cpp model.cpp searcher.cpp solver.cpp tree_search.cpp)
target_link_libraries(othello_search PUBLIC othello_rules search)
