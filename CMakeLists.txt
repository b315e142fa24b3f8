cmake_minimum_required(VERSION 3.20)
project(marienbad VERSION 1.3.0 LANGUAGES C
        DESCRIPTION "Explains the game of Nim step by step")

option(MARIENBAD_STRICT "Treat warnings as errors" OFF)
option(MARIENBAD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(WRITERS REQUIRED IMPORTED_TARGET libcjson libxml-2.0 libutf8proc)
pkg_check_modules(READERS REQUIRED IMPORTED_TARGET libcmark-gfm yaml-0.1 minizip)

add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE
                        CMARK_NO_SHORT_NAMES MARIENBAD_VERSION="${PROJECT_VERSION}")
add_compile_options(-UNDEBUG) # a broken invariant must stop the program, not reach a handout
if(MARIENBAD_SANITIZE)
  add_compile_definitions(MARIENBAD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

# A switch that misses a kind is always an error: that is how a new step asks to be told.
# Initialisers name only the fields that they need; the rest are zero by design. A function in
# a table takes the parameters of its whole family. An enum is also C's way to name a number.
set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wformat-security -Werror=switch -Werror=switch-enum -Wvla -Wno-unused-parameter
    -Wno-missing-field-initializers -Wno-missing-braces -Wno-enum-float-conversion)
if(MARIENBAD_STRICT)
  list(APPEND warnings -Werror)
endif()

include(src/browser/module.cmake)
set(built ${module})

file(GLOB base_sources CONFIGURE_DEPENDS src/base/*.c)
add_executable(compile_wording src/build/compile_wording.c src/wording/catalog.c src/wording/read.c src/wording/retired.c
               ${base_sources})
target_include_directories(compile_wording PRIVATE src)
target_link_libraries(compile_wording PRIVATE PkgConfig::WRITERS)
file(GLOB catalogs CONFIGURE_DEPENDS templates/wording/*.json)
foreach(catalog IN LISTS catalogs)
  get_filename_component(lang ${catalog} NAME_WE)
  set(lines ${PROJECT_BINARY_DIR}/${lang}.lines)
  add_custom_command(OUTPUT ${lines} COMMAND compile_wording ${catalog} ${lines}
                     DEPENDS compile_wording ${catalog} VERBATIM)
  list(APPEND built ${lines})
endforeach()

file(GLOB_RECURSE templates CONFIGURE_DEPENDS templates/*)
add_custom_command(
  OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/templates "-DBUILT=${built}" -DOUTPUT=embedded.c
          -P ${PROJECT_SOURCE_DIR}/src/build/embed.cmake
  DEPENDS ${templates} ${built} src/build/embed.cmake
  VERBATIM)

# Everything but the folders of the three programs. The program and the tests link it statically.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/((cli|browser|build)/[^/]*|marienbad\\.c)$")
add_library(internals STATIC ${sources} embedded.c)
target_include_directories(internals PUBLIC src)
target_link_libraries(internals PUBLIC PkgConfig::WRITERS PkgConfig::READERS Threads::Threads
                      Iconv::Iconv m)

add_library(library SHARED src/marienbad.c)
set_target_properties(library PROPERTIES OUTPUT_NAME marienbad PUBLIC_HEADER src/marienbad.h
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(library PRIVATE internals)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(marienbad ${cli_sources})
target_link_libraries(marienbad PRIVATE internals)

foreach(target compile_wording internals library marienbad)
  target_compile_options(${target} PRIVATE ${warnings})
endforeach()

file(RELATIVE_PATH PKGCONFIG_TO_PREFIX "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
configure_file(src/marienbad.pc.in marienbad.pc @ONLY)
install(TARGETS marienbad library)
install(FILES ${PROJECT_BINARY_DIR}/marienbad.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES docs/marienbad.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/cli/completion.bash RENAME marienbad
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Copies to read and to start from; the program itself uses the embedded ones.
install(DIRECTORY templates/ DESTINATION ${CMAKE_INSTALL_DATADIR}/marienbad)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} FILES_MATCHING PATTERN *.md)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The marienbad maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libjs-katex, nodejs")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "texlive-latex-recommended, texlive-pictures, texlive-lang-czechslovak, lmodern")
include(CPack)

enable_testing()
add_subdirectory(tests)
