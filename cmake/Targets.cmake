# What every target of the project has in common.

function(robugs_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
            $<$<BOOL:${ROBUGS_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 warns falsely inside std::string's operator+ (GCC bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # Clang 19 warns inside libstdc++ 12's own stable_sort.
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        # A fused multiply-add would round otherwise than x86-64 does.
        target_compile_options(${target} PRIVATE -ffp-contract=off)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # On Windows GCC does not align the stack for AVX, yet uses it as if it had (GCC bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    endif()
    get_target_property(type ${target} TYPE)
    if(WIN32 AND type STREQUAL "EXECUTABLE")
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
    endif()
endfunction()

# The sources of `folder` and below, but for any main.cpp.
function(robugs_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER found EXCLUDE REGEX "/main\\.cpp$")
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# A static library of the given folders, or else of the current one.
function(robugs_library target)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    add_library(${target} STATIC)
    foreach(folder IN LISTS folders)
        robugs_sources(sources ${folder})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    robugs_configure(${target})
endfunction()

function(robugs_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PUBLIC Qt6::Concurrent Qt6::Widgets Qt6::Svg)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    target_precompile_headers(${target} PRIVATE
        <QAction> <QApplication> <QBoxLayout> <QDialog> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QWidget>
        <algorithm> <functional> <map> <memory> <optional> <span> <string> <vector>)
endfunction()

# Builds the files that match the patterns into `target`. Paths below :/ are those below the project's root.
function(robugs_embed target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    if(files)
        qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
    endif()
endfunction()
