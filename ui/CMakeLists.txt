robugs_library(robugs_ui)
robugs_use_qt(robugs_ui)
robugs_embed(robugs_ui resources/icons/*.svg examples/*.pf examples/*.rb examples/*.toml)
target_link_libraries(robugs_ui PUBLIC robugs_core)
