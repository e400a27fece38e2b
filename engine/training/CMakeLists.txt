add_library(training samples.cpp)
target_link_libraries(training PUBLIC rules search)

add_library(self_play self_play.cpp)
target_link_libraries(self_play PUBLIC training engine)
