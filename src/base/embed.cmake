# Writes every file under FOLDER into the C source OUTPUT, so that the program needs no data files.
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
set(source "#include \"base/templates.h\"\nconst EmbeddedFile embedded_files[] = {\n")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND source "{\"${name}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}{0}};\n")
