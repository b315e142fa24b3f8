# Writes every file under FOLDER, and those in the list BUILT, into the C source OUTPUT, so that the
# program needs no data files.
set(source "#include \"base/embedded.h\"\nconst EmbeddedFile embedded_files[] = {\n")
macro(embed name path)
  file(READ "${path}" hex HEX)
  file(SIZE "${path}" size)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND source "{\"${name}\", (const unsigned char[]){${bytes}0}, ${size}},\n")
endmacro()

file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
foreach(name IN LISTS names)
  embed("${name}" "${FOLDER}/${name}")
endforeach()
foreach(path IN LISTS BUILT)
  get_filename_component(name "${path}" NAME)
  embed("${name}" "${path}")
endforeach()
file(WRITE "${OUTPUT}" "${source}{0}};\n")
