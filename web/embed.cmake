# cmake -DMODULE=robugs.wasm -DOUT=embedded.cpp -P embed.cmake
# Writes what export/embedded.h declares: page/page.html with its style, scripts and art in it, and the module.
cmake_minimum_required(VERSION 3.25)

function(read_page_files variable)
    foreach(name IN LISTS ARGN)
        file(READ ${CMAKE_CURRENT_LIST_DIR}/page/${name} text)
        string(APPEND all "${text}")
    endforeach()
    set(${variable} "${all}" PARENT_SCOPE)
endfunction()

# resources/parts/and.svg becomes the symbol "parts-and".
function(append_symbol name)
    file(READ ${resources}/${name} svg)
    string(REGEX REPLACE "(.+)/(.+)\\.svg" "\\1-\\2" id ${name})
    string(REGEX REPLACE "<svg( (xmlns|version|baseProfile)=\"[^\"]*\")*" "<symbol id=\"${id}\"" svg "${svg}")
    string(REPLACE "</svg>" "</symbol>" svg "${svg}")
    set(ART "${ART}${svg}" PARENT_SCOPE)
endfunction()

function(read_as_literal variable path)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${variable} "${escaped}" PARENT_SCOPE)
endfunction()

if(MODULE)
    set(resources ${CMAKE_CURRENT_LIST_DIR}/../resources)
    read_page_files(html page.html)
    read_page_files(STYLE page.css)
    read_page_files(WORKER worker.js)
    read_page_files(SCRIPT elements.js camera.js figures.js field.js circuit.js panels.js main.js)
    file(GLOB drawings RELATIVE ${resources} ${resources}/sprites/*.svg ${resources}/parts/*.svg)
    string(REGEX MATCHALL "#icons-[a-z-]+" icons "${html}")
    list(TRANSFORM icons REPLACE "#icons-(.+)" "icons/\\1.svg")
    list(REMOVE_DUPLICATES icons)
    foreach(name IN LISTS drawings icons)
        append_symbol(${name})
    endforeach()
    string(CONFIGURE "${html}" html @ONLY)
    file(WRITE ${OUT}.html "${html}")
    read_as_literal(page ${OUT}.html)
    file(ARCHIVE_CREATE OUTPUT ${OUT}.gz PATHS ${MODULE} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    read_as_literal(module ${OUT}.gz)
endif()
file(WRITE ${OUT} "#include \"web/export/embedded.h\"
using namespace std::literals;
const std::string_view robugs::web::kBlankPage = \"${page}\"sv;
const std::string_view robugs::web::kModule = \"${module}\"sv;
")
