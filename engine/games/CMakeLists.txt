add_library(rules make_game.cpp)
target_link_libraries(rules PUBLIC core othello_rules row_rules)

add_library(engine engine.cpp nearby.cpp opening.cpp skill.cpp)
target_link_libraries(engine PUBLIC rules search PRIVATE othello_search row_search)
