add_library(search budget.cpp driver.cpp weights_file.cpp)
target_link_libraries(search PUBLIC core)
