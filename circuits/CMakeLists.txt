robugs_library(robugs_circuits)
robugs_use_qt(robugs_circuits)
robugs_embed(robugs_circuits resources/parts/*.svg)
target_link_libraries(robugs_circuits PUBLIC robugs_ui)
