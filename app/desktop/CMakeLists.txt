robugs_library(robugs_desktop)
robugs_use_qt(robugs_desktop)
robugs_embed(robugs_desktop docs/*.md docs/*.v)
target_link_libraries(robugs_desktop PUBLIC robugs_circuits robugs_lab)

add_executable(robugs main.cpp)
robugs_configure(robugs)
target_link_libraries(robugs PRIVATE robugs_desktop)
