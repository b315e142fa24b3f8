# Builds engine.wasm.gz if clang can link for WASI, and then sets `module` to its path.
find_program(MARIENBAD_WASM_CC clang DOC "The compiler of the engine for the browser")
file(WRITE ${PROJECT_BINARY_DIR}/wasm/trial.c "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n")
# Newer toolchains know only the first name, and Debian's only the second.
foreach(wasm_target wasm32-wasip1 wasm32-wasi)
  set(wasm_cc ${MARIENBAD_WASM_CC} --target=${wasm_target} -Oz -flto)
  execute_process(COMMAND ${wasm_cc} trial.c -o trial.wasm WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/wasm
                  RESULT_VARIABLE wasm_failure OUTPUT_QUIET ERROR_QUIET)
  if(wasm_failure EQUAL 0)
    break()
  endif()
endforeach()
if(NOT wasm_failure EQUAL 0)
  message(STATUS "No clang for WASI: pages of explore, practice and other games are left out")
  return()
endif()

file(GLOB_RECURSE wasm_sources RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS src/*.c)
list(FILTER wasm_sources INCLUDE REGEX
     "^(base|engine|games|notation|doc|wording|narrate|slides|exercise|command|tutor|browser)/|^render/(html/(assets|frames|html|leaves)|layout|svg)|^import/entries")
# These need libraries, or read files.
list(FILTER wasm_sources EXCLUDE REGEX "^(base/(json|unicode)|wording/(load|read))")

# size_t has 32 bits there. A number of stones becomes one only below a limit of limits.h.
foreach(source IN LISTS wasm_sources)
  string(REPLACE / _ object ${source}.o)
  add_custom_command(
    OUTPUT wasm/${object}
    COMMAND ${wasm_cc} -std=c11 -D_DEFAULT_SOURCE -DMARIENBAD_VERSION="${PROJECT_VERSION}"
            ${warnings} -Wno-gnu -Wno-shorten-64-to-32 -ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -I${PROJECT_SOURCE_DIR}/src
            -c ${PROJECT_SOURCE_DIR}/src/${source} -o wasm/${object} -MMD -MF wasm/${object}.d
    DEPENDS src/${source}
    DEPFILE ${PROJECT_BINARY_DIR}/wasm/${object}.d
    COMMENT "" VERBATIM)
  list(APPEND wasm_objects wasm/${object})
endforeach()

# The page's script gives the first five. Only a command that names a file or a language would call
# the rest, and a page names none.
set(imports is_letter upper_case lower_case without_accents rune_width
            read_position_list read_roster catalog_for)
list(JOIN imports "\n" imports)
file(CONFIGURE OUTPUT wasm/imports.txt CONTENT "${imports}\n")

set(module ${PROJECT_BINARY_DIR}/engine.wasm.gz)
add_custom_command(
  OUTPUT ${module}
  COMMAND ${wasm_cc} -mexec-model=reactor ${wasm_objects} -o engine.wasm
          -Wl,--allow-undefined-file=wasm/imports.txt,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
  COMMAND gzip -9nf engine.wasm
  DEPENDS ${wasm_objects} ${PROJECT_BINARY_DIR}/wasm/imports.txt
  VERBATIM)
