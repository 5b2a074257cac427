find_package(GIF 5 REQUIRED)

robugs_library(robugs_playfields)
robugs_use_qt(robugs_playfields)
robugs_embed(robugs_playfields resources/sprites/*.svg)
target_link_libraries(robugs_playfields PUBLIC robugs_ui robugs_page PRIVATE GIF::GIF)
